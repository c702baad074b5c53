def evaluate(grid):
    return grid
