"""Specs name functions, and the registry finds them.

A decorator such as `@solver("name")` only marks its function. A `Registry` then collects the marked functions of every
module behind the `graphgauge.plugins` entry point, and of the plug-ins that it is given. So what one job registers
never reaches another.
"""

import importlib
import importlib.util
import pkgutil
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from types import ModuleType
from typing import Any, Generic, NamedTuple, TypeVar

from .errors import GraphGaugeError, unknown
from .ids import fingerprint
from .releases import FIRST_RELEASE, released_functions

Entry = TypeVar("Entry")
Marked = TypeVar("Marked")

_MARKS = "__graphgauge__"
_OURS = "graphgauge."
_VERIFIERS = "graphgauge.verifiers"


class Role(Generic[Entry]):
    """One table of the registry, such as that of the solvers. Its type says how an entry is called."""

    def __init__(self, name: str) -> None:
        self.name = name

    def decorator(self, name: str, make_entry: Callable[[Marked], Entry]) -> Callable[[Marked], Marked]:
        """Return a decorator that marks a function or class, from which `make_entry` later makes the entry `name`."""
        if not isinstance(name, str):
            raise TypeError(f'a {self.name} needs a name, as in @{self.name.replace(" ", "_")}("my_name")')

        def mark(marked: Marked) -> Marked:
            setattr(marked, _MARKS, (*_marks_of(marked), _Mark(self, name, make_entry)))
            return marked

        return mark

    def plain_decorator(self, name: str) -> Callable[[Marked], Marked]:
        """Return a decorator that marks a function as the entry `name` itself. Its caller's type says which fit."""
        return self.decorator(name, _itself)


def _itself(function: Any) -> Any:
    return function


class _Mark(NamedTuple):
    role: Role[Any]
    name: str
    make_entry: Callable[[Any], object]


class _Found(NamedTuple):
    """An entry, the marked function or class that it was made from, and the file where that was found."""

    entry: Any
    owner: object
    file: str


#: What was found, by role and name.
_Entries = dict[tuple[Role[Any], str], _Found]


class PluginFunction(NamedTuple):
    """A function that a plug-in defines, and the name of its role."""

    role: str
    name: str
    file: str


class Registry:
    """The functions of the installed plug-ins, and of `plugins`: Python files or module names.

    A plug-in cannot take a name that the first release had. It may have one that we added later, and then the name
    means the plug-in's function, unless `ours_first` is set.
    """

    def __init__(self, plugins: Sequence[str] = (), ours_first: bool = False) -> None:
        self.plugins = tuple(plugins)
        self.ours_first = ours_first
        self._given = [_load(plugin) for plugin in self.plugins]

    def __reduce__(self) -> tuple[type["Registry"], tuple[list[str], bool]]:
        """Pickle only the plug-ins' names. Another process loads them again, perhaps from another working directory."""
        names = [str(Path(name).resolve()) if name.endswith(".py") else name for name in self.plugins]
        return Registry, (names, self.ours_first)

    def get(self, role: Role[Entry], name: str) -> Entry:
        """Return the entry of this role and name, or refuse with the names that there are."""
        found = self._find((role, name))
        if found is None:
            raise GraphGaugeError(
                f"{unknown(role.name, name, self.names(role))} If a plug-in defines it, install that or pass --plugin."
            )
        entry: Entry = found.entry
        return entry

    def has(self, role: Role[Entry], name: str) -> bool:
        """Tell whether there is an entry of this role and name."""
        return self._find((role, name)) is not None

    def names(self, role: Role[Entry]) -> list[str]:
        """List the names of a role's entries, in alphabetical order."""
        return sorted({name for its_role, name in (*self._ours, *self._theirs) if its_role is role})

    def built_in_names(self) -> dict[str, list[str]]:
        """Return the names of our own functions by the name of their role, as a release records them."""
        roles = sorted({role.name for role, _ in self._ours})
        return {role: sorted({name for its_role, name in self._ours if its_role.name == role}) for role in roles}

    def plugin_functions(self) -> set[PluginFunction]:
        """Return the functions that the plug-ins define, both the installed ones and those that were given."""
        return set(self._plugin_functions.values())

    def clashes(self, release: str | None) -> list[PluginFunction]:
        """List the plug-ins' functions whose names the built-in specs of a release, or the newest, may use for ours."""
        shared = [function for key, function in self._plugin_functions.items() if key in self._ours]
        if release is None:
            return shared
        released = released_functions(release)
        # No plug-in was written for a release that lacked the very role.
        return [one for one in shared if one.role not in released or one.name in released[one.role]]

    @cached_property
    def hides_a_verifier(self) -> bool:
        """Whether a name that a row may hold, such as a constraint's, means a plug-in's function in place of ours."""
        return not self.ours_first and any(key in self._verifiers for key in self._plugin_functions)

    @cached_property
    def with_ours_first(self) -> "Registry":
        """The registry of the same plug-ins in which a name that they share with us means our function."""
        return Registry(self.plugins, ours_first=True)

    def without(self, role: str, name: str) -> "Registry":
        """Return a registry that lacks one of our functions, by which to find the specs that name it."""
        lacking = Registry(self.plugins, self.ours_first)
        lacking._ours = {key: found for key, found in self._ours.items() if (key[0].name, key[1]) != (role, name)}
        lacking._verifiers = {}
        return lacking

    def spec_folders(self) -> list[Path]:
        """List the `specs` folder of each plug-in package, ours first."""
        folders = [Path(path) for module in self._modules for path in getattr(module, "__path__", ())]
        specs = [folder if folder.name == "specs" else folder / "specs" for folder in folders]
        return [folder for folder in specs if folder.is_dir()]

    def third_party(self) -> dict[str, str | None]:
        """Return the name of each plug-in that is not ours, with its version if it is installed."""
        found: dict[str, str | None] = {Path(plugin).name: None for plugin in self.plugins}
        for entry in _entry_points():
            if not entry.module.startswith(_OURS):
                found[entry.module] = entry.dist.version if entry.dist else None
        return found

    def _find(self, key: tuple[Role[Any], str]) -> _Found | None:
        if key in self._theirs and not self.ours_first:
            return self._theirs[key]
        # Our verifiers come before the rest, so that grading never loads the builders.
        return self._verifiers.get(key) or self._ours.get(key) or self._theirs.get(key)

    @cached_property
    def _modules(self) -> list[ModuleType]:
        return [_load(entry.module) for entry in _entry_points()] + self._given

    @cached_property
    def _verifiers(self) -> _Entries:
        return _collect([_load(_VERIFIERS)])

    @cached_property
    def _ours(self) -> _Entries:
        return _collect([_load(entry.module) for entry in _entry_points() if entry.module.startswith(_OURS)])

    @cached_property
    def _theirs(self) -> _Entries:
        installed = [_load(entry.module) for entry in _entry_points() if not entry.module.startswith(_OURS)]
        entries = _collect([*installed, *self._given])
        for function in _defined_by_plugins(entries).values():
            if function.name in released_functions(FIRST_RELEASE).get(function.role, ()):
                raise GraphGaugeError(
                    f"{function.file} defines the {function.role} {function.name!r}, which GraphGauge has already. "
                    "Give it another name."
                )
        return entries

    @cached_property
    def _plugin_functions(self) -> dict[tuple[Role[Any], str], PluginFunction]:
        return _defined_by_plugins(self._theirs)


