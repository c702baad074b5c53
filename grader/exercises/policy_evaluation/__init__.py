"""Policy evaluation on the 5x5 grid."""

from grader.exercises.contract import Exercise, Judge, Signature
from grader.model import Diagnosis

from . import generate, inputs, mistakes, picture, reference

STANDARD = Judge(
    "standard",
    inputs.with_string_keys,
    suits=Diagnosis(
        "key-style",
        'Your function looks states up by strings such as "(0,1)", but this judge '
        "passes tuples such as (0, 1). Use tuple keys, or grade with --judge standard.",
    ),
)
DEEP_ML = Judge(
    "deep-ml",
    inputs.with_tuple_keys,
    rounds=True,
    suits=Diagnosis(
        "key-style",
        "Your function looks states up by tuples such as (0, 1), but this judge passes "
        'strings such as "(0,1)". Use string keys, or grade with --judge deep-ml.',
    ),
)

EXERCISE = Exercise(
    name="policy-evaluation",
    signature=Signature("gridworld_policy_evaluation", ("policy", "gamma", "threshold")),
    shape=(5, 5),
    places=4,
    judges=(STANDARD, DEEP_ML),
    iteration=reference.iteration,
    normalise=inputs.normalise,
    check=inputs.check,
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
)
