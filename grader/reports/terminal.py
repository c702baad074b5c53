"""Verdicts in the terminal. Colour only ever repeats what the text says."""

from collections.abc import Iterable
from pathlib import Path

from grader.compare import in_rows
from grader.model import CaseResult, Diff, Result, Verdict

from .screen import Part, Screen
from .text import (
    cause,
    hidden_summary,
    input_details,
    input_summary,
    is_listed,
    mistake_counts,
    number,
    remarks,
)

INDENT = 7
MOST_LINES = 6  # of a failure's prints


def print_results(results: Iterable[Result]) -> None:
    with Screen() as screen:
        for position, result in enumerate(results):
            if position:
                screen.line()
            _heading(screen, result)
            if result.load_error:
                _in_full(screen, result, result.load_error)
            else:
                _cases(screen, result)
            _diagnosis(screen, result)
            score = f": {result.passed}/{result.total} passed" if result.total else ""
            verdict = f"{result.verdict.meaning.capitalize()} ({result.verdict})"
            screen.line((verdict, _style(result.verdict)), score)
            _notes(screen, remarks(result))


def print_class(results: Iterable[Result]) -> None:
    with Screen() as screen:
        columns = f"{'':5}{'passed':>7}  {'exercise':19}{'mistake':19}file"
        screen.line((columns, "bold"))
        accepted = total = 0
        notes: dict[str, None] = {}
        for result in results:
            score = f"{result.passed}/{result.total}"
            mistake = result.diagnosis.id if result.diagnosis else "-"
            screen.line(
                (f"{result.verdict:5}", _style(result.verdict)),
                f"{score:>7}  {result.exercise or '-':19}{mistake:19}{result.file}",
            )
            accepted += result.verdict is Verdict.AC
            total += 1
            notes |= dict.fromkeys(result.notes)
        screen.line()
        screen.line((f"{accepted} of {total} accepted", "bold"))
        for mistake, count in mistake_counts(results):
            screen.line(f"{count:>5}  {mistake}")
        _notes(screen, notes)


def print_stress(result: Result, count: int, saved: Path | None = None) -> None:
    with Screen() as screen:
        _heading(screen, result)
        if failure := result.first_failure:
            _in_full(screen, result, failure)
            for line in input_details(result, failure):
                screen.paragraph(line, "dim", INDENT)
            _diagnosis(screen, result)
            if saved:
                screen.line(f"Saved as {saved}")
            elif failure.input:
                screen.line("--save NAME stores this input as a case.")
        else:
            screen.line(*_tag(Verdict.AC), f"all {count:,} generated inputs pass")
        _notes(screen, result.notes)


def _heading(screen: Screen, result: Result) -> None:
    screen.line((result.file, "bold"), f": {result.exercise}" if result.exercise else "")


def _cases(screen: Screen, result: Result) -> None:
    first = result.first_failure
    for case in result.cases:
        if case is first:
            _in_full(screen, result, case)
        elif is_listed(result, case):
            screen.line(*_tag(case.verdict), screen.clip(_title(case), INDENT))
    if summary := hidden_summary(result):
        screen.line(" " * INDENT, f"hidden cases: {summary}")


def _in_full(screen: Screen, result: Result, case: CaseResult) -> None:
    first, *rest = screen.wrap(_title(case), INDENT)
    screen.line(*_tag(case.verdict), first)
    for line in rest + case.message.splitlines()[1:]:
        screen.paragraph(line, indent=INDENT)
    if case.code:
        screen.line(" " * INDENT, screen.clip(f"{case.line} | {case.code}", INDENT))
    if summary := input_summary(result, case):
        screen.paragraph(summary, "dim", INDENT)
    elif case.hidden:
        screen.paragraph("--reveal shows this case.", "dim", INDENT)
    if case.diff:
        _diff(screen, case.diff)
    printed = case.output.splitlines()
    for line in printed[:MOST_LINES]:
        screen.line(" " * INDENT, ("printed: ", "dim"), screen.clip(line, INDENT + 9))
    if printed[MOST_LINES:]:
        screen.line(" " * INDENT, ("(further prints are not shown)", "dim"))


def _diff(screen: Screen, diff: Diff) -> None:
    room = 70 // diff.columns - 2  # keeps a row within 80 columns
    expected = [number(cell, diff.places, room) for cell in diff.expected]
    returned = [number(cell, diff.places, room) for cell in diff.returned]
    width = max(map(len, expected + returned)) + 1
    # Long numbers take the room of the indent.
    margin = " " * max(0, min(INDENT, screen.width - 9 - (width + 1) * diff.columns))
    for row in in_rows(range(len(expected)), diff.columns):
        line = "".join(f"{expected[at]:>{width}} " for at in row).rstrip()
        screen.line(margin, (f"expected {line}", "dim"))
        cells: list[Part] = [
            (f"{returned[at]:>{width}}*", "bold red")
            if at in diff.wrong
            else f"{returned[at]:>{width}}" + " " * (at != row[-1])
            for at in row
        ]
        screen.line(margin, "returned ", *cells)


def _diagnosis(screen: Screen, result: Result) -> None:
    if result.diagnosis:
        screen.line((f"Mistake: {result.diagnosis.id}", "bold yellow"))
        screen.paragraph(result.diagnosis.message, indent=2)


def _notes(screen: Screen, notes: Iterable[str]) -> None:
    for note in notes:
        screen.paragraph(f"Note: {note}.", "dim")


def _title(case: CaseResult) -> str:
    name = f"{case.id} (hidden)" if case.hidden else case.id
    if case.verdict is Verdict.SKIPPED:
        return f"{name}: skipped after three timeouts"
    return ": ".join(filter(None, (name, cause(case)))) if case.failed else name


def _tag(verdict: Verdict) -> list[Part]:
    return ["  ", (f"{'-' if verdict is Verdict.SKIPPED else verdict:5}", _style(verdict))]


def _style(verdict: Verdict) -> str:
    return {Verdict.AC: "bold green", Verdict.SKIPPED: "dim"}.get(verdict, "bold red")
