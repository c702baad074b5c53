"""Makes valid inputs: from options, at random, and simpler than a given one."""

from collections.abc import Callable, Iterator
from itertools import pairwise
lazy from random import Random

from grader.exercises.typed import number
from grader.model import Input, UserError

from .grid import ACTIONS, STATES
from .inputs import trapped

type Actions = dict[str, float]
type Policy = dict[str, Actions]

UNIFORM = dict.fromkeys(ACTIONS, 0.25)
GAMMAS = (0.1, 0.2, 0.25, 0.3, 0.5, 0.6, 0.7, 0.75, 0.8, 0.9, 0.95, 1.0)
THRESHOLDS = (0.1, 0.1, 0.0625, 0.05, 0.01, 0.01, 0.001, 0.001, 0.0001, 1e-6)
OPTIONS = {
    "policy": f"uniform, {', '.join(ACTIONS)} or random",
    "gamma": "the discount of --policy (default 0.9)",
    "threshold": "the stopping threshold (default 0.001)",
    "seed": "the seed of --policy random (default 0)",
}


def always(action: str) -> Actions:
    return {other: float(other == action) for other in ACTIONS}


def everywhere(actions: Actions) -> Policy:
    return dict.fromkeys(STATES, actions)


def split(rng: Random, parts: int) -> Actions:
    """Probabilities that are multiples of 1 / parts."""
    cuts = [0, *sorted(rng.randint(0, parts) for _ in range(3)), parts]
    return {a: (high - low) / parts for a, (low, high) in zip(ACTIONS, pairwise(cuts))}


def lopsided(rng: Random) -> Actions:
    """One likely action, and three of 0.001 to 0.02."""
    thousandths = [rng.randint(1, 20) for _ in range(3)]
    thousandths.insert(rng.randrange(4), 1000 - sum(thousandths))
    return {action: share / 1000 for action, share in zip(ACTIONS, thousandths)}


POLICIES: dict[str, Callable[[Random], Policy]] = {
    "round-number": lambda rng: everywhere(split(rng, rng.choice((4, 10, 20)))),
    "tenths": lambda rng: {state: split(rng, 10) for state in STATES},
    "random": lambda rng: {state: split(rng, 1000) for state in STATES},
    "deterministic": lambda rng: {state: always(rng.choice(ACTIONS)) for state in STATES},
    "lopsided": lambda rng: {state: lopsided(rng) for state in STATES},
}


def make(policy: Policy, gamma: float, threshold: float) -> Input:
    return {"policy": policy, "gamma": gamma, "threshold": threshold}


def generate(rng: Random) -> Input:
    kind = rng.choice(list(POLICIES))
    policy = POLICIES[kind](rng)
    gamma = rng.choice(GAMMAS)
    # Without a discount, a lopsided policy takes many thousands of sweeps.
    if gamma == 1 and (kind == "lopsided" or trapped(policy)):
        gamma = 0.9
    return make(policy, gamma, rng.choice(THRESHOLDS))


def probes() -> list[Input]:
    rng = Random(0)
    settings = ((0.5, 0.1), (0.7, 0.05), (0.8, 0.01), (0.9, 0.1), (0.6, 0.0001))
    return [
        make(everywhere(always("down")), 0.5, 0.0625),
        *(make(POLICIES["random"](rng), *setting) for setting in settings),
    ]


def simplify(inputs: Input) -> Iterator[Input]:
    policy, gamma, threshold = inputs["policy"], inputs["gamma"], inputs["threshold"]
    simple_gammas = (0.5, 0.9)
    for simpler in simple_gammas:
        if simpler == gamma:
            break
        yield make(policy, simpler, threshold)
    for looser in (0.1, 0.01, 0.001):
        if looser > threshold:
            yield make(policy, gamma, looser)
    unusual = [state for state in STATES if policy[state] != UNIFORM]
    size = len(unusual)
    while size:
        for start in range(0, len(unusual), size):
            flattened = dict.fromkeys(unusual[start : start + size], UNIFORM)
            yield make(policy | flattened, gamma, threshold)
        size //= 2
    for state in unusual:
        certain = always(max(ACTIONS, key=policy[state].get))
        if policy[state] != certain and (gamma < 1 or not trapped(policy | {state: certain})):
            yield make(policy | {state: certain}, gamma, threshold)


def from_options(options: dict[str, str]) -> Input:
    name = options.get("policy")
    if name == "random":
        policy = POLICIES["random"](Random(number("seed", options.get("seed", "0"))))
    elif name == "uniform":
        policy = everywhere(UNIFORM)
    elif name in ACTIONS:
        policy = everywhere(always(name))
    else:
        raise UserError(f"--policy must be {OPTIONS['policy']}")
    return make(
        policy,
        number("gamma", options.get("gamma", "0.9")),
        number("threshold", options.get("threshold", "0.001")),
    )
