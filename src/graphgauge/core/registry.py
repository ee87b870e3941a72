"""Specs name functions, and the registry finds them in the plug-ins.

A decorator only marks its function. A `Registry` then collects the marked functions of every
module behind the `graphgauge.plugins` entry point, and of the plug-ins that it is given.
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
from typing import Any, TypeVar

from .errors import GraphGaugeError, unknown
from .item import fingerprint

Function = Callable[..., Any]
F = TypeVar("F", bound=Function)
Functions = dict[tuple[str, str], Function]

_MARK = "__graphgauge__"
_COMPANIONS = "__graphgauge_companions__"
_OURS = "graphgauge."
_VERIFIERS = "graphgauge.verifiers"


def _marker(role: str) -> Callable[[str], Callable[[F], F]]:
    def named(name: str) -> Callable[[F], F]:
        if not isinstance(name, str):
            raise TypeError(f'a {role} needs a name, as in @{role}("my_name")')

        def mark(function: F) -> F:
            setattr(function, _MARK, (*vars(function).get(_MARK, ()), (role, name)))
            return function

        return mark

    return named


def together(function: F, *marked: Function) -> F:
    """Have the registry find these marked functions wherever it finds this one."""
    setattr(function, _COMPANIONS, (*vars(function).get(_COMPANIONS, ()), *marked))
    return function


# In builders/
builder = _marker("builder")
designer = _marker("designer")
family = _marker("family")
labeller = _marker("labeller")
layout_writer = _marker("layout writer")
sampler = _marker("sampler")
shape = _marker("shape")
solver = _marker("solver")
trait = _marker("trait")

# In verifiers/
checker = _marker("checker")
objective = _marker("objective")
constraint = _marker("constraint")
layout_parser = _marker("layout parser")
measure = _marker("measure")
metrics = _marker("metrics")
precondition = _marker("precondition")
prompt_parser = _marker("prompt parser")
quantity = _marker("quantity")
reader = _marker("reader")
tool = _marker("tool")


class Registry:
    """The functions of the installed plug-ins, and of `plugins`: Python files or module names."""

    def __init__(self, plugins: Sequence[str] = ()) -> None:
        self.plugins = tuple(plugins)
        self._given = [_load(plugin) for plugin in self.plugins]

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process loads the plug-ins again, and may have another working directory."""
        return Registry, ([str(Path(name).resolve()) if name.endswith(".py") else name for name in self.plugins],)

    def get(self, role: str, name: str) -> Function:
        # Our verifiers come first, so that grading never loads the builders.
        function = self._verifiers.get((role, name)) or self._all.get((role, name))
        if function is None:
            raise GraphGaugeError(
                f"{unknown(role, name, self.names(role))} If a plug-in defines it, install that or pass --plugin."
            )
        return function

    def built_in(self, role: str, name: str) -> Function | None:
        """One of our verifiers' functions, if there is one. Nothing else is loaded to find out."""
        return self._verifiers.get((role, name))

    def has(self, role: str, name: str) -> bool:
        return (role, name) in self._verifiers or (role, name) in self._all

    def names(self, role: str) -> list[str]:
        return sorted(name for kind, name in self._all if kind == role)

    def spec_folders(self) -> list[Path]:
        """The `specs` folder of each plug-in package, ours first."""
        folders = [Path(path) for module in self._modules for path in getattr(module, "__path__", ())]
        specs = [folder if folder.name == "specs" else folder / "specs" for folder in folders]
        return [folder for folder in specs if folder.is_dir()]

    def third_party(self) -> dict[str, str | None]:
        """Each plug-in that is not ours, with its version if it is installed."""
        found: dict[str, str | None] = {Path(plugin).name: None for plugin in self.plugins}
        for entry in _entry_points():
            if not entry.module.startswith(_OURS):
                found[entry.module] = entry.dist.version if entry.dist else None
        return found

    @cached_property
    def _modules(self) -> list[ModuleType]:
        return [_load(entry.module) for entry in _entry_points()] + self._given

    @cached_property
    def _verifiers(self) -> Functions:
        return _collect([_load(entry.module) for entry in _entry_points() if entry.module == _VERIFIERS])

    @cached_property
    def _all(self) -> Functions:
        return _collect(self._modules)


@cache
def installed_registry() -> Registry:
    return Registry()


@cache
def _entry_points() -> tuple[EntryPoint, ...]:
    found = {entry.module: entry for entry in entry_points(group="graphgauge.plugins")}
    if _VERIFIERS not in found:
        raise GraphGaugeError("GraphGauge's own plug-ins are not registered. Install the package with pip.")
    return tuple(found[name] for name in sorted(found, key=lambda name: (not name.startswith(_OURS), name)))


def _load(plugin: str) -> ModuleType:
    try:
        return _load_file(Path(plugin)) if plugin.endswith(".py") else importlib.import_module(plugin)
    except Exception as error:
        raise GraphGaugeError(
            f"the plug-in {plugin} failed to load: {type(error).__name__}: {error}. "
            "Give a Python file that runs, or the name of an installed module."
        ) from error


def _load_file(path: Path) -> ModuleType:
    name = f"graphgauge_plugin_{fingerprint(path.resolve(), length=8)}"
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None or spec.loader is None:
        raise ImportError(f"{path} is not a Python file")
    # Dataclasses look their module up by name while it runs.
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _walk(module: ModuleType) -> Iterator[ModuleType]:
    yield module
    for found in pkgutil.iter_modules(getattr(module, "__path__", ())):
        if found.name != "__main__":
            yield from _walk(_load(f"{module.__name__}.{found.name}"))


def _collect(plugins: Sequence[ModuleType]) -> Functions:
    functions: Functions = {}
    for plugin in plugins:
        for module in _walk(plugin):
            found = [value for value in vars(module).values() if callable(value)]
            found += [other for value in found for other in getattr(value, "__dict__", {}).get(_COMPANIONS, ())]
            for value in found:
                for key in getattr(value, "__dict__", {}).get(_MARK, ()):
                    earlier = functions.setdefault(key, value)
                    if earlier is not value:
                        raise GraphGaugeError(
                            f"{module.__file__} defines the {key[0]} {key[1]!r}, "
                            f"which {earlier.__module__} has already. Give it another name."
                        )
    return functions
