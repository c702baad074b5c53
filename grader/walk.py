"""Finds the user's case files and submissions."""

from pathlib import Path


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
