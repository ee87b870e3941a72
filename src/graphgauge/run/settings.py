"""What decides a run's replies, and what only decides how they are fetched."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from graphgauge.catalog.catalog import Catalog
from graphgauge.core.errors import GraphGaugeError, some, unknown
from graphgauge.dataset.items import Selection

STRATEGIES = ("direct", "iterative", "program", "dpr", "dpr-short")


class Decoding(BaseModel):
    """What is None is left to the preset, and then to the provider."""

    model_config = ConfigDict(frozen=True)

    preset: str | None = None
    temperature: float | None = None
    top_p: float | None = None
    max_tokens: int | None = None
    extra_body: dict[str, Any] = {}

    @classmethod
    def from_flags(
        cls,
        preset: str | None,
        temperature: float | None,
        top_p: float | None,
        max_tokens: int | None,
        extra: str | None,
    ) -> "Decoding":
        if preset not in (None, "paper"):
            raise GraphGaugeError(unknown("preset", preset, ["paper"]))
        try:
            body = dict(json.loads(extra or "{}").items())
            json.dumps(body, allow_nan=False)
        except (ValueError, AttributeError):
            raise GraphGaugeError("""--extra-body is not a JSON object. Write it as '{"top_k": 10}'.""") from None
        if taken := body.keys() & {"model", "messages", "n", "stream"}:
            raise GraphGaugeError(f"--extra-body cannot set {min(taken)!r}, which GraphGauge sets. Leave it out.")
        return cls(preset=preset, temperature=temperature, top_p=top_p, max_tokens=max_tokens, extra_body=body)

    def by_suite(self, selection: Selection) -> dict[str, dict[str, Any]]:
        """Return the settings for each suite of the selected items."""
        return {suite: self.of_suite(selection.catalog, suite) for suite, _ in selection.splits}

    def of_suite(self, catalog: Catalog, suite: str) -> dict[str, Any]:
        """The fields of a request's body."""
        paper = catalog.suites[suite].paper_decoding.model_dump(exclude_none=True) if self.preset else {}
        return paper | self.model_dump(exclude={"preset", "extra_body"}, exclude_none=True) | self.extra_body


class Settings(BaseModel):
    """`run.json`: all that decides a run's replies. A run is resumed only with the same."""

    model_config = ConfigDict(frozen=True)

    format_version: Literal[1] = 1
    model: str
    strategy: str = "direct"
    samples: int = 1
    rounds: int = 1
    describer: str | None = None
    python_tool: bool = False
    decoding: Decoding = Decoding()
    items: dict[str, Any] = {}
    """The suite, seed and selectors, or the digests of the release that was given."""

    def check(self) -> None:
        if self.strategy not in STRATEGIES:
            raise GraphGaugeError(unknown("strategy", self.strategy, STRATEGIES))
        flags = (
            ("--rounds", self.rounds != 1, ("iterative",)),
            ("--describer", self.describer, ("dpr", "dpr-short")),
            ("--python-tool", self.python_tool, ("dpr",)),
        )
        for flag, given, strategies in flags:
            if given and self.strategy not in strategies:
                raise GraphGaugeError(f"{flag} is for --strategy {' or '.join(strategies)}. Add that, or leave it out.")


@dataclass(frozen=True)
class Connection:
    base_url: str | None = None
    concurrency: int = 16
    per_minute: float | None = None
    retries: int = 5
    timeout: float = 600
    most_tokens: int | None = None


def differences(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[str]:
    found = []
    for key in {**old, **new}:
        if isinstance(old.get(key), dict) and isinstance(new.get(key), dict):
            found += differences(old[key], new[key])
        elif old.get(key) != new.get(key):
            found.append(f"{key} was {str(old.get(key))[:60]} and is now {str(new.get(key))[:60]}")
    return found


def other_settings(out: Path, changed: list[str]) -> GraphGaugeError:
    return GraphGaugeError(
        f"{out}: it holds a run with other settings: {some(changed, 3)}. Repeat those, or choose another --out."
    )
