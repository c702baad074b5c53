"""A case, and the reference's answers to it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from grader.exercises.contract import RIGHT_STOP, Exercise
from grader.iteration import Reference, Stop, TooLongError
from grader.model import Input


@dataclass(eq=False)
class Case:
    exercise: Exercise
    name: str
    document: Any  # what the file holds; trust its shape only once it is verified
    hidden: bool = False
    path: Path | None = None
    _answers: dict[tuple[Any, Stop], Reference | None] = field(default_factory=dict)

    @property
    def input(self) -> Input:
        inputs: Input = self.document["input"]
        return inputs

    @property
    def reference(self) -> Reference:
        if reference := self.under():
            return reference
        raise TooLongError

    def under(self, rules: Any = None, stop: Stop = RIGHT_STOP) -> Reference | None:
        """The answer with any rule changed, or None if that run is too long."""
        key = rules, stop
        if key not in self._answers:
            try:
                self._answers[key], _ = self.exercise.solve(self.input, rules, stop)
            except TooLongError:
                self._answers[key] = None
        return self._answers[key]
