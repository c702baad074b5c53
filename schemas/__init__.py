"""One JSON Schema for each exercise's case files."""
