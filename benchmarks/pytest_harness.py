"""The baseline grader: pytest, pytest-timeout and one reused jsonschema validator.

It runs from a folder that also holds schema.json, submission.py and cases/.
"""

import json
from importlib import import_module
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

VALIDATOR = Draft202012Validator(json.loads(Path("schema.json").read_bytes()))
SOLVE = import_module("submission").gridworld_policy_evaluation


@pytest.mark.timeout(2)
@pytest.mark.parametrize("path", sorted(Path("cases").rglob("*.json")), ids=lambda p: p.stem)
def test_case(path: Path) -> None:
    case = json.loads(path.read_bytes())
    VALIDATOR.validate(case)
    assert SOLVE(**case["input"]) == case["expected"]
