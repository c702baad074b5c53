"""Policy evaluation on a 5x5 grid. Check your work with `grader run FILE`.

An agent walks on cells (row, column), from (0,0) at the top left to (4,4). Each move
earns -1. A move that would leave the grid earns it too, and the agent stays put. The
walk ends in any of the four corners, so their value is always 0.

`policy` gives each cell's chance of each move, under keys without spaces:

    policy["(0,1)"] == {"up": 0.25, "down": 0.25, "left": 0.25, "right": 0.25}

1. Start with every value at 0.
2. Sweep: for each cell but the corners, add up over the four moves

       chance * (-1 + gamma * value of the cell reached)

   Sweeps are synchronous: read only the previous sweep's grid, and write a new one.
3. Stop after the first sweep whose largest change is strictly below `threshold`.
4. Return that newest grid as five lists of five floats, rounded to 4 places.

Use the standard library only.
"""


def gridworld_policy_evaluation(
    policy: dict[str, dict[str, float]], gamma: float, threshold: float
) -> list[list[float]]:
    raise NotImplementedError("write your solution here")
