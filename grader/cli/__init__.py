"""Arguments and exit codes. Each command is a module with `configure` and `execute`."""

import sys
from argparse import ArgumentParser
from importlib import import_module

from grader.model import UserError
from grader.reports.text import printable

COMMANDS = {
    "run": "grade a file, several files or a folder",
    "init": "write a starter file",
    "add": "add a case, with its answer worked out",
    "check": "verify every case",
    "stress": "search generated inputs for a failing one",
    "show": "draw a case's values and policy",
    "worksheet": "answer the value-iteration worksheet",
}


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = ArgumentParser(
        prog="grader",
        description="Grade solutions to two gridworld exercises.",
        epilog="Exit codes: 0 accepted, 1 not accepted, 2 bad usage or an invalid case.",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, purpose in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=purpose)
        if arguments[:1] == [name]:  # the other commands' modules need not be loaded
            module = import_module(f"{__name__}.{name}")
            module.configure(command)
            command.set_defaults(execute=module.execute)
    args = parser.parse_args(arguments)
    try:
        code: int = args.execute(args)
    except UserError as error:
        lines = error.args
    except BrokenPipeError:
        raise
    except OSError as error:
        lines = (str(error),)
    else:
        return code
    for line in lines:
        print(f"error: {printable(line)}", file=sys.stderr)
    return 2
