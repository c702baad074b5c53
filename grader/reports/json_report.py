"""Results as JSON, written a submission at a time."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from grader.exercises import EXERCISES
from grader.model import CaseResult, Result


def print_json(results: Iterable[Result]) -> None:
    print('{"submissions": [')
    for position, result in enumerate(results):
        print(",\n" * bool(position) + json.dumps(_submission(result)), end="")
    print("\n]}")


def _submission(result: Result) -> dict[str, Any]:
    return {
        "file": result.file,
        "exercise": result.exercise,
        "verdict": result.verdict,
        "passed": result.passed,
        "total": result.total,
        "diagnosis": result.diagnosis and asdict(result.diagnosis),
        "error": result.load_error and _details(result, result.load_error),
        "not_found": result.not_found,
        "notes": result.notes,
        "cases": [
            {"id": case.id, "hidden": case.hidden, "verdict": case.verdict} | _details(result, case)
            for case in result.cases
        ],
    }


def _details(result: Result, case: CaseResult) -> dict[str, Any]:
    keys = "message", "exception", "line", "output", "input"
    details = {key: value for key in keys if (value := getattr(case, key))}
    if (diff := case.diff) and result.exercise:
        exercise = EXERCISES[result.exercise]
        details |= {
            "expected": exercise.shaped(diff.expected),
            "returned": exercise.shaped(diff.returned),
            "wrong_cells": len(diff.wrong),
            "largest_error": diff.largest_error,
        }
    return details
