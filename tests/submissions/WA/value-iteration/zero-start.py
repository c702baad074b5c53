ACTIONS = ["north", "south", "east", "west", "stay"]


def move(cell, action):
    row, col = divmod(cell - 1, 3)
    row += (action == "south") - (action == "north")
    col += (action == "east") - (action == "west")
    return 3 * row + col + 1 if 0 <= row < 3 and 0 <= col < 3 else cell


def value_iteration(payoffs, move, discount=0.9, threshold=0.0001):
    new = [0] * 9
    while True:
        old = new[:]
        for i in range(9):
            reach = [move(i + 1, action) - 1 for action in ACTIONS]
            new[i] = payoffs[i] + discount * max(old[j] for j in reach)
        if max(abs(a - b) for a, b in zip(old, new)) <= threshold:
            return [round(v, 2) for v in new]
