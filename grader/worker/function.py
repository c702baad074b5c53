"""Finds the submission's function, and rebuilds the arguments that are functions."""

from collections.abc import Callable
from types import FunctionType, ModuleType
lazy import inspect
lazy from typing import Any


class ContractError(Exception):
    """The file does not offer the function that the exercise asks for."""


class MissingFunctionError(ContractError):
    pass


def find_function(module: ModuleType, wanted: dict[str, Any]) -> Any:
    name, parameters = wanted["name"], wanted["parameters"]
    signature = f"{name}({', '.join(parameters)})"
    function = vars(module).get(name)
    if not callable(function):
        alike = {
            value
            for value in vars(module).values()
            if wanted["search"] and parameters_of(value) == parameters
        }
        if not alike:
            raise MissingFunctionError(f"no function {signature} is defined")
        if len(alike) > 1:
            names = ", ".join(sorted(value.__name__ for value in alike))
            raise ContractError(f"{names} could each be meant: use --function NAME")
        function = alike.pop()
    if not fits(function, parameters, wanted["required"]):
        optional = " and ".join(parameters[wanted["required"] :])
        raise ContractError(
            f"wrong signature: it must be {signature}"
            + (f", with defaults for {optional}" if optional else ""),
            function.__code__.co_firstlineno if type(function) is FunctionType else None,
        )
    return function


def parameters_of(value: Any) -> tuple[str, ...]:
    if type(value) is not FunctionType:
        return ()
    if hasattr(value, "__wrapped__"):
        return parameters_of(value.__wrapped__)
    return value.__code__.co_varnames[: value.__code__.co_argcount]


def fits(function: Any, parameters: tuple[str, ...], required: int) -> bool:
    names = parameters_of(function)
    if names == parameters and not function.__code__.co_kwonlyargcount:
        defaults = len(function.__defaults__ or ())
        if len(names) - defaults <= required:
            return True  # the usual case, settled without importing inspect
    if names != parameters and set(names) == set(parameters):
        return False  # the right names in another order
    try:
        inspect.signature(function).bind(*parameters)
        inspect.signature(function).bind(*parameters[:required])
    except TypeError:
        return False
    return True


def as_function(
    table: dict[tuple[Any, ...], Any], names: tuple[str, ...], hint: str
) -> Callable[..., Any]:
    """Rebuild a function argument, which travels as a table of its results."""

    def look_up(*args: Any, **named: Any) -> Any:
        if named:
            args += tuple(named.get(name) for name in names[len(args) :])
        try:
            return table[args]
        except KeyError:
            raise ValueError(f"{hint}, not {args}") from None

    return look_up
