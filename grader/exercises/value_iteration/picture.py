"""The arrows and written-out updates that `show` draws."""

from grader.exercises.contract import Picture
from grader.model import Input

from .exact import solve
from .grid import CELLS
from .inputs import DEFAULTS

ON_SCREEN = {"north": "up", "south": "down", "east": "right", "west": "left", "stay": "stay"}


def picture(inputs: Input) -> Picture:
    _, responses = solve(inputs)
    return Picture(
        labels=[f"cell {cell}" for cell in CELLS],
        arrows=[{ON_SCREEN[action]: 1.0 for action in best} for best in responses],
        arrows_mean="the best responses (a dot is stay)",
        equations=[_equation(cell, DEFAULTS | inputs) for cell in CELLS],
    )


def _equation(cell: int, inputs: Input) -> list[tuple[str, str]]:
    payoff = f"{inputs['payoffs'][cell - 1]:.15g}".replace("-", "−")
    options = [
        (
            action if action == "stay" and to == cell else f"{action}, to cell {to}",
            f"      {{{to - 1}}}" + (" )" if action == "stay" else ","),
        )
        for action, to in inputs["moves"][str(cell)].items()
    ]
    head = f"  {payoff} + {inputs['discount']:.15g} × max("
    return [("the payoff, then the best of:", head), *options]
