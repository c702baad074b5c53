"""Words and numbers as every report writes them."""

from collections.abc import Iterable
lazy from collections import Counter

from grader.model import CaseResult, Cell, Result, Verdict
lazy from grader.compare import is_rounded
lazy from grader.exercises import EXERCISES


def printable(text: str) -> str:
    """Control characters spelled out, so that they cannot act on a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def number(cell: Cell, places: int, room: int = 14) -> str:
    """At most `room` characters, with further digits where a value is not rounded."""
    if isinstance(cell, str):
        return cell if len(cell) <= 11 else f"{cell[:8]}..."
    fixed = f"{cell:z.{places}f}"
    if len(fixed) > room:
        return f"{cell:.3e}"
    if is_rounded(cell, places):
        return fixed
    digits = f"{cell:.9f}"
    if len(digits.rstrip("0")) <= 11 and float(digits) == cell:
        return digits.rstrip("0")
    return digits[: max(9, len(fixed) - 2)] + ".."


def cause(case: CaseResult) -> str:
    """Why it failed, in a line."""
    words = ": ".join(filter(None, (case.exception, case.message.partition("\n")[0])))
    words = words or case.verdict.meaning
    return f"line {case.line}: {words}" if case.line else words


def is_listed(result: Result, case: CaseResult) -> bool:
    """Hidden cases are only counted, unless one decides the verdict or is revealed."""
    return not case.hidden or (case.failed and (bool(case.input) or case is result.first_failure))


def input_summary(result: Result, case: CaseResult) -> str:
    if not (result.exercise and case.input):
        return ""
    return EXERCISES[result.exercise].summary(case.input)


def input_details(result: Result, case: CaseResult) -> list[str]:
    if not (result.exercise and case.input):
        return []
    return EXERCISES[result.exercise].details(case.input)


def hidden_summary(result: Result) -> str:
    counts = Counter(case.verdict for case in result.cases if case.hidden)
    if not counts:
        return ""
    words = [f"{counts[Verdict.AC]} of {counts.total()} accepted"]
    for verdict, count in counts.items():
        if verdict is not Verdict.AC:
            words.append(f"{count} {'skipped' if verdict is Verdict.SKIPPED else verdict}")
    return ", ".join(words)


def remarks(result: Result) -> list[str]:
    absent = [f"{function} was not found, so not graded" for function in result.not_found]
    return [*absent, *result.notes]


def mistake_counts(results: Iterable[Result]) -> list[tuple[str, int]]:
    return Counter(
        result.diagnosis.id if result.diagnosis else "no known mistake"
        for result in results
        if result.verdict is not Verdict.AC
    ).most_common()


def heat(values: list[float], scale: list[float]) -> list[float]:
    """Each value from 0 to 1, where 0 is the highest in `scale` and 1 the lowest."""
    low, high = min(scale), max(scale)
    return [round(min(1, max(0, (high - v) / (high - low or 1))), 2) for v in values]
