"""Every case file is a test: it is valid, and solution.py answers it."""

from functools import partial
from pathlib import Path

import pytest

import solution
from grader.cases.library import Library
from grader.cases.verify import faults_of
from grader.compare import accepts, flatten
from scripts.hidden_cases import write_all

from .support import ROOT, grader

LIBRARY = Library.find(ROOT / "testcases")


def call_with_table(table, *call):
    return table[call]


@pytest.mark.parametrize("slot", LIBRARY.select(), ids=lambda s: s.path_in(Path()).as_posix())
def test_case(slot):
    library = Library(LIBRARY.files)
    cases = library.read([slot])
    assert library.problems == []
    (case,) = cases
    assert faults_of(case) == []
    exercise = case.exercise
    arguments = exercise.judges[0].arguments(case.input)
    for position in exercise.signature.tables:
        arguments[position] = partial(call_with_table, arguments[position])
    answer = getattr(solution, exercise.signature.name)(*arguments)
    assert accepts(case.reference, flatten(answer, exercise.shape), exercise.places)


def test_generated_cases_have_not_drifted():
    write_all(Path())
    generated = list(Path().rglob("*.json"))
    assert len(generated) >= 50
    for path in generated:
        assert (ROOT / "testcases" / path).read_text() == path.read_text(), path


def test_hidden_policies_cover_the_hard_spots_in_few_sweeps():
    write_all(Path())
    library = Library.find(Path())
    cases = library.read(library.select("policy-evaluation"))
    sweeps = [case.reference.sweeps for case in cases]
    assert len(cases) >= 40
    assert max(sweeps) > 1000
    assert sum(sweeps) <= 8000
    assert {1e-9, 1} <= {case.input["gamma"] for case in cases}


def test_shipped_cases_catch_every_known_mistake():
    report = grader("check", "--cases", ROOT / "testcases", code=0).stdout
    assert report.count("every known mistake is caught") == 2


def test_cases_of_format_1_still_open():
    """These files are never edited: they stand for what users have stored."""
    stored = ROOT / "tests" / "format-1"
    report = grader("run", ROOT / "solution.py", "--cases", stored, code=0).stdout
    assert report.count("AC   stored") == 2
