"""A run's sweeps, thinned out and laid out for the visualiser."""

import math
from dataclasses import dataclass

from grader.iteration import Values

from .text import heat

MOST_FRAMES = 300
PLOT_WIDTH, PLOT_HEIGHT = 400, 150


@dataclass(frozen=True)
class Frame:
    sweep: int
    before: list[str]
    values: list[str]
    heat: list[float]
    change: float | None  # None for the starting values
    x: float
    y: float


@dataclass(frozen=True)
class Film:
    frames: list[Frame]
    threshold_y: float
    ticks: list[tuple[str, float]]  # the log scale's labels and their heights


def film(history: list[Values], threshold: float, places: int) -> Film:
    last = len(history) - 1
    changes = {n: _largest_change(history[n - 1], history[n]) for n in _sampled(last)}
    powers = [math.log10(size) for size in (threshold, *changes.values()) if size]
    top, bottom = math.ceil(max(powers) + 0.01), math.floor(min(powers) - 0.01)

    def height(power: float) -> float:
        return round(PLOT_HEIGHT * (top - power) / (top - bottom), 1)

    def written(values: Values) -> list[str]:
        return [f"{value:z.{places}f}".replace("-", "−") for value in values]

    def frame(sweep: int) -> Frame:
        change = changes[max(sweep, 1)]
        return Frame(
            sweep,
            before=written(history[sweep - 1]) if sweep else [],
            values=written(history[sweep]),
            heat=heat(history[sweep], history[sweep]),
            change=float(f"{change:.4g}") if sweep else None,
            x=round(PLOT_WIDTH * sweep / last, 1),
            y=height(math.log10(change) if change else bottom),
        )

    step = math.ceil((top - bottom) / 6)
    ticks = [(f"{10.0**p:g}", height(p)) for p in range(top, bottom - 1, -step)]
    return Film([frame(n) for n in (0, *changes)], height(math.log10(threshold)), ticks)


def _largest_change(old: Values, new: Values) -> float:
    return max(abs(after - before) for before, after in zip(old, new))


def _sampled(last: int) -> list[int]:
    """Every early sweep, where values move most, then evenly spaced ones to the last."""
    early = MOST_FRAMES // 3
    stride = math.ceil(max(1, last - early) / (MOST_FRAMES - early))
    return sorted({*range(1, min(early, last)), *range(early, last, stride), last})
