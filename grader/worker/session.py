"""Runs one submission on a list of requests.

Standard input holds the job and then the requests, marshalled. Standard output takes a line of
JSON for each print and each request. Standard error takes the stack of a timeout or a crash.
The submission is cut off from all three.
"""

import builtins
import faulthandler
import gc
import io
import marshal
import os
import sys
from json import dumps
from types import CodeType, ModuleType
lazy from typing import Any

from . import SOURCE
from .function import as_function, find_function, parameters_of
from .limits import MemoryLimit, Watchdog
from .replies import Prints, Reply, describe, plain

MODULE = "submission"


class Session:
    def __init__(self) -> None:
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies, self.log = os.dup(1), os.dup(2)
        nowhere = os.open(os.devnull, os.O_RDWR)
        for descriptor in range(3):
            os.dup2(nowhere, descriptor)
        memory, self.count = marshal.load(self.requests)
        self.watchdog = Watchdog(self.log)
        self.watchdog.arm(60)  # so that its thread is not charged to the submission
        self.memory_limit = MemoryLimit(memory)
        self.pid = os.getpid()
        self.code: CodeType | None = None

    def send(self, reply: Reply) -> None:
        if os.getpid() == self.pid:  # a forked child must not answer as well
            os.write(self.replies, dumps(reply).encode() + b"\n")

    def serve(self) -> None:
        faulthandler.enable(self.log)
        vars(builtins).update(exit=sys.exit, quit=sys.exit)  # absent without `site`
        gc.freeze()
        for _ in range(self.count):
            if not self.answer(*marshal.loads(marshal.load(self.requests))):
                return

    def answer(self, wanted: Reply, calls: list[list[Any]], seconds: float) -> bool:
        """Make the calls in one fresh namespace. False if this process is spent."""
        reply: Reply = {"answers": []}
        module = sys.modules[MODULE] = ModuleType(MODULE)
        module.__file__ = os.path.abspath(SOURCE)
        # Held here too, so that a submission may wrap its buffer without closing it.
        prints = io.TextIOWrapper(
            Prints(self.send),  # type: ignore[type-var]
            errors="backslashreplace",
            write_through=True,
        )
        sys.stdout = sys.stderr = prints
        self.watchdog.arm(seconds)
        try:
            with self.memory_limit:
                function = self.load(module, wanted)
                reply["parameters"] = parameters_of(function)
                for arguments in calls:
                    for position, about in wanted["tables"].items():
                        arguments[position] = as_function(arguments[position], *about)
                    reply["answers"].append(plain(function(*arguments)))
        except BaseException as error:
            reply |= describe(error)
        if os.getpid() != self.pid:
            return False
        self.watchdog.disarm()
        self.send(reply)
        if reply.get("verdict") == "MLE":
            return False
        vars(module).clear()  # what one case allocated must not count against the next
        gc.collect()
        return True

    def load(self, module: ModuleType, wanted: Reply) -> Any:
        if self.code is None:
            with open(SOURCE, "rb") as file:
                self.code = compile(file.read(), SOURCE, "exec", dont_inherit=True)
        exec(self.code, vars(module))
        return find_function(module, wanted)


def main() -> None:
    sys.argv = [SOURCE]
    Session().serve()
    os._exit(0)  # without waiting for the submission's threads and exit handlers
