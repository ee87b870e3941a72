"""The ways of asking a model. `strategy.py` says what a strategy is, and each other file holds one.

A new file here is found without being listed. Its wording goes in `specs/dialogues/`. `graphgauge --help` imports these
files for their names, so they import anything heavy, such as the grader, inside the method that needs it.
"""

import importlib
import inspect
import pkgutil
from collections.abc import Iterator
from functools import cache
from types import ModuleType
from typing import TypeGuard

from graphgauge.core.errors import GraphGaugeError, unknown

from .strategy import Option, Strategy


@cache
def all_strategies() -> dict[str, type[Strategy]]:
    """Return the strategies that the files of this package define, by name, in the order in which help lists them."""
    found: list[type[Strategy]] = []
    for file in pkgutil.iter_modules(__path__):
        found += _strategies_defined_in(importlib.import_module(f"{__name__}.{file.name}"))
    by_name: dict[str, type[Strategy]] = {}
    for strategy in sorted(found, key=lambda strategy: (strategy.list_order, strategy.name)):
        if other := by_name.get(strategy.name):
            raise TypeError(f"{other} and {strategy} are both named {strategy.name!r}. Rename one.")
        by_name[strategy.name] = strategy
    return by_name


def _strategies_defined_in(module: ModuleType) -> Iterator[type[Strategy]]:
    """Yield the public subclasses of `Strategy` that a module defines. Refuse one without a name of its own."""
    for class_name, member in inspect.getmembers(module, inspect.isclass):
        is_public_here = member.__module__ == module.__name__ and not class_name.startswith("_")
        if is_public_here and _is_a_strategy(member):
            if "name" not in vars(member):
                raise TypeError(f"{module.__file__}: {class_name} has no `name`. Set it to what --strategy will take.")
            yield member


def _is_a_strategy(candidate: type) -> TypeGuard[type[Strategy]]:
    """Tell whether a class inherits from `Strategy`. `issubclass` does not take a protocol that has attributes."""
    return candidate is not Strategy and Strategy in candidate.__mro__


def strategy_named(name: str) -> type[Strategy]:
    """Return the strategy of this name, or refuse with the names that there are."""
    if name not in all_strategies():
        raise GraphGaugeError(unknown("strategy", name, all_strategies()))
    return all_strategies()[name]


def strategies_using(option: Option) -> list[str]:
    """List the names of the strategies that use an option."""
    return [name for name, strategy in all_strategies().items() if option in strategy.uses_options]
