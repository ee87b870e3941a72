"""Copy the user's plug-ins into an export, so that its reward grades on another machine."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from graphgauge.core.registry import Registry, installed_registry
from graphgauge.core.roles import NODE_NAMING, SOLVER, SOURCE
from graphgauge.core.shortcuts import SHORTCUT

_ROLES_THAT_ONLY_BUILD = {role.name for role in (NODE_NAMING, SHORTCUT, SOLVER, SOURCE)}
_LOAD_PLUGIN = """
import sys
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.registry import Registry
try:
    Registry(sys.argv[1:])
except GraphGaugeError as error:
    sys.exit(f"{type(error.__cause__).__name__}: {error.__cause__}")
"""


def used_in_grading(plugins: Sequence[str]) -> list[str]:
    """List the plug-ins that grading may call. One that only makes graphs, names or references is left out."""
    installed = installed_registry().plugin_functions()
    needed = []
    for plugin in plugins:
        roles = {function.role for function in Registry([plugin]).plugin_functions() - installed}
        if roles - _ROLES_THAT_ONLY_BUILD:
            needed.append(plugin)
    return needed


def copy_plugins(plugins: Sequence[str], folder: Path) -> list[str]:
    """Copy the plug-ins that are files into a folder. Return each copy's path in it, and each module's name."""
    copies = []
    for number, plugin in enumerate(plugins, 1):
        copy = plugin
        if plugin.endswith(".py"):
            # Two files may have one name, so each has a folder.
            copy = f"plugins/{number}/{Path(plugin).name}"
            (folder / copy).parent.mkdir(parents=True)
            shutil.copyfile(plugin, folder / copy)
        copies.append(copy)
    return copies


def why_not_loaded_alone(copy: str, folder: Path) -> str:
    """Return the error of a copy that needs more than the installed packages in order to load, or else ""."""
    # This process may have imported what the copy lacks. With -E and -P, a new one finds only installed modules.
    command = [sys.executable, "-B", "-E", "-P", "-c", _LOAD_PLUGIN, copy]
    loaded = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    return loaded.stderr.strip().rpartition("\n")[2] if loaded.returncode else ""
