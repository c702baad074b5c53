"""Case files as people save them, and as they break them."""

import copy
import json
import re
import shlex
from pathlib import Path
from random import Random

import pytest
from jsonschema import Draft202012Validator

from grader.cases.library import Library
from grader.cases.validator import CaseValidator
from grader.cli.given import case_from_file
from grader.model import UserError

from .support import (
    PLAIN,
    PLAIN_3X3,
    ROOT,
    STATES,
    everywhere,
    graded,
    grader,
    put_case,
    put_solution,
    refusal,
    shipped,
)

CASE = shipped("example-2") | {"description": "à côté"}
TEXT = json.dumps(CASE, indent=1, ensure_ascii=False)


def with_input(**changes):
    return CASE | {"input": CASE["input"] | changes}


def with_state(actions, state="(1,2)"):
    return with_input(policy=CASE["input"]["policy"] | {state: actions})


SAVED = {
    "bom.json": TEXT.encode("utf-8-sig"),
    "utf-16.json": TEXT.encode("utf-16"),
    "crlf.json": TEXT.replace("\n", "\r\n"),
    "LOUD.JSON": TEXT,
    "résumé.json": TEXT,
    "spaces.json": re.sub(r"\((\d),(\d)\)", r"(\1, \2)", TEXT),
    "numbers.json": TEXT.replace(" 1.0", " 1").replace("0.001", "1E-3"),
    "sparse.json": with_input(policy={s: {"Right": 0, "DOWN": 1} for s in reversed(STATES)}),
    "schema.json": {"$schema": "https://example.org/never-fetched.json"} | CASE,
}


@pytest.mark.parametrize("name", SAVED)
def test_the_submission_receives_the_canonical_form(name):
    put_case(name, SAVED[name])
    canonical = repr((everywhere(down=1.0), 0.9, 0.001))
    mine = put_solution(f"assert repr((policy, gamma, threshold)) == {canonical!r}")
    entry = graded(mine, "--cases", "cases")
    assert (entry["verdict"], entry["total"]) == ("AC", 1)


BROKEN = [
    (with_state({"up": 0.5, "down": 0.4}), r'policy\["\(1,2\)"\]: .*sum to 1 \(the sum is 0.9\)'),
    (with_state({"up": 1e308, "down": 1e308}), r"sum to 1"),
    (with_state({"up": -0.5, "down": 1.5}), r"\.up: must be at least 0 \(found -0.5\)"),
    (with_state({"north": 1}), 'unknown key "north": use only up, down, left, right'),
    (with_state({"up": 1}, "(5,0)"), r'unknown key "\(5,0\)"'),
    (with_state({"up": 1}, "(1, 2)"), r'\["\(1,2\)"\]: this key is given twice'),
    (with_state({"up": 0.5, "UP": 0.5}), r"\.up: this key is given twice"),
    (with_state({"up": True}), r"must be a finite number \(found true\)"),
    (with_state([1, 0, 0, 0]), "must be an object"),
    (with_input(policy={s: {"up": 1} for s in STATES[1:]}), r'missing "\(0,0\)"'),
    (with_input(gamma="0.9"), r'input.gamma: must be a finite number \(found "0.9"\)'),
    (with_input(gamma=0), "input.gamma: must be above 0"),
    (with_input(threshold=0.2), "input.threshold: must be at most 0.1"),
    (with_input(gamma=1), r"trapped: \(0,1\), (\(\d,\d\), ){13}\(4,3\)\)"),
    (with_input(gamma=0.9999), "more than 20,000 sweeps.*time limit"),
    (with_input(gamma=0.8), r"expected\[0\]\[1\]: the stored answer is wrong"),
    (CASE | {"expected": CASE["expected"][1:]}, r"expected: must have 5 items \(found 4\)"),
    (CASE | {"input": None}, "input: must be an object"),
    (TEXT.replace('"gamma"', '"gamma": 0.9, "gamma"'), "input.gamma: this key is given twice"),
    (TEXT.replace("0.9,", "NaN,"), "input.gamma: .*found NaN"),
    (TEXT.replace("-2.71", "-1e999"), r"expected\[1\]\[0\]: .*found -Infinity"),
    ('{"input": {},\n}', "line 1, column 13: .*trailing comma"),
    ("// mine\n" + TEXT, "line 1, column 1: .*comments"),
    (f"```json\n{TEXT}\n```", "Markdown fence"),
    (TEXT[:500], r"line \d+, column \d+: .*cut off"),
    (TEXT.encode("cp1252"), "line 2: .*save it as UTF-8"),
    (" \n", "empty"),
    ("[]", "must be an object"),
    (TEXT + " " * 10**6, "limit is 1 MB"),
    ("[" * 400_000, "nested"),
    ('{"input": {"gamma": ' + "[" * 5000 + "]" * 5000 + "}}", "nested"),
]


@pytest.mark.parametrize(("content", "cause"), BROKEN, ids=[cause for _, cause in BROKEN])
def test_a_broken_case_gives_no_verdict(content, cause):
    put_case("bad", content)
    assert re.search(f"bad.json: .*{cause}", refusal("run", PLAIN, "--cases", "cases"))


