"""Rewrites the generated hidden cases. A test fails if the stored ones drift from it."""

import sys
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random

from grader.cases.case import Case
from grader.cases.library import Slot
from grader.cases.write import write
from grader.exercises import policy_evaluation, value_iteration
from grader.exercises.policy_evaluation.generate import POLICIES, always, everywhere, make
from grader.exercises.policy_evaluation.inputs import trapped
from grader.exercises.value_iteration import generate as grids
from grader.model import Input

SEED = 2027


def policy_inputs(rng: Random) -> Iterator[tuple[str, Input]]:
    # Loose thresholds, because tight ones make wrong methods agree with the right one.
    thresholds = cycle((0.1, 0.01, 0.001, 0.05, 0.01))
    for kind, policy_of in POLICIES.items():
        for number, gamma in enumerate((0.3, 0.5, 0.7, 0.8, 0.9, 0.95), 1):
            yield f"{kind}-{number}", make(policy_of(rng), gamma, next(thresholds))
    for number in range(1, 5):
        while trapped(policy := POLICIES["random"](rng)):
            pass
        yield f"undiscounted-{number}", make(policy, 1.0, next(thresholds))
    for number, setting in enumerate(((1e-9, 0.1), (0.001, 1e-6), (0.02, 0.001)), 1):
        yield f"short-sighted-{number}", make(POLICIES["random"](rng), *setting)
    for number, threshold in enumerate((1e-6, 1e-12), 1):
        yield f"tight-{number}", make(POLICIES["tenths"](rng), 0.8, threshold)
    yield "tie-1", make(everywhere(always("down")), 0.5, 0.0625)
    yield "tie-2", make(POLICIES["deterministic"](rng), 0.25, 0.015625)
    yield "tie-3", make(POLICIES["tenths"](rng), 0.1, 0.1)
    yield "long-1", make(POLICIES["deterministic"](rng), 0.996, 0.01)
    yield "long-2", make(POLICIES["deterministic"](rng), 0.998, 0.01)


def payoff_inputs(rng: Random) -> Iterator[tuple[str, Input]]:
    settings = cycle(((0.9, 0.1), (0.5, 0.01), (0.8, 0.5), (0.95, 0.01)))
    for grid in grids.GRIDS:
        for number, payoffs in enumerate(grids.PAYOFFS, 1):
            yield f"{grid}-{number}", grids.make(rng, payoffs, grid, *next(settings))
    yield "defaults", {"payoffs": [grids.PAYOFFS["cents"](rng) for _ in range(9)]}


def write_all(root: Path) -> None:
    for exercise, inputs_of in (
        (policy_evaluation.EXERCISE, policy_inputs),
        (value_iteration.EXERCISE, payoff_inputs),
    ):
        for name, inputs in inputs_of(Random(SEED)):
            path = Slot(exercise.name, True, name).path_in(root)
            write(Case(exercise, name, {"input": inputs}), path)


if __name__ == "__main__":
    write_all(Path(sys.argv[1] if sys.argv[1:] else "testcases"))
