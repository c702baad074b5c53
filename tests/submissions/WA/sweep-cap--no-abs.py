MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
ENDS = [(0, 0), (0, 4), (4, 0), (4, 4)]
CELLS = [(r, c) for r in range(5) for c in range(5) if (r, c) not in ENDS]


def gridworld_policy_evaluation(policy, gamma, threshold):
    new = [[0.0] * 5 for _ in range(5)]
    while True:
        old, new = new, [[0.0] * 5 for _ in range(5)]
        for r, c in CELLS:
            for action, p in policy[f"({r},{c})"].items():
                y, x = r + MOVES[action][0], c + MOVES[action][1]
                if not (0 <= y < 5 and 0 <= x < 5):
                    y, x = r, c
                new[r][c] += p * (-1 + gamma * old[y][x])
        if max(new[r][c] - old[r][c] for r, c in CELLS) < threshold:
            break
    return [[round(v, 4) for v in row] for row in new]
