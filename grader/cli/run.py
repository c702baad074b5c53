"""grader run"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from grader.cases.case import Case
from grader.cases.library import Library
from grader.grading import Grading, grade
from grader.model import Result, UserError, Verdict
from grader.submission import Settings
from grader.walk import find_files
lazy from grader.parallel import in_parallel
lazy from grader.reports.csv_report import write_csv
lazy from grader.reports.json_report import print_json
lazy from grader.reports.pages import write_report_page
lazy from grader.reports.progress import progress
lazy from grader.reports.terminal import print_class, print_results
lazy from grader.spool import Spool

from . import options

# Files graded ahead of the oldest unfinished one, for each core, so a hang stalls nobody.
AHEAD = 100


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        default=[options.DEFAULT_FILE],
        metavar="FILE",
        help="files, or folders of .py files (default: solution.py)",
    )
    options.add_grading(parser)
    options.add_cases(parser)
    parser.add_argument("--case", metavar="NAME", help="run only this case")
    options.add_reveal(parser)
    parser.add_argument("--json", action="store_true", help="print only JSON")
    for kind in ("csv", "html"):
        parser.add_argument(
            f"--{kind}",
            type=options.report_path,
            metavar="FILE",
            help=f"also write the results as {kind.upper()}",
        )


def execute(args: Namespace) -> int:
    files = _submissions(args)
    library = Library.find(args.cases)
    slots = library.select(args.exercise, args.case)
    if args.case and not slots:
        raise UserError(*library.problems, f"there is no case named {args.case}")
    cases = library.read(slots)
    settings = options.settings(args, args.reveal)
    is_class = files != args.files or len(files) > 1

    with ExitStack() as stack:
        results: list[Result] | Spool
        if is_class:
            library.verify(cases, args.reveal)
            results = stack.enter_context(closing(Spool()))
            _grade_class(files, cases, settings, not args.case, results)
        else:
            results = _grade_one(files[0], library, cases, settings, not args.case)
        if args.csv:
            write_csv(results, args.csv)
        if args.html:
            write_report_page(results, args.html)
        (print_json if args.json else print_class if is_class else print_results)(results)
        return _exit_code(results)


def _submissions(args: Namespace) -> list[Path]:
    files: dict[Path, Path] = {}
    for path in args.files:
        options.require_file(path)
        found = find_files(path, (".py",)) if path.is_dir() else [path]
        if not found:
            raise UserError(f"{path} holds no .py files")
        files |= {file.absolute(): file for file in found}
    reports = [path for path in (args.csv, args.html) if path]
    if reports and (args.csv == args.html or any(f.resolve() in reports for f in files)):
        raise UserError("a report would overwrite a submission or the other report")
    return list(files.values())


def _grade_one(
    file: Path, library: Library, cases: list[Case], settings: Settings, whole: bool
) -> list[Result]:
    """The submission runs while the cases are verified, and is heard only afterwards."""
    with ExitStack() as stack:
        try:
            grading = stack.enter_context(closing(Grading(file, cases, settings, whole)))
            grading.start()
        finally:  # if a case was too broken to send, this says why
            library.verify(cases, settings.reveal)
        return grading.finish()


def _grade_class(
    files: list[Path], cases: list[Case], settings: Settings, whole: bool, spool: Spool
) -> None:
    settings = replace(settings, cores=1)
    graded = in_parallel(lambda file: grade(file, cases, settings, whole), files, AHEAD)
    with closing(graded), progress("grading", len(files)) as advance:
        for results in graded:
            spool.extend(results)
            advance(1)


def _exit_code(results: Iterable[Result]) -> int:
    return 0 if all(result.verdict is Verdict.AC for result in results) else 1
