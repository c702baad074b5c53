"""Turns an attempt into a result. Hidden cases are redacted here, and nowhere else."""

from collections.abc import Iterable
from dataclasses import replace

from grader.attempt import Attempt, Check
from grader.cases.case import Case
from grader.model import CaseResult, Diagnosis, Result, Verdict
from grader.runner import Outcome
from grader.verdicts import judge_case, judge_failure, judge_helper
lazy from grader.diagnose import KEPT_STATE, diagnose, diagnose_helper

MOST_TIMEOUTS = 3


def judge(file: str, attempt: Attempt) -> Result:
    submission = attempt.submission
    if attempt.load_outcome.verdict:
        return not_loaded(file, attempt, attempt.load_outcome)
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


def not_loaded(file: str, attempt: Attempt, outcome: Outcome) -> Result:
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
