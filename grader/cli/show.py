"""grader show"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.cases.case import Case
from grader.cases.library import Library
from grader.model import UserError
from grader.reports.drawing import print_case
lazy from grader.reports.pages import write_case_page

from . import options
from .given import add_input_options, case_from_file, given_case, options_given


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("case", nargs="?", metavar="CASE", help="a case's name or file")
    parser.add_argument(
        "--html",
        type=options.report_path,
        metavar="FILE",
        help="also write a page with a slider over the sweeps",
    )
    options.add_cases(parser)
    options.add_reveal(parser)
    add_input_options(parser)


def execute(args: Namespace) -> int:
    if args.case and (args.source or options_given(args)):
        raise UserError("give either CASE or input options, not both")
    if not (args.case or args.source or options_given(args)):
        raise UserError("name a case, as in `grader show example-1`, or give input options")
    if args.case and not (args.case == "-" or Path(args.case).is_file()):
        case = _named(args)
    elif source := args.case or args.source:
        _guard(source, Path(source).resolve().parent.name == "hidden", args.reveal)
        case = case_from_file(source, args.exercise)
        case.name = "" if source == "-" else Path(source).stem
    else:
        case = given_case(args)
    if args.html:
        write_case_page(case, args.html)
    print_case(case, args.html)
    return 0


def _named(args: Namespace) -> Case:
    library = Library.find(args.cases)
    slots = library.select(args.exercise, args.case)
    if not slots:
        raise UserError(f"there is no case or file named {args.case}")
    if len({slot.exercise for slot in slots}) > 1:
        raise UserError(f"several exercises have a case named {args.case}: use --exercise")
    _guard(args.case, slots[0].hidden, args.reveal)
    cases = library.read(slots[:1])
    library.verify(cases, args.reveal)
    return cases[0]


def _guard(name: str, is_hidden: bool, reveal: bool) -> None:
    if is_hidden and not reveal:
        raise UserError(f"{name} is a hidden case: add --reveal to see it")
