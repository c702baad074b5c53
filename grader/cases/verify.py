"""Everything that must hold before a case may decide a verdict."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
lazy import shlex

from grader.cases import LOCAL
from grader.compare import diff, flatten
from grader.exercises.contract import Exercise
from grader.iteration import MAX_SWEEPS
from grader.model import Fault

from .case import Case
lazy from .schema import schema_faults

NO_ANSWER = Fault("", 'missing "expected"')


def canonical(exercise: Exercise, document: Any) -> Any:
    if _has_input(document):
        exercise.normalise(document)
    return document


def faults_of(case: Case, answered: bool = True) -> list[Fault]:
    """With `answered` false, `expected` is verified only if it is there."""
    faults = schema_faults(case.exercise.name, case.document, answered)
    if _has_input(case.document):
        faults += case.exercise.check(case.input)
    if not faults:
        return list(_answer_faults(case))
    return [_with_remedy(case, f) if f == NO_ANSWER else f for f in faults]


def fault_lines(source: Path | str, faults: list[Fault], redact: bool = False) -> list[str]:
    lines = []
    for fault in faults:
        detail = "--reveal shows the values" if redact and fault.detail else fault.detail
        where = ": ".join(filter(None, (str(source), fault.place)))
        lines.append(f"{where}: {fault.problem}" + (f" ({detail})" if detail else ""))
    return lines


def _has_input(document: Any) -> bool:
    return isinstance(document, dict) and isinstance(document.get("input"), dict)


def _answer_faults(case: Case) -> Iterator[Fault]:
    exercise = case.exercise
    reference = case.under()
    if not reference:
        yield Fault(
            "input",
            f"it needs more than {MAX_SWEEPS:,} sweeps, "
            "so a plain solution could not meet the time limit",
        )
    elif (
        "expected" in case.document
        and case.document["expected"] != exercise.answer(reference)
        and (stored := flatten(case.document["expected"], exercise.shape))
        and (found := diff(reference, stored, exercise.places)).wrong
    ):
        first, count = found.wrong[0], len(found.wrong)
        index = [first] if len(exercise.shape) == 1 else divmod(first, found.columns)
        yield Fault(
            "expected" + "".join(f"[{i}]" for i in index),
            f"the stored answer is wrong in {count} of {len(stored)} cells",
            f"found {stored[first]}, but the reference gives {found.expected[first]}",
        )


def _with_remedy(case: Case, fault: Fault) -> Fault:
    if not case.path:
        return fault
    folder = case.path.parents[2]
    command = ["grader", "add", case.name, "--from", str(case.path), "--force"]
    command += ["--hidden"] * case.hidden
    command += ["--cases", str(folder)] * (folder != LOCAL)
    return replace(fault, problem=f"{fault.problem}. Fill it in with: {shlex.join(command)}")
