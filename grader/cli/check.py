"""grader check"""

from argparse import ArgumentParser, Namespace
from itertools import groupby

from grader.audit import duplicates, uncaught
from grader.cases.library import Library
from grader.reports.screen import Screen

from . import options


def configure(parser: ArgumentParser) -> None:
    options.add_exercise(parser, "check only this one's cases")
    options.add_cases(parser)
    options.add_reveal(parser)


def execute(args: Namespace) -> int:
    library = Library.find(args.cases)
    every_case = library.read(library.select(args.exercise))
    library.verify(every_case, args.reveal)
    with Screen() as screen:
        for exercise, group in groupby(every_case, key=lambda case: case.exercise):
            cases = list(group)
            hidden = sum(case.hidden for case in cases)
            screen.line(
                (exercise.name, "bold"),
                f": {len(cases) - hidden} visible and {hidden} hidden, all valid",
            )
            for same in duplicates(cases):
                names = ", ".join(c.name + " (hidden)" * c.hidden for c in same)
                screen.paragraph(f"duplicate input: {names}", "yellow", 2)
            if missed := uncaught(exercise, cases):
                screen.paragraph(f"mistakes not caught: {', '.join(missed)}", "yellow", 2)
            else:
                screen.paragraph("every known mistake is caught", indent=2)
    return 0
