"""One worker process: start it, read its replies, and leave nothing of it behind."""

import marshal
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Event

from grader.worker import SOURCE

# -S leaves only the standard library importable, and the worker's path goes once it is loaded.
COMMAND = (
    *(sys.executable, "-I", "-S", "-c"),
    "import sys; sys.path.append(sys.argv[1]); import worker.session; sys.path.pop(); "
    "worker.session.main()",
    Path(__file__).parent,
)
POLL_SECONDS = 0.01

# Set on Ctrl-C, which only the main thread receives, to stop the other threads too.
interrupted = Event()


class Worker:
    """Files carry the requests and replies, so neither side ever waits on a pipe."""

    def __init__(self, source: bytes, memory_mb: int, requests: list[bytes]) -> None:
        with ExitStack() as stack, TemporaryFile() as job:
            folder = TemporaryDirectory(prefix="grader-", ignore_cleanup_errors=True)
            root = Path(stack.enter_context(folder))
            self._home = root / "home"
            self._home.mkdir()
            (self._home / SOURCE).write_bytes(source)
            marshal.dump((memory_mb * 2**20, len(requests)), job)
            job.writelines(map(marshal.dumps, requests))
            job.seek(0)
            with (root / "replies").open("wb") as replies, (root / "log").open("wb") as log:
                self._replies = stack.enter_context((root / "replies").open("rb"))
                self._log = stack.enter_context((root / "log").open("rb"))
                self._process = subprocess.Popen(
                    COMMAND,
                    stdin=job,
                    stdout=replies,
                    stderr=log,
                    cwd=self._home,
                    # More arenas would count as memory used by the submission.
                    env=os.environ | {"TMPDIR": str(self._home), "MALLOC_ARENA_MAX": "1"},
                    start_new_session=True,
                )
            stack.callback(self._kill)
            self.close = stack.pop_all().close

    def read_line(self, deadline: float) -> bytes | None:
        """The next reply, or None once the process has ended without one."""
        line = b""
        while not interrupted.is_set():
            has_ended = self._process.poll() is not None
            line += self._replies.readline()
            if line.endswith(b"\n"):
                return line
            if has_ended:
                return None
            if time.monotonic() > deadline:
                raise TimeoutError
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(POLL_SECONDS)
        raise KeyboardInterrupt

    def last_words(self) -> tuple[int, str]:
        """The exit code, and the stack that a timeout or a crash left."""
        return self._process.returncode, self._log.read(2**16).decode(errors="replace")

    def _kill(self) -> None:
        if sys.platform == "win32":
            command = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
            subprocess.run(command, capture_output=True, check=False)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        if sys.platform == "linux":
            self._kill_strays()

    def _kill_strays(self) -> None:
        """Descendants that left the process group still carry this worker's TMPDIR."""
        mark = b"TMPDIR=" + bytes(self._home) + b"\0"
        for entry in os.scandir("/proc"):
            with suppress(OSError):
                if entry.name.isdigit() and mark in Path(entry, "environ").read_bytes():
                    os.kill(int(entry.name), signal.SIGKILL)
