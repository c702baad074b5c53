"""Whether an answer is one that a correct program could give, cell by cell."""

import math
import reprlib
from collections.abc import Sequence

from grader.iteration import Reference, Values
from grader.model import Cell, Diff


def flatten(answer: object, shape: tuple[int, ...]) -> list[Cell] | None:
    """The answer's cells row by row, or None if it has another shape."""
    level = [answer]
    for length in shape:
        rows = [row for row in level if isinstance(row, list) and len(row) == length]
        if len(rows) != len(level):
            return None
        level = [*row for row in rows]
    return [c if isinstance(c, float | str) else reprlib.repr(c) for c in level]


def in_rows[T](cells: Sequence[T], columns: int) -> list[list[T]]:
    return [list(cells[at : at + columns]) for at in range(0, len(cells), columns)]


def rounded(values: Values, places: int) -> Values:
    return [round(value, places) + 0.0 for value in values]  # + 0.0: no -0.0


def is_rounded(value: float, places: int) -> bool:
    # A few bits of room, because round(x * 1e4) * 1e-4 is rounding too.
    return abs(value - round(value, places)) <= 4 * math.ulp(value)


def wrong_cells(
    cells: Sequence[Cell], values: Values, places: int | None, slack: float
) -> list[int]:
    """The positions that are not `values` rounded to `places` (None: not rounded)."""
    reach = slack if places is None else slack + 0.5 * 10.0**-places
    return [
        position
        for position, (cell, value) in enumerate(zip(cells, values))
        if isinstance(cell, str)
        or not abs(cell - value) <= reach
        or not (places is None or is_rounded(cell, places))
    ]


def accepts(reference: Reference, cells: Sequence[Cell], places: int | None) -> bool:
    return any(
        not wrong_cells(cells, values, places, reference.slack) for values in reference.admitted
    )


def diff(reference: Reference, cells: list[Cell], places: int) -> Diff:
    """Compare with the admitted sweep that is kindest to the answer."""
    candidates = (
        (wrong_cells(cells, values, places, reference.slack), values)
        for values in (reference.values, *reference.admitted)
    )
    wrong, values = min(candidates, key=lambda candidate: len(candidate[0]))
    expected = rounded(values, places)
    errors = [
        abs(cell - expected[position])
        for position in wrong
        if not isinstance(cell := cells[position], str)
    ]
    columns = math.isqrt(len(cells))
    return Diff(columns, places, expected, cells, wrong, max(errors, default=None))


def tie(reference: Reference, places: int) -> str | None:
    """The kind of tie that gives this case more than one right answer, if any."""
    first = rounded(reference.values, places)
    if any(rounded(values, places) != first for values in reference.admitted):
        return "stopping"
    slack = reference.slack
    if any(round(v - slack, places) != round(v + slack, places) for v in reference.values):
        return "rounding"
    return None
