"""The verdict that one outcome earns, with what a report needs to explain it."""

from dataclasses import replace

from grader.cases.case import Case
from grader.compare import accepts, diff
from grader.exercises.contract import Helper
from grader.model import CaseResult, Cell, Diff, Verdict
from grader.runner import Outcome
from grader.submission import Submission


def judge_case(submission: Submission, case: Case, outcome: Outcome) -> CaseResult:
    exercise = case.exercise
    if outcome.verdict:
        result = judge_failure(submission, case.name, outcome)
        return replace(result, hidden=case.hidden, input=case.input)
    answer = outcome.answers[0]
    cells = submission.cells(answer)
    if cells and accepts(case.reference, cells, exercise.places):
        return CaseResult(case.name, case.hidden, Verdict.AC)
    if cells:
        found = diff(case.reference, cells, exercise.places)
        message = _describe(found)
    else:
        found = None
        shape = " lists of ".join(map(str, exercise.shape))
        message = f"expected {shape} numbers, but it returned {_shown(answer)}"
    return CaseResult(
        case.name,
        case.hidden,
        Verdict.WA,
        message,
        output=outcome.output,
        input=case.input,
        diff=found,
    )


def judge_helper(submission: Submission, helper: Helper, outcome: Outcome) -> CaseResult:
    name = helper.signature.name
    calls = [f"{name}{arguments}" for arguments in helper.table]
    wrong = [
        f"{call} returned {_shown(answer)}, not {expected}"
        for call, answer, expected in zip(calls, outcome.answers, helper.table.values())
        if answer != expected
    ]
    if outcome.verdict:
        result = judge_failure(submission, name, outcome)
        if outcome.parameters:  # it was found, so the call that failed is known
            lines = [f"{result.message} in {calls[len(outcome.answers)]}", *wrong]
            return replace(result, message="\n".join(lines))
        return result
    if not wrong:
        return CaseResult(name, False, Verdict.AC)
    message = "\n".join([f"{len(wrong)} of {len(calls)} calls are wrong", *wrong])
    return CaseResult(name, False, Verdict.WA, message, output=outcome.output)


def judge_failure(submission: Submission, name: str, outcome: Outcome) -> CaseResult:
    """For an outcome that already has its verdict, because a call did not return."""
    assert outcome.verdict
    lines, line = submission.source.splitlines(), outcome.line
    code = lines[line - 1] if line and 0 < line <= len(lines) else b""
    return CaseResult(
        name,
        False,
        outcome.verdict,
        outcome.message,
        outcome.exception,
        line,
        code.decode("utf-8-sig", "replace").strip()[:200],
        outcome.output,
    )


def _describe(found: Diff) -> str:
    words = f"{len(found.wrong)} of {len(found.expected)} cells wrong"
    cells: list[Cell] = [found.returned[position] for position in found.wrong]
    if odd := [cell for cell in cells if isinstance(cell, str)]:
        return f"{words}: {odd[0]} is not a finite number"
    return f"{words}, largest error {found.largest_error:.6g}"


def _shown(answer: object) -> str:
    """An answer as it would be typed. Text in it is already a repr."""
    if isinstance(answer, list):
        text = f"[{', '.join(map(_shown, answer))}]"
        return text if len(text) <= 120 else f"a list of {len(answer)}: {text[:100]}..."
    return str(answer).removesuffix(".0")
