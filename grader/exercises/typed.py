"""Values as people type them, in case files and in options."""

from collections.abc import Callable
from typing import Any

from grader.model import UserError

# Takes the place of a repeated key's value, so that validation reports where it is.
GIVEN_TWICE = sentinel("GIVEN_TWICE")


def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        mapping = {}
        for key, value in pairs:
            mapping[key] = GIVEN_TWICE if key in mapping else value
    return mapping


def respell(typed: Any, keys: tuple[str, ...], fill: Callable[[str], Any] | None = None) -> Any:
    """An object with its keys in lower case, without spaces, and in the order of `keys`.

    `fill` supplies absent values. What cannot be put right is kept for the schema.
    """
    if not isinstance(typed, dict) or tuple(typed) == keys:
        return typed
    given = unique([("".join(key.lower().split()), v) for key, v in typed.items()])
    if fill:
        return {key: fill(key) for key in keys} | given
    return {key: given[key] for key in keys if key in given} | given


def number(option: str, text: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise UserError(f"--{option}: {text!r} is not a number") from None
