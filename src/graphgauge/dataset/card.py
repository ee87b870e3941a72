"""The dataset card: a release's README, whose YAML header tells `datasets.load_dataset` where each split is."""

from importlib.resources import files
from typing import NamedTuple

import yaml

from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.set_specs import SetSpec
from graphgauge.catalog.templates import render
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.json_values import Json, JsonObject

from .manifest import Manifest, SplitRecord

_HEADER_FENCE = "---"


class Terms(NamedTuple):
    """The credit and licence of some source data. `terms` is open, copyleft or unknown."""

    source: str
    credit: str
    licence: str
    terms: str


def render_card(catalog: Catalog, manifest: Manifest, set_spec: SetSpec | None = None) -> str:
    """Return the text of a release's dataset card, with its header."""
    terms = terms_of(catalog, manifest)
    header: dict[str, Json] = {
        "pretty_name": "GraphGauge",
        "license": "other" if terms else "apache-2.0",
        "language": ["en"],
        "task_categories": ["question-answering", "text-generation"],
        "tags": ["graphs", "reasoning"],
        "configs": _configs(manifest),
    }
    baselines = {f"{suite}/{split}": _baseline_accuracy(record) for suite, split, record in manifest.splits()}
    shortcuts = {f"{suite}/{split}": _shortcut_accuracy(record) for suite, split, record in manifest.splits()}
    template = (files("graphgauge.dataset") / "card.md.jinja").read_text(encoding="utf-8")
    body = render(
        template,
        "the dataset card",
        manifest=manifest,
        suites=catalog.suites,
        set_spec=set_spec,
        terms=terms,
        baselines=baselines,
        shortcuts=shortcuts,
    )
    return _with_header(header, f"\n\n{body}\n")


def terms_of(catalog: Catalog, manifest: Manifest) -> list[Terms]:
    """Return the credits and licences of the data files that a release's rows are made from, without repeats."""
    found = []
    for source in _source_names(catalog, manifest):
        for file in getattr(catalog.sources.get(source), "files", ()):
            terms = Terms(source, file.credit or "The builder's own data.", file.licence or "Not stated.", file.terms)
            if terms not in found:
                found.append(terms)
    return found


def has_configs(card: str, manifest: Manifest) -> bool:
    """Tell whether a card's header leads to exactly the manifest's splits. The rest of it is its owner's to edit."""
    try:
        header = yaml.safe_load(card.split(_HEADER_FENCE)[1])
        return bool(header["configs"] == _configs(manifest))
    except (yaml.YAMLError, LookupError, TypeError):
        return False


def licensed(card: str, licence: str | None) -> tuple[str, str]:
    """Return a card with this licence in its header, and the licence's identifier. None keeps the card's own."""
    _, header_text, body = card.split(_HEADER_FENCE, 2)
    header = yaml.safe_load(header_text)
    identifier = (licence or str(header.get("license", "other"))).lower()
    if " " in identifier:
        raise GraphGaugeError(f"--license {licence}: give one of the Hub's identifiers, such as cc-by-4.0 or other.")
    return _with_header(header | {"license": identifier}, body), identifier


def _with_header(header: JsonObject, body: str) -> str:
    """Return a card's text: the header as fenced YAML, and then the body, which starts with its line break."""
    return f"{_HEADER_FENCE}\n{yaml.safe_dump(header, sort_keys=False)}{_HEADER_FENCE}{body}"


def _configs(manifest: Manifest) -> list[JsonObject]:
    """Return the header's `configs`: one for each suite, with the pattern of each split's files.

    A set has one of its own before those, whose splits are its skills.
    """
    configs: list[JsonObject] = []
    if item_set := manifest.item_set:
        by_skill = [{"split": skill, "path": paths} for skill, paths in item_set.files.items()]
        configs.append({"config_name": item_set.name, "default": True, "data_files": by_skill})
    for suite, record in manifest.suites.items():
        data_files = [{"split": split, "path": f"{suite}/{split}-*.parquet"} for split in record.splits]
        configs.append({"config_name": suite, "data_files": data_files})
    return configs


def _baseline_accuracy(split: SplitRecord) -> float:
    """Return the share of a split's rows that their tasks' best constant answers pass."""
    return sum(task.rows * task.baseline.accuracy for task in split.tasks.values()) / split.rows


def _shortcut_accuracy(split: SplitRecord) -> float:
    """Return the share of a split's rows that their tasks' best cheap policies pass."""
    return sum(task.rows * (task.shortcut or task.baseline).accuracy for task in split.tasks.values()) / split.rows


def _source_names(catalog: Catalog, manifest: Manifest) -> list[str]:
    """Return the names of the sources that a release's rows are made from."""
    names = []
    for suite, split, record in manifest.splits():
        for task in record.tasks:
            names += catalog.sources_drawn_from(suite, split, task)
    return list(dict.fromkeys(names))
