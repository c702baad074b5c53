"""When a run of sweeps stops, and which other stops float rounding could justify."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from operator import sub

MAX_SWEEPS = 20_000
# How far, relative to the values, two correct programs can differ on a change.
NOISE = 32 * 2.0**-52

type Values = list[float]


class TooLongError(Exception):
    """The run has not stopped after MAX_SWEEPS."""


@dataclass(frozen=True)
class Iteration:
    """An exercise's method, set up for one input."""

    sweeps: Iterator[Values]  # endless, and the starting values come first
    threshold: float
    stops_on_equal: bool
    largest_step: float  # no sweep adds more than this, 1 or above, to a value's size
    factors: tuple[list[float], ...]  # a sweep multiplies a value by one from each


@dataclass(frozen=True)
class Stop:
    """Departures from the right way to stop. The default is none."""

    on_equal: bool = False
    threshold: float | None = None  # used instead of the one given
    cap: int | None = None
    offset: int = 0  # returns a sweep this far from the last one
    slack: float = 1e-9


@dataclass(frozen=True)
class Reference:
    values: Values  # where the plain method ends, unrounded
    sweeps: int
    admitted: list[Values]  # where any correct program could end
    slack: float  # how far float rounding can have moved a value


def settle(iteration: Iteration, stop: Stop) -> tuple[Reference, list[Values]]:
    """Run to the end. Also returns every sweep up to it, the start included."""
    threshold = iteration.threshold if stop.threshold is None else stop.threshold
    on_equal = iteration.stops_on_equal or stop.on_equal
    history, changes = _run(iteration, threshold, stop.cap)
    stops = (
        sweep
        for sweep, change in changes.items()
        if change < threshold or change == 0 or (on_equal and change == threshold)
    )
    last = next(stops, None)
    if last is None:
        raise TooLongError
    is_tie = len(changes) > 1 and not _is_exact(iteration, history[: last + 1])
    history.extend(islice(iteration.sweeps, max(stop.offset, 0)))
    admitted = [history[n + stop.offset] for n in (changes if is_tie else [last])]
    last += stop.offset
    drift = last * math.ulp(max(map(abs, history[last])))
    reference = Reference(history[last], last, admitted, stop.slack + drift)
    return reference, history[: last + 1]


def _run(
    iteration: Iteration, threshold: float, cap: int | None
) -> tuple[list[Values], dict[int, float]]:
    """Sweep until any program must have stopped, noting each change that may stop it."""
    sweeps = iteration.sweeps
    old = next(sweeps)
    history, changes = [old], {}
    slowest = len(old) // 2
    widest_noise = NOISE * iteration.largest_step * (MAX_SWEEPS + 1)
    for sweep, new in enumerate(islice(sweeps, min(cap or MAX_SWEEPS, MAX_SWEEPS)), 1):
        history.append(new)
        # While one cell is clearly moving there is no need to look at the others.
        if abs(new[slowest] - old[slowest]) < threshold + widest_noise:
            moved = list(map(abs, map(sub, new, old)))
            change = max(moved)
            slowest = moved.index(change)
            noise = NOISE * max(1, max(map(abs, new)))
            if change < threshold + noise:
                changes[sweep] = change
                if change < threshold - noise or change == 0:
                    return history, changes
        old = new
    if cap == len(history) - 1:
        changes[cap] = 0.0
    return history, changes


def _is_exact(iteration: Iteration, history: list[Values]) -> bool:
    """Whether every product and sum fits a float, in whatever order it is done."""
    grain = math.prod(map(_denominator, iteration.factors))
    return all(
        grain * _denominator(values) * (int(max(map(abs, values))) + 2) <= 2**53
        for values in history
    )


def _denominator(numbers: list[float]) -> int:
    return max(number.as_integer_ratio()[1] for number in numbers)
