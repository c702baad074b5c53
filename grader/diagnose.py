"""Which known mistake explains a submission's answers. It never guesses."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from grader.cases.case import Case
from grader.compare import accepts, flatten, wrong_cells
from grader.exercises.contract import Exercise, Helper, Judge, Mistake
from grader.iteration import Stop
from grader.model import Cell, Diagnosis, Verdict
from grader.runner import Outcome
from grader.submission import Submission, helper_request

KEPT_STATE = Diagnosis(
    "kept-state",
    "Your function is right on its first call and wrong on a later one, because "
    "something survives between calls. Create its grids and caches inside the function, "
    "not as globals or default arguments.",
)


@dataclass(frozen=True)
class Answer:
    case: Case
    returned: list[Cell] | None  # None if it had the wrong shape
    compared: list[Cell] | None  # after any rounding by the judge
    is_right: bool


def diagnose(submission: Submission, ran: list[tuple[Case, Outcome]]) -> Diagnosis | None:
    answers = _answers(submission, ran)
    wrong = {answer.case for answer in answers if not answer.is_right}
    failed = [c for c, outcome in ran if c in wrong or outcome.verdict is Verdict.RTE]
    if not failed:
        return None
    # One worker serves both kinds of further evidence.
    others = [j for j in submission.exercise.judges if j is not submission.judge]
    retries = [submission.request(failed[0], judge=j) for j in (submission.judge, *others)]
    probes = _probes(submission.exercise) if wrong else []
    outcomes = list(submission.run(retries + [submission.request(p) for p in probes]))

    for judge, retry in zip(others, outcomes[1:]):
        if _suits(judge, failed[0], outcomes[0], retry):
            return judge.suits
    if not wrong:
        return None
    # The further inputs keep a coincidence on a few cases from passing as a match.
    answers += _answers(submission, list(zip(probes, outcomes[len(retries) :])))
    answers.sort(key=lambda answer: (answer.is_right, answer.case.reference.sweeps))
    matches = list(_matches(submission.exercise, answers))
    return matches[0] if len(matches) == 1 else None


def diagnose_helper(submission: Submission, helper: Helper) -> Diagnosis | None:
    requests = [helper_request(helper, table) for _, table in helper.mistakes]
    for (diagnosis, table), outcome in zip(helper.mistakes, list(submission.run(requests))):
        if outcome.answers == list(table.values()):
            return diagnosis
    return None


def _answers(submission: Submission, ran: list[tuple[Case, Outcome]]) -> list[Answer]:
    answers = []
    for case, outcome in ran:
        if not outcome.verdict:
            returned = flatten(outcome.answers[0], case.exercise.shape)
            cells = submission.cells(outcome.answers[0])
            is_right = bool(cells and accepts(case.reference, cells, case.exercise.places))
            answers.append(Answer(case, returned, cells, is_right))
    return answers


@cache
def _probes(exercise: Exercise) -> list[Case]:
    return [Case(exercise, "probe", {"input": inputs}) for inputs in exercise.probes()]


def _suits(judge: Judge, case: Case, again: Outcome, retry: Outcome) -> bool:
    """Whether a failure that repeats is down to not being called as `judge` would."""
    exercise = case.exercise
    if again.exception == "KeyError":
        keys = judge.arguments(case.input)[0]
        if again.message in map(repr, keys) and again.message != retry.message:
            return True
    before, after = (
        (flatten(outcome.answers[0], exercise.shape) if outcome.answers else None) or []
        for outcome in (again, retry)
    )

    def is_right(cells: list[Cell]) -> bool:
        places = exercise.places, None
        return bool(cells) and any(accepts(case.reference, cells, p) for p in places)

    is_silent = len(set(before)) == 1 < len(set(after))
    return is_silent or (is_right(after) and not is_right(before))


def _matches(exercise: Exercise, answers: list[Answer]) -> Iterator[Diagnosis]:
    """A diagnosis for each id that has a variant reproducing every answer."""
    matched = set()
    for mistake in exercise.mistakes:
        if mistake.id in matched:
            continue
        candidate = _with_cap(mistake, answers) if mistake.any_cap else mistake
        if candidate and any(
            all(_reproduces(candidate, places, answer) for answer in answers)
            for places in candidate.places or (exercise.places,)
        ):
            matched.add(mistake.id)
            yield Diagnosis(mistake.id, candidate.message)


def _reproduces(mistake: Mistake, places: int | None, answer: Answer) -> bool:
    cells = answer.returned if mistake.places else answer.compared
    if not cells:
        return False
    reference = answer.case.under(mistake.rules, mistake.stop)
    return bool(reference and accepts(reference, cells, places))


def _with_cap(mistake: Mistake, answers: list[Answer]) -> Mistake | None:
    """The mistake with the cap at which all wrong answers appear, if there is one."""
    wrong = [answer for answer in answers if not answer.is_right]
    caps = list(range(1, min(answer.case.reference.sweeps for answer in wrong)))
    for answer in wrong:
        if not (answer.compared and caps):
            return None
        exercise = answer.case.exercise
        reference, sweeps = exercise.solve(answer.case.input)
        caps = [
            cap
            for cap in caps
            if not wrong_cells(answer.compared, sweeps[cap], exercise.places, reference.slack)
        ]
    if not caps:
        return None
    said = f"{caps[0]} to {caps[-1]}" if caps[1:] else str(caps[0])
    return replace(mistake, message=mistake.message.format(cap=said), stop=Stop(cap=caps[-1]))
