"""The registry. Adding an exercise here makes every command work for it."""

from grader.exercises import policy_evaluation, value_iteration

EXERCISES = frozendict(
    (exercise.name, exercise) for exercise in (policy_evaluation.EXERCISE, value_iteration.EXERCISE)
)
