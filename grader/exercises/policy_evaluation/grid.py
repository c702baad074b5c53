"""The 5x5 grid. Cells are numbered 0 to 24, row by row."""

SIZE = 5
CELLS = range(SIZE * SIZE)
STATES = tuple(f"({cell // SIZE},{cell % SIZE})" for cell in CELLS)
CORNERS = (0, 4, 20, 24)
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
ACTIONS = tuple(STEPS)


def step(cell: int, action: str, wrap: bool = False) -> int:
    """The cell that an action leads to. Off the grid, that is the same cell."""
    down, across = STEPS[action]
    row, col = cell // SIZE + down, cell % SIZE + across
    if wrap or (0 <= row < SIZE and 0 <= col < SIZE):
        return row % SIZE * SIZE + col % SIZE
    return cell
