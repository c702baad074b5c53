"""A case given on the command line: as a file, as pasted text, or by options."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path

from grader.cases.case import Case
from grader.cases.parse import UnreadableError, decode, read_file, read_stream
from grader.cases.verify import canonical, fault_lines, faults_of
from grader.exercises import EXERCISES
from grader.exercises.contract import Exercise
from grader.model import UserError
lazy from grader.cases.pasted import parse_pasted

from .options import add_exercise

OPTIONS = list({option: None for e in EXERCISES.values() for option in e.options})


def add_input_options(parser: ArgumentParser) -> None:
    add_exercise(parser, "(default: the one that the input fits)")
    group = parser.add_argument_group("input options")
    group.add_argument(
        "--from",
        dest="source",
        metavar="FILE",
        help="a case, bare inputs as JSON, or a judge's panel as text; - reads standard input",
    )
    for option in OPTIONS:
        owners = [e for e in EXERCISES.values() if option in e.options]
        texts = [(f"{e.name}: " if owners[1:] else "") + e.options[option] for e in owners]
        group.add_argument(f"--{option}", help="; ".join(texts))


def options_given(args: Namespace) -> dict[str, str]:
    return {o: value for o in OPTIONS if (value := getattr(args, o)) is not None}


def given_case(args: Namespace) -> Case:
    """The verified case that --from or the input options describe."""
    options = options_given(args)
    if args.source is not None:
        if options:
            raise UserError(f"--{next(iter(options))} cannot be combined with --from")
        return case_from_file(args.source, args.exercise)
    exercise = EXERCISES.get(args.exercise) or _fitting(options)
    if not exercise:
        ways = ", ".join(f"--{e.signature.parameters[0]}" for e in EXERCISES.values())
        raise UserError(f"give the input with one of --from, {ways}")
    if foreign := options.keys() - exercise.options.keys():
        raise UserError(f"--{min(foreign)} is not an option of {exercise.name}")
    return case_from_options(exercise, options)


def case_from_options(exercise: Exercise, options: dict[str, str]) -> Case:
    return _verified(exercise, {"input": exercise.from_options(options)}, "options")


def case_from_file(source: str, exercise_name: str | None) -> Case:
    label = "standard input" if source == "-" else source
    try:
        data = read_stream(sys.stdin.buffer) if source == "-" else read_file(Path(source))
        document = parse_pasted(decode(data))
    except UnreadableError as error:
        raise UserError(*fault_lines(label, [error.fault])) from error
    inputs = document.get("input") if isinstance(document, dict) else None
    exercise = (
        EXERCISES.get(exercise_name or "")
        or _fitting(inputs if isinstance(inputs, dict) else ())
        or next(iter(EXERCISES.values()))
    )
    return _verified(exercise, document, label)


def _fitting(names: Iterable[str]) -> Exercise | None:
    """An exercise is known by its function's first parameter."""
    return next((e for e in EXERCISES.values() if e.signature.parameters[0] in names), None)


def _verified(exercise: Exercise, document: object, label: str) -> Case:
    case = Case(exercise, "", canonical(exercise, document))
    if faults := faults_of(case, answered=False):
        raise UserError(*fault_lines(label, faults))
    return case
