"""What an exercise provides, so that no command needs to know which one it has."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any
lazy from random import Random

from grader.compare import in_rows, rounded
from grader.iteration import Iteration, Reference, Stop, Values, settle
from grader.model import Diagnosis, Fault, Input

type Table = Mapping[tuple[Any, ...], int]  # a function's result for each call

RIGHT_STOP = Stop()


@dataclass(frozen=True)
class Signature:
    name: str
    parameters: tuple[str, ...]
    optional: int = 0  # how many of the last parameters must have defaults
    # For each argument that is a function: its parameters, and what it says of bad ones.
    tables: dict[int, tuple[tuple[str, ...], str]] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"

    def wanted(self, name: str | None = None) -> dict[str, Any]:
        """How a worker finds it: by `name` alone, or by its usual name or parameters."""
        return {
            "name": name or self.name,
            "search": name is None,
            "parameters": self.parameters,
            "required": len(self.parameters) - self.optional,
            "tables": self.tables,
        }


@dataclass(frozen=True)
class Judge:
    """One site's way of calling the function."""

    name: str
    arguments: Callable[[Input], list[Any]]
    rounds: bool = False  # it rounds the answer for the submission
    suits: Diagnosis | None = None  # for a submission that only works when called so


@dataclass(frozen=True)
class Mistake:
    """The reference with one rule changed. Variants of a mistake share its id."""

    id: str
    message: str
    rules: Any = None  # the exercise's own Rules, where they change
    stop: Stop = RIGHT_STOP
    places: tuple[int | None, ...] = ()  # where they change: any of these, None unrounded
    any_cap: bool = False  # the cap is read from the answers, into the message's {cap}


@dataclass(frozen=True, eq=False)
class Helper:
    """A second function that the submission must define, checked on every call."""

    signature: Signature
    table: Table
    mistakes: tuple[tuple[Diagnosis, Table], ...]
    hidden = False

    @property
    def name(self) -> str:
        return self.signature.name


@dataclass(frozen=True)
class Picture:
    """What `show` draws besides the values. Each list has an item a cell."""

    labels: list[str]
    arrows: list[dict[str, float]]  # up, down, left, right or stay -> 0 to 1
    arrows_mean: str
    # The update as (remark, line) pairs. "{7}" is cell 7's value one sweep earlier.
    equations: list[list[tuple[str, str]]]


@dataclass(frozen=True, eq=False)
class Exercise:
    name: str
    signature: Signature
    shape: tuple[int, ...]
    places: int
    judges: tuple[Judge, ...]  # the first is the default
    iteration: Callable[[Input, Any], Iteration]  # under these Rules, or the right ones
    normalise: Callable[[dict[str, Any]], None]  # a case as typed, made canonical
    check: Callable[[Input], Iterator[Fault]]  # what a schema cannot say
    summary: Callable[[Input], str]
    details: Callable[[Input], list[str]]  # the lines that the summary had no room for
    mistakes: tuple[Mistake, ...]
    probes: Callable[[], list[Input]]  # short inputs that tell the mistakes apart
    generate: Callable[[Random], Input]
    simplify: Callable[[Input], Iterable[Input]]  # boldest first; must run out
    options: dict[str, str]  # flag -> help; one is named as the first parameter
    from_options: Callable[[dict[str, str]], Input]
    picture: Callable[[Input], Picture]
    starter: str  # the package that holds its starter.py
    helper: Helper | None = None

    def judge(self, name: str) -> Judge:
        return next((j for j in self.judges if j.name == name), self.judges[0])

    def solve(
        self, inputs: Input, rules: Any = None, stop: Stop = RIGHT_STOP
    ) -> tuple[Reference, list[Values]]:
        return settle(self.iteration(inputs, rules), stop)

    def answer(self, reference: Reference) -> list[Any]:
        """The reference's answer as a case file stores it."""
        return self.shaped(rounded(reference.values, self.places))

    def shaped(self, cells: list[Any]) -> list[Any]:
        return cells if len(self.shape) == 1 else in_rows(cells, self.shape[1])
