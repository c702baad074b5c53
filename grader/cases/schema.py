"""Checks a document against its exercise's JSON Schema, and words the errors."""

import json
import math
import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator, validators
lazy from jsonschema.protocols import Validator

from grader.exercises.typed import GIVEN_TWICE
from grader.model import Fault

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

type Schema = dict[str, Any]
type Children = Iterator[tuple[str | int, Any, Schema]]


def schema_faults(exercise: str, document: Any, answered: bool = True) -> list[Fault]:
    """With `answered` false, the document need not have its `expected` yet."""
    errors = islice(_validator(exercise, answered).iter_errors(document), MOST_ERRORS)
    return list(dict.fromkeys([*_in_words(error) for error in errors]))


@cache
def _validator(exercise: str, answered: bool) -> Validator:
    schema = json.loads(files("schemas").joinpath(f"{exercise}.json").read_bytes())
    if not answered:
        schema["required"].remove("expected")
    return _CaseValidator(schema)


# jsonschema builds a new validator for every value that it descends into, which is most
# of a large run's time. These keywords ask a kept one first, and descend only to report.

_kept: dict[int, Callable[[Any], bool]] = {}  # by the id of a schema that is never freed


def _is_valid_under(schema: Schema) -> Callable[[Any], bool]:
    is_valid = _CaseValidator(schema).is_valid
    remembered = lru_cache(maxsize=4096)(is_valid)
    _kept[id(schema)] = lambda v: remembered(v) if type(v) is float else is_valid(v)
    return _kept[id(schema)]


def _keyword(kind: type, children: Callable[[Any, Any], Children]) -> Any:
    def check(validator: Any, value: Any, instance: Any, _: Schema) -> Iterator[Any]:
        if isinstance(instance, kind):
            for key, child, schema in children(value, instance):
                if not (_kept.get(id(schema)) or _is_valid_under(schema))(child):
                    yield from validator.descend(child, schema, path=key)

    return check


def _properties(schemas: Schema, instance: Schema) -> Children:
    return ((key, v, schemas[key]) for key, v in instance.items() if key in schemas)


def _patterns(schemas: Schema, instance: Schema) -> Children:
    for pattern, schema in schemas.items():
        for key in filter(re.compile(pattern).search, instance):
            yield key, instance[key], schema


def _items(schema: Schema, instance: list[Any]) -> Children:
    return ((position, item, schema) for position, item in enumerate(instance))


def _is_number(_: object, value: object) -> bool:
    """NaN would pass every bound."""
    return type(value) is int or (type(value) is float and math.isfinite(value))


_CaseValidator: Callable[[Schema], Validator] = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator,
    {
        "properties": _keyword(dict, _properties),
        "patternProperties": _keyword(dict, _patterns),
        "items": _keyword(list, _items),
    },
    type_checker=Draft202012Validator.TYPE_CHECKER.redefine("number", _is_number),
)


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
