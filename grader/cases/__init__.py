"""Finding, reading, verifying and writing case files."""

from pathlib import Path

KIT = Path(__file__).parents[2]  # holds schemas/ and testcases/, in a clone and when installed
LOCAL = Path("testcases")
