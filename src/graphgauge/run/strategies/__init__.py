"""The ways of asking a model. `strategy.py` says what a strategy is, and each other file holds one.

A new file here is found without being listed. Its wording goes in `specs/dialogues/`. `graphgauge --help` imports these
files for their names, so they import anything heavy, such as the grader, inside the method that needs it.
"""

import importlib
import inspect
import pkgutil
from functools import cache

from graphgauge.core.errors import GraphGaugeError, unknown

from .strategy import Option, Strategy

# Help and messages list these first, and then the others in alphabetical order.
_LISTED_FIRST = ("direct", "iterative", "program")


@cache
def all_strategies() -> dict[str, type[Strategy]]:
    """Return the strategies that the files of this package define, by name."""
    found: dict[str, type[Strategy]] = {}
    for file in pkgutil.iter_modules(__path__):
        module = importlib.import_module(f"{__name__}.{file.name}")
        for _, member in inspect.getmembers(module, inspect.isclass):
            if issubclass(member, Strategy) and "name" in vars(member):
                if found.setdefault(member.name, member) is not member:
                    raise TypeError(f"{module.__file__}: two strategies are named {member.name!r}. Rename one.")
    return {name: found[name] for name in (*_LISTED_FIRST, *sorted(found))}


def strategy_named(name: str) -> type[Strategy]:
    """Return the strategy of this name, or refuse with the names that there are."""
    if name not in all_strategies():
        raise GraphGaugeError(unknown("strategy", name, all_strategies()))
    return all_strategies()[name]


def strategies_using(option: Option) -> list[str]:
    """List the names of the strategies that use an option."""
    return [name for name, strategy in all_strategies().items() if option in strategy.uses_options]
