"""What a submission printed, returned or raised, as plain data for JSON."""

import io
import sys
from collections.abc import Callable
lazy import reprlib
lazy from typing import Any

from . import SOURCE
from .function import ContractError, MissingFunctionError

OUTPUT_CAP = 2000  # bytes of prints kept for a request
TEXT_CAP = 300  # characters kept of a message or a repr

type Reply = dict[str, Any]


class Prints(io.RawIOBase):
    """Passes prints on at once, so that they survive a timeout or a crash."""

    def __init__(self, send: Callable[[Reply], None]) -> None:
        self.send = send
        self.room = OUTPUT_CAP

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        if self.room > 0 and data:
            self.send({"print": bytes(data[: self.room]).decode(errors="replace")})
            self.room -= len(data)
        return len(data)


def plain(value: Any, depth: int = 2) -> Any:
    """Lists of finite floats as they are, and anything else as its repr."""
    if isinstance(value, float | int) and not isinstance(value, bool):
        if -1e300 < value < 1e300:
            return float(value)
    elif depth and isinstance(value, list | tuple) and len(value) <= 30:
        return [plain(item, depth - 1) for item in value]
    return reprlib.repr(value)[:TEXT_CAP]


def describe(error: BaseException) -> Reply:
    """The verdict for an exception, with the submission's innermost line."""
    line = None
    traceback = error.__traceback__
    while traceback:
        if traceback.tb_frame.f_code.co_filename == SOURCE:
            line = traceback.tb_lineno
        traceback = traceback.tb_next
    try:
        text = str(error)
    except Exception:
        text = ""
    verdict, kind = "RTE", type(error).__name__[:60]
    match error:
        case MemoryError():
            verdict = "MLE"
        case ContractError(args=(message, *place)):
            missing = isinstance(error, MissingFunctionError)
            line = place[0] if place else None
            return {"verdict": "CE", "message": message, "line": line, "missing": missing}
        case SyntaxError() if line is None:
            verdict, line, text = "CE", error.lineno or None, error.msg
            if "null bytes" in text or "utf-8" in text.lower():
                text = "the file is not UTF-8 text: save it as UTF-8"
        case ModuleNotFoundError(name=str(name)) if is_foreign(name):
            verdict, text = "CE", f"{name} is not in the standard library"
        case SystemExit():
            text = "the program exited instead of returning an answer"
        case EOFError():
            text = "there is no input to read: use the arguments"
    message = text[:TEXT_CAP]
    return {"verdict": verdict, "exception": kind, "message": message, "line": line}


def is_foreign(module: str) -> bool:
    return module.partition(".")[0] not in sys.stdlib_module_names
