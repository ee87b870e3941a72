"""Load the views. No other command pays for them, since a catalog leaves them out unless it is asked."""

from collections.abc import Sequence
from pathlib import Path

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.spec_table import SpecTable
from graphgauge.catalog.view_specs import ViewSpec
from graphgauge.core.registry import installed_registry


def open_views(specs: Sequence[Path] = (), faults: list[str] | None = None) -> SpecTable[ViewSpec]:
    """Load the installed views, and then those in the user's folders, which replace any of the same name.

    With `faults`, a view that cannot be read is left out and its faults are added there.
    """
    registry = installed_registry()
    return Catalog([*registry.spec_folders(), *specs], registry, faults, kinds=["views"]).views
