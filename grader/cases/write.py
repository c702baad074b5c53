"""Stores a case in the compact layout: a state or a grid row a line."""

import json
import re
from pathlib import Path
from typing import Any

from grader.atomic import replacing
from grader.cases import LOCAL
from grader.model import UserError

from .case import Case
from .library import Library, Slot, case_name

NAME = re.compile(r'(?![.\-\s])[^<>:"/\\|?*]{1,60}')


def destination(
    exercise: str, name: str, hidden: bool, root: Path | None = None, force: bool = False
) -> Path:
    """Where a new case goes. Refuses a name that is taken or could leave the folder."""
    name = case_name(name)
    if not (NAME.fullmatch(name) and name.isprintable()):
        raise UserError(
            f"{name!r} cannot name a case: use up to 60 characters, none of "
            '<>:"/\\|?*, and no dot, dash or space to begin with'
        )
    slot = Slot(exercise, hidden, name)
    path = slot.path_in(root or LOCAL)
    files = Library.find(root).files if root is None or root.is_dir() else {}
    existing = files.get(slot, path)
    if existing.exists() and not force:
        raise UserError(
            f"{existing} exists: choose another name, or replace it with `grader add --force`"
        )
    # The file may be spelled NAME.JSON. A bundled case is shadowed, never changed.
    return existing if existing.parent == path.parent else path


def write(case: Case, path: Path) -> None:
    """Keeps a verified `expected`, and otherwise stores the reference's answer."""
    document = {"expected": case.exercise.answer(case.reference)} | case.document
    order = ("$schema", "description", "input", "expected")
    with replacing(path) as file:
        print(_layout({key: document[key] for key in order if key in document}), file=file)


def _layout(value: Any, indent: str = "") -> str:
    items = value.values() if isinstance(value, dict) else value
    if not isinstance(value, dict | list) or not any(
        isinstance(item, dict | list) for item in items
    ):
        return json.dumps(value, ensure_ascii=False)
    inner = indent + "  "
    lines = [_layout(item, inner) for item in items]
    if isinstance(value, dict):
        lines = [f"{json.dumps(key)}: {line}" for key, line in zip(value, lines)]
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return f"{opening}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{closing}"
