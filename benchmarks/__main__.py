"""Prints every comparison: `python -m benchmarks [functions] [harness] [commands]`."""

import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from grader.submission import CORES

from . import commands, functions, harness

PARTS = {"functions": functions.main, "harness": harness.main, "commands": commands.main}

print(f"Python {platform.python_version()}, {platform.system()}, {CORES} cores")
for name in sys.argv[1:] or PARTS:
    with TemporaryDirectory() as folder:
        PARTS[name](Path(folder))
