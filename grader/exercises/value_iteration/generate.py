"""Makes valid inputs: from options, at random, and simpler than a given one."""

import re
from collections.abc import Callable, Iterator
lazy from random import Random

from grader.exercises.typed import number
from grader.model import Input, UserError

from .grid import CELLS, ORDINARY, WRAPPED, Moves, moves_of, step

DISCOUNTS = (0.0, 0.1, 0.25, 0.3, 0.5, 0.5, 0.7, 0.8, 0.9, 0.9, 0.95)
THRESHOLDS = (0.5, 0.1, 0.0625, 0.01, 0.01, 0.001, 0.0001, 1e-6)
OPTIONS = {
    "payoffs": "nine numbers, row by row, such as 0,0,0,1,2,1,0,0,0",
    "discount": "the discount of --payoffs (default 0.9)",
    "threshold": "the stopping threshold (default 0.0001)",
}


def walls(rng: Random) -> Moves:
    """The ordinary grid with three walls between neighbouring cells."""
    gaps = [(c, to) for c in CELLS for a in ("south", "east") if (to := step(c, a)) != c]
    closed = rng.sample(gaps, 3)

    def move(cell: int, action: str) -> int:
        to = step(cell, action)
        return cell if (cell, to) in closed or (to, cell) in closed else to

    return moves_of(move)


GRIDS: dict[str, Callable[[Random], Moves]] = {
    "ordinary": lambda _: ORDINARY,
    "walls": walls,
    "wrap-around": lambda _: WRAPPED,
}
PAYOFFS: dict[str, Callable[[Random], float]] = {
    "whole": lambda rng: float(rng.randint(-5, 10)),
    "sparse": lambda rng: rng.choice((0.0, 0.0, 0.0, 0.5, 1.0, 8.0, -5.0)),
    "cents": lambda rng: rng.randint(-500, 1000) / 100,
}


def make(rng: Random, payoffs: str, grid: str, discount: float, threshold: float) -> Input:
    inputs = {
        "payoffs": [PAYOFFS[payoffs](rng) for _ in CELLS],
        "discount": discount,
        "threshold": threshold,
    }
    return inputs if grid == "ordinary" else inputs | {"moves": GRIDS[grid](rng)}


def generate(rng: Random) -> Input:
    kinds = rng.choice(list(PAYOFFS)), rng.choice(["ordinary", *GRIDS])
    inputs = make(rng, *kinds, rng.choice(DISCOUNTS), rng.choice(THRESHOLDS))
    if rng.random() < 0.1:
        del inputs["discount"], inputs["threshold"]
    return inputs


def probes() -> list[Input]:
    rng = Random(0)
    peak_in_centre = [0.0, 1.0, -2.0, 3.0, 7.0, 0.5, -1.0, 2.0, 4.0]
    return [
        {"payoffs": peak_in_centre, "discount": 0.7, "threshold": 0.5},
        *(make(rng, "cents", grid, 0.8, 0.1) for grid in GRIDS),
    ]


def simplify(inputs: Input) -> Iterator[Input]:
    if "moves" in inputs:
        yield {key: value for key, value in inputs.items() if key != "moves"}
    for key, simple in (("discount", 0.5), ("threshold", 0.1)):
        if inputs.get(key, simple) != simple:
            yield inputs | {key: simple}
    payoffs = inputs["payoffs"]
    for position, payoff in enumerate(payoffs):
        for simpler in (0.0, float(int(payoff))):
            if simpler != payoff:
                changed = [*payoffs[:position], simpler, *payoffs[position + 1 :]]
                yield inputs | {"payoffs": changed}


def from_options(options: dict[str, str]) -> Input:
    if "payoffs" not in options:
        raise UserError(f"--payoffs is needed: {OPTIONS['payoffs']}")
    typed = re.split(r"\s*[,;/]\s*|\s+", options["payoffs"].strip("[]() "))
    return {
        "payoffs": [number("payoffs", text) for text in typed],
        **{k: number(k, options[k]) for k in ("discount", "threshold") if k in options},
    }
