"""The tie rule: no correct program is rejected, and near misses are."""

import math
from decimal import Decimal, localcontext
from random import Random

import pytest

from grader.cases.case import Case
from grader.compare import accepts, tie
from grader.exercises.policy_evaluation import EXERCISE, generate

from .support import STATES, everywhere, graded, put_solution, shipped, uniform

ENDS = (0, 4, 20, 24)
NEXT = [(i - 5 * (i > 4), i + 5 * (i < 20), i - (i % 5 > 0), i + (i % 5 < 4)) for i in range(25)]


def add_up(terms):
    total = 0
    for term in terms:  # sum() would compensate for rounding
        total += term
    return total


# Each takes gamma and a cell's (probability, next value) pairs.
FORMULATIONS = {
    "plain": lambda g, pairs: add_up(p * (-1 + g * v) for p, v in pairs),
    "reversed": lambda g, pairs: add_up(p * (-1 + g * v) for p, v in pairs[::-1]),
    "reward outside": lambda g, pairs: -1 + g * add_up(p * v for p, v in pairs),
    "gamma first": lambda g, pairs: add_up(g * p * v for p, v in pairs) - 1,
    "expanded": lambda g, pairs: add_up(p * g * v - p for p, v in pairs),
    "fsum": lambda g, pairs: math.fsum(p * (g * v - 1) for p, v in pairs),
}


def solve(inputs, update, number=float):
    gamma, threshold = number(inputs["gamma"]), number(inputs["threshold"])
    chances = [[number(p) for p in inputs["policy"][state].values()] for state in STATES]
    new = [number(0)] * 25
    while True:
        old = new
        new = [
            old[i] if i in ENDS else update(gamma, [(p, old[j]) for p, j in zip(row, NEXT[i])])
            for i, row in enumerate(chances)
        ]
        if max(abs(a - b) for a, b in zip(old, new)) < threshold:
            return [float(round(value, 4)) for value in new]


def reference(*inputs):
    return Case(EXERCISE, "", {"input": generate.make(*inputs)}).reference


def test_seven_correct_formulations_are_never_rejected():
    rng = Random(5)
    disagreements = 0
    for _ in range(3000):
        policy = generate.POLICIES[rng.choice(["round-number", "round-number", "tenths"])](rng)
        gamma = rng.choice((0.05, 0.1, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6))
        inputs = generate.make(policy, gamma, rng.choice((0.1, 0.09, 0.0625, 0.04, 0.01, 0.001)))
        answers = [solve(inputs, update) for update in FORMULATIONS.values()]
        with localcontext(prec=80):
            answers.append(solve(inputs, FORMULATIONS["plain"], lambda x: Decimal(str(x))))
        truth = reference(*inputs.values())
        assert all(accepts(truth, answer, 4) for answer in answers), inputs
        disagreements += any(answer != answers[0] for answer in answers)
    assert disagreements > 100  # or these inputs would prove nothing


@pytest.mark.parametrize("threshold", [1e-14, 1e-15, 1e-300])
def test_thresholds_below_the_noise(threshold):
    inputs = generate.make(generate.POLICIES["random"](Random(6)), 0.9, threshold)
    truth = reference(*inputs.values())
    assert all(accepts(truth, solve(inputs, update), 4) for update in FORMULATIONS.values())


def test_a_rounding_tie_admits_both_neighbours_and_no_more():
    truth, cells = (
        reference(uniform(), 0.3, 0.1),
        [*row for row in shipped("rounding-tie")["expected"]],
    )
    assert tie(truth, 4) == "rounding"
    for value, is_right in ((-1.3786, 0), (-1.3787, 1), (-1.37875, 0), (-1.3788, 1), (-1.3789, 0)):
        assert accepts(truth, [*cells[:2], value, *cells[3:]], 4) == is_right


def test_a_stopping_tie_admits_either_sweep_but_not_a_mixture():
    truth = reference(everywhere(0.7, 0.1, 0.1, 0.1), 0.1, 0.1)
    early, late = ([round(v, 4) for v in values] for values in truth.admitted)
    assert (tie(truth, 4), early[12], late[12]) == ("stopping", -1.1, -1.11)
    assert accepts(truth, early, 4)
    assert accepts(truth, late, 4)
    assert not accepts(truth, early[:12] + late[12:], 4)


def test_exact_arithmetic_leaves_no_stopping_tie():
    truth = reference(everywhere(down=1.0), 0.5, 0.0625)
    assert [values[12] for values in truth.admitted] == [-1.96875]


@pytest.mark.parametrize(
    ("corner", "verdict"),
    [
        *((value, "AC") for value in ("0", "-0.0")),
        *(
            (value, "WA")
            for value in ("0.0001", "False", "None", "'0.0'", "[0.0]", "0j", "10**999")
        ),
        *((f"float('{value}')", "WA") for value in ("nan", "-inf")),
        ("__import__('fractions').Fraction(0)", "WA"),
        ("type('Any', (), {'__eq__': lambda *_: True})()", "WA"),
    ],
)
def test_what_may_stand_in_a_cell(corner, verdict):
    body = f"grid = {shipped('example-1')['expected']}\ngrid[0][0] = {corner}\nreturn grid"
    (case,) = graded(put_solution(body), "--case", "example-1")["cases"]
    assert case["verdict"] == verdict
    assert case.get("wrong_cells", 0) == (verdict == "WA")


@pytest.mark.parametrize(
    ("answer", "shown"),
    [
        ("None", "None"),
        ("[[0.0] * 5] * 4", "[[0, 0, 0, 0, 0], "),
        ("[0.0] * 25", "[0, 0, 0"),
        ("{0: {0: 0.0}}", "{0: {0: 0.0}}"),
        ("list(range(10**6))", "[0, 1, 2"),
        ("(grid := []).append(grid) or grid", "[[["),
    ],
)
def test_a_wrong_shape_is_shown(answer, shown):
    (case,) = graded(put_solution(f"return {answer}"), "--case", "example-1")["cases"]
    assert case["verdict"] == "WA"
    assert f"returned {shown}" in case["message"]
