"""A file, and how it is called for one exercise."""

import os
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, field

from grader.cases.case import Case
from grader.compare import flatten
from grader.exercises.contract import Exercise, Helper, Judge, Table
from grader.model import Cell, Verdict
from grader.runner import Batch, Limits, Outcome, Request

CORES = os.process_cpu_count() or 1


@dataclass(frozen=True)
class Settings:
    judge: str = "standard"
    function: str | None = None
    limits: Limits = field(default_factory=Limits)
    reveal: bool = False
    cores: int = CORES  # how many this one file may keep busy


@dataclass(frozen=True)
class Submission:
    """One file, as it is called for one exercise."""

    source: bytes
    exercise: Exercise
    settings: Settings

    @property
    def judge(self) -> Judge:
        return self.exercise.judge(self.settings.judge)

    def request(self, *cases: Case, judge: Judge | None = None) -> Request:
        """Calls on these cases in one namespace. With none, it only loads the file."""
        arguments = (judge or self.judge).arguments
        wanted = self.exercise.signature.wanted(self.settings.function)
        return Request(wanted, [arguments(c.input) for c in cases], max(1, len(cases)))

    def cells(self, answer: object) -> list[Cell] | None:
        """An answer as the judge compares it, or None if it has the wrong shape."""
        cells = flatten(answer, self.exercise.shape)
        if cells and self.judge.rounds:
            places = self.exercise.places
            return [c if isinstance(c, str) else round(c, places) for c in cells]
        return cells

    def batch(self, requests: list[Request]) -> Batch:
        return Batch(self.source, requests, self.settings.limits)

    def run(self, requests: list[Request]) -> Generator[Outcome]:
        """Outcomes from a new worker, up to and including the first timeout."""
        with closing(self.batch(requests)) as batch:
            for outcome in batch:
                yield outcome
                if outcome.verdict is Verdict.TLE:
                    return


def helper_request(helper: Helper, table: Table) -> Request:
    return Request(helper.signature.wanted(), list(table))
