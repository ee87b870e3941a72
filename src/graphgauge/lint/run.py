"""All the checks of `lint`, cheapest first. A stage runs only if those before it found nothing."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from graphgauge.catalog.catalog import Catalog, spec_files
from graphgauge.catalog.spec_kinds import SPEC_MODELS
from graphgauge.core.errors import GraphGaugeError
from graphgauge.loading.opening import open_registry
from graphgauge.loading.references import broken_references, constraints_without_specs

from .examples import failed_examples, failed_problems


class Findings(NamedTuple):
    specs: int
    faults: list[str]


def lint(path: Path | None, plugins: Sequence[str] = ()) -> Findings:
    """Check a folder of specs, or one spec in it, or with no path the installed ones."""
    registry = open_registry(plugins)
    installed = registry.spec_folders()
    own = [_root_of(path)] if path else installed
    files = [(kind, file) for folder in own for kind, file in spec_files(folder)]
    chosen = [(kind, file) for kind, file in files if not path or file.resolve().is_relative_to(path.resolve())]
    if not chosen:
        raise GraphGaugeError(f"{path}: there are no specs in it. Give a folder that holds tasks/ or suites/.")
    faults: list[str] = []
    catalog = Catalog([*installed, *own] if path else installed, registry, faults)
    if not faults:
        names = {kind: [file.stem for its_kind, file in chosen if its_kind == kind] for kind in SPEC_MODELS}
        faults = (
            [*broken_references(catalog), *constraints_without_specs(catalog)]
            or list(failed_examples(catalog, names))
            or [fault for suite in names["suites"] for fault in failed_problems(catalog, suite)]
        )
    return Findings(len(chosen), list(dict.fromkeys(faults)))


def _root_of(path: Path) -> Path:
    """The folder of specs that a path is, or is inside."""
    if not path.exists():
        raise GraphGaugeError(f"{path}: no such file or folder. Give a spec, or a folder of specs.")
    if any((path / kind).is_dir() for kind in SPEC_MODELS):
        return path
    for folder in (path, *path.parents, *path.resolve().parents[:1]):
        if folder.name in SPEC_MODELS:
            return folder.parent
    return path if path.is_dir() else path.parent
