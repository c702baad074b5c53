"""The reference method, with each rule that students get wrong made a setting."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import itemgetter

from grader.iteration import Iteration, Values
from grader.model import Input

from .grid import ORDINARY, positions
from .inputs import DEFAULTS


@dataclass(frozen=True)
class Rules:
    start: float = 1.0
    in_place: bool = False
    may_stay: bool = True
    paid_on_arrival: bool = False
    uses_move: bool = True


RIGHT = Rules()


def iteration(inputs: Input, rules: Rules | None) -> Iteration:
    inputs = DEFAULTS | inputs
    payoffs = inputs["payoffs"]
    return Iteration(
        _sweeps(inputs, rules or RIGHT),
        inputs["threshold"],
        stops_on_equal=True,
        largest_step=max(1.0, *map(abs, payoffs)),
        factors=([inputs["discount"]], payoffs),
    )


def _sweeps(inputs: Input, rules: Rules) -> Iterator[Values]:
    payoffs, discount = inputs["payoffs"], inputs["discount"]
    reaches = [
        itemgetter(*(targets if rules.may_stay else targets[:-1]))
        for targets in positions(inputs["moves"] if rules.uses_move else ORDINARY)
    ]
    values = [rules.start] * len(payoffs)
    while True:
        yield values
        old, values = values, values.copy()
        if rules.paid_on_arrival:
            arriving = [payoff + discount * v for payoff, v in zip(payoffs, old)]
            values = [max(reach(arriving)) for reach in reaches]
        else:
            read = values if rules.in_place else old
            for cell, reach in enumerate(reaches):
                values[cell] = payoffs[cell] + discount * max(reach(read))
