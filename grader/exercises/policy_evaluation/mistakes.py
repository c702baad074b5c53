"""The mistakes that the grader can name: what happened, then what to change."""

from itertools import combinations

from grader.exercises.contract import Mistake
from grader.iteration import Stop

from .grid import CELLS, CORNERS, SIZE, STATES
from .reference import Rules, Walls

TRANSPOSED = tuple(STATES[cell % SIZE * SIZE + cell // SIZE] for cell in CELLS)
AXES = "Up and down change the row, the first index; left and right change the column."
USE_THRESHOLD = "Stop at the first sweep whose largest change is below the threshold given."
WALLS: dict[Walls, str] = {
    "skipped": "is left out of the sum",
    "rescaled": "is left out, and the other probabilities are scaled up",
    "free": "costs nothing",
    "exit": "ends the walk, as if the outside were worth 0",
    "wrapped": "comes back on the opposite side",
}
MIRRORS = {
    "Up and down are": ("down", "up", "left", "right"),
    "Left and right are": ("up", "down", "right", "left"),
    "Up and down, and left and right, are": ("down", "up", "right", "left"),
}

MISTAKES = (
    Mistake(
        "in-place",
        "Your sweep overwrites values that later cells of the same sweep then read. "
        "Write each sweep into a new grid, and read only from the previous one.",
        Rules(in_place=True),
    ),
    Mistake(
        "in-place",
        "Your old and new grids share their rows, so the loop sees no change and ends after one "
        "sweep. Copy each row, as in [row[:] for row in grid].",
        Rules(in_place=True),
        Stop(cap=1),
    ),
    Mistake(
        "previous-sweep",
        "You stop at the right sweep but return the grid from before it. Return the newest grid.",
        stop=Stop(offset=-1),
    ),
    Mistake(
        "extra-sweep",
        "You do one more sweep after the change has fallen below the threshold. "
        "Return the grid of the very sweep whose change is first below it.",
        stop=Stop(offset=1),
    ),
    Mistake(
        "fixed-point",
        f"You return the values that endless sweeps approach, whatever the threshold. "
        f"{USE_THRESHOLD}",
        stop=Stop(threshold=1e-9, slack=1e-5),
    ),
    *(
        Mistake(
            "fixed-point",
            f"You stop at a fixed threshold of about {10.0**-digits:g}. {USE_THRESHOLD}",
            stop=Stop(threshold=float(f"1e-{digits}")),
        )
        for digits in range(2, 8)
    ),
    *(
        Mistake(
            "fixed-point",
            f"You always do about {count} sweeps, whatever the threshold. {USE_THRESHOLD}",
            stop=Stop(threshold=0.0, cap=count),
        )
        for count in (100, 200, 500, 1000, 2000)
    ),
    Mistake(
        "sweep-cap",
        "Your loop always ends after 1 sweep. Remove any cap, and measure the change as "
        "abs(new - old) before the old grid is replaced.",
        stop=Stop(cap=1),
    ),
    Mistake(
        "sweep-cap",
        "Your loop gives up after {cap} sweeps, before the values have settled. "
        "Remove the cap, and let only the threshold end the loop.",
        stop=Stop(cap=1000),
        any_cap=True,
    ),
    Mistake(
        "stop-rule",
        "You stop when the largest change equals the threshold. "
        "Stop only when it is strictly below: use < instead of <=.",
        stop=Stop(on_equal=True),
    ),
    *(
        Mistake(
            "swapped-axes", f"Your moves have rows and columns swapped. {AXES}", Rules(goes=goes)
        )
        for goes in (("left", "right", "up", "down"), ("right", "left", "up", "down"))
    ),
    Mistake(
        "swapped-axes",
        "The grid you return has rows and columns swapped. "
        "Put the value of state (row, column) at [row][column].",
        Rules(goes=("left", "right", "up", "down"), reads=TRANSPOSED),
    ),
    *(
        Mistake(
            "mirrored-moves",
            f"{pairs} the wrong way round. "
            "Up takes 1 from the row, and left takes 1 from the column.",
            Rules(goes=goes),
        )
        for pairs, goes in MIRRORS.items()
    ),
    Mistake(
        "transposed-policy",
        "Each cell uses the probabilities of its mirror image across the diagonal. "
        "Look the policy up as (row, column), not (column, row).",
        Rules(reads=TRANSPOSED),
    ),
    *(
        Mistake(
            "shared-policy",
            f"Every cell uses the probabilities of state {state}. "
            "Look up each cell's own, inside the loop over cells.",
            Rules(reads=(state,) * len(STATES)),
        )
        for state in STATES
    ),
    Mistake(
        "uniform-policy",
        "You weigh every action by 0.25, whatever the policy says. "
        "Weigh each by its probability in the current state.",
        Rules(uniform=True),
    ),
    *(
        Mistake(
            "walls",
            f"A move off the grid {effect}. "
            "It must cost 1 like any other, and leave the agent where it was.",
            Rules(walls=walls),
        )
        for walls, effect in WALLS.items()
    ),
    *(
        Mistake(
            "terminals",
            "Your walk ends "
            + (f"only at {', '.join(STATES[c] for c in ends)}" if ends else "nowhere")
            + ". All four corners are terminal, and must keep the value 0.",
            Rules(terminals=ends),
        )
        for count in range(len(CORNERS))
        for ends in combinations(CORNERS, count)
    ),
    Mistake(
        "not-rounded",
        "Your values are right, but not rounded to 4 decimal places. "
        "Return round(value, 4) for each cell, once the loop has ended.",
        places=(None, 0, 1, 2, 3, 5, 6, 7, 8),
    ),
)
