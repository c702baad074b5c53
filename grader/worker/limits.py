"""The limits on memory and time, as the worker applies them to itself."""

import faulthandler
import os
import signal
import sys
import time
lazy import resource

FRESH = 0.05  # seconds for which quick cases share a watchdog thread, which is costly to start


class MemoryLimit:
    """Holds only while the submission runs, so that running out can be reported."""

    def __init__(self, size: int) -> None:
        # Each resource, its limits while the submission runs, and its usual ones.
        self.limits: list[tuple[int, tuple[int, int], tuple[int, int]]] = []
        if sys.platform == "linux":
            with open("/proc/self/statm", "rb") as usage:
                pages = [int(count) for count in usage.read().split()]
            # The heap must run out first: a stack that cannot grow is a crash.
            for kind, used, room in (
                (resource.RLIMIT_DATA, pages[5], size),
                (resource.RLIMIT_AS, pages[0], size + 32 * 2**20),
            ):
                _, hard = usual = resource.getrlimit(kind)
                soft = used * resource.getpagesize() + room
                if hard != resource.RLIM_INFINITY:
                    soft = min(soft, hard)
                self.limits.append((kind, (soft, hard), usual))

    def __enter__(self) -> None:
        self.spare = bytes(2**18)  # lifting the limit takes a little memory too
        for kind, tight, _ in self.limits:
            resource.setrlimit(kind, tight)

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        del self.spare
        for limited, _, usual in self.limits:
            resource.setrlimit(limited, usual)


class Watchdog:
    """Ends the process when time is up, leaving its stack in the log."""

    def __init__(self, log: int) -> None:
        self.log = log
        self.thread_seconds = self.thread_started = 0.0

    def arm(self, seconds: float) -> None:
        # A signal finds the line reliably, but only a thread can stop a loop in C.
        if sys.platform != "win32":
            signal.signal(signal.SIGALRM, self.expire)
            signal.setitimer(signal.ITIMER_REAL, seconds)
        if seconds != self.thread_seconds or not self.thread_is_fresh():
            self.thread_seconds, self.thread_started = seconds, time.monotonic()
            faulthandler.dump_traceback_later(seconds + 2 * FRESH, exit=True, file=self.log)

    def disarm(self) -> None:
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_REAL, 0)
        if not self.thread_is_fresh():
            faulthandler.cancel_dump_traceback_later()

    def thread_is_fresh(self) -> bool:
        return time.monotonic() < self.thread_started + FRESH

    def expire(self, *_: object) -> None:
        os.write(self.log, b"Timeout\n")
        faulthandler.dump_traceback(self.log)
        os._exit(1)
