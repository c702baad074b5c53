"""Timing, and the seeded inputs to time. None of them is a shipped case."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from itertools import cycle, islice, product
from pathlib import Path
from random import Random
from statistics import median

from grader.cases.case import Case
from grader.cases.library import Slot
from grader.cases.write import write
from grader.exercises.policy_evaluation import EXERCISE
from grader.exercises.policy_evaluation.grid import ACTIONS, STATES
from grader.model import Input

SEED = 31415
GRADER = str(Path(sys.executable).with_name("grader"))
PLAIN = str(Path(__file__).with_name("plain.py"))
SETTINGS = list(product((0.5, 0.7, 0.8, 0.9, 0.95, 0.99, 1.0), (1e-2, 1e-3, 1e-4, 1e-6)))


def policy_inputs(count: int) -> list[Input]:
    """Every probability is a different full-length float, so no cache can help."""
    rng = Random(SEED)

    def actions() -> dict[str, float]:
        weights = [rng.random() for _ in ACTIONS]
        return {action: weight / sum(weights) for action, weight in zip(ACTIONS, weights)}

    settings = islice(cycle(rng.sample(SETTINGS, len(SETTINGS))), count)
    return [
        {"policy": {state: actions() for state in STATES}, "gamma": gamma, "threshold": threshold}
        for gamma, threshold in settings
    ]


def write_cases(root: Path, count: int) -> Path:
    folder = root / f"cases-{count}"
    for number, inputs in enumerate(policy_inputs(count)):
        slot = Slot(EXERCISE.name, False, f"case-{number:05}")
        write(Case(EXERCISE, slot.name, {"input": inputs}), slot.path_in(folder))
    return folder


def side_by_side(rounds: int, *tasks: Callable[[], object]) -> list[float]:
    """Each task's median seconds. They take turns, so a busy spell slows them all."""
    times: list[list[float]] = [[] for _ in tasks]
    for _ in range(rounds):
        for task, seconds in zip(tasks, times):
            start = time.perf_counter()
            task()
            seconds.append(time.perf_counter() - start)
    return [median(seconds) for seconds in times]


def run(command: Sequence[str | Path], folder: Path, exit_code: int = 0) -> None:
    """Python may cache bytecode, as it does for users."""
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=False)
    if done.returncode != exit_code or done.stderr:
        sys.exit(f"{command} exited with {done.returncode}: {done.stdout!r} {done.stderr!r}")


def peak_mb(command: Sequence[str | Path], folder: Path) -> float:
    """The largest process's peak. A small go-between keeps ours from being inherited."""
    script = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = int(subprocess.check_output([sys.executable, "-c", script, *command], cwd=folder))
    return peak / (2**20 if sys.platform == "darwin" else 2**10)
