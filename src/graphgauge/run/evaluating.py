"""The public function `evaluate`: the command `eval` from Python, which also takes a function as the model."""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from graphgauge.builders.problem import DEFAULT_SEED
from graphgauge.building.generating import catalogs_from_keywords, selectors_from_keywords
from graphgauge.core.errors import GraphGaugeError
from graphgauge.core.keywords import Names, Sizes, StrPath, StrPaths, names_of
from graphgauge.dataset.hub import release_folder_of
from graphgauge.dataset.items import choose_items
from graphgauge.results.summary_format import Summary
from graphgauge.score.display import warn_about

from . import jobs
from .defaults import DEFAULT_CONCURRENCY, DEFAULT_RETRIES, DEFAULT_TIMEOUT
from .function_model import ChatFunction, FunctionModel
from .prices import Price
from .record import SETTINGS
from .settings import Connection, Decoding, Settings, checked_settings


def evaluate(
    suite: Names,
    model: str | ChatFunction,
    *,
    out: StrPath,
    name: str | None = None,
    release: StrPath | None = None,
    skill: Names = None,
    split: Names = None,
    seed: int = DEFAULT_SEED,
    tasks: Names = None,
    difficulty: Names = None,
    nodes: Sizes = None,
    variant: Mapping[str, str | Iterable[str]] | None = None,
    limit: int | None = None,
    sample: int | None = None,
    ids: StrPath | Iterable[str] | None = None,
    samples: int = 1,
    climb: bool = False,
    system: str | None = None,
    strategy: str = "direct",
    rounds: int = 1,
    describer: str | None = None,
    python_tool: bool = False,
    base_url: str | None = None,
    preset: str | None = None,
    temperature: float | None = None,
    top_p: float | None = None,
    max_tokens: int | None = None,
    reasoning_effort: str | None = None,
    extra_body: Mapping[str, Any] | None = None,
    price: tuple[float, float] | str | None = None,
    stream: bool = False,
    concurrency: int | None = None,
    rpm: float | None = None,
    retries: int = DEFAULT_RETRIES,
    timeout: float = DEFAULT_TIMEOUT,
    max_total_tokens: int | None = None,
    workers: int = 1,
    specs: StrPaths = None,
    plugins: StrPaths = None,
) -> dict[str, Any]:
    """Ask a model the items of a set or some suites, grade its replies into the folder `out`, and return the summary.

    `model` is a name on the server at `base_url`, or a function from a list of chat messages to the reply's text,
    which may be `async`. The results call a function by `name`, or else by its own name.
    Calling this again with the same `out` asks only what is missing, so it resumes a run or makes it larger.
    The selectors are those of `generate`, and the other keywords are the flags of `graphgauge eval`.
    """
    default_concurrency = 1 if callable(model) else DEFAULT_CONCURRENCY
    with checked_settings():
        settings = Settings(
            model=_name_of(model, name),
            strategy=strategy,
            samples=samples,
            rounds=rounds,
            describer=describer,
            python_tool=python_tool,
            climb=climb,
            system=system,
            decoding=Decoding.from_flags(
                preset, temperature, top_p, max_tokens, reasoning_effort, _json_of(extra_body)
            ),
        )
        connection = Connection(
            base_url=base_url,
            concurrency=default_concurrency if concurrency is None else concurrency,
            rpm=rpm,
            retries=retries,
            timeout=timeout,
            max_total_tokens=max_total_tokens,
            stream=stream,
        )
    if not isinstance(out, str | os.PathLike):
        raise GraphGaugeError(f"out is {out!r}. Give a folder for the run.")
    folder = Path(out)
    items = choose_items(
        catalogs_from_keywords(specs, plugins),
        names_of(suite, "suite"),
        None if release is None else release_folder_of(release),
        selectors_from_keywords(split, tasks, difficulty, nodes, variant, limit, sample, ids, skill),
        seed,
        workers,
        folder / SETTINGS,
    )
    job = jobs.Job(items, settings, connection, _price_of(price))
    job.check()
    return dict(_run(job, model, folder))


def _run(job: jobs.Job, model: str | ChatFunction, out: Path) -> Summary:
    """Run a job and print its warnings. A run in which every request failed is an error."""
    function = None
    if callable(model):
        _refuse_what_only_a_server_takes(job)
        function = FunctionModel(model, job.settings.model, job.connection)
    summary = jobs.run_job(job, function, out) if function else jobs.run_on_named_model(job, out)
    warn_about(summary)
    if jobs.has_only_failures(summary):
        raise jobs.every_request_failed(out) from (function.last_exception if function else None)
    return summary


def _name_of(model: object, name: str | None) -> str:
    """Return the name under which a model's results are kept."""
    if callable(model):
        return name or getattr(model, "__name__", type(model).__name__)
    if not isinstance(model, str):
        raise GraphGaugeError(f"model is {model!r}. Give its name, or a function from chat messages to text.")
    if name is not None:
        raise GraphGaugeError("name is for a function. A model on a server goes by its own name, so leave it out.")
    return model


def _refuse_what_only_a_server_takes(job: jobs.Job) -> None:
    """Refuse the keywords that a function would never see, so that no result claims them."""
    given = job.settings.decoding.model_dump(exclude_defaults=True)
    given |= job.settings.model_dump(include={"describer"}, exclude_defaults=True)
    given |= job.connection.model_dump(include={"base_url", "stream", "timeout"}, exclude_defaults=True)
    if job.price:
        given["price"] = job.price
    if given:
        raise GraphGaugeError(f"{next(iter(given))} is for a model on a server. A function gets only the messages.")


def _json_of(extra_body: object) -> str | None:
    """Return the keyword `extra_body` as the flag would have it."""
    try:
        return extra_body if extra_body is None or isinstance(extra_body, str) else json.dumps(extra_body)
    except (TypeError, ValueError):
        raise GraphGaugeError(f"extra_body is {extra_body!r}. Give a dict that can be written as JSON.") from None


def _price_of(price: object) -> Price | None:
    """Read the keyword `price`: a pair of numbers, or the flag's text."""
    if price is None:
        return None
    return Price.parse(",".join(map(str, price)) if isinstance(price, tuple | list) else str(price))
