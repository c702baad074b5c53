"""move and value_iteration in solution.py."""

import math
from random import Random

import pytest

from benchmarks import plain
from grader.exercises.value_iteration import generate
from solution import move, value_iteration

from .support import ROOT, shipped

PAYOFFS = [0, 0, 0, 1, 2, 1, 0, 0, 0]


def test_move_on_all_pairs():
    for action, targets in {
        "north": [1, 2, 3, 1, 2, 3, 4, 5, 6],
        "south": [4, 5, 6, 7, 8, 9, 7, 8, 9],
        "east": [2, 3, 3, 5, 6, 6, 8, 9, 9],
        "west": [1, 1, 2, 4, 4, 5, 7, 7, 8],
        "stay": [1, 2, 3, 4, 5, 6, 7, 8, 9],
    }.items():
        assert [move(cell, action) for cell in range(1, 10)] == targets


@pytest.mark.parametrize("call", [(0, "stay"), (10, "north"), (1, "up")])
def test_move_refuses_what_is_not_on_the_grid(call):
    with pytest.raises(ValueError, match="must be"):
        move(*call)


def test_identical_to_the_template_with_the_move_given():
    rng = Random(2)
    for _ in range(1000):
        inputs = generate.generate(rng)
        table = inputs.pop("moves", None)
        inputs["move"] = (lambda c, a, table=table: table[str(c)][a]) if table else move
        assert value_iteration(**inputs) == plain.value_iteration(**inputs)


def test_no_negative_zero():
    assert repr(value_iteration([-0.001] * 9, move, 0.5, 1e-6)) == repr([0.0] * 9)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"payoffs": [1] * 8}, "nine finite"),
        ({"payoffs": [math.nan] * 9}, "nine finite"),
        ({"payoffs": ["1"] * 9}, "nine finite"),
        ({"payoffs": [1e308] * 9}, "overflow"),
        ({"discount": 1}, "discount"),
        ({"discount": -0.1}, "discount"),
        ({"threshold": 0}, "threshold"),
        ({"threshold": 1}, "threshold"),
        ({"move": lambda cell, action: cell - 1}, "from cell 1"),
        ({"discount": 1 - 1e-12}, "1,000,000 sweeps"),
    ],
)
def test_refusals_name_their_cause(changes, cause):
    with pytest.raises(ValueError, match=cause):
        value_iteration(**{"payoffs": PAYOFFS, "move": move} | changes)


def test_each_section_runs_alone():
    first, second = (ROOT / "solution.py").read_text().split("# Value iteration on the 3x3 grid")
    exec(first, one := {})
    exec(second, two := {})
    example = shipped("example-1")
    assert one["gridworld_policy_evaluation"](**example["input"]) == example["expected"]
    assert two["value_iteration"](PAYOFFS, two["move"]) == shipped("worksheet")["expected"]
