"""How good a set of valid cases is: repeats, and mistakes that would get through."""

import json
from collections import defaultdict

from grader.cases.case import Case
from grader.compare import accepts, rounded
from grader.diagnose import KEPT_STATE
from grader.exercises.contract import Exercise, Mistake


def duplicates(cases: list[Case]) -> list[list[Case]]:
    """Groups of cases, all of one exercise, that have the same input."""
    by_input = defaultdict(list)
    for case in cases:
        by_input[json.dumps(case.input, sort_keys=True)].append(case)
    return [group for group in by_input.values() if len(group) > 1]


def uncaught(exercise: Exercise, cases: list[Case]) -> list[str]:
    """The ids of the mistakes that, in some variant, pass all of these cases."""
    shortest_first = sorted(cases, key=lambda case: case.reference.sweeps)
    ids: list[str] = []
    for mistake in exercise.mistakes:
        if mistake.id not in ids and not any(_catches(c, mistake) for c in shortest_first):
            ids.append(mistake.id)
    if all(case.input == cases[0].input for case in cases):
        ids.append(KEPT_STATE.id)
    return ids


def _catches(case: Case, mistake: Mistake) -> bool:
    if mistake.any_cap and case.reference.sweeps < (mistake.stop.cap or 0):
        return False
    mistaken = case.under(mistake.rules, mistake.stop)
    if not mistaken:
        return True  # it would run out of time
    places = case.exercise.places
    answer = mistaken.values if mistake.places else rounded(mistaken.values, places)
    return not accepts(case.reference, answer, places)
