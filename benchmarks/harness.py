"""`grader run` against the pytest harness, whole processes, on the same files."""

import sys
from functools import partial
from pathlib import Path

from grader.cases import KIT

from .measure import GRADER, PLAIN, peak_mb, run, side_by_side, write_cases

GRADE = [GRADER, "run", "submission.py", "--cases", "cases"]
PYTEST = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "test_cases.py"]


def prepare(root: Path, count: int) -> Path:
    folder = root / str(count)
    write_cases(folder, count).rename(folder / "cases")
    Path(PLAIN).copy(folder / "submission.py")
    Path(__file__).with_name("pytest_harness.py").copy(folder / "test_cases.py")
    (KIT / "schemas" / "policy-evaluation.json").copy(folder / "schema.json")
    return folder


def main(root: Path) -> None:
    print("\ngrader run / pytest harness")
    for count, rounds in ((3, 21), (100, 11), (1000, 5)):
        folder = prepare(root, count)
        tasks = partial(run, PYTEST, folder), partial(run, GRADE, folder)
        theirs, ours = side_by_side(rounds, *tasks)
        print(f"{count:6,} cases{ours:7.3f} s against{theirs:7.3f} s {theirs / ours:5.1f}x")
    large = prepare(root, 10_000)
    small, big = side_by_side(3, partial(run, GRADE, folder), partial(run, GRADE, large))
    print(f"10,000 cases{big:7.3f} s, {big / small:.1f}x 1,000, {peak_mb(GRADE, large):.0f} MB")
