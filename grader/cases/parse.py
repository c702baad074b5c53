"""From a file's bytes to a document. Every number becomes a float."""

import json
from pathlib import Path
from typing import Any, BinaryIO

from grader.exercises.typed import unique
from grader.model import Fault

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
TOO_DEEP = f"it is nested more than {MAX_DEPTH} levels deep"


class UnreadableError(Exception):
    def __init__(self, problem: str, place: str = "") -> None:
        self.fault = Fault(place, problem)


def read_file(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():  # opening a pipe could wait for ever
            raise UnreadableError("it is not a regular file")
        with path.open("rb") as file:
            return read_stream(file)
    except OSError as error:
        raise UnreadableError(f"it cannot be read ({error.strerror})") from error


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise UnreadableError("it is too large: the limit is 1 MB")
    return data


def decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        problem = "it is not UTF-8 or UTF-16 text: save it as UTF-8"
        raise UnreadableError(problem, f"line {line}") from error


def parse_json(text: str) -> Any:
    if not text.strip():
        raise UnreadableError("the file is empty")
    try:
        document = json.loads(text, parse_int=float, object_pairs_hook=unique)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise UnreadableError(f"broken JSON: {_cause(error)}", place) from error
    except RecursionError:
        raise UnreadableError(TOO_DEEP) from None
    # A case has about 35 brackets, so this walk is seldom needed.
    if text.count("[") + text.count("{") > 2 * MAX_DEPTH:
        refuse_deep(document)
    return document


def refuse_deep(document: Any) -> None:
    level = [document]
    for _ in range(MAX_DEPTH):
        level = [
            *(item.values() if isinstance(item, dict) else item)
            for item in level
            if isinstance(item, dict | list)
        ]
    if level:
        raise UnreadableError(TOO_DEEP)


def _cause(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].strip()
    if not rest or error.msg.startswith("Unterminated"):
        return "the file is cut off, or a bracket or quote is not closed"
    if rest.startswith(("//", "/*", "#")):
        return "comments are not allowed"
    if rest.startswith("```"):
        return "remove the Markdown fence (```) around it"
    if rest[0] in "'“”\N{LEFT SINGLE QUOTATION MARK}":
        return 'text needs straight double quotes (")'
    return error.msg[0].lower() + error.msg[1:].removesuffix(" at")
