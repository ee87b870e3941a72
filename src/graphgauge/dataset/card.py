"""The dataset card, whose header tells `datasets.load_dataset` where each split is."""

from importlib.resources import files
from typing import NamedTuple

import yaml

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.templates import render
from graphgauge.core.errors import GraphGaugeError

from .manifest import Manifest


class Terms(NamedTuple):
    """Of some source data. `terms` is open, copyleft or unknown."""

    source: str
    credit: str
    licence: str
    terms: str


def terms_of(catalog: Catalog, manifest: Manifest) -> list[Terms]:
    """Of the data that the release's rows are made from."""
    names = (
        getattr(catalog.tasks[task], "source", None) or catalog.source_of(suite, split)
        for suite, split, record in manifest.splits()
        for task in record.tasks
    )
    found = (
        Terms(name, file.credit or "The builder's own data.", file.licence or "Not stated.", file.terms)
        for name in dict.fromkeys(names)
        for file in getattr(catalog.sources.get(name), "files", ())
    )
    return list(dict.fromkeys(found))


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


def licensed(text: str, licence: str | None) -> tuple[str, str]:
    """The card under this licence, or else under its own, and that licence."""
    _, header, body = text.split("---", 2)
    fields = yaml.safe_load(header)
    fields["license"] = (licence or str(fields.get("license", "other"))).lower()
    if " " in fields["license"]:
        raise GraphGaugeError(f"--license {licence}: give one of the Hub's identifiers, such as cc-by-4.0 or other.")
    return f"---\n{yaml.safe_dump(fields, sort_keys=False)}---{body}", fields["license"]


def card(catalog: Catalog, manifest: Manifest) -> str:
    terms = terms_of(catalog, manifest)
    header = {
        "pretty_name": "GraphGauge",
        "license": "other" if terms else "apache-2.0",
        "language": ["en"],
        "task_categories": ["question-answering", "text-generation"],
        "tags": ["graphs", "reasoning"],
        "configs": _configs(manifest),
    }
    baselines = {
        f"{suite}/{split}": sum(task.rows * task.baseline.accuracy for task in record.tasks.values()) / record.rows
        for suite, split, record in manifest.splits()
    }
    template = (files("graphgauge.dataset") / "card.md.jinja").read_text(encoding="utf-8")
    body = render(
        template, "the dataset card", manifest=manifest, suites=catalog.suites, terms=terms, baselines=baselines
    )
    return f"---\n{yaml.safe_dump(header, sort_keys=False)}---\n\n{body}\n"
