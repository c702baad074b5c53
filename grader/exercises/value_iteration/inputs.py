"""A case's input: its canonical form, its defaults, and the call."""

from typing import Any

from grader.exercises.typed import respell
from grader.model import Input

from .grid import ACTIONS, ORDINARY, table

DEFAULTS: Input = {"discount": 0.9, "threshold": 0.0001, "moves": ORDINARY}


def normalise(case: dict[str, Any]) -> None:
    inputs = case["input"]
    for holder, key in ((inputs, "payoffs"), (case, "expected")):
        match holder.get(key):
            case [[_, _, _], [_, _, _], [_, _, _]] as rows:
                holder[key] = [*row for row in rows]
    if isinstance(inputs.get("moves"), dict):
        typed = respell(inputs["moves"], tuple(ORDINARY), fill=ORDINARY.get)
        inputs["moves"] = {cell: _exits(cell, row) for cell, row in typed.items()}


def _exits(cell: str, typed: Any) -> Any:
    if cell not in ORDINARY or not isinstance(typed, dict):
        return typed
    return {
        action: int(to) if isinstance(to, float) and to.is_integer() else to
        for action, to in respell(typed, ACTIONS, fill=ORDINARY[cell].get).items()
    }


def arguments(inputs: Input) -> list[Any]:
    """Last arguments that the case leaves out are left to the submission's defaults."""
    full = DEFAULTS | inputs
    call = [full["payoffs"], table(full["moves"]), full["discount"], full["threshold"]]
    return call[: 4 if "threshold" in inputs else 3 if "discount" in inputs else 2]


def summary(inputs: Input) -> str:
    full = DEFAULTS | inputs
    payoffs = ",".join(f"{payoff:.15g}" for payoff in full["payoffs"])
    words = [f"payoffs {payoffs}"]
    words += [
        f"{name} {full[name]:.15g}" + ("" if name in inputs else " (by default)")
        for name in ("discount", "threshold")
    ]
    if full["moves"] != ORDINARY:
        words.append("moves of its own")
    return ", ".join(words)


def details(inputs: Input) -> list[str]:
    ordinary = table(ORDINARY)
    moves = table((DEFAULTS | inputs)["moves"])
    return [f"move{call} is {to}" for call, to in moves.items() if to != ordinary[call]]
