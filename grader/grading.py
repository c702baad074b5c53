"""Grades a file on each exercise that it defines."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from grader.attempt import Attempt
from grader.cases.case import Case
from grader.cases.parse import UnreadableError, read_file
from grader.exercises import EXERCISES
from grader.exercises.contract import Exercise
from grader.judge import judge, not_loaded
from grader.model import Result, Verdict
from grader.runner import ENFORCES_MEMORY, Outcome
from grader.submission import Settings, Submission


class Grading:
    """One file on its way to its results. `start` may come before cases are verified."""

    def __init__(
        self, path: Path, cases: list[Case], settings: Settings, whole: bool = True
    ) -> None:
        self._file, self._unreadable = str(path), ""
        try:
            source = read_file(path)
        except UnreadableError as error:
            source, self._unreadable = b"", error.fault.problem
        self._exercises = [e for e in EXERCISES.values() if any(c.exercise is e for c in cases)]
        likely = [e for e in self._exercises if settings.function or _mentions(source, e)]
        self._is_recognised = bool(likely)
        self._attempts = [
            Attempt(
                Submission(source, exercise, settings),
                [case for case in cases if case.exercise is exercise],
                whole,
            )
            for exercise in likely or self._exercises[:1]
        ]

    def start(self) -> None:
        for attempt in self._attempts[:1]:
            attempt.start()

    def close(self) -> None:
        for attempt in self._attempts:
            attempt.close()

    def finish(self) -> list[Result]:
        """A result for each exercise that the file defines, or one if it defines none."""
        attempts = self._attempts
        if attempts[0].submission.settings.function and attempts[1:]:
            attempts = [max(attempts, key=_suits_function)]
        results = []
        for attempt in attempts:
            with closing(attempt):
                attempt.start()
                if not attempt.load_outcome.missing:
                    results.append(judge(self._file, attempt))
        if not results:
            return [self._defines_nothing()]
        if not self._is_recognised and results[0].load_error and self._exercises[1:]:
            return [replace(results[0], exercise=None, cases=[])]
        graded = {result.exercise for result in results}
        absent = tuple(e.signature.name for e in self._exercises if e.name not in graded)
        notes = () if ENFORCES_MEMORY else ("the memory limit cannot be enforced here",)
        return [*results[:-1], replace(results[-1], not_found=absent, notes=notes)]

    def _defines_nothing(self) -> Result:
        attempt = self._attempts[0]
        wanted = attempt.submission.settings.function or " or ".join(
            str(exercise.signature) for exercise in self._exercises
        )
        message = self._unreadable or f"no such function: the file must define {wanted}"
        outcome = Outcome(verdict=Verdict.CE, message=message)
        result = not_loaded(self._file, attempt, outcome)
        return replace(result, exercise=None, cases=[]) if self._exercises[1:] else result


def grade(path: Path, cases: list[Case], settings: Settings, whole: bool = True) -> list[Result]:
    with closing(Grading(path, cases, settings, whole)) as grading:
        return grading.finish()


def _mentions(source: bytes, exercise: Exercise) -> bool:
    """Spares a worker where it is plain that the file cannot define the function."""
    signature = exercise.signature
    return signature.name.encode() in source or all(
        name.encode() in source for name in signature.parameters
    )


def _suits_function(attempt: Attempt) -> tuple[bool, int, int]:
    """How well the function named by --function fits this attempt's exercise."""
    loaded = attempt.load_outcome
    wanted = attempt.submission.exercise.signature.parameters
    in_common = len(set(loaded.parameters) & set(wanted))
    return not loaded.verdict, in_common, -abs(len(loaded.parameters) - len(wanted))
