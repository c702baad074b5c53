ACTIONS = ["north", "south", "east", "west", "stay"]


def move(cell, action):
    row, col = divmod(cell - 1, 3)
    row += (action == "south") - (action == "north")
    col += (action == "east") - (action == "west")
    return row % 3 * 3 + col % 3 + 1


def value_iteration(payoffs, move, discount=0.9, threshold=0.0001):
    new = [1] * 9
    while True:
        old = new[:]
        for i in range(9):
            reach = [move(i + 1, action) - 1 for action in ACTIONS]
            new[i] = payoffs[i] + discount * max(old[j] for j in reach)
        if max(abs(a - b) for a, b in zip(old, new)) <= threshold:
            return [round(v, 2) for v in new]
