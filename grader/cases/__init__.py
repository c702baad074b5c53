"""Finding, reading, verifying and writing case files."""
