"""grader worksheet, and grader show in the terminal."""

import json
from random import Random

import pytest

from grader.exercises.value_iteration import EXERCISE, exact, generate

from .support import ROOT, grader, refusal


def worksheet(*options):
    return json.loads(grader("worksheet", "--json", *options, code=0).stdout)


def test_the_default_grid():
    answers = worksheet()
    assert answers["values"] == answers["iterated"] == [17.1, 18, 17.1, 19, 20, 19, 17.1, 18, 17.1]
    best = ["south"] * 3 + ["east", "stay", "west"] + ["north"] * 3
    assert answers["best_responses"] == [[action] for action in best]


@pytest.mark.parametrize(
    ("payoffs", "cell", "switch"),
    [
        ("1,0,0,0,0,0,0,0,8", 1, 0.5),
        ("1,0,0,0,0,0,0,0,5", 1, 5 ** (-1 / 3)),
        ("1,0,0,0,0,0,0,0,8", 9, 1),
        ("1,1,1,1,1,1,1,1,1", 5, 1),
        ("0,0,0,0,0,0,0,0,8", 1, 0),
        ("-1,0,0,0,0,0,0,0,8", 1, 0),
    ],
)
def test_the_discount_below_which_it_stays(payoffs, cell, switch):
    found = worksheet("--payoffs", payoffs, "--cell", cell)["stays_below"]
    assert found == pytest.approx(switch, abs=1e-6 if 0 < switch < 1 else 0)


def test_true_ties_are_all_listed():
    best = worksheet("--payoffs", "1,0,0,0,0,0,0,0,8", "--discount", "0.5")["best_responses"]
    assert best[0] == ["north", "south", "east", "west", "stay"]
    assert best[8] == ["south", "east", "stay"]


def test_exact_values_are_where_iteration_converges():
    rng = Random(10)
    for _ in range(200):
        inputs = generate.generate(rng) | {"threshold": 1e-10}
        reference, _ = EXERCISE.solve(inputs)
        assert reference.values == pytest.approx(list(map(float, exact.solve(inputs)[0])), abs=1e-7)


@pytest.mark.parametrize(
    "options", ["--payoffs 1,2", "--payoffs nan,0,0,0,0,0,0,0,0", "--discount 1", "--cell 0"]
)
def test_bad_worksheet_options(options):
    assert options.split()[0][2:] in refusal("worksheet", *options.split())


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["example-2"], ["█ -9.9914", "■  ↓  ↓  ↓  ■", "67 sweeps"]),
        ([ROOT / "testcases/policy-evaluation/visible/example-1.json"], ["-7.0902", "41 sweeps"]),
        (["--policy", "uniform", "--gamma", "0.5", "--threshold", "0.01"], ["8 sweeps"]),
        (["worksheet"], ["20.00", "→  •  ←"]),
    ],
)
def test_show(arguments, words):
    report = grader("show", *arguments, code=0).stdout
    assert all(word in report for word in words)


@pytest.mark.parametrize("case", ["tie-1", ROOT / "testcases/policy-evaluation/hidden/tie-1.json"])
def test_showing_a_hidden_case_needs_reveal(case):
    assert "--reveal" in refusal("show", case)
    assert "-1.9688" in grader("show", case, "--reveal", code=0).stdout
