"""grader init"""

from argparse import ArgumentParser, Namespace
from importlib.resources import files
from shlex import quote

from grader.exercises import EXERCISES
from grader.model import UserError
from grader.reports.text import printable

from . import options

FIRST = next(iter(EXERCISES))


def configure(parser: ArgumentParser) -> None:
    options.add_file(parser, "a file that does not exist yet")
    options.add_exercise(parser, f"(default: {FIRST})")


def execute(args: Namespace) -> int:
    exercise = EXERCISES[args.exercise or FIRST]
    starter = files(exercise.starter).joinpath("starter.py").read_bytes()
    args.file.parent.mkdir(parents=True, exist_ok=True)
    try:
        with args.file.open("xb") as file:
            file.write(starter)
    except FileExistsError:
        raise UserError(
            f"{args.file} exists: name a new file, as in `grader init mine.py`"
        ) from None
    name = printable(quote(str(args.file)))
    print(f"Wrote {name}. Fill it in, then: grader run {name}")
    return 0
