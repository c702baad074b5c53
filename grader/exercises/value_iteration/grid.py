"""The 3x3 grid. Cells are numbered 1 to 9, row by row."""

from collections.abc import Callable

from grader.exercises.contract import Table

type Moves = dict[str, dict[str, int]]  # as in a case file: cell -> action -> cell

CELLS = range(1, 10)
STEPS = {"north": (-1, 0), "south": (1, 0), "east": (0, 1), "west": (0, -1), "stay": (0, 0)}
ACTIONS = tuple(STEPS)


def step(cell: int, action: str, wrap: bool = False) -> int:
    down, across = STEPS[action]
    row, col = (cell - 1) // 3 + down, (cell - 1) % 3 + across
    if wrap or (0 <= row < 3 and 0 <= col < 3):
        return row % 3 * 3 + col % 3 + 1
    return cell


def moves_of(move: Callable[[int, str], int]) -> Moves:
    return {str(cell): {a: move(cell, a) for a in ACTIONS} for cell in CELLS}


def table(moves: Moves) -> Table:
    return {(cell, a): moves[str(cell)][a] for cell in CELLS for a in ACTIONS}


def positions(moves: Moves) -> list[list[int]]:
    """For each cell, the list position that each action leads to."""
    return [[moves[str(cell)][a] - 1 for a in ACTIONS] for cell in CELLS]


ORDINARY = moves_of(step)
WRAPPED = moves_of(lambda cell, action: step(cell, action, wrap=True))
