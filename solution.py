"""Two gridworld exercises. Each section stands alone: paste the one you need.

Standard library only, for Python 3.9 and later.
"""

# ======================================================================================
# Policy evaluation on the 5x5 grid
#
# Every move costs 1, a move off the grid stays put, and the corners end the walk:
#
#     V(cell) = sum over actions of  p(action) * (-1 + gamma * V(cell it leads to))
#
# Values start at 0. A sweep applies that equation to all cells at once, and the answer
# is the first sweep that changes no value by as much as the threshold.
# ======================================================================================

from collections.abc import Mapping
from decimal import Context, Decimal, localcontext
from operator import mul, sub
from typing import Any, Optional

Policy = Mapping[Any, Mapping[str, float]]  # state -> action -> probability
# A cell's four moves: (probability, number of the cell reached), up, down, left, right.
Moves = tuple[float, int, float, int, float, int, float, int]
Vector = list[Decimal]

EXACT_SWEEPS = 100_000  # runs up to this long are swept one by one, bit for bit
PATIENCE = 10_000  # after this many sweeps, work out how long the run will be
LONGEST_RUN = 2**27  # past this, the last bit of a float input shows in the answer

GRID = [(row, col) for row in range(5) for col in range(5)]
CELLS = [cell for cell in GRID if cell not in ((0, 0), (0, 4), (4, 0), (4, 4))]
CORNER = len(CELLS)  # the 21 cells are numbered 0 to 20, and every corner is 21
NUMBER = {cell: CELLS.index(cell) if cell in CELLS else CORNER for cell in GRID}
NAMES = [f"({row},{col})" for row, col in CELLS]
NEIGHBOURS = [
    [
        NUMBER.get(target, NUMBER[row, col])
        for target in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
    ]
    for row, col in CELLS
]


def gridworld_policy_evaluation(
    policy: Policy, gamma: float, threshold: float
) -> list[list[float]]:
    """Return the 5x5 grid of values under `policy`, rounded to 4 places.

    States may be written "(0,1)", "(0, 1)" or (0, 1). Corners may be left out, and so
    may actions of probability 0. An input that has no answer raises ValueError.
    """
    if not 0 < gamma <= 1:
        raise ValueError(f"gamma must be above 0 and at most 1, not {gamma}")
    if not threshold > 0:
        raise ValueError(f"threshold must be above 0, not {threshold}")
    moves = _read_policy(policy)
    if gamma == 1:
        _require_exits(moves)
    flat = [round(value, 4) for value in _evaluate(moves, float(gamma), threshold)]
    top, bottom = [0.0, *flat[:3], 0.0], [0.0, *flat[18:], 0.0]
    return [top, flat[3:8], flat[8:13], flat[13:18], bottom]


def _read_policy(policy: Policy) -> list[Moves]:
    """Check the policy and flatten it, so that sweeps need no dictionary."""
    moves = []
    for cell, name, (above, below, west, east) in zip(CELLS, NAMES, NEIGHBOURS):
        actions = policy.get(name) or policy.get(cell) or policy.get(str(cell))
        if not actions:
            raise ValueError(f"state {name} is missing from the policy or is empty")
        up, down = actions.get("up", 0.0), actions.get("down", 0.0)
        left, right = actions.get("left", 0.0), actions.get("right", 0.0)
        if not (up >= 0.0 and down >= 0.0 and left >= 0.0 and right >= 0.0):
            raise ValueError(f"a probability of {name} is negative or NaN: {actions}")
        total = up + down + left + right
        if not 0.989999999999 < total < 1.010000000001:  # 1 +- 0.01, ends included
            raise ValueError(f"the probabilities of {name} sum to {total:g}, not 1")
        moves.append((up, above, down, below, left, west, right, east))
    return moves


