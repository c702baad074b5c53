def gridworld_policy_evaluation(policy, gamma, threshold):
    rows = [[float(i == j) for j in range(26)] for i in range(25)]
    for i in set(range(25)) - {0, 4, 20, 24}:
        r, c = divmod(i, 5)
        targets = [i - 5 * (r > 0), i + 5 * (r < 4), i - (c > 0), i + (c < 4)]
        for j, p in zip(targets, policy[f"({r},{c})"].values()):
            rows[i][j] -= gamma * p
        rows[i][25] = -1
    for i in range(25):  # Gauss-Jordan elimination
        pivot = [a / rows[i][i] for a in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot)] for row in rows]
        rows[i] = pivot
    return [[round(rows[5 * r + c][25], 4) for c in range(5)] for r in range(5)]
