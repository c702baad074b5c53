"""The two things done to the user's folders: finding files, and writing one whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from grader.model import UserError

KIT = Path(__file__).parents[1]  # holds schemas/ and testcases/, in a clone and when installed


def find_files(root: Path, endings: tuple[str, ...]) -> list[Path]:
    """Files under `root` with these endings in any letter case, without tools' litter.

    A folder that cannot be listed is returned too, so that reading it reports why.
    """
    found: list[Path] = []
    seen = set()
    unlisted: list[OSError] = []
    for folder, folders, names in root.walk(on_error=unlisted.append, follow_symlinks=True):
        if (real := folder.resolve()) in seen or "pyvenv.cfg" in names:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(f for f in folders if not f.startswith((".", "__MACOSX")))
        found += (
            folder / name
            for name in sorted(names)
            if name.lower().endswith(endings) and not name.startswith(("._", ".#"))
        )
    return found + [Path(error.filename) for error in unlisted]


@contextmanager
def replacing(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Write beside `path`, then move the finished file into its place."""
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("x", encoding=encoding, errors="backslashreplace", newline="") as file:
            yield file
        draft.replace(path)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from error
    finally:
        if draft.exists():
            draft.unlink()