def _defined_by_plugins(entries: _Entries) -> dict[tuple[Role[Any], str], PluginFunction]:
    """Describe the entries that plug-ins define, and leave out those that they only import from us."""
    return {
        (role, name): PluginFunction(role.name, name, found.file)
        for (role, name), found in entries.items()
        if not found.owner.__module__.startswith(_OURS)
    }


@cache
def installed_registry() -> Registry:
    """Return the registry of GraphGauge's own functions and those of installed plug-in packages."""
    return Registry()


@cache
def _entry_points() -> tuple[EntryPoint, ...]:
    """List the installed plug-in packages, ours first."""
    found = {entry.module: entry for entry in entry_points(group="graphgauge.plugins")}
    if _VERIFIERS not in found:
        raise GraphGaugeError("GraphGauge's own plug-ins are not registered. Install the package with pip.")
    return tuple(found[name] for name in sorted(found, key=lambda name: (not name.startswith(_OURS), name)))


def _load(plugin: str) -> ModuleType:
    """Import a plug-in, which is a Python file or the name of a module."""
    try:
        return _load_file(Path(plugin)) if plugin.endswith(".py") else importlib.import_module(plugin)
    except Exception as error:
        raise GraphGaugeError(
            f"the plug-in {plugin} failed to load: {type(error).__name__}: {error}. "
            "Give a Python file that runs, or the name of an installed module."
        ) from error


def _load_file(path: Path) -> ModuleType:
    """Run a Python file as a module, under a name that no other file has."""
    name = f"graphgauge_plugin_{fingerprint(path.resolve(), length=8)}"
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None or spec.loader is None:
        raise ImportError(f"{path} is not a Python file")
    # Dataclasses look their module up by name while it runs.
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _with_submodules(module: ModuleType) -> Iterator[ModuleType]:
    """Yield a module and, if it is a package, every module under it."""
    yield module
    for found in pkgutil.iter_modules(getattr(module, "__path__", ())):
        if found.name != "__main__":
            yield from _with_submodules(_load(f"{module.__name__}.{found.name}"))


def _marks_of(value: object) -> tuple[_Mark, ...]:
    """Return the marks that decorators left on this function or class. A subclass does not inherit them."""
    marks: tuple[_Mark, ...] = getattr(value, "__dict__", {}).get(_MARKS, ())
    return marks


def _collect(plugins: Sequence[ModuleType]) -> _Entries:
    """Make an entry from each mark in the plug-ins. Two functions cannot have one role and name."""
    entries: _Entries = {}
    modules = (module for plugin in plugins for module in _with_submodules(plugin))
    for module in modules:
        for value in filter(callable, list(vars(module).values())):
            for mark in _marks_of(value):
                key = (mark.role, mark.name)
                if key not in entries:
                    entries[key] = _Found(_entry_of(mark, value, module), value, str(module.__file__))
                elif entries[key].owner is not value:
                    raise GraphGaugeError(
                        f"{module.__file__} defines the {mark.role.name} {mark.name!r}, "
                        f"which {entries[key].owner.__module__} has already. Give it another name."
                    )
    return entries


def _entry_of(mark: _Mark, marked: object, module: ModuleType) -> object:
    """Make one entry. That fails for a class that lacks one of its methods."""
    try:
        return mark.make_entry(marked)
    except TypeError as error:
        raise GraphGaugeError(
            f"{module.__file__}: the {mark.role.name} {mark.name!r} cannot be used: {error}. Complete it."
        ) from error
