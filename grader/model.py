"""The values that pass between the judge and the reports."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

type Input = dict[str, Any]  # the "input" object of a case
type Cell = float | str  # a finite number, or the repr of whatever stood in its place


class UserError(Exception):
    """What the user must put right. Each argument is printed as a line; exit code 2."""


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    MLE = "MLE"
    RTE = "RTE"
    CE = "CE"
    SKIPPED = "SKIPPED"

    @property
    def meaning(self) -> str:
        return {
            "AC": "accepted",
            "WA": "wrong answer",
            "TLE": "time limit exceeded",
            "MLE": "memory limit exceeded",
            "RTE": "run-time error",
            "CE": "compile error",
            "SKIPPED": "skipped",
        }[self]


@dataclass(frozen=True)
class Fault:
    """One thing wrong with a case file. Only `detail` may quote the case's values."""

    place: str
    problem: str
    detail: str = ""


@dataclass(frozen=True)
class Diagnosis:
    id: str
    message: str


@dataclass(frozen=True)
class Diff:
    """An answer of the right shape beside the expected one, both row by row."""

    columns: int
    places: int
    expected: list[float]
    returned: list[Cell]
    wrong: list[int]
    largest_error: float | None  # None where no wrong cell is a number


@dataclass(frozen=True)
class CaseResult:
    id: str
    hidden: bool
    verdict: Verdict
    message: str = ""
    exception: str | None = None
    line: int | None = None
    code: str = ""  # the text of that line
    output: str = ""
    input: Input | None = None
    diff: Diff | None = None

    @property
    def failed(self) -> bool:
        return self.verdict not in (Verdict.AC, Verdict.SKIPPED)


@dataclass(frozen=True)
class Result:
    """One file graded on one exercise, or on none if it defines none."""

    file: str
    exercise: str | None
    cases: list[CaseResult]
    diagnosis: Diagnosis | None = None
    load_error: CaseResult | None = None  # set if no case could even be started
    not_found: tuple[str, ...] = ()  # the functions of the exercises that it does not define
    notes: tuple[str, ...] = ()

    @property
    def first_failure(self) -> CaseResult | None:
        return self.load_error or next((c for c in self.cases if c.failed), None)

    @property
    def verdict(self) -> Verdict:
        return failure.verdict if (failure := self.first_failure) else Verdict.AC

    @property
    def passed(self) -> int:
        return sum(case.verdict is Verdict.AC for case in self.cases)

    @property
    def total(self) -> int:
        return len(self.cases)
