"""The reference method, with each rule that students get wrong made a setting."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from grader.iteration import Iteration, Values
from grader.model import Input

from .grid import ACTIONS, CELLS, CORNERS, STATES, step

type Walls = Literal["stay", "wrapped", "free", "skipped", "rescaled", "exit"]
# A cell's extra reward, its four probabilities, and the four cells that they lead to.
type Row = tuple[float, float, float, float, float, int, int, int, int]


@dataclass(frozen=True)
class Rules:
    in_place: bool = False
    goes: tuple[str, ...] = ACTIONS  # the way that each action really moves
    reads: tuple[str, ...] = STATES  # the state whose probabilities each cell uses
    uniform: bool = False
    walls: Walls = "stay"
    terminals: tuple[int, ...] = CORNERS


RIGHT = Rules()


def iteration(inputs: Input, rules: Rules | None) -> Iteration:
    rules = rules or RIGHT
    rows = _rows(inputs["policy"], rules)
    return Iteration(
        _sweeps(rows, inputs["gamma"], rules.in_place),
        inputs["threshold"],
        stops_on_equal=False,
        largest_step=1.0,
        factors=([inputs["gamma"]], [*row[1:5] for row in rows]),
    )


def _sweeps(rows: list[Row], gamma: float, in_place: bool) -> Iterator[Values]:
    values = [0.0] * len(rows)
    while True:
        yield values
        entering = [gamma * value - 1.0 for value in values]
        if in_place:
            values = []
            for cell, row in enumerate(rows):
                values += _update([row], entering)
                entering[cell] = gamma * values[cell] - 1.0
        else:
            values = _update(rows, entering)


def _update(rows: list[Row], entering: Values) -> Values:
    return [
        extra
        + up * entering[above]
        + down * entering[below]
        + left * entering[west]
        + right * entering[east]
        for extra, up, down, left, right, above, below, west, east in rows
    ]


def _rows(policy: dict[str, dict[str, float]], rules: Rules) -> list[Row]:
    rows: list[Row] = []
    for cell, targets in enumerate(_targets(rules.goes, rules.walls == "wrapped")):
        extra, chances = 0.0, list(policy[rules.reads[cell]].values())
        if cell in rules.terminals:
            chances = [0.0] * 4
        elif rules.uniform:
            chances = [0.25] * 4
        elif rules.walls != "stay":
            extra, chances = _at_walls(rules.walls, chances, [t == cell for t in targets])
        up, down, left, right = chances
        rows.append((extra, up, down, left, right, *targets))
    return rows


def _at_walls(
    walls: Walls, chances: list[float], is_blocked: list[bool]
) -> tuple[float, list[float]]:
    blocked = sum(chance for chance, hits in zip(chances, is_blocked) if hits)
    allowed = [0.0 if hits else chance for chance, hits in zip(chances, is_blocked)]
    match walls:
        case "free":
            return blocked, chances
        case "exit":
            return -blocked, allowed
        case "rescaled" if total := sum(allowed):
            return 0.0, [chance / total for chance in allowed]
    return 0.0, allowed


@cache
def _targets(goes: tuple[str, ...], wrap: bool) -> list[tuple[int, int, int, int]]:
    up, down, left, right = ([step(cell, way, wrap) for cell in CELLS] for way in goes)
    return list(zip(up, down, left, right))
