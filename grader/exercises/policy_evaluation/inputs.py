"""A case's input: its canonical form, the checks beyond the schema, and the call."""

from collections.abc import Iterator
from typing import Any

from grader.exercises.typed import respell
from grader.model import Fault, Input

from .grid import ACTIONS, CELLS, CORNERS, SIZE, STATES, step

SUM_TOLERANCE = 1e-12
FEW = 4  # phrases that fit a summary


def normalise(case: dict[str, Any]) -> None:
    inputs = case["input"]
    if isinstance(inputs.get("policy"), dict):
        inputs["policy"] = {
            state: respell(actions, ACTIONS, fill=lambda _: 0.0)
            for state, actions in respell(inputs["policy"], STATES).items()
        }


def check(inputs: Input) -> Iterator[Fault]:
    """Runs beside the schema, so it passes over what the schema will report."""
    policy = inputs.get("policy")
    if not isinstance(policy, dict):
        return
    rows = {state: policy[state] for state in STATES if _is_numeric(policy.get(state))}
    for state, actions in rows.items():
        if abs((total := sum(actions.values())) - 1) > SUM_TOLERANCE:
            problem = "the probabilities must sum to 1"
            yield Fault(f'input.policy["{state}"]', problem, f"the sum is {total:.15g}")
    if len(rows) == len(STATES) and inputs.get("gamma") == 1 and (stuck := trapped(policy)):
        yield Fault(
            "input.policy",
            "at gamma 1 every cell must be able to reach a corner",
            f"these are trapped: {', '.join(stuck)}",
        )


def _is_numeric(actions: object) -> bool:
    return isinstance(actions, dict) and list(map(type, actions.values())) == [float] * 4


def trapped(policy: dict[str, dict[str, float]]) -> list[str]:
    """The states from which no corner can be reached."""
    exits = {
        cell: {step(cell, action) for action in ACTIONS if policy[state][action] > 0}
        for cell, state in enumerate(STATES)
    }
    free = set(CORNERS)
    while freed := {cell for cell in CELLS if cell not in free and exits[cell] & free}:
        free |= freed
    return [STATES[cell] for cell in CELLS if cell not in free]


def with_string_keys(inputs: Input) -> list[Any]:
    return [inputs["policy"], inputs["gamma"], inputs["threshold"]]


def with_tuple_keys(inputs: Input) -> list[Any]:
    policy = {divmod(cell, SIZE): inputs["policy"][STATES[cell]] for cell in CELLS}
    return with_string_keys(inputs | {"policy": policy})


def summary(inputs: Input) -> str:
    """The input in a line, the policy included if only a few states differ."""
    phrases = _phrases(inputs["policy"])
    words = "; ".join(phrases) if len(phrases) <= FEW else "a policy that varies by cell"
    return f"gamma {inputs['gamma']:.15g}, threshold {inputs['threshold']:.15g}, {words}"


def details(inputs: Input) -> list[str]:
    phrases = _phrases(inputs["policy"])
    return phrases if len(phrases) > FEW else []


def _phrases(policy: dict[str, dict[str, float]]) -> list[str]:
    rows = {state: _in_words(actions) for state, actions in policy.items()}
    usual = max(rows.values(), key=list(rows.values()).count)
    unusual = [f"{row} at {state}" for state, row in rows.items() if row != usual]
    return [*unusual, f"{usual} {'elsewhere' if unusual else 'everywhere'}"]


def _in_words(actions: dict[str, float]) -> str:
    if len(set(actions.values())) == 1:
        return "uniform"
    return " ".join(
        action if chance == 1 else f"{action} {chance:.15g}"
        for action, chance in actions.items()
        if chance
    )
