"""The process around the command line: start-up, signals and exit."""

import gc
import io
import os
import sys
lazy import signal
lazy from typing import NoReturn


def main() -> NoReturn:
    # Importing jsonschema and rich whole is most of a small run, and little of it is used.
    sys.set_lazy_imports("all")
    gc.set_threshold(200_000)  # cases are many small objects, and hold no cycles
    for name in ("SIGTERM", "SIGHUP"):  # unwind as for Ctrl-C, which ends the workers
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        from grader import cli

        code = cli.main()
        sys.stdout.flush()
    except KeyboardInterrupt:
        print("\ngrader: interrupted", file=sys.stderr)
        code = 130
    except BrokenPipeError:  # as in `grader run | head`
        code = 141
    os._exit(code)  # all is written and closed, and freeing thousands of cases takes time


if __name__ == "__main__":
    if not sys.flags.safe_path:
        del sys.path[0]  # or a student's random.py in this folder would be imported
    main()
