"""The arrows and written-out updates that `show` draws."""

from grader.exercises.contract import Picture
from grader.model import Input

from .grid import CELLS, CORNERS, STATES, step


def picture(inputs: Input) -> Picture:
    arrows: list[dict[str, float]] = [
        {} if cell in CORNERS else inputs["policy"][STATES[cell]] for cell in CELLS
    ]
    equations = [_equation(cell, arrows[cell], inputs["gamma"]) for cell in CELLS]
    return Picture(list(STATES), arrows, "the policy", equations)


def _equation(cell: int, actions: dict[str, float], gamma: float) -> list[tuple[str, str]]:
    lines: list[tuple[str, str]] = []
    for action, chance in actions.items():
        if chance:
            target = step(cell, action)
            where = "into the wall" if target == cell else f"to {STATES[target]}"
            term = f"{chance:.6g} × (−1 + {gamma:.15g} × {{{target}}})"
            lines.append((f"{action}, {where}", f"{'+' if lines else ' '} {term}"))
    return lines or [("a corner ends the walk", "  0")]
