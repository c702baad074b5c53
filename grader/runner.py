"""Turns requests into outcomes, whatever the submission does to its worker."""

import json
import marshal
import re
import signal
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from grader.model import Verdict
from grader.process import Worker
from grader.worker import SOURCE

ENFORCES_MEMORY = sys.platform == "linux"
GRACE_SECONDS = 2  # the worker times itself; this backstop also covers its start


@dataclass(frozen=True)
class Limits:
    seconds: float = 2.0
    memory_mb: int = 512


@dataclass(frozen=True)
class Request:
    """Calls to one function, made in one fresh namespace."""

    function: dict[str, Any]  # as Signature.wanted() gives it
    calls: list[Any]
    cases: int = 1  # how many time limits it gets


@dataclass(frozen=True)
class Outcome:
    answers: list[object] = field(default_factory=list)  # of the calls that returned
    verdict: Verdict | None = None  # None: every call returned
    message: str = ""
    exception: str | None = None
    line: int | None = None
    output: str = ""
    parameters: Sequence[str] = ()  # of the function that was called
    missing: bool = False  # the function is not defined


class Batch:
    """Requests for one worker, which is replaced whenever it hangs or dies."""

    def __init__(self, source: bytes, requests: list[Request], limits: Limits) -> None:
        self._source, self._requests, self._limits = source, requests, limits
        self._worker: Worker | None = None
        self._done = 0

    def start(self) -> Worker:
        """Let the worker run ahead of the reader."""
        if not self._worker:
            # Version 2 shares no objects, so changing one argument changes no other.
            pending = [
                marshal.dumps((r.function, r.calls, self._seconds(r)), 2)
                for r in self._requests[self._done :]
            ]
            self._worker = Worker(self._source, self._limits.memory_mb, pending)
        return self._worker

    def close(self) -> None:
        if self._worker:
            self._worker.close()
            self._worker = None

    def __iter__(self) -> Iterator[Outcome]:
        return self

    def __next__(self) -> Outcome:
        if self._done == len(self._requests):
            raise StopIteration
        fields = self._read(self.start(), self._seconds(self._requests[self._done]))
        self._done += 1
        if fields.get("verdict") is Verdict.TLE:
            fields["message"] = f"still running after {self._limits.seconds:g} s"
        elif fields.get("verdict") is Verdict.MLE:
            fields["message"] = f"needs more than {self._limits.memory_mb} MB"
        if "answers" not in fields or fields.get("verdict") is Verdict.MLE:
            self.close()
        return Outcome(**fields)

    def _seconds(self, request: Request) -> float:
        return self._limits.seconds * request.cases

    def _read(self, worker: Worker, seconds: float) -> dict[str, Any]:
        deadline = time.monotonic() + seconds + GRACE_SECONDS
        output = ""
        try:
            while line := worker.read_line(deadline):
                match json.loads(line):
                    case {"print": str(text)}:
                        output += text
                    case {"answers": list()} as reply:
                        verdict = reply.get("verdict") and Verdict(reply["verdict"])
                        return {**reply, "verdict": verdict, "output": output}
                    case _:
                        raise ValueError(line)
            fields = _post_mortem(*worker.last_words())
        except TimeoutError:
            fields = {"verdict": Verdict.TLE}
        except ValueError:
            message = "the program wrote to a file descriptor that is not its own"
            fields = {"verdict": Verdict.RTE, "message": message}
        return fields | {"output": output}


def _post_mortem(exit_code: int, stack: str) -> dict[str, Any]:
    frame = re.search(rf'File "{re.escape(SOURCE)}", line (\d+)', stack)
    line = int(frame[1]) if frame else None
    if stack.startswith("Timeout"):
        return {"verdict": Verdict.TLE, "line": line}
    if exit_code < 0:
        message = f"the interpreter crashed ({signal.strsignal(-exit_code)})"
    else:
        message = f"the program exited with code {exit_code} instead of returning"
    return {"verdict": Verdict.RTE, "message": message, "line": line}
