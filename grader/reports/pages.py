"""Self-contained HTML pages: the visualiser and the report."""

import math
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from grader.atomic import replacing
from grader.cases.case import Case
from grader.model import Diff, Result, Verdict

from . import text
from .sweeps import PLOT_HEIGHT, PLOT_WIDTH, film


def write_case_page(case: Case, path: Path) -> None:
    exercise = case.exercise
    reference, history = exercise.solve(case.input)
    threshold = exercise.iteration(case.input, None).threshold
    run = film(history, threshold, exercise.places)
    picture = exercise.picture(case.input)
    _write(
        path,
        "case.html",
        case=case,
        summary=exercise.summary(case.input),
        columns=math.isqrt(len(reference.values)),
        threshold=threshold,
        film=run,
        picture=picture,
        plot=(PLOT_WIDTH, PLOT_HEIGHT),
        data={
            "frames": [vars(frame) for frame in run.frames],
            "labels": picture.labels,
            "equations": picture.equations,
        },
    )


def write_report_page(results: Iterable[Result], path: Path) -> None:
    """`results` is read more than once, and never held whole."""
    verdicts = [result.verdict for result in results]
    _write(
        path,
        "report.html",
        results=results,
        total=len(verdicts),
        accepted=verdicts.count(Verdict.AC),
        mistakes=text.mistake_counts(results),
        text=text,
        grids=_grids,
    )


def _grids(diff: Diff) -> dict[str, tuple[list[str], list[float]]]:
    """The texts and heat of the expected, returned and difference grids."""
    pairs = list(zip(diff.returned, diff.expected))
    numbers = [want if isinstance(got, str) else got for got, want in pairs]
    errors = [got - want for got, want in zip(numbers, diff.expected)]
    sizes = [-abs(error) for error in errors]
    return {
        "Expected": (
            [text.number(cell, diff.places) for cell in diff.expected],
            text.heat(diff.expected, diff.expected),
        ),
        "Returned": (
            [text.number(cell, diff.places) for cell in diff.returned],
            text.heat(numbers, diff.expected),
        ),
        "Difference": (
            [
                "?" if isinstance(got, str) else f"{error:+.3g}" if at in diff.wrong else "0"
                for at, (got, error) in enumerate(zip(diff.returned, errors))
            ],
            text.heat(sizes, [0.0, *sizes]),
        ),
    }


def _write(path: Path, template: str, **context: Any) -> None:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["printable"] = text.printable
    with replacing(path) as file:
        file.writelines(environment.get_template(template).generate(context))
