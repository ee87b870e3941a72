"""The dataset card, whose header tells `datasets.load_dataset` where each split is."""

from importlib.resources import files

import yaml

from ..core.catalog import Catalog
from ..core.templates import render
from .manifest import Manifest


def _configs(manifest: Manifest) -> list[dict[str, object]]:
    return [
        {
            "config_name": suite,
            "data_files": [{"split": split, "path": f"{suite}/{split}-*.parquet"} for split in record.splits],
        }
        for suite, record in manifest.suites.items()
    ]


def has_configs(text: str, manifest: Manifest) -> bool:
    """Whether a card leads to the manifest's files. The rest of it is its owner's to edit."""
    try:
        return bool(yaml.safe_load(text.split("---")[1])["configs"] == _configs(manifest))
    except (yaml.YAMLError, LookupError, TypeError):
        return False


def card(catalog: Catalog, manifest: Manifest) -> str:
    header = {
        "pretty_name": "GraphGauge",
        "language": ["en"],
        "tags": ["graphs", "reasoning"],
        "configs": _configs(manifest),
    }
    template = (files("graphgauge.release") / "card.md.jinja").read_text(encoding="utf-8")
    used = catalog.used_by(list(manifest.suites))["sources"]
    own = [name for name in used if any(not file.url for file in getattr(catalog.sources[name], "files", ()))]
    body = render(template, "the dataset card", manifest=manifest, suites=catalog.suites, own_data=own)
    return f"---\n{yaml.safe_dump(header, sort_keys=False)}---\n\n{body}\n"
