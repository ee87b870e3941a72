"""The code that checks an item, as a model may see it: with no hidden constraint and no expected value."""

import inspect
import re
import textwrap
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.expected import EXPECTED, constraint_uses
from graphgauge.core.constraint_types import CONSTRAINT
from graphgauge.core.item import Item


def checking_code(catalog: Catalog, item: Item) -> str:
    calls, functions = [], []
    for name, params in _stated(catalog, item):
        function = catalog.registry.get(CONSTRAINT, name).function
        functions.append(function)
        op, value = (params.pop("op"), params.pop("value")) if "op" in params else (None, [])
        is_a_cost = catalog.registry.get(CONSTRAINT, name).cost and params.pop("optimum") is not None
        given = ["answer", *(["graph"] * ("graph" in list(inspect.signature(function).parameters)[1:]))]
        given += [f"{key}={'OPTIMUM' if own == EXPECTED else repr(own)}" for key, own in params.items()]
        call = f"{function.__name__}({', '.join(given)})"
        if is_a_cost:
            calls.append(f"assert {call} == OPTIMUM")
        elif op == "between":
            calls.append("assert " + f" <= {call} <= ".join(map(str, value)))
        else:
            calls.append(f"assert {call} {op} {value!r}" if op else f"assert_no_failure({call})")
    return "\n\n".join([_source(tuple(dict.fromkeys(functions))), "\n".join(calls)])


def _stated(catalog: Catalog, item: Item) -> Iterator[tuple[str, dict[str, Any]]]:
    """A question's come from its task and not its row, which would show when there is no solution."""
    if item.graph is None:
        yield from ((own.type, dict(own.params)) for own in item.constraints if not own.hidden)
        return
    args = {f"${name}": value for name, value in item.own_args.items()}
    for use in constraint_uses(catalog, catalog.question(item.task, item.variant["encoding"])):
        if not use.hidden:
            yield use.type, {key: args.get(v, v) if isinstance(v, str) else v for key, v in use.params.items()}


@lru_cache(maxsize=256)
def _source(functions: tuple[Callable[..., object], ...]) -> str:
    """With the functions and constants that they use from their own package, but for those that only read a reply."""
    parts: dict[str, None] = {}
    pending = list(functions)
    for function in pending:
        text = textwrap.dedent(inspect.getsource(function))
        parts[text[text.index("def ") :].strip()] = None
        for name in dict.fromkeys(re.findall(r"\w+", text)):
            value = function.__globals__.get(name)
            if isinstance(value, int | float | str | tuple | frozenset | dict) and name.lstrip("_").isupper():
                used = [own for own in value.values() if callable(own)] if isinstance(value, dict) else []
                shown = repr(sorted(value) if isinstance(value, frozenset) else value)
                parts[f"{name} = " + re.sub(r"<function (\w+) at \w+>", r"\1", shown)] = None
            else:
                used = [value] if callable(value) and f"@{name}" not in text else []
            for other in map(inspect.unwrap, used):
                nearby = (
                    inspect.isfunction(other) and other.__module__.split(".")[:2] == function.__module__.split(".")[:2]
                )
                if nearby and other not in pending and ".graph_formats." not in other.__module__:
                    pending.append(other)
    return "\n\n".join(parts)
