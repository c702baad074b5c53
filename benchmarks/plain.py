"""Both exercises done the plain way: the baseline for speed and for exact grids."""

from collections.abc import Callable

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
CORNERS = {(0, 0), (0, 4), (4, 0), (4, 4)}


def gridworld_policy_evaluation(
    policy: dict[str, dict[str, float]], gamma: float, threshold: float
) -> list[list[float]]:
    values = [[0.0] * 5 for _ in range(5)]
    while True:
        updated = [[0.0] * 5 for _ in range(5)]
        change = 0.0
        for row in range(5):
            for col in range(5):
                if (row, col) in CORNERS:
                    continue
                actions = policy[f"({row},{col})"]
                value = 0.0
                for action, (down, across) in STEPS.items():
                    to_row, to_col = row + down, col + across
                    if not (0 <= to_row < 5 and 0 <= to_col < 5):
                        to_row, to_col = row, col
                    value += actions[action] * (-1 + gamma * values[to_row][to_col])
                updated[row][col] = value
                change = max(change, abs(value - values[row][col]))
        values = updated
        if change < threshold:
            return [[round(value, 4) for value in row] for row in values]


def move(cell: int, action: str) -> int:
    if action == "stay":
        return cell
    if action == "south":
        return cell + 3 if cell <= 6 else cell
    if action == "north":
        return cell - 3 if cell >= 4 else cell
    if action == "east":
        return cell + 1 if cell % 3 != 0 else cell
    return cell - 1 if cell % 3 != 1 else cell


def value_iteration(
    payoffs: list[float],
    move: Callable[[int, str], int],
    discount: float = 0.9,
    threshold: float = 0.0001,
) -> list[float]:
    old = [0.0] * 9
    new = [1.0] * 9
    while max(abs(before - after) for before, after in zip(old, new)) > threshold:
        old = new.copy()
        for cell in range(1, 10):
            stay = old[move(cell, "stay") - 1]
            north = old[move(cell, "north") - 1]
            south = old[move(cell, "south") - 1]
            east = old[move(cell, "east") - 1]
            west = old[move(cell, "west") - 1]
            best = max(stay, north, south, east, west)
            new[cell - 1] = payoffs[cell - 1] + discount * best
    return [round(value, 2) for value in new]
