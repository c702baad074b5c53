"""Grades a file on cases. Hidden cases are redacted here, and nowhere else."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from grader.attempt import Attempt, Check, Settings, Submission
from grader.cases.case import Case
from grader.cases.parse import UnreadableError, read_file
from grader.exercises import EXERCISES
from grader.exercises.contract import Exercise
from grader.model import CaseResult, Diagnosis, Result, Verdict
from grader.runner import ENFORCES_MEMORY, Outcome
from grader.verdicts import judge_case, judge_failure, judge_helper
lazy from grader.diagnose import KEPT_STATE, diagnose, diagnose_helper

MOST_TIMEOUTS = 3


class Grading:
    """One file on its way to its results. `start` may come before cases are verified."""

    def __init__(
        self, path: Path, cases: list[Case], settings: Settings, whole: bool = True
    ) -> None:
        self._file, self._unreadable = str(path), ""
        try:
            source = read_file(path)
        except UnreadableError as error:
            source, self._unreadable = b"", error.fault.problem
        self._exercises = [e for e in EXERCISES.values() if any(c.exercise is e for c in cases)]
        likely = [e for e in self._exercises if settings.function or _mentions(source, e)]
        self._is_recognised = bool(likely)
        self._attempts = [
            Attempt(
                Submission(source, exercise, settings),
                [case for case in cases if case.exercise is exercise],
                whole,
            )
            for exercise in likely or self._exercises[:1]
        ]

    def start(self) -> None:
        for attempt in self._attempts[:1]:
            attempt.start()

    def close(self) -> None:
        for attempt in self._attempts:
            attempt.close()

    def finish(self) -> list[Result]:
        """A result for each exercise that the file defines, or one if it defines none."""
        attempts = self._attempts
        if attempts[0].submission.settings.function and attempts[1:]:
            attempts = [max(attempts, key=_suits_function)]
        results = []
        for attempt in attempts:
            with closing(attempt):
                attempt.start()
                if not attempt.load_outcome.missing:
                    results.append(_grade(self._file, attempt))
        if not results:
            return [self._defines_nothing()]
        if not self._is_recognised and results[0].load_error and self._exercises[1:]:
            return [replace(results[0], exercise=None, cases=[])]
        graded = {result.exercise for result in results}
        absent = tuple(e.signature.name for e in self._exercises if e.name not in graded)
        notes = () if ENFORCES_MEMORY else ("the memory limit cannot be enforced here",)
        return [*results[:-1], replace(results[-1], not_found=absent, notes=notes)]

    def _defines_nothing(self) -> Result:
        attempt = self._attempts[0]
        wanted = attempt.submission.settings.function or " or ".join(
            str(exercise.signature) for exercise in self._exercises
        )
        message = self._unreadable or f"no such function: the file must define {wanted}"
        outcome = Outcome(verdict=Verdict.CE, message=message)
        result = _not_loaded(self._file, attempt, outcome)
        return replace(result, exercise=None, cases=[]) if self._exercises[1:] else result


def grade(path: Path, cases: list[Case], settings: Settings, whole: bool = True) -> list[Result]:
    with closing(Grading(path, cases, settings, whole)) as grading:
        return grading.finish()


def _mentions(source: bytes, exercise: Exercise) -> bool:
    """Spares a worker where it is plain that the file cannot define the function."""
    signature = exercise.signature
    return signature.name.encode() in source or all(
        name.encode() in source for name in signature.parameters
    )


def _suits_function(attempt: Attempt) -> tuple[bool, int, int]:
    """How well the function named by --function fits this attempt's exercise."""
    loaded, wanted = (
        attempt.load_outcome,
        attempt.submission.exercise.signature.parameters,
    )
    in_common = len(set(loaded.parameters) & set(wanted))
    return not loaded.verdict, in_common, -abs(len(loaded.parameters) - len(wanted))


def _grade(file: str, attempt: Attempt) -> Result:
    submission = attempt.submission
    if attempt.load_outcome.verdict:
        return _not_loaded(file, attempt, attempt.load_outcome)
    results: dict[Check, CaseResult] = {}
    ran = []
    timeouts = 0
    for check, outcome in zip(attempt.checks, attempt.outcomes()):
        if isinstance(check, Case):
            results[check] = judge_case(submission, check, outcome)
            ran.append((check, outcome))
        else:
            results[check] = judge_helper(submission, check, outcome)
        timeouts += outcome.verdict is Verdict.TLE
        if timeouts == MOST_TIMEOUTS:
            break
    keeps_state = timeouts < MOST_TIMEOUTS and _check_shared(attempt, results)
    attempt.close()

    diagnosis: Diagnosis | None = None
    if any(result.failed for result in results.values()):
        diagnosis = diagnose(submission, ran) or (KEPT_STATE if keeps_state else None)
        helper = submission.exercise.helper
        if not diagnosis and helper and helper in results and results[helper].failed:
            diagnosis = diagnose_helper(submission, helper)
    return Result(file, submission.exercise.name, _listed(attempt, results), diagnosis)


def _check_shared(attempt: Attempt, results: dict[Check, CaseResult]) -> bool:
    """Fail the first case that passes alone but not after another, if there is one."""
    if not attempt.shared or any(results[case].failed for case in attempt.shared):
        return False
    together = attempt.shared_outcome()
    for position, case in list(enumerate(attempt.shared))[1:]:
        answer = together.answers[position : position + 1]
        outcome = Outcome(answer) if answer else replace(together, output="")
        result = judge_case(attempt.submission, case, outcome)
        if result.failed:
            message = f"after an earlier call: {result.message}"
            results[case] = replace(result, message=message)
            return True
    return False


def _not_loaded(file: str, attempt: Attempt, outcome: Outcome) -> Result:
    """Every case would fail in the same way, so none is run."""
    error = judge_failure(attempt.submission, "", outcome)
    failed = attempt.checks[:MOST_TIMEOUTS] if error.verdict is Verdict.TLE else attempt.checks
    results = {c: replace(error, id=c.name, hidden=c.hidden) for c in failed}
    name = attempt.submission.exercise.name
    return Result(file, name, _listed(attempt, results), load_error=error)


def _listed(attempt: Attempt, results: dict[Check, CaseResult]) -> list[CaseResult]:
    listed = (
        results.get(check) or CaseResult(check.name, check.hidden, Verdict.SKIPPED)
        for check in attempt.checks
    )
    return list(listed) if attempt.submission.settings.reveal else _redacted(listed)


def _redacted(results: Iterable[CaseResult]) -> list[CaseResult]:
    return [
        CaseResult(r.id, True, r.verdict, exception=r.exception, line=r.line, code=r.code)
        if r.hidden
        else r
        for r in results
    ]
