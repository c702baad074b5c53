"""Checks a document against its exercise's JSON Schema, and words the errors."""

import json
import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

lazy from jsonschema.protocols import Validator

from grader.cases import KIT
from grader.exercises.typed import GIVEN_TWICE
from grader.model import Fault

from .validator import CaseValidator

MOST_ERRORS = 200  # a huge list of rubbish must not take minutes
WANTED = {
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
    "exclusiveMinimum": "must be above {}",
    "exclusiveMaximum": "must be below {}",
    "minItems": "must have {} items",
    "maxItems": "must have {} items",
}
TYPES = {
    "number": "a finite number",
    "integer": "a whole number",
    "string": "text in quotes",
    "array": "a list",
    "object": "an object",
}


def schema_faults(exercise: str, document: Any, answered: bool = True) -> list[Fault]:
    """With `answered` false, the document need not have its `expected` yet."""
    errors = islice(_validator(exercise, answered).iter_errors(document), MOST_ERRORS)
    return list(dict.fromkeys([*_in_words(error) for error in errors]))


@cache
def _validator(exercise: str, answered: bool) -> Validator:
    schema = json.loads((KIT / "schemas" / f"{exercise}.json").read_bytes())
    if not answered:
        schema["required"].remove("expected")
    return CaseValidator(schema)


def _in_words(error: Any) -> Iterator[Fault]:
    place = "".join(map(_step, error.absolute_path)).lstrip(".")
    value, rule, schema = error.instance, error.validator_value, error.schema
    match error.validator:
        case _ if value is GIVEN_TWICE:
            yield Fault(place, "this key is given twice (spaces and letter case aside)")
        case "required":
            missing = ", ".join(_shown(key) for key in rule if key not in value)
            yield Fault(place, f"missing {missing}")
        case "additionalProperties":
            patterns = schema.get("patternProperties", ())
            known = schema.get("properties", ())
            unknown = [
                _shown(key)
                for key in value
                if key not in known and not any(re.search(p, key) for p in patterns)
            ]
            allowed = ", ".join(known) or schema["title"]
            yield Fault(place, f"unknown key {', '.join(unknown[:25])}: use only {allowed}")
        case "type":
            yield Fault(place, f"must be {TYPES[rule]}", f"found {_shown(value)}")
        case keyword:
            found = len(value) if isinstance(value, list) else _shown(value)
            yield Fault(place, WANTED[keyword].format(rule), f"found {found}")


def _step(key: str | int) -> str:
    return f".{key}" if isinstance(key, str) and key.isidentifier() else f"[{_shown(key)}]"


def _shown(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, default=lambda _: "...")
    text = text.removesuffix(".0")
    return text if len(text) <= 60 else f"{text[:57]}..."