def test_check_lists_all_faults_in_one_go():
    for number, (content, _) in enumerate(BROKEN):
        put_case(f"bad-{number}", content)
    both = with_state({"up": 0.5})
    both["input"]["gamma"] = 2
    put_case("both", both)
    report = refusal("check", "--cases", "cases")
    assert all(f"bad-{number}.json" in report for number in range(len(BROKEN)))
    assert report.count("both.json") == 2


def test_check_notes_duplicates_and_uncaught_mistakes():
    put_case("a", CASE)
    put_case("b", SAVED["sparse.json"])
    report = grader("check", "--cases", "cases", code=0).stdout
    assert "duplicate input: a, b" in report
    assert all(missed in report for missed in ("in-place", "sweep-cap", "kept-state"))
    assert "swapped-axes" not in report


@pytest.mark.parametrize(
    "place",
    [
        "a.json",
        "policy-evaluation/a.json",
        "policy_evaluation/visible/a.json",
        "policy-evaluation/visible/more/a.json",
        "policy-evaluation/visible/a.json.txt",
    ],
)
def test_a_misplaced_file_is_not_skipped(place):
    put_case(place, CASE, "testcases")
    assert f"testcases/{place}: " in refusal("run", PLAIN)


@pytest.mark.parametrize(
    "folder", ["testcases/policy-evaluation/visible", "my cases/policy-evaluation/hidden"]
)
def test_the_suggested_command_fills_in_a_missing_answer(folder):
    path = put_case("my case.JSON", {"description": "kept", "input": CASE["input"]}, folder)
    root = Path(folder).parts[0]
    command = refusal("check", "--cases", root).partition("with: grader ")[2]
    grader(*shlex.split(command), code=0)
    assert json.loads(path.read_bytes()) == CASE | {"description": "kept"}
    grader("check", "--cases", root, code=0)


def test_payoffs_in_rows_and_a_partial_move_table():
    case = shipped("wall")
    inputs = {"payoffs": [[0, 0, 0], [1, 2, 1], [0, 0, 0]], "moves": {"2": {"South": 2}}}
    put_case("rows", case | {"input": inputs}, "cases/value-iteration/visible")
    assert graded(PLAIN_3X3, "--cases", "cases")["verdict"] == "AC"


ODD_VALUES = [None, True, "x", -1.0, 0.0, 0.5, 1.0, 7.0, 1e308, [], {}, [[]], {"up": 1.0}]


def damaged(document, rng):
    """A copy with one value, anywhere, replaced or removed."""
    document = holder = copy.deepcopy(document)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not isinstance(holder[key], dict | list) or rng.random() < 0.3:
            break
        holder = holder[key]
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(ODD_VALUES)
    return document


def scrambled(text, rng):
    at = rng.randrange(len(text))
    scrap = rng.choice(
        [*"{}[](),:\"'=\\-.e\n\0#9", "", "NaN", "**", "lambda", "9" * 5000, "\ud800"]
    )
    return text[:at] + scrap + text[at + rng.choice((0, 1, 5, 10**4)) :]


@pytest.mark.parametrize(
    ("exercise", "name"), [("policy-evaluation", "example-3"), ("value-iteration", "wall")]
)
def test_fuzzed_input_gives_a_case_or_a_clear_error(exercise, name):
    rng, case = Random(7), shipped(name)
    outcomes = set()

    def load(path):
        library = Library.find(Path("cases"))
        library.verify(library.read(library.select()), reveal=True)

    for _ in range(500):
        document = damaged(case, rng)
        inputs = damaged(case["input"], rng) if rng.random() < 0.5 else case["input"]
        panel = "\n".join(f"{key} =\n{value!r}" for key, value in inputs.items()) + "\n"
        for text in (
            json.dumps(document),
            scrambled(json.dumps(case), rng),
            panel,
            scrambled(panel, rng),
        ):
            path = put_case(
                "fuzz", text.encode(errors="surrogatepass"), f"cases/{exercise}/visible"
            )
            for read in (load, lambda path: case_from_file(str(path), None)):
                try:
                    read(path)
                    outcomes.add("a case")
                except UserError as error:
                    assert all("fuzz.json: " in line for line in error.args)
                    outcomes.add("an error")
    assert outcomes == {"a case", "an error"}


@pytest.mark.parametrize(
    ("exercise", "name"), [("policy-evaluation", "example-3"), ("value-iteration", "wall")]
)
def test_the_quick_validator_finds_what_the_stock_one_does(exercise, name):
    schema = json.loads((ROOT / "schemas" / f"{exercise}.json").read_bytes())
    Draft202012Validator.check_schema(schema)
    rng, validators = Random(8), (CaseValidator(schema), Draft202012Validator(schema))
    for _ in range(500):
        document = damaged(shipped(name), rng)
        quick, stock = (
            sorted((e.json_path, e.message) for e in v.iter_errors(document)) for v in validators
        )
        assert quick == stock
