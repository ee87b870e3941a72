"""Copy the user's plug-ins into an export, so that its reward grades on any machine that has GraphGauge."""

import ast
import importlib.util
import shutil
import site
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.registry import Registry, installed_registry

from .record import RECORD_FILE

#: The folder of the copied modules and packages, which belongs on Python's path.
MODULES = "plugins/modules"


class PluginCopies(NamedTuple):
    """The plug-ins that an export has."""

    #: The copies of those that are files, by their paths in the export.
    files: list[str]
    #: The names of those that are modules.
    modules: list[str]
    #: The packages that are not copied, since pip installed them. Another machine must install them too.
    installed: list[str]
    #: For each file that is left out because it works only where it lies, how its copy failed.
    left_out: dict[str, str]

    def registry(self, folder: Path) -> Registry:
        """Return the registry that the reward of the export in this folder has."""
        return Registry([*(str(folder / file) for file in self.files), *self.modules])


def copy_plugins(plugins: Sequence[str], folder: Path) -> PluginCopies:
    """Copy plug-ins into a folder, with those of the user's own modules that they import."""
    # A plug-in that does not even load where it lies is refused as any command refuses it.
    Registry(plugins)
    copies = PluginCopies([], [], sorted(installed_registry().third_party()), {})
    for number, plugin in enumerate(plugins, 1):
        if plugin.endswith(".py"):
            # Two files may have one name, so each has a folder.
            _copy_file(Path(plugin), f"plugins/{number}/{Path(plugin).name}", folder, copies)
        else:
            copies.modules.append(plugin)
            _copy_module(plugin, folder, copies)
    return copies


def _copy_file(original: Path, path: str, folder: Path, copies: PluginCopies) -> None:
    """Copy a plug-in that is a file to a path in the folder, unless it fails to load from there."""
    copy = folder / path
    copy.parent.mkdir(parents=True)
    shutil.copyfile(original, copy)
    try:
        Registry([str(copy)])
    except GraphGaugeError as error:
        copies.left_out[str(original)] = type(error.__cause__).__name__
        shutil.rmtree(copy.parent)
        return
    copies.files.append(path)
    for name in _imported_by(copy):
        _copy_module(name, folder, copies)


def _copy_module(name: str, folder: Path, copies: PluginCopies) -> None:
    """Copy the top-level module or package of a name, and then all that it imports, as far as they are the user's."""
    top_name = name.partition(".")[0]
    original = _location_of(top_name)
    if original is None:
        return
    if any(original.is_relative_to(packages) for packages in (*site.getsitepackages(), site.getusersitepackages())):
        if name in copies.modules and top_name not in copies.installed:
            copies.installed.append(top_name)
        return
    copy = folder / MODULES / (top_name + "".join(original.suffixes) if original.is_file() else top_name)
    if copy.exists():
        return
    copy.parent.mkdir(parents=True, exist_ok=True)
    if original.is_dir():
        shutil.copytree(original, copy, ignore=_not_of_the_package)
    else:
        shutil.copyfile(original, copy)
    for source in sorted(copy.rglob("*.py")) if copy.is_dir() else [copy]:
        for imported in _imported_by(source):
            _copy_module(imported, folder, copies)


def _location_of(name: str) -> Path | None:
    """Return the file or folder of a top-level module. It is None for Python's own, for ours and for a missing one."""
    if name in sys.stdlib_module_names or name in ("graphgauge", "__main__"):
        return None
    spec = importlib.util.find_spec(name)
    if spec and spec.submodule_search_locations:
        return Path(next(iter(spec.submodule_search_locations)))
    return Path(spec.origin) if spec and spec.origin and spec.has_location else None


def _imported_by(source: Path) -> Iterator[str]:
    """Yield the names of the modules that a Python file imports absolutely."""
    try:
        tree = ast.parse(source.read_bytes())
    except (SyntaxError, ValueError):
        # It is compiled, or is a part of a package that nothing can import.
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def _not_of_the_package(parent: str, names: list[str]) -> list[str]:
    """List the names in a package's folder that are hidden, are caches, or are earlier exports."""
    return [
        name
        for name in names
        if name.startswith(".") or name == "__pycache__" or Path(parent, name, RECORD_FILE).exists()
    ]
