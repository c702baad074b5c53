"""gridworld_policy_evaluation in solution.py."""

import copy
import math
from decimal import Decimal, localcontext
from random import Random

import pytest

import solution
from benchmarks import plain
from grader.exercises.policy_evaluation import generate
from solution import gridworld_policy_evaluation as evaluate

from .support import STATES, everywhere, shipped, uniform


@pytest.mark.parametrize(
    ("name", "centre"), [("example-1", -7.0902), ("example-2", -9.9914), ("example-3", -1.9772)]
)
def test_published_examples(name, centre):
    case = shipped(name)
    grid = evaluate(**case["input"])
    assert repr(grid) == repr(case["expected"])
    assert grid[2][2] == centre


def test_identical_to_the_plain_method_ties_included():
    rng = Random(1)
    for _ in range(1500):
        inputs = generate.generate(rng)
        assert repr(evaluate(**inputs)) == repr(plain.gridworld_policy_evaluation(**inputs))


@pytest.mark.parametrize(
    ("policy", "gamma", "threshold"),
    [
        (everywhere(down=1.0), 0.9999, 0.01),  # 46,000 sweeps
        (everywhere(down=1.0), 0.999, 1e-300),  # ends at a fixed point of floats
        (everywhere(0.2525, 0.2525, 0.2525, 0.2525), 1, 0.001),
        (everywhere(0.33, 0.33, 0.33), 0.9, 0.001),
        (uniform(), 0.9, math.inf),
    ],
)
def test_identical_on_long_runs_and_loose_sums(policy, gamma, threshold):
    expected = plain.gridworld_policy_evaluation(policy, gamma, threshold)
    assert evaluate(policy, gamma, threshold) == expected


@pytest.mark.parametrize("key", [str, lambda state: state.replace(",", ", "), eval])
def test_key_styles_absent_corners_and_absent_actions(key):
    policy = {key(state): {"down": 1} for state in STATES if state not in ("(0,0)", "(4,4)")}
    before = copy.deepcopy(policy)
    assert repr(evaluate(policy, 0.9, 0.001)) == repr(shipped("example-2")["expected"])
    assert policy == before


@pytest.mark.parametrize(
    ("gamma", "threshold"), [(0.999999, 0.001), (0.9999999, 0.1), (0.99999, 1e-300)]
)
def test_long_runs_stop_at_the_sweep_of_the_closed_form(gamma, threshold):
    with localcontext(prec=60):
        ratio = Decimal(gamma)
        sweeps = int(Decimal(threshold).ln() / ratio.ln()) + 2
        expected = float((ratio**sweeps - 1) / (1 - ratio))
    grid = evaluate(everywhere(down=1.0), gamma, threshold)
    assert grid[2][2] == pytest.approx(expected, abs=1e-4, rel=0)


def rippling():
    """Two cells that pass the agent back and forth, with sums of 1.01 and 0.99."""
    return uniform() | {"(2,2)": {"right": 1.01}, "(2,3)": {"left": 0.99}}


@pytest.mark.parametrize(
    ("policy", "gamma"),
    [
        (generate.POLICIES["lopsided"](Random(3)), 0.9999),
        (generate.POLICIES["deterministic"](Random(4)), 0.9995),
        (everywhere(0, 0.9995, 0.0005, 0), 1),
        (rippling(), 0.9997),
    ],
)
def test_skipping_ahead_lands_on_the_sweep_where_the_loop_stops(policy, gamma, monkeypatch):
    swept = evaluate(policy, gamma, 0.01)
    monkeypatch.setattr(solution, "EXACT_SWEEPS", 5)
    monkeypatch.setattr(solution, "PATIENCE", 5)
    assert evaluate(policy, gamma, 0.01) == [pytest.approx(row, abs=1.1e-4) for row in swept]


@pytest.mark.parametrize(
    ("policy", "gamma", "threshold", "cause"),
    [
        (everywhere(down=1), 1, 0.1, r"never reach a corner: \(0,1\), \(0,2\).*\(4,3\)$"),
        (everywhere(down=1), 1 - 1e-12, 0.1, "too long.*134,217,728 sweeps"),
        (everywhere(1e-300, 1, 1e-300, 0), 1, 0.1, "too long"),
        (everywhere(down=1.005), 0.999, 0.1, "diverge"),
        (uniform(), math.nan, 0.1, "gamma.*nan"),
        (uniform(), 0, 0.1, "gamma"),
        (uniform(), 1.01, 0.1, "gamma"),
        (uniform(), 0.9, 0, "threshold"),
        (uniform(), 0.9, math.nan, "threshold.*nan"),
        ({s: {"up": 1} for s in STATES if s != "(3,1)"}, 0.9, 0.1, r"\(3,1\) is missing"),
        (uniform() | {"(1,2)": {"up": 1.5, "down": -0.5}}, 0.9, 0.1, r"\(1,2\) is negative"),
        (uniform() | {"(1,2)": {"up": math.nan}}, 0.9, 0.1, "NaN"),
        (uniform() | {"(1,2)": {"up": 0.98}}, 0.9, 0.1, r"\(1,2\) sum to 0.98"),
    ],
)
def test_refusals_name_their_cause(policy, gamma, threshold, cause):
    with pytest.raises(ValueError, match=cause):
        evaluate(policy, gamma, threshold)
