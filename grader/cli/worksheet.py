"""grader worksheet"""

import json
from argparse import ArgumentParser, Namespace

from grader.exercises.value_iteration import EXERCISE, exact
lazy from grader.reports.drawing import print_worksheet

from .given import case_from_options
from .options import between


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--payoffs",
        default="0,0,0,1,2,1,0,0,0",
        help="nine numbers, row by row (default: %(default)s)",
    )
    parser.add_argument("--discount", default="0.9", help="(default: %(default)s)")
    parser.add_argument(
        "--cell",
        type=between(int, 1, 9),
        default=1,
        help="where the agent starts (default: %(default)s)",
    )
    parser.add_argument("--json", action="store_true", help="print only JSON")


def execute(args: Namespace) -> int:
    case = case_from_options(EXERCISE, {"payoffs": args.payoffs, "discount": args.discount})
    exact_values, responses = exact.solve(case.input)
    values = [float(value) for value in exact_values]
    stays_below = exact.stays_below(case.input, args.cell)
    if args.json:
        answers = {
            "values": values,
            "iterated": EXERCISE.answer(case.reference),
            "best_responses": responses,
            "stays_below": stays_below,
            "cell": args.cell,
            "sweeps": case.reference.sweeps,
        }
        print(json.dumps(answers | case.input))
    else:
        print_worksheet(case, values, args.cell, stays_below)
    return 0
