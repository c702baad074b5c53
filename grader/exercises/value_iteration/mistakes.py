"""The mistakes that the grader can name: what happened, then what to change."""

from grader.exercises.contract import Mistake, Table
from grader.iteration import Stop
from grader.model import Diagnosis

from .grid import CELLS, ORDINARY, STEPS, WRAPPED, table
from .reference import Rules

MISTAKES = (
    Mistake(
        "zero-start",
        "Your first sweep reads values of 0. Start from values of 1, as the worksheet's "
        "template does.",
        Rules(start=0.0),
    ),
    Mistake(
        "in-place",
        "Your sweep overwrites values that later cells of the same sweep then read. "
        "Write each sweep into a new list, and read only from the previous one.",
        Rules(in_place=True),
    ),
    Mistake(
        "in-place",
        "Your old and new values are one list, so the loop sees no change and ends after "
        "one sweep. In Python `old = new` does not copy: write `old = new.copy()`.",
        Rules(in_place=True),
        Stop(cap=1),
    ),
    Mistake(
        "no-stay",
        'Your agent never chooses "stay". Take the best of all five actions.',
        Rules(may_stay=False),
    ),
    Mistake(
        "payoff-on-arrival",
        "You add the payoff of the cell that the agent moves to. "
        "Add the payoff of the cell that it is in, outside the max.",
        Rules(paid_on_arrival=True),
    ),
    Mistake(
        "ignores-move",
        "You assume the ordinary grid, so walls and wrap-around have no effect. "
        "Find each neighbour by calling the `move` argument.",
        Rules(uses_move=False),
    ),
    Mistake(
        "not-rounded",
        "Your values are right, but not rounded to 2 decimal places. "
        "Return round(value, 2) for each cell, once the loop has ended.",
        places=(None, 0, 1, 3, 4, 5, 6, 7, 8),
    ),
)

_RIGHT = table(ORDINARY)
_TORUS = table(WRAPPED)
_WRAPS = Diagnosis(
    "move-wraps",
    "Your `move` carries on past the boundary and comes back on the other side. "
    "A move into the boundary must return the same cell.",
)


def _wrapping(*actions: str) -> Table:
    return {call: (_TORUS if call[1] in actions else _RIGHT)[call] for call in _RIGHT}


def _running_on() -> Table:
    """East from the end of a row starts the next row, and west undoes that."""
    sums = {(c, a): c + 3 * STEPS[a][0] + STEPS[a][1] for c, a in _RIGHT}
    return {call: to if to in CELLS else call[0] for call, to in sums.items()}


MOVE_MISTAKES = (
    (
        Diagnosis(
            "move-zero-based",
            "Your `move` numbers the cells 0 to 8. Number them 1 to 9, and subtract 1 "
            "only where a cell indexes a list.",
        ),
        {(cell - 1, action): to - 1 for (cell, action), to in _RIGHT.items()},
    ),
    (_WRAPS, _TORUS),
    (_WRAPS, _wrapping("east", "west")),
    (_WRAPS, _wrapping("north", "south")),
    (_WRAPS, _running_on()),
)
