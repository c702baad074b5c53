"""Value iteration on a 3x3 grid. Check your work with `grader run FILE`.

    1 2 3      Each turn an agent collects the payoff of the cell it is in, then goes
    4 5 6      "north", "south", "east" or "west", or chooses "stay". A move into the
    7 8 9      boundary leaves it where it was.

1. Start with every value at 1.
2. Sweep: give each cell

       its payoff + discount * (the highest value that one of the five actions reaches)

   Sweeps are synchronous: read only the previous sweep's list, and write a new one.
3. Sweep again for as long as the largest change is above `threshold`.
4. Return the newest nine values, rounded to 2 places.

Cell 1 is position 0 of a list. Find neighbours with the `move` that is passed in: some
cases have walls, or edges that wrap round. Use the standard library only.
"""

from collections.abc import Callable


def move(cell: int, action: str) -> int:
    """Return the cell that `action` leads to on the ordinary grid."""
    raise NotImplementedError("write your solution here")


def value_iteration(
    payoffs: list[float],
    move: Callable[[int, str], int],
    discount: float = 0.9,
    threshold: float = 0.0001,
) -> list[float]:
    raise NotImplementedError("write your solution here")
