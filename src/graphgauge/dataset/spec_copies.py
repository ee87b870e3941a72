"""The copies of its specs that a release carries, and their digests."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import yaml

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.set_specs import ItemSet
from graphgauge.catalog.spec_base import Spec
from graphgauge.core.ids import fingerprint

_SHA256_DIGITS = 64
_LINE_WIDTH = 110
# The quick one is there only if PyYAML was built with libyaml.
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def spec_digest(spec: Spec, without: set[str] | None = None) -> str:
    """Return the sha256 of the keys that a spec states. Neither its layout nor a default added later changes it."""
    stated = json.dumps(spec.model_dump(exclude_unset=True, exclude=without), default=str)
    return fingerprint(stated, length=_SHA256_DIGITS)


def write_specs(catalog: Catalog, names_by_kind: Mapping[str, Sequence[str]], folder: Path) -> dict[str, str]:
    """Write these specs under `specs/` in a release's folder, and return the digest of each by its relative path."""
    digests = {}
    for kind, names in names_by_kind.items():
        for name in names:
            path = f"specs/{kind}/{name}.yaml"
            digests[path] = _write_spec(catalog.table(kind)[name], folder / path)
    return digests


def write_set_spec(item_set: ItemSet, folder: Path) -> dict[str, str]:
    """Do as `write_specs` does for the spec of a set, which need not be in the catalog of its suites."""
    path = f"specs/sets/{item_set.name}.yaml"
    return {path: _write_spec(item_set.spec, folder / path)}


def _write_spec(spec: Spec, path: Path) -> str:
    """Write a spec with its defaults filled in, and return the digest of that copy."""
    fields = spec.model_dump()
    # A release may be published, and where the builder keeps their own files is no part of it.
    for file in fields.get("files", ()):
        if not file["url"]:
            file["path"] = Path(file["path"]).name
    text = yaml.dump(
        fields, Dumper=_DUMPER, sort_keys=False, allow_unicode=True, default_flow_style=None, width=_LINE_WIDTH
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return spec_digest(type(spec).model_validate(fields))
