"""grader run on one file, and grader init."""

import json
from pathlib import Path

import pytest

from grader import grading
from grader.cli import main

from .support import (
    IN_PLACE,
    PLAIN,
    PLAIN_3X3,
    ROOT,
    SUBMISSIONS,
    graded,
    grader,
    put_case,
    put_shipped,
    put_solution,
    refusal,
    shipped,
)


def test_the_solution_is_accepted_on_both_exercises():
    (ROOT / "solution.py").copy("solution.py")
    entries = json.loads(grader("run", "--json", code=0).stdout)["submissions"]
    assert [entry["exercise"] for entry in entries] == ["policy-evaluation", "value-iteration"]
    assert all(entry["passed"] == entry["total"] == len(entry["cases"]) >= 25 for entry in entries)


def test_a_wrong_answer_fits_a_screen_and_needs_no_colour():
    IN_PLACE.copy("mine.py")
    cases = put_shipped("example-1", "example-2", "example-3", "one-odd-cell", "undiscounted")
    put_case("tie-1", shipped("tie-1"), "cases/policy-evaluation/hidden")
    put_case("wall", shipped("wall"), "cases/value-iteration/visible")
    report = grader("run", "mine.py", *cases, code=1).stdout
    assert "example-1: 21 of 25 cells wrong, largest error 0.0025" in report
    assert "expected  -6.0790  -6.7677  -7.0902  -6.7677  -6.0790\n" in report
    assert "returned  -6.0802* -6.7696* -7.0927* -6.7701* -6.0811*\n" in report
    assert report.count("*") == 21
    assert "value_iteration was not found" in report
    assert "\x1b" not in report
    assert len(report.splitlines()) <= 24


@pytest.mark.parametrize("value", ["-123456.123456789", "-123456789.5", "1e200", "'x' * 99"])
def test_wide_cells_stay_within_80_columns(value):
    report = grader("run", put_solution(f"return [[{value}] * 5] * 5"), code=1).stdout
    assert max(map(len, report.splitlines())) <= 80


def test_local_cases_join_and_replace_bundled_ones():
    total = graded(PLAIN)["total"]
    for name in ("example-1", "only-local"):
        put_case(name, shipped("example-2"), "testcases/policy-evaluation/visible")
    entry = graded(IN_PLACE)
    assert entry["total"] == total + 1
    assert {"id": "example-1", "hidden": False, "verdict": "AC"} in entry["cases"]
    assert graded(IN_PLACE, "--cases", "testcases")["total"] == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "solution.py does not exist"),
        ([PLAIN, "--case", "absent"], "no case named absent"),
        ([PLAIN, "--cases", "absent"], "not a folder"),
        ([PLAIN, "--cases", "."], "no cases"),
        (["."], "no .py files"),
        ([PLAIN, "--time-limit", "nan"], "--time-limit"),
        ([PLAIN, "--memory-limit", "0"], "--memory-limit"),
        ([PLAIN, "--html", "mine.py"], "not a report"),
        ([PLAIN, "--csv", "."], "not a regular file"),
        ([PLAIN, "--csv", "a", "--html", "a"], "overwrite"),
    ],
)
def test_usage_errors(arguments, cause):
    assert cause in refusal("run", *arguments)


def test_the_first_failure_decides_and_the_run_goes_on():
    body = "if gamma == 0.5: import os; os._exit(0)\nif gamma == 1: return None"
    entry = graded(put_solution(body), *put_shipped("example-1", "example-3", "undiscounted"))
    assert entry["verdict"] == "RTE"
    assert [case["verdict"] for case in entry["cases"]] == ["AC", "RTE", "WA"]


@pytest.mark.parametrize("name", ["endless-loop", "at-import"])
def test_three_timeouts_skip_the_rest(name):
    cases = graded(SUBMISSIONS / "TLE" / f"{name}.py", "--time-limit", "0.1")["cases"]
    assert [case["verdict"] for case in cases] == ["TLE"] * 3 + ["SKIPPED"] * (len(cases) - 3)


def test_a_large_set_is_shared_between_workers_in_order():
    for number in range(120):
        put_case(f"case-{number:03}", shipped("example-2" if number % 7 else "example-3"))
    cases = graded(IN_PLACE, "--cases", "cases")["cases"]
    assert [case["verdict"] for case in cases] == ["AC" if n % 7 else "WA" for n in range(120)]


@pytest.mark.parametrize(
    ("base", "old", "exercise"),
    [
        (PLAIN, "gridworld_policy_evaluation", "policy-evaluation"),
        (PLAIN_3X3, "value_iteration", "value-iteration"),
    ],
)
def test_function_names_the_function_and_so_the_exercise(base, old, exercise):
    source = base.read_text().replace(old, "solve").replace("threshold", "tolerance")
    Path("mine.py").write_text(source)
    assert graded("mine.py")["verdict"] == "CE"
    entry = graded("mine.py", "--function", "solve")
    assert (entry["verdict"], entry["exercise"]) == ("AC", exercise)


def test_exercise_picks_one():
    assert graded(ROOT / "solution.py", "--exercise", "value-iteration")["verdict"] == "AC"
    assert graded(PLAIN, "--exercise", "value-iteration")["verdict"] == "CE"


def test_a_missing_move_fails_only_its_own_check():
    Path("mine.py").write_text(PLAIN_3X3.read_text().replace("def move", "def step"))
    assert graded("mine.py")["verdict"] == "AC"  # found by its parameters
    Path("mine.py").write_text(PLAIN_3X3.read_text().replace("def move(cell, action)", "def f(a)"))
    entry = graded("mine.py")
    assert (entry["verdict"], entry["passed"]) == ("CE", entry["total"] - 1)


def test_a_bom_crlf_and_an_odd_path_are_harmless():
    path = Path("mes devoirs", "élève [1].py")
    path.parent.mkdir()
    path.write_text("# café\n" + PLAIN.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert str(path) in grader("run", path, code=0).stdout


def test_a_utf_16_file_is_told_how_to_be_saved():
    Path("mine.py").write_text(PLAIN.read_text(), encoding="utf-16")
    assert "save it as UTF-8" in grader("run", "mine.py", code=1).stdout


def test_files_in_the_folder_are_not_imported_by_the_grader():
    Path("json.py").write_text("raise SystemExit('imported')")
    assert graded(PLAIN)["verdict"] == "AC"


def test_prints_are_capped_and_stay_text():
    name = put_solution(r"print('[bold]x[/] \x1b[2J\u202e'); print('y' * 10**6); return 1")
    report = grader("run", name, code=1).stdout
    assert r"printed: [bold]x[/] \x1b[2J\u202e" in report
    assert len(graded(name)["cases"][0]["output"]) <= 2000


def test_an_unenforced_memory_limit_is_said(monkeypatch, capsys):
    monkeypatch.setattr(grading, "ENFORCES_MEMORY", False)
    assert main(["run", str(PLAIN)]) == 0
    assert "memory limit cannot be enforced" in capsys.readouterr().out


@pytest.mark.parametrize("exercise", ["policy-evaluation", "value-iteration"])
def test_init_writes_a_starter_and_never_overwrites(exercise):
    grader("init", "--exercise", exercise, code=0)
    assert "synchronous" in Path("solution.py").read_text()
    entry = graded()
    assert (entry["exercise"], entry["cases"][0]["exception"]) == (exercise, "NotImplementedError")
    Path("solution.py").write_text("mine")
    assert "exists" in refusal("init")
    assert Path("solution.py").read_text() == "mine"
