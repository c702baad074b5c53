"""grader stress"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.cases.case import Case
from grader.cases.write import destination, write
from grader.exercises import EXERCISES
from grader.exercises.contract import Exercise
from grader.model import Result
from grader.reports.progress import progress
from grader.reports.terminal import print_stress
from grader.stress import defined_in, stress

from . import options


def configure(parser: ArgumentParser) -> None:
    options.add_file(parser, "the file to test")
    options.add_grading(parser)
    parser.add_argument("--seed", type=int, default=0, help="(default: %(default)s)")
    parser.add_argument(
        "--count",
        type=options.between(int, 1, 10**9),
        default=1000,
        help="inputs for each exercise (default: %(default)s)",
    )
    parser.add_argument("--save", metavar="NAME", help="store a failing input as a case")


def execute(args: Namespace) -> int:
    options.require_file(args.file)
    settings = options.settings(args)
    candidates = [e for e in EXERCISES.values() if args.exercise in (None, e.name)]
    if args.save:  # refuse a bad name before the search, not after it
        for exercise in candidates:
            destination(exercise.name, args.save, hidden=False)
    for result in defined_in(args.file, candidates, settings):
        if result.load_error or not result.exercise:
            print_stress(result, args.count)
            return 1
        exercise = EXERCISES[result.exercise]
        with progress(exercise.name, args.count) as advance:
            found = stress(args.file, exercise, settings, args.seed, args.count, advance)
        saved = _save(exercise, found, args) if args.save else None
        print_stress(found, args.count, saved)
        if found.first_failure:
            return 1
    return 0


def _save(exercise: Exercise, found: Result, args: Namespace) -> Path | None:
    failure = found.first_failure
    if not (failure and failure.input):
        return None
    description = f"Found by grader stress with seed {args.seed}."
    case = Case(exercise, args.save, {"description": description, "input": failure.input})
    path = destination(exercise.name, args.save, hidden=False)
    write(case, path)
    return path
