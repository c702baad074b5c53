"""jsonschema's 2020-12 validator, refusing NaN and made quick on thousands of cases.

jsonschema builds a new validator for each value that it descends into, which would be most of a
large run's time. The keywords here ask a kept validator first, and descend only to report.
"""

import math
import re
from collections.abc import Callable, Iterator
from typing import Any

from jsonschema import Draft202012Validator, validators
lazy from jsonschema.protocols import Validator

type Schema = dict[str, Any]

RANGE_KEYWORDS = {"type", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "default"}


class _Kept:
    """One subschema's validator. Of a range, it remembers the span already accepted."""

    def __init__(self, schema: Schema) -> None:
        self.validator = CaseValidator(schema)  # holds the schema, so its id is not reused
        self.is_range = schema.get("type") == "number" and schema.keys() <= RANGE_KEYWORDS
        self.low, self.high = math.inf, -math.inf

    def accepts(self, value: Any) -> bool:
        if type(value) is float and self.low <= value <= self.high:
            return True
        is_valid = self.validator.is_valid(value)
        if is_valid and self.is_range:
            self.low, self.high = min(self.low, value), max(self.high, value)
        return is_valid


_kept: dict[int, _Kept] = {}


def _keep(schema: Schema) -> _Kept:
    return _kept.get(id(schema)) or _kept.setdefault(id(schema), _Kept(schema))


def _properties(validator: Any, schemas: Schema, instance: Any, _: Schema) -> Iterator[Any]:
    if isinstance(instance, dict):
        for key, schema in schemas.items():
            if key in instance and not _keep(schema).accepts(instance[key]):
                yield from validator.descend(instance[key], schema, path=key)


def _patterns(validator: Any, schemas: Schema, instance: Any, _: Schema) -> Iterator[Any]:
    if isinstance(instance, dict):
        for pattern, schema in schemas.items():
            keys = filter(re.compile(pattern).search, instance)
            yield from _properties(validator, dict.fromkeys(keys, schema), instance, _)


def _items(validator: Any, schema: Schema, instance: Any, _: Schema) -> Iterator[Any]:
    if isinstance(instance, list):
        accepts = _keep(schema).accepts
        for position, item in enumerate(instance):
            if not accepts(item):
                yield from validator.descend(item, schema, path=position)


def _is_number(_: object, value: object) -> bool:
    """NaN would pass every bound."""
    return type(value) is int or (type(value) is float and math.isfinite(value))


CaseValidator: Callable[[Schema], Validator] = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator,
    {"properties": _properties, "patternProperties": _patterns, "items": _items},
    type_checker=Draft202012Validator.TYPE_CHECKER.redefine("number", _is_number),
)
