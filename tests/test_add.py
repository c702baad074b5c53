"""grader add and grader stress."""

import json
from itertools import islice
from pathlib import Path

import pytest

from grader.cases.verify import faults_of
from grader.exercises import EXERCISES
from grader.stress import generated

from .support import PLAIN, ROOT, SUBMISSIONS, graded, grader, put_solution, refusal, shipped

NEW = Path("testcases/policy-evaluation/visible/new.json")
CASE = {key: shipped("example-1")[key] for key in ("input", "expected")}
POLICY = CASE["input"]["policy"]
TUPLE_KEYS = {(int(state[1]), int(state[3])): actions for state, actions in POLICY.items()}


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(CASE),
        json.dumps({"input": CASE["input"]}),
        json.dumps(CASE["input"]),
        f"gamma =\n\n0.9\n\npolicy =\n\n{json.dumps(POLICY)}\n\nthreshold =\n\n0.001\n",
        f"Input\r\nthreshold = 1e-3\r\npolicy = {TUPLE_KEYS}  # a = b\r\ngamma\xa0=\xa0.9",
        f"policy = {json.dumps(POLICY, indent=2)}, gamma = 0.9, threshold = 0.001",
    ],
    ids=range(6),
)
def test_every_way_in_gives_the_same_file(text):
    report = grader("add", "new", "--from", "-", stdin=text, code=0).stdout
    assert "-7.0902" in report
    assert "tie" not in report
    assert json.loads(NEW.read_bytes()) == CASE
    assert len(NEW.read_text().splitlines()) == 40  # a state or a row a line


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(CASE | {"expected": shipped("example-2")["expected"]}), "answer is wrong"),
        (f"gamma = 0.9\npolicy = {POLICY}", 'missing "threshold"'),
        (f"gamma = 0.9\ngamma = 1\npolicy = {POLICY}", "gamma: this key is given twice"),
        ("policy = {(0, 1): {}, '(0,1)': {}}", '["(0,1)"]: this key is given twice'),
        ("gamma = 1\n\npolicy = {\n'a': print(1)}", "line 4: policy is not a JSON or Python value"),
        ("gamma =\nthreshold = 0.1", "gamma has no value"),
        ("gamma = " + "-" * 10**5 + "1", "nested"),
    ],
    ids=range(7),
)
def test_bad_input_writes_nothing(text, cause):
    assert cause in refusal("add", "new", "--from", "-", stdin=text)
    assert list(Path().iterdir()) == []


def test_options_make_cases_that_run():
    grader("add", "new", "--policy", "uniform", code=0)
    assert json.loads(NEW.read_bytes()) == CASE
    for seed in "12":
        grader("add", seed, "--policy", "random", "--seed", seed, "--hidden", code=0)
    grader("add", "grid", "--payoffs", "-1,0,0,0,0,0,0,0,8", "--discount", "0.5", code=0)
    assert "duplicate" not in grader("check", "--cases", "testcases", code=0).stdout
    report = grader("run", ROOT / "solution.py", "--cases", "testcases", code=0).stdout
    assert "3/3 passed" in report
    assert "AC   grid" in report


def test_a_tie_is_said():
    arguments = ["add", "new", "--policy", "uniform", "--gamma", "0.1", "--threshold", "0.1"]
    assert "stopping tie" in grader(*arguments, code=0).stdout


def test_an_existing_case_needs_force():
    grader("add", "new", "--policy", "uniform", code=0)
    for name in ("new", "new.json", "example-1"):
        assert "--force" in refusal("add", name, "--policy", "up")
    assert json.loads(NEW.read_bytes()) == CASE
    for name in ("new", "example-1"):
        grader("add", name, "--policy", "up", "--force", code=0)
    assert json.loads(NEW.read_bytes()) != CASE
    assert shipped("example-1")["input"] == CASE["input"]


@pytest.mark.parametrize(
    "name", ["../out", "{here}/out", "/", "a/b", "a\\b", "..", "", "a\nb", "x" * 300]
)
def test_a_name_cannot_leave_the_folder(name):
    assert "cannot name a case" in refusal("add", name.format(here=Path.cwd()), "--policy", "up")
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "give the input"),
        ("--policy sideways", "--policy must be"),
        ("--policy up --gamma 0,9", "not a number"),
        ("--policy up --gamma 1", "trapped"),
        ("--policy up --discount 0.5", "not an option of policy-evaluation"),
        ("--payoffs 1,2", "must have 9 items"),
        ("--from absent.json", "cannot be read"),
        ("--from - --gamma 1", "cannot be combined"),
    ],
)
def test_bad_options(options, cause):
    assert cause in refusal("add", "new", *options.split())


@pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)
def test_generated_and_simplified_inputs_are_valid(exercise):
    for number, case in enumerate(islice(generated(exercise, 9), 400)):
        assert faults_of(case, answered=False) == []
        for simpler in exercise.simplify(case.input) if number < 20 else ():
            assert simpler != case.input
            assert list(exercise.check(simpler)) == []


def test_stress_passes_right_solutions():
    report = grader("stress", ROOT / "solution.py", "--count", "300", code=0).stdout
    assert report.count("all 300 generated inputs pass") == 2


def test_stress_finds_simplifies_and_saves_a_rare_bug():
    name = put_solution("if 0.96 < policy['(3,1)']['left'] < 1: policy['(3,1)']['left'] = 0.96")
    assert "expected" in grader("stress", name, "--save", "new", code=1).stdout
    saved = json.loads(NEW.read_bytes())["input"]
    assert [state for state in POLICY if saved["policy"][state] != POLICY[state]] == ["(3,1)"]
    assert graded(name, "--case", "new")["verdict"] == "WA"
    assert graded(PLAIN, "--case", "new")["verdict"] == "AC"
    assert "exists" in refusal("stress", name, "--save", "new")


def test_stress_prints_an_input_that_stays_complicated_in_full():
    name = put_solution("if len({str(row) for row in policy.values()}) > 9: return None")
    assert grader("stress", name, code=1).stdout.count(" at (") >= 9


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("WA/in-place.py", "Mistake: in-place"),
        ("WA/kept-state.py", "Mistake: kept-state"),
        ("WA/value-iteration/no-stay.py", "Mistake: no-stay"),
        ("WA/value-iteration/move-wraps.py", "Mistake: move-wraps"),
        ("CE/no-function.py", "no such function"),
        ("TLE/endless-loop.py", "still running"),
    ],
)
def test_stress_explains_what_it_finds(file, words):
    assert words in grader("stress", SUBMISSIONS / file, "--time-limit", "0.3", code=1).stdout
