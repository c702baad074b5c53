"""Each file under submissions/ earns its folder's verdict, and a wrong one its diagnosis.

A file is named <diagnosis>.py or <diagnosis>--<variant>.py. `# here` marks the line to report.
"""

import pytest

from grader.exercises import EXERCISES

from .support import IN_PLACE, PLAIN, SUBMISSIONS, graded, mistake, put_case, shipped

KNOWN = {"key-style", "kept-state", "move-zero-based", "move-wraps"} | {
    mistake.id for exercise in EXERCISES.values() for mistake in exercise.mistakes
}
FILES = sorted(path.relative_to(SUBMISSIONS) for path in SUBMISSIONS.rglob("*.py"))
LIMITS = {"TLE": ("--time-limit", "0.2"), "MLE": ("--memory-limit", "20")}


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.as_posix())
def test_submission(file):
    verdict, named = file.parts[0], file.stem.partition("--")[0]
    entry = graded(SUBMISSIONS / file, *LIMITS.get(verdict, ()))
    assert entry["verdict"] == verdict
    assert mistake(entry) == (named if named in KNOWN else None)
    lines = (SUBMISSIONS / file).read_text().splitlines()
    for number, line in enumerate(lines, 1):
        if line.endswith("# here"):
            assert entry["cases"][0]["line"] == number
    assert "grader/" not in str(entry["cases"])
    if verdict in ("MLE", "RTE"):
        assert entry["cases"][-1]["verdict"] == verdict  # the run went on


def test_every_diagnosis_has_a_submission():
    assert {file.stem for file in FILES} >= KNOWN


@pytest.mark.parametrize(
    ("name", "cap"), [("sweep-cap", 1000), ("sweep-cap--low", 37), ("sweep-cap--no-abs", 1)]
)
def test_the_cap_is_named(name, cap):
    message = graded(SUBMISSIONS / "WA" / f"{name}.py")["diagnosis"]["message"]
    assert f"after {cap} sweep" in message


@pytest.mark.parametrize(
    ("name", "expected"), [("previous-sweep", "previous-sweep"), ("unknown--loose-threshold", None)]
)
def test_one_case_that_a_cap_would_also_explain_is_not_guessed_at(name, expected):
    assert mistake(graded(SUBMISSIONS / "WA" / f"{name}.py", "--case", "example-1")) == expected


def test_deep_ml_passes_tuples_and_rounds():
    assert graded(SUBMISSIONS / "RTE" / "key-style.py", "--judge", "deep-ml")["verdict"] == "AC"
    entry = graded(PLAIN, "--judge", "deep-ml")
    assert mistake(entry) == "key-style"
    assert "--judge standard" in entry["diagnosis"]["message"]


def test_mistakes_are_named_under_deep_ml_too(tmp_path):
    source = IN_PLACE.read_text().replace('f"({r},{c})"', "r, c").replace("round(v, 4)", "v")
    (tmp_path / "mine.py").write_text(source)
    assert mistake(graded("mine.py", "--judge", "deep-ml")) == "in-place"


def test_an_unrelated_error_is_not_blamed_on_keys(tmp_path):
    source = (SUBMISSIONS / "WA" / "key-style.py").read_text()
    (tmp_path / "mine.py").write_text(source.replace("MOVES[action][0]", "MOVES[action.upper()]"))
    entry = graded("mine.py", "--judge", "deep-ml")
    assert (entry["verdict"], mistake(entry)) == ("RTE", None)


def test_state_is_not_kept_between_copies_of_one_input():
    for name in ("a", "b"):
        put_case(name, shipped("example-1"))
    assert graded(SUBMISSIONS / "WA" / "kept-state.py", "--cases", "cases")["verdict"] == "AC"


def test_wrong_moves_are_listed():
    entry = graded(SUBMISSIONS / "WA" / "value-iteration" / "move-wraps--into-next-row.py")
    (check,) = (case for case in entry["cases"] if case["verdict"] != "AC")
    assert check["message"].splitlines() == [
        "4 of 45 calls are wrong",
        "move(3, 'east') returned 4, not 3",
        "move(4, 'west') returned 3, not 4",
        "move(6, 'east') returned 7, not 6",
        "move(7, 'west') returned 6, not 7",
    ]
