"""Looks for an input on which a submission fails, then makes it as simple as it can."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import batched, chain, count, islice
from pathlib import Path
from random import Random

from grader.cases.case import Case
from grader.exercises.contract import Exercise
from grader.grading import grade
from grader.model import CaseResult, Result
from grader.parallel import in_parallel
from grader.submission import Settings, Submission
from grader.verdicts import judge_case

BATCH = 100
LONGEST = 2_000  # sweeps: a stress input must never be what makes a solution slow
SIMPLIFY_SECONDS = 4


def generated(exercise: Exercise, seed: int) -> Iterator[Case]:
    rng = Random(seed)
    cases = (Case(exercise, "", {"input": exercise.generate(rng)}) for _ in count())
    for number, case in enumerate(filter(_is_short, cases), 1):
        case.name = f"input-{number}"
        yield case


def defined_in(path: Path, exercises: list[Exercise], settings: Settings) -> list[Result]:
    """What the file defines, or why it does not load, found by one input of each."""
    cases = [next(generated(exercise, 0)) for exercise in exercises]
    return grade(path, cases, settings, whole=False)


def stress(
    path: Path,
    exercise: Exercise,
    settings: Settings,
    seed: int,
    total: int,
    advance: Callable[[int], None],
) -> Result:
    """A result that holds the first failure, simplified, or no case if all pass."""
    alone = replace(settings, cores=1)

    def run(cases: tuple[Case, ...]) -> tuple[int, Result]:
        return len(cases), grade(path, list(cases), alone)[0]

    inputs = islice(generated(exercise, seed), total)
    # A few first, so that a failure that is slow and common is not sat through 100 times.
    batches = chain([tuple(islice(inputs, 5))], batched(inputs, BATCH))
    with closing(in_parallel(run, batches, ahead=1)) as results:
        for size, result in results:
            if result.first_failure:
                break
            advance(size)
        else:
            return replace(result, cases=[])
    failure = result.first_failure
    if failure.input:
        failure = _simplified(Submission(path.read_bytes(), exercise, alone), failure)
    return replace(result, cases=[failure])


def _is_short(case: Case) -> bool:
    reference = case.under()
    return bool(reference and reference.sweeps <= LONGEST)


def _simplified(submission: Submission, failure: CaseResult) -> CaseResult:
    deadline = time.monotonic() + SIMPLIFY_SECONDS
    while time.monotonic() < deadline and (simpler := _simpler(submission, failure)):
        failure = simpler
    return failure


def _simpler(submission: Submission, failure: CaseResult) -> CaseResult | None:
    """The first simpler input that fails in the same way."""
    assert failure.input
    exercise = submission.exercise
    cases = [Case(exercise, failure.id, {"input": i}) for i in exercise.simplify(failure.input)]
    with closing(submission.run([submission.request(case) for case in cases])) as outcomes:
        for case, outcome in zip(cases, outcomes):
            if _is_short(case):
                result = judge_case(submission, case, outcome)
                if (result.verdict, result.exception) == (failure.verdict, failure.exception):
                    return result
    return None
