"""The worksheet's answers in exact fractions, where floats would lose or invent ties."""

lazy from fractions import Fraction

from grader.model import Input

from .grid import ACTIONS, positions
from .inputs import DEFAULTS

BISECTIONS = 26  # narrows a discount to 2e-8


def solve(inputs: Input) -> tuple[list[Fraction], list[list[str]]]:
    """Each cell's true value, and all of its best responses."""
    payoffs, targets = _problem(inputs)
    discount = _as_typed((DEFAULTS | inputs)["discount"])
    values = _optimal_values(payoffs, targets, discount)
    responses = []
    for options in targets:
        worth = [discount * values[target] for target in options]
        responses.append([a for a, w in zip(ACTIONS, worth) if w == max(worth)])
    return values, responses


def stays_below(inputs: Input, cell: int) -> float:
    """The discount up to which staying in `cell` for ever is as good as any plan."""
    payoffs, targets = _problem(inputs)
    low, high = Fraction(0), Fraction(1)
    for _ in range(BISECTIONS):  # valid because the choice switches at most once
        discount = (low + high) / 2
        best = _optimal_values(payoffs, targets, discount)[cell - 1]
        if best == payoffs[cell - 1] / (1 - discount):
            low = discount
        else:
            high = discount
    return round(float((low + high) / 2), 7)


def _problem(inputs: Input) -> tuple[list[Fraction], list[list[int]]]:
    payoffs = [_as_typed(payoff) for payoff in inputs["payoffs"]]
    return payoffs, positions((DEFAULTS | inputs)["moves"])


def _as_typed(number: float) -> Fraction:
    """0.9 means nine tenths, not the float nearest to it."""
    return Fraction(repr(number))


def _optimal_values(
    payoffs: list[Fraction], targets: list[list[int]], discount: Fraction
) -> list[Fraction]:
    """Policy iteration: value a plan, improve it, and stop when nothing improves."""
    plan = [max(options, key=payoffs.__getitem__) for options in targets]
    while True:
        values = [_value(cell, plan, payoffs, discount) for cell in range(len(plan))]
        better = [max(options, key=values.__getitem__) for options in targets]
        if all(values[new] == values[old] for new, old in zip(better, plan)):
            return values
        plan = better


def _value(cell: int, plan: list[int], payoffs: list[Fraction], discount: Fraction) -> Fraction:
    """Follow the plan until it repeats. The loop it ends in is a geometric series."""
    path = []
    while cell not in path:
        path.append(cell)
        cell = plan[cell]
    earned = [payoffs[visited] * discount**turn for turn, visited in enumerate(path)]
    loop = path.index(cell)
    repeating = sum(earned[loop:]) / (1 - discount ** (len(path) - loop))
    return sum(earned[:loop], repeating)
