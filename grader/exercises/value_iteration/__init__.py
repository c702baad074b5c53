"""Value iteration on the 3x3 grid."""

from grader.exercises.contract import Exercise, Helper, Judge, Signature

from . import generate, grid, inputs, mistakes, picture, reference

MOVE = Signature("move", ("cell", "action"))
MOVE_HINT = f"move takes a cell from 1 to 9 and one of {', '.join(grid.ACTIONS)}"

EXERCISE = Exercise(
    name="value-iteration",
    signature=Signature(
        "value_iteration",
        ("payoffs", "move", "discount", "threshold"),
        optional=2,
        tables={1: (MOVE.parameters, MOVE_HINT)},
    ),
    shape=(9,),
    places=2,
    judges=(Judge("standard", inputs.arguments),),
    iteration=reference.iteration,
    normalise=inputs.normalise,
    check=lambda _: iter(()),  # the schema says it all
    summary=inputs.summary,
    details=inputs.details,
    mistakes=mistakes.MISTAKES,
    probes=generate.probes,
    generate=generate.generate,
    simplify=generate.simplify,
    options=generate.OPTIONS,
    from_options=generate.from_options,
    picture=picture.picture,
    starter=__name__,
    helper=Helper(MOVE, grid.table(grid.ORDINARY), mistakes.MOVE_MISTAKES),
)
