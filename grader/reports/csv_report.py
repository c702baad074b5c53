"""Results as a spreadsheet."""

import csv
from collections.abc import Iterable
from pathlib import Path

from grader.atomic import replacing
from grader.model import Result

from .text import printable


def write_csv(results: Iterable[Result], path: Path) -> None:
    with replacing(path, "utf-8-sig") as file:  # Excel needs the BOM to read accents
        writer = csv.writer(file)
        writer.writerow(("file", "exercise", "verdict", "passed", "total", "diagnosis"))
        for r in results:
            mistake = r.diagnosis and r.diagnosis.id
            writer.writerow((_as_text(r.file), r.exercise, r.verdict, r.passed, r.total, mistake))


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula."""
    name = printable(name)
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
