"""solution.py against the plain methods and against NumPy."""

from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import geometric_mean
from typing import Any

import numpy as np

import solution
from grader.cases.library import BUNDLED, Library

from . import plain
from .measure import SEED, SETTINGS, policy_inputs, side_by_side

# The grid never changes, so NumPy gets its indices for nothing, as solution.py does.
SOURCES = np.repeat(np.arange(21), 4)
TARGETS = np.array(solution.NEIGHBOURS).ravel()
PLACES = np.array(list(solution.NUMBER.values())).reshape(5, 5)


def with_numpy(policy: dict[str, dict[str, float]], gamma: float, threshold: float) -> Any:
    chances = [policy[name][action] for name in solution.NAMES for action in plain.STEPS]
    matrix = np.bincount(SOURCES * 22 + TARGETS, chances, 22 * 22).reshape(22, 22)
    reward = -matrix.sum(axis=1)
    matrix *= gamma
    values = np.zeros(22)
    while True:
        old, values = values, reward + matrix @ values
        if np.abs(values - old).max() < threshold:
            return values.round(4)[PLACES].tolist()


def compare(
    label: str, baseline: Callable[..., Any], ours: Callable[..., Any], calls: list[dict[str, Any]]
) -> None:
    ratios = []
    for call in calls:
        if not np.allclose(baseline(**call), ours(**call), rtol=0, atol=1.1e-4):
            raise SystemExit(f"{label}: the answers differ on {call}")
        theirs, mine = side_by_side(41, partial(baseline, **call), partial(ours, **call))
        ratios.append(theirs / mine)
    print(f"{label:48}{geometric_mean(ratios):5.2f}x  ({min(ratios):.2f} to {max(ratios):.2f})")


def main(_: Path) -> None:
    print("\nsolution.py: geometric mean (range)")
    ours = solution.gridworld_policy_evaluation
    inputs = policy_inputs(2 * len(SETTINGS))
    library = Library.find(BUNDLED)
    examples = [library.read(library.select(name=f"example-{n}"))[0].input for n in (1, 2, 3)]
    compare("policy evaluation / plain loops", plain.gridworld_policy_evaluation, ours, inputs)
    compare("policy evaluation / NumPy", with_numpy, ours, inputs)
    compare("the published examples / NumPy", with_numpy, ours, examples)

    rng = Random(SEED)
    grids = [
        {
            "payoffs": [rng.uniform(-5, 10) for _ in range(9)],
            "move": plain.move,
            "discount": discount,
            "threshold": threshold,
        }
        for discount, threshold in product((0.5, 0.7, 0.8, 0.9, 0.95, 0.99), (1e-2, 1e-4, 1e-6))
    ]
    compare("value iteration / template", plain.value_iteration, solution.value_iteration, grids)

    always_down = {name: {"down": 1.0} for name in solution.NAMES}
    (seconds,) = side_by_side(5, lambda: ours(always_down, 0.999999, 0.001))
    print(f"{'6.9 million sweeps, skipped ahead':48}{seconds:5.2f} s")
