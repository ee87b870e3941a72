"""Copy functions out of their modules, with all that they use, into one script that runs without GraphGauge."""

import ast
import copy
import importlib
import importlib.util
import inspect
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from .syntax_trees import attributes_used, global_names, is_registration, methods_of, without_annotations

_OWN_PACKAGE = "graphgauge"


class Global(NamedTuple):
    """A name at the top level of a module."""

    module: str
    name: str

    @classmethod
    def of(cls, defined: Callable[..., object]) -> "Global":
        """Return where a function or class is defined."""
        return cls(defined.__module__, defined.__name__)


class Script(NamedTuple):
    """Python source, and the name that each of the wanted definitions has in it."""

    source: str
    names: dict[Global, str]


def standalone_source(wanted: Iterable[Callable[..., object]]) -> Script:
    """Return a script that defines these functions and classes. Other libraries are imported, and not copied.

    A method is copied only if the script uses an attribute of its name, so copying is repeated until none is missing.
    """
    roots = list(wanted)
    attributes: set[str] = set()
    while True:
        copier = _Copier(attributes)
        names = {Global.of(root): copier.add_root(root) for root in roots}
        copier.finish()
        used = attributes_used(copier.definitions)
        if used <= attributes:
            parts = ["\n".join(sorted(copier.imports)), *map(ast.unparse, copier.definitions)]
            return Script("\n\n".join(filter(None, parts)), names)
        attributes |= used


class _Copier:
    """Collects definitions, each after those that must exist when it is run."""

    def __init__(self, attributes: set[str]) -> None:
        self.imports: set[str] = set()
        self.definitions: list[ast.stmt] = []
        self._attributes = attributes
        self._names: dict[Global, str] = {}
        self._waiting: dict[Global, ast.stmt] = {}

    def add_root(self, root: Callable[..., object]) -> str:
        """Queue a wanted function or class, and return its name in the script."""
        place = Global.of(root)
        if place.name not in _bindings(place.module):
            # It was defined inside another function.
            return self._queue(place, ast.parse(textwrap.dedent(inspect.getsource(root))).body[0])
        return self._name_of(place)

    def finish(self) -> None:
        """Copy all that is queued, and all that it uses."""
        while self._waiting:
            self._copy(next(iter(self._waiting)))

    def _name_of(self, place: Global) -> str:
        """Return the script's name for a module's global, and import it or queue it. A built-in keeps its name."""
        origin = _origin_of(place)
        statement = _bindings(origin.module).get(origin.name)
        if statement is None:
            return place.name
        if isinstance(statement, ast.Import | ast.ImportFrom):
            self.imports.add(ast.unparse(statement))
            return origin.name
        return self._queue(origin, statement)

    def _queue(self, place: Global, statement: ast.stmt) -> str:
        """Give a definition a name that no other has, and queue it, unless that is done already."""
        if place not in self._names:
            name = place.name
            while name in self._names.values():
                name += "_"
            self._names[place] = name
            self._waiting[place] = statement
        return self._names[place]

    def _copy(self, place: Global) -> None:
        """Add a queued definition to the script, with the script's names in place of its module's."""
        statement = without_annotations(self._waiting.pop(place))
        if isinstance(statement, ast.FunctionDef):
            statement.decorator_list = [each for each in statement.decorator_list if not is_registration(each)]
        if isinstance(statement, ast.ClassDef):
            unused = [method for method in methods_of(statement) if not self._is_used(method.name)]
            statement.body = [part for part in statement.body if part not in unused] or [ast.Pass()]
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            statement.name = self._names[place]
        for use, is_needed_at_once in global_names(statement):
            used = Global(place.module, use.id)
            use.id = self._name_of(used)
            if is_needed_at_once and _origin_of(used) in self._waiting:
                self._copy(_origin_of(used))
        self.definitions.append(statement)

    def _is_used(self, method: str) -> bool:
        return method in self._attributes or method.startswith("__")


def _origin_of(place: Global) -> Global:
    """Follow a name through GraphGauge's own imports, to the module that defines it or imports it from elsewhere."""
    statement = _bindings(place.module).get(place.name)
    if not isinstance(statement, ast.ImportFrom):
        return place
    written = "." * statement.level + (statement.module or "")
    module = importlib.util.resolve_name(written, sys.modules[place.module].__package__)
    if not statement.level and module.partition(".")[0] != _OWN_PACKAGE:
        return place
    imported = Global(module, statement.names[0].name)
    return _origin_of(imported) if imported.name in _bindings(module) else place


@cache
def _bindings(module: str) -> dict[str, ast.stmt]:
    """Return the first statement that binds each global of a module."""
    tree = ast.parse(inspect.getsource(importlib.import_module(module)))
    bindings: dict[str, ast.stmt] = {}
    for name, statement in _bindings_in(tree.body):
        bindings.setdefault(name, statement)
    return bindings


def _bindings_in(statements: list[ast.stmt]) -> Iterator[tuple[str, ast.stmt]]:
    """Yield each name that these statements bind, with its statement. An import is split into one for each name."""
    for statement in statements:
        match statement:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                yield name, statement
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                yield name, statement
            case ast.Import() | ast.ImportFrom():
                for alias in statement.names:
                    alone = copy.copy(statement)
                    alone.names = [alias]
                    yield alias.asname or alias.name.partition(".")[0], alone
            case ast.If() | ast.Try():
                yield from _bindings_in(statement.body)
