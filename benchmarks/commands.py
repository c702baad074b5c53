"""Every other command, whole process, on small and large inputs."""

import shlex
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from .measure import GRADER, PLAIN, peak_mb, run, side_by_side, write_cases

SUBMISSIONS = Path(__file__).parents[1] / "tests" / "submissions"
LONG_RUN = "--policy down --gamma 0.9996"  # 17,267 sweeps
QUICK = (
    ("--help", 0),
    ("add new --policy random --force --cases added", 0),
    (f"add new {LONG_RUN} --force --cases added", 0),
    ("check", 0),
    ("check --cases cases-1000", 0),
    ("show example-1", 0),
    ("show example-1 --html page.html", 0),
    (f"show {LONG_RUN} --html page.html", 0),
    ("worksheet", 0),
    ("run plain.py", 0),
    ("stress right.py", 0),
    ("stress wrong.py", 1),
)


def seconds(folder: Path, line: str, exit_code: int, rounds: int = 5) -> float:
    command = [GRADER, *shlex.split(line)]
    return side_by_side(rounds, partial(run, command, folder, exit_code))[0]


def write_class(folder: Path, size: int) -> None:
    """In each 50: 15 right, 30 wrong, 4 that fail to run and 1 that hangs."""
    right, hangs = SUBMISSIONS / "AC" / "plain.py", SUBMISSIONS / "TLE" / "endless-loop.py"
    wrong = islice(cycle(sorted(SUBMISSIONS.glob("WA/*.py"))), 30)
    broken = ("CE/syntax-error.py", "RTE/key-style.py", "RTE/exception.py", "RTE/os-exit.py")
    mix = [hangs, *[right] * 15, *wrong, *(SUBMISSIONS / name for name in broken)]
    folder.mkdir()
    for number, source in enumerate(islice(cycle(mix), size)):
        source.copy(folder / f"student-{number:03}.py")


def main(folder: Path) -> None:
    print("\ncommands")
    for count in (3, 1000):
        write_cases(folder, count)
    Path(PLAIN).copy(folder / "plain.py")
    (SUBMISSIONS / "AC" / "plain.py").copy(folder / "right.py")
    (SUBMISSIONS / "WA" / "previous-sweep.py").copy(folder / "wrong.py")

    names = iter(range(5))
    (init,) = side_by_side(5, lambda: run([GRADER, "init", f"new-{next(names)}.py"], folder))
    print(f"{'init':68}{init:6.2f} s")
    for line, exit_code in QUICK:
        print(f"{line:68}{seconds(folder, line, exit_code):6.2f} s")

    for cases in ("--cases cases-3", "", "--cases cases-1000"):
        passing = seconds(folder, f"run right.py {cases}", 0)
        for extra in ("", "--html page.html"):
            line = " ".join(f"run wrong.py {cases} {extra}".split())
            failing = seconds(folder, line, 1)
            print(f"{line:68}{failing:6.2f} s, {failing / passing:.1f}x a passing run")

    for size in (50, 200):
        write_class(folder / f"class-{size}", size)
        line = f"run class-{size} --csv class.csv --html class.html"
        peak = peak_mb([GRADER, *shlex.split(line)], folder)
        print(f"{line:68}{seconds(folder, line, 1, rounds=1):6.2f} s, {peak:.0f} MB")
