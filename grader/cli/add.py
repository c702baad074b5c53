"""grader add"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.cases.write import destination, write
from grader.reports.drawing import print_added

from .given import add_input_options, given_case


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the case's file name, without .json")
    parser.add_argument("--hidden", action="store_true", help="make it a hidden case")
    parser.add_argument("--force", action="store_true", help="replace an existing case")
    parser.add_argument("--description", metavar="TEXT", help="what the case is for")
    parser.add_argument(
        "--cases", type=Path, metavar="DIR", help="write under DIR, not ./testcases"
    )
    add_input_options(parser)


def execute(args: Namespace) -> int:
    case = given_case(args)
    if args.description:
        case.document["description"] = args.description
    path = destination(case.exercise.name, args.name, args.hidden, args.cases, args.force)
    write(case, path)
    print_added(case, path)
    return 0