def _require_exits(moves: list[Moves]) -> None:
    """Without a discount, a cell that cannot reach a corner loses 1 for ever."""
    entered_from: list[list[int]] = [[] for _ in range(CORNER + 1)]
    for cell, options in enumerate(moves):
        for probability, target in zip(options[::2], NEIGHBOURS[cell]):
            if probability:
                entered_from[target].append(cell)
    trapped, frontier = set(range(CORNER)), [CORNER]
    while frontier:
        freed = trapped.intersection(entered_from[frontier.pop()])
        trapped -= freed
        frontier += freed
    if trapped:
        names = ", ".join(NAMES[cell] for cell in sorted(trapped))
        raise ValueError(f"gamma is 1 and these cells never reach a corner: {names}")


def _evaluate(moves: list[Moves], gamma: float, threshold: float) -> list[float]:
    """Sweep until the values settle. They only ever fall, so a change is old - new."""
    values = [0.0] * len(CELLS)
    slowest = NUMBER[2, 2]
    for sweep in range(1, EXACT_SWEEPS + 1):
        entering = [gamma * value - 1.0 for value in values]
        entering.append(-1.0)  # a corner
        old = values
        values = [
            up * entering[above]
            + down * entering[below]
            + left * entering[west]
            + right * entering[east]
            for up, above, down, below, left, west, right, east in moves
        ]
        # While one cell is still moving there is no need to look at the others.
        if old[slowest] - values[slowest] < threshold:
            changes = list(map(sub, old, values))
            slowest = changes.index(max(changes))
            if changes[slowest] < threshold:
                return values
        if sweep == PATIENCE:
            with localcontext(Context(prec=38)):
                length, last_values = _skip_ahead(moves, gamma, threshold)
            if length > 2 * EXACT_SWEEPS:  # with room: rounding can shorten a run
                break
    return last_values  # too long to sweep: the skipped-ahead answer stands


# --- Long runs only -------------------------------------------------------------------
# A sweep multiplies the values by a matrix. Squaring that matrix gives leaps of 2, 4,
# 8, ... sweeps, and a binary search over the leaps finds the sweep that stops the run.


def _skip_ahead(moves: list[Moves], gamma: float, threshold: float) -> tuple[int, list[float]]:
    """Return the number of the last sweep, and its values."""
    sweep = _sweep_matrix(moves, gamma)
    tolerance = Decimal(max(float(threshold), 1e-12))  # less changes no printed digit
    heavy = [name for name, m in zip(NAMES, moves) if gamma * sum(m[::2]) > 1 + 1e-12]
    # The largest change shrinks steadily, unless sums above 1 make it ripple round a
    # loop of cells. On this grid every such ripple repeats within 40 sweeps.
    ripple = 40 if heavy else 1

    def stop_just_after(values: Vector) -> Optional[Vector]:
        for _ in range(ripple):
            old, values = values, _times(sweep, values)
            if max(map(sub, old, values)) < tolerance:
                return values
        return None

    values = [Decimal(0)] * len(CELLS) + [Decimal(1)]
    leaps = [sweep]
    while not (last := stop_just_after(ahead := _times(leaps[-1], values))):
        if 2 ** len(leaps) > LONGEST_RUN:
            if heavy and max(map(sub, ahead, _times(sweep, ahead))) >= 0.99:
                names = ", ".join(heavy)
                raise ValueError(f"the values diverge: sums are above 1 at {names}")
            raise ValueError(f"the run is too long for floats: the limit is {LONGEST_RUN:,} sweeps")
        columns = [list(column) for column in zip(*leaps[-1])]
        leaps.append([_times(columns, row) for row in leaps[-1]])

    length = 0
    for power in reversed(range(len(leaps) - 1)):
        ahead = _times(leaps[power], values)
        stop = stop_just_after(ahead)
        if stop:
            last = stop
        else:
            values, length = ahead, length + 2**power
    return length + ripple + 1, [float(value) for value in last[:CORNER]]


def _sweep_matrix(moves: list[Moves], gamma: float) -> list[Vector]:
    """The matrix that takes [*values, 1] to [*next values, 1]."""
    matrix = [[Decimal(0)] * (CORNER + 1) for _ in range(CORNER + 1)]
    for row, options, targets in zip(matrix, moves, NEIGHBOURS):
        for probability, target in zip(options[::2], targets):
            row[-1] -= Decimal(float(probability))
            if target != CORNER:
                row[target] += Decimal(float(probability)) * Decimal(gamma)
    matrix[-1][-1] = Decimal(1)
    return matrix


