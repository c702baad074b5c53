"""A case's grids in the terminal: values, heat map and arrows."""

import math
from pathlib import Path

from grader.cases.case import Case
from grader.compare import in_rows, rounded, tie

from .screen import Part, Screen
from .text import heat, number

ARROWS = {"left": "←", "up": "↑", "stay": "•", "down": "↓", "right": "→"}
SHADES = " ░▒▓█"
HABITS = {0.0: "never prefers to stay", 1.0: "stays at every discount"}
TIES = {
    "stopping": "a sweep's change equals the threshold, so stopping there or one sweep "
    "later is accepted",
    "rounding": "a value lies halfway between two roundings, so both are accepted",
}


def print_added(case: Case, path: Path) -> None:
    with Screen() as screen:
        screen.line(f"Wrote {path}")
        screen.paragraph(case.exercise.summary(case.input), "dim")
        _grid(screen, _values(case))
        _ending(screen, case)


def print_case(case: Case, page: Path | None) -> None:
    exercise, values = case.exercise, case.reference.values
    picture = exercise.picture(case.input)
    with Screen() as screen:
        screen.line((": ".join(filter(None, (case.name, exercise.name))), "bold"))
        screen.paragraph(exercise.summary(case.input), "dim")
        screen.line()
        screen.line("Values, more heavily shaded where they are lower:")
        texts = _values(case)
        width = max(map(len, texts))
        cells = [_shaded(f"{text:>{width}}", h) for text, h in zip(texts, heat(values, values))]
        for row in in_rows(cells, math.isqrt(len(cells))):
            screen.line("  ", *row)
        screen.line()
        is_uneven = any(len(set(filter(None, c.values()))) > 1 for c in picture.arrows)
        screen.line(f"Arrows for {picture.arrows_mean}{', the likeliest first' * is_uneven}:")
        _grid(screen, [_arrows(chances) for chances in picture.arrows], "^")
        screen.line()
        _ending(screen, case)
        if page:
            screen.line(f"Wrote {page}")


def print_worksheet(case: Case, exact: list[float], cell: int, stays_below: float) -> None:
    arrows = case.exercise.picture(case.input).arrows
    with Screen() as screen:
        screen.paragraph(case.exercise.summary(case.input), "dim")
        for title, cells, align in (
            ("Exact values", [f"{value:.10g}" for value in exact], ">"),
            (f"Iterated values, after {case.reference.sweeps} sweeps", _values(case), ">"),
            ("Best responses (• is stay)", [_arrows(best) for best in arrows], "^"),
        ):
            screen.line()
            screen.line((title, "bold"))
            _grid(screen, cells, align)
        screen.line()
        habit = HABITS.get(stays_below, f"prefers to stay below a discount of {stays_below:.6g}")
        screen.paragraph(f"An agent in cell {cell} {habit}.")


def _values(case: Case) -> list[str]:
    places = case.exercise.places
    return [number(value, places) for value in rounded(case.reference.values, places)]


def _grid(screen: Screen, cells: list[str], align: str = ">") -> None:
    width = max(map(len, cells))
    for row in in_rows(cells, math.isqrt(len(cells))):
        screen.line("".join(f"  {cell:{align}{width}}" for cell in row).rstrip())


def _shaded(text: str, level: float) -> Part:
    """The shade character carries the heat where there is no colour."""
    red, green, blue = (round(a + (b - a) * level) for a, b in ((244, 96), (248, 165), (253, 230)))
    shade = SHADES[round(level * (len(SHADES) - 1))]
    return f" {shade} {text} ", f"#14202e on rgb({red},{green},{blue})"


def _arrows(chances: dict[str, float]) -> str:
    ways = sorted((way for way in ARROWS if chances.get(way)), key=lambda way: -chances[way])
    return "".join(ARROWS[way] for way in ways) or "■"


def _ending(screen: Screen, case: Case) -> None:
    sweeps = case.reference.sweeps
    screen.line(f"Settled after {sweeps:,} sweep{'s' * (sweeps != 1)}.")
    if kind := tie(case.reference, case.exercise.places):
        screen.paragraph(f"This case sits on a {kind} tie: {TIES[kind]}.", "yellow")
