"""The code that checks an item, as a model may see it: with no hidden constraint and no expected value."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.expected import EXPECTED, constraint_uses
from graphgauge.core.constraint_types import CONSTRAINT, ConstraintType
from graphgauge.core.item import Arguments, Item

_Function = Callable[..., object]

# What the code shows in place of an expected value.
_PLACEHOLDER = "OPTIMUM"
_FUNCTION_REPR = re.compile(r"<function (\w+) at \w+>")


class _VisibleConstraint(NamedTuple):
    """A constraint that the model may know of. A parameter that holds the answer has the value `EXPECTED`."""

    type: ConstraintType
    params: Arguments


def checking_code(catalog: Catalog, item: Item) -> str:
    """Return Python that defines the functions of an item's visible constraints, and then asserts each constraint."""
    constraints = list(_visible_constraints(catalog, item))
    functions = dict.fromkeys(constraint.type.function for constraint in constraints)
    assertions = "\n".join(map(_assertion, constraints))
    return f"{_source_with_dependencies(tuple(functions))}\n\n{assertions}"


def _visible_constraints(catalog: Catalog, item: Item) -> Iterator[_VisibleConstraint]:
    """Yield the constraints of an item that are not hidden.

    Those of a question about a graph come from its task, since its row would show when there is no solution.
    """
    if item.graph is None:
        for constraint in item.constraints:
            if not constraint.hidden:
                yield _VisibleConstraint(catalog.registry.get(CONSTRAINT, constraint.type), constraint.params)
        return
    arguments = {f"${name}": value for name, value in item.own_args.items()}
    task = catalog.question(item.task, item.variant["encoding"]).on_graph(item.graph)
    for use in constraint_uses(catalog, task):
        if not use.hidden:
            params = dict(use.params)
            for name, value in use.params.items():
                if isinstance(value, str) and value in arguments:
                    params[name] = arguments[value]
            yield _VisibleConstraint(catalog.registry.get(CONSTRAINT, use.type), params)


def _assertion(constraint: _VisibleConstraint) -> str:
    """Return the line of Python that asserts one constraint."""
    function = constraint.type.function
    params = dict(constraint.params)
    comparison = params.pop("op", None)
    bound = params.pop("value") if comparison else None
    if constraint.type.cost and params.pop("optimum") is not None:
        return f"assert {_call(function, params)} == {_PLACEHOLDER}"
    call = _call(function, params)
    if comparison == "between" and bound:
        lowest, highest = bound
        return f"assert {lowest} <= {call} <= {highest}"
    if comparison:
        return f"assert {call} {comparison} {bound!r}"
    return f"assert_no_failure({call})"


def _call(function: _Function, params: Arguments) -> str:
    """Write the call of a constraint's function on `answer`, on `graph` if it takes that, and with its parameters."""
    arguments = ["answer"]
    if "graph" in list(inspect.signature(function).parameters)[1:]:
        arguments.append("graph")
    for name, value in params.items():
        shown = _PLACEHOLDER if value == EXPECTED else repr(value)
        arguments.append(f"{name}={shown}")
    return f"{function.__name__}({', '.join(arguments)})"


@lru_cache(maxsize=256)
def _source_with_dependencies(functions: tuple[_Function, ...]) -> str:
    """Return the source of some functions, with the constants and the functions of their own package that they use."""
    definitions = []
    # The loop also reaches the functions that are appended as it goes.
    to_show = list(functions)
    for function in to_show:
        source = textwrap.dedent(inspect.getsource(function))
        without_decorators = source[source.index("def ") :]
        definitions.append(without_decorators.strip())
        for name in _names_used_in(without_decorators):
            value = function.__globals__.get(name)
            if _is_constant(name, value):
                definitions.append(_assignment(name, value))
            for used in map(inspect.unwrap, _functions_behind(name, value)):
                if used not in to_show and _is_worth_showing(used, function):
                    to_show.append(used)
    return "\n\n".join(dict.fromkeys(definitions))


def _names_used_in(source: str) -> list[str]:
    """List the names that a function's code uses, in order. A word in its docstring or a comment is none."""
    names = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)]
    names.sort(key=lambda node: (node.lineno, node.col_offset))
    return list(dict.fromkeys(node.id for node in names))


def _is_constant(name: str, value: object) -> bool:
    """Tell whether a global is named in capitals, and has a plain value that can be written out."""
    return isinstance(value, int | float | str | tuple | frozenset | dict) and name.lstrip("_").isupper()


def _assignment(name: str, value: object) -> str:
    """Write a constant's definition, the same in every process: a set is sorted, and a function goes by its name."""
    written = repr(sorted(value) if isinstance(value, frozenset) else value)
    return f"{name} = " + _FUNCTION_REPR.sub(r"\1", written)


def _functions_behind(name: str, value: object) -> list[_Function]:
    """List what may be called through a global: the global itself, or the functions in a constant table."""
    if isinstance(value, dict) and _is_constant(name, value):
        return list(filter(callable, value.values()))
    return [value] if callable(value) else []


def _is_worth_showing(used: _Function, caller: _Function) -> bool:
    """Tell whether `used` is a plain function from its caller's package, and does more than read a reply."""
    if not inspect.isfunction(used) or ".graph_formats." in used.__module__:
        return False
    return _package_of(used) == _package_of(caller)


def _package_of(function: _Function) -> list[str]:
    """Return the first two parts of the name of a function's module, such as `graphgauge` and `verifiers`."""
    return function.__module__.split(".")[:2]