def _times(matrix: list[Vector], vector: Vector) -> Vector:
    return [sum(map(mul, row, vector), Decimal(0)) for row in matrix]


# ======================================================================================
# Value iteration on the 3x3 grid
#
#     1 2 3      V(cell) = payoff(cell) + discount * (best V that one action reaches)
#     4 5 6
#     7 8 9      Values start at 1, and sweeps go on while a change tops the threshold.
# ======================================================================================

from collections.abc import Callable, Sequence
from math import isfinite

STEPS = {
    "north": (-1, 0),
    "south": (1, 0),
    "east": (0, 1),
    "west": (0, -1),
    "stay": (0, 0),
}
POSITION = {cell: cell - 1 for cell in range(1, 10)}
MOST_SWEEPS = 1_000_000


def move(cell: int, action: str) -> int:
    """Return the cell that `action` leads to. A move into the boundary stays."""
    if cell not in POSITION:
        raise ValueError(f"cell must be 1 to 9, not {cell!r}")
    if action not in STEPS:
        raise ValueError(f"action must be one of {', '.join(STEPS)}, not {action!r}")
    down, across = STEPS[action]
    row, col = (cell - 1) // 3 + down, (cell - 1) % 3 + across
    return 3 * row + col + 1 if 0 <= row < 3 and 0 <= col < 3 else cell


def value_iteration(
    payoffs: Sequence[float],
    move: Callable[[int, str], int],
    discount: float = 0.9,
    threshold: float = 0.0001,
) -> list[float]:
    """Return the values of cells 1 to 9, rounded to 2 places."""
    if not _are_nine_finite_numbers(payoffs):
        raise ValueError(f"payoffs must be nine finite numbers, not {payoffs!r}")
    if not 0 <= discount < 1:
        raise ValueError(f"discount must be at least 0 and below 1, not {discount}")
    if not 0 < threshold < 1:
        raise ValueError(f"threshold must be above 0 and below 1, not {threshold}")
    cells = [_reach(cell, payoff, move) for cell, payoff in enumerate(payoffs, 1)]

    values = [1.0] * 9
    slowest = 0
    for _ in range(MOST_SWEEPS):
        old, values = values, []
        for payoff, north, south, east, west, stay in cells:
            best = old[stay]  # four comparisons take half the time of max()
            if old[north] > best:
                best = old[north]
            if old[south] > best:
                best = old[south]
            if old[east] > best:
                best = old[east]
            if old[west] > best:
                best = old[west]
            values.append(payoff + discount * best)
        # While one cell is still moving there is no need to look at the others.
        if not abs(values[slowest] - old[slowest]) > threshold:
            if not all(map(isfinite, values)):
                raise ValueError("the payoffs are too large: the values overflow")
            changes = [abs(new - before) for new, before in zip(values, old)]
            slowest = changes.index(max(changes))
            if changes[slowest] <= threshold:
                return [round(value, 2) + 0.0 for value in values]  # + 0.0: no -0.0
    raise ValueError(f"the values have not settled after {MOST_SWEEPS:,} sweeps")


def _are_nine_finite_numbers(payoffs: Sequence[float]) -> bool:
    try:
        return len(payoffs) == 9 and all(map(isfinite, payoffs))
    except (TypeError, OverflowError):
        return False


def _reach(
    cell: int, payoff: float, move: Callable[[int, str], int]
) -> tuple[float, int, int, int, int, int]:
    """A cell's payoff, then the list position that each action leads to."""
    try:
        return (
            float(payoff),
            POSITION[move(cell, "north")],
            POSITION[move(cell, "south")],
            POSITION[move(cell, "east")],
            POSITION[move(cell, "west")],
            POSITION[move(cell, "stay")],
        )
    except KeyError as error:
        raise ValueError(f"move must lead from cell {cell} to a cell from 1 to 9") from error
