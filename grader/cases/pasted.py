"""Reads what `add` and `show` are given: a case, bare inputs, or a judge's panel."""

import ast
import re
import unicodedata
import warnings
from typing import Any

from grader.exercises.typed import unique

from .parse import TOO_DEEP, UnreadableError, parse_json, refuse_deep

# "name =" at the start of a line, or after the previous value on the same line.
ASSIGNMENT = re.compile(r"(?:^|(?<=[\s,;]))([A-Za-z_]\w*+)[ \t]*+=", re.MULTILINE)
JSON_WORDS = {"true": True, "false": False, "null": None}
JSON_WORDS_FOR_FLOATS = ("nan", "inf", "infinity")


def parse_pasted(text: str) -> Any:
    """A case document, perhaps without its `expected`."""
    if re.search(r"^[ \t]*+\w++[ \t]*+=", text, re.MULTILINE):
        return {"input": _parse_panel(text)}
    document = parse_json(text)
    if isinstance(document, dict) and not document.keys() & {"input", "expected"}:
        return {"input": document}
    return document


def _parse_panel(text: str) -> dict[str, Any]:
    # Web pages hold no-break spaces and typographic minus signs.
    text = unicodedata.normalize("NFKC", text).replace("−", "-")
    text = re.sub("#.*", "", "\n".join(text.splitlines()))
    heading, *parts = ASSIGNMENT.split(text)
    line = 1 + heading.count("\n")
    pairs = []
    for name, value in zip(parts[::2], parts[1::2]):
        first_line = line + value.removesuffix(value.lstrip()).count("\n")
        pairs.append((name.lower(), _parse_value(name, value, first_line)))
        line += value.count("\n")
    return unique(pairs)


def _parse_value(name: str, text: str, line: int) -> Any:
    source = text.strip().rstrip(",;")
    if not source:
        raise UnreadableError(f"{name} has no value", f"line {line}")
    try:
        with warnings.catch_warnings(action="ignore"):
            value = _literal(ast.parse(source, mode="eval").body)
    except SyntaxError as error:
        place = f"line {line + (error.lineno or 1) - 1}"
        problem = f"{name} is not a JSON or Python value: {error.msg}"
        raise UnreadableError(problem, place) from error
    except RecursionError, MemoryError:
        raise UnreadableError(TOO_DEEP, name) from None
    except (ValueError, OverflowError) as error:
        raise UnreadableError(f"{name} cannot be read: {error}", f"line {line}") from error
    refuse_deep(value)
    return value


def _literal(node: ast.expr) -> Any:
    """Unlike ast.literal_eval, this knows JSON's words and sees repeated keys."""
    match node:
        case ast.Constant(None | bool() | str() as value):
            return value
        case ast.Constant(int() | float() as value):
            return float(value)
        case ast.UnaryOp(ast.USub() | ast.UAdd(), operand) if (
            type(number := _literal(operand)) is float
        ):
            return -number if isinstance(node.op, ast.USub) else number
        case ast.Name(word) if word in JSON_WORDS:
            return JSON_WORDS[word]
        case ast.Name(word) if word.lower() in JSON_WORDS_FOR_FLOATS:
            return float(word)
        case ast.List(items) | ast.Tuple(items):
            return [_literal(item) for item in items]
        case ast.Dict(keys, values):
            return unique([(_key(k), _literal(v)) for k, v in zip(keys, values)])
    message = f"{ast.unparse(node)[:40]} is not a plain number, text, list or dict"
    raise SyntaxError(message, ("", node.lineno, 0, ""))


def _key(node: ast.expr | None) -> str:
    """A tuple key (0, 1) becomes "(0, 1)", and a number key 1 becomes "1"."""
    match node:
        case ast.Constant(str() as text):
            return text
        case ast.expr():
            return ast.unparse(node)
    raise SyntaxError("** is not allowed")
