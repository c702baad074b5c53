"""Options that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from grader.exercises import EXERCISES
from grader.model import UserError
lazy from grader.runner import Limits
lazy from grader.submission import Settings

DEFAULT_FILE = Path("solution.py")


def add_file(parser: ArgumentParser, purpose: str) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        default=DEFAULT_FILE,
        metavar="FILE",
        help=f"{purpose} (default: %(default)s)",
    )


def add_exercise(parser: ArgumentParser, purpose: str) -> None:
    parser.add_argument("--exercise", choices=list(EXERCISES), help=purpose)


def add_cases(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--cases",
        type=Path,
        metavar="DIR",
        help="use only the cases in DIR, not the bundled ones and ./testcases",
    )


def add_reveal(parser: ArgumentParser) -> None:
    parser.add_argument("--reveal", action="store_true", help="show hidden cases too")


def add_grading(parser: ArgumentParser) -> None:
    judges = {judge.name: None for e in EXERCISES.values() for judge in e.judges}
    add_exercise(parser, "grade only this one (default: each that the file defines)")
    parser.add_argument(
        "--judge",
        choices=list(judges),
        default=Settings.judge,
        help="call the function as this judge does (default: %(default)s)",
    )
    parser.add_argument("--function", metavar="NAME", help="the function to call")
    parser.add_argument(
        "--time-limit",
        type=between(float, 0.001, 86_400),
        default=Limits.seconds,
        metavar="SECONDS",
        help="for each case (default: %(default)g)",
    )
    parser.add_argument(
        "--memory-limit",
        type=between(int, 1, 1_000_000),
        default=Limits.memory_mb,
        metavar="MB",
        help="(default: %(default)s)",
    )


def settings(args: Namespace, reveal: bool = False) -> Settings:
    limits = Limits(args.time_limit, args.memory_limit)
    return Settings(args.judge, args.function, limits, reveal)


def between[N: (int, float)](kind: type[N], low: N, high: N) -> Callable[[str], N]:
    def number(text: str) -> N:
        if not low <= (value := kind(text)) <= high:
            raise ArgumentTypeError(f"must be from {low:,} to {high:,}")
        return value

    return number


def report_path(text: str) -> Path:
    """Checked before any work, so that a slip costs neither a run nor a file."""
    path = Path(text).resolve()
    if path.suffix.lower() in (".py", ".json"):
        raise ArgumentTypeError(f"{text} names a solution or a case, not a report")
    if path.exists() and not path.is_file():
        raise ArgumentTypeError(f"{text} is not a regular file")
    if not next(folder for folder in path.parents if folder.exists()).is_dir():
        raise ArgumentTypeError(f"{text} is not in a folder")
    return path


def require_file(path: Path) -> None:
    if not path.exists(follow_symlinks=False):
        raise UserError(f"{path} does not exist: `grader init` writes a starter file")
