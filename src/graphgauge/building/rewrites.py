"""Decide which version of the reverse parser proves a catalog's rows, and check the rewrites that version 1 lets by.

Version 1 passes over words that it does not know. The rewrites that it kept still build, with a warning.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from graphgauge.builders.generation.rewrites import stored_rewrites
from graphgauge.catalog.catalog import Catalog
from graphgauge.catalog.generation_specs import PARSER_VERSION, GenerationTaskSpec, ParserVersion
from graphgauge.catalog.spec_file import read_raw_spec
from graphgauge.catalog.versions import specs_folder, specs_version
from graphgauge.core.errors import GraphGaugeError, ProofError
from graphgauge.core.releases import frozen_releases
from graphgauge.files.terminal import say
from graphgauge.verifiers.readback.instructions.composed import is_composed
from graphgauge.verifiers.readback.instructions.parsing import parse_instruction

from .run_records import RUN_SETTINGS, recorded_items


class _Refusal(NamedTuple):
    rewrite: str
    reason: str


@lru_cache(maxsize=8)
def proving_version(catalog: Catalog) -> ParserVersion:
    """Return the version that proof 1 uses, which cannot see where a row's instruction came from.

    It is 1 beside old rewrites. It is 1 with a user's frame too, since Jinja can turn a clause into any words.
    """
    built_in = (path for release in (None, *frozen_releases()) for path in specs_folder(release).glob("frames/*.yaml"))
    templates = {read_raw_spec(path).data["template"] for path in built_in}
    has_own_frames = any(frame.template not in templates for frame in catalog.frames.values())
    return 1 if has_own_frames or _old_sets(catalog) else PARSER_VERSION


def check_stored_rewrites(catalog: Catalog, suites: Sequence[str]) -> None:
    """Check the stored rewrites where the proofs will not: warn once of old ones that are refused, and stop at new."""
    kinds = {catalog.tasks[task].kind for suite in suites for task in catalog.suites[suite].tasks}
    if not catalog.rewrites or "generation" not in kinds:
        return
    _warn_of_other_versions(catalog)
    if proving_version(catalog) < PARSER_VERSION:
        _check_stored(catalog)


@lru_cache(maxsize=4)
def _warn_of_other_versions(catalog: Catalog) -> None:
    """Warn, once, of rewrites that `polish` made for another version. They match none of this one's own wording."""
    for origin in catalog.rewrites.origins.values():
        polished = recorded_items(origin.path.parent.parent / RUN_SETTINGS)
        if "version" in polished and polished["version"] != specs_version(catalog.release):
            say(
                f"Warning: {origin.path}: these are rewrites of version {polished['version']}, and any instruction "
                "that is worded otherwise in this one is left as it is. Name that version, as in "
                f"text2graph@{polished['version']}, or run `graphgauge polish` again.",
                aside=True,
            )


def warn_of_released_rewrites(catalog: Catalog, rows: Iterable[Mapping[str, Any]]) -> None:
    """Give one warning for the rows of a release, which holds the specs of its rewrites but not their files."""
    if not _old_sets(catalog):
        return
    tasks = {
        row["prompt"].partition("\n\n")[0]: row["task"]
        for row in rows
        if catalog.tasks[row["task"]].kind == "generation"
    }
    refusals = [refusal for text, task in tasks.items() if (refusal := _refusal(catalog, [task], text))]
    _warn(catalog, refusals, f"{len(tasks):,} instructions")


@lru_cache(maxsize=4)
def _check_stored(catalog: Catalog) -> None:
    """Check them all. It is cached so that a job which plans twice warns once."""
    rewrites = stored_rewrites(catalog)
    old_sets = _old_sets(catalog)
    refusals = []
    for instruction, (text, held_by) in rewrites.items():
        if refusal := _refusal(catalog, _likely_tasks(catalog, instruction), text):
            if held_by not in old_sets:
                raise GraphGaugeError(
                    f"{catalog.rewrites.at(held_by, 'files')}: {text!r} is refused, since {refusal.reason}. "
                    "Mend or remove that rewrite."
                )
            refusals.append(refusal)
    _warn(catalog, refusals, f"{len(rewrites):,} stored rewrites")


def _old_sets(catalog: Catalog) -> list[str]:
    return [name for name, spec in catalog.rewrites.items() if spec.parser_version < PARSER_VERSION]


def _likely_tasks(catalog: Catalog, instruction: str) -> list[str]:
    """List the tasks in whose voice an instruction is, or else those whose things it names, or else all.

    A rewrite is stored without its task.
    """
    tasks = {name: task for name, task in catalog.tasks.items() if isinstance(task, GenerationTaskSpec)}
    by_voice = [name for name in tasks if is_composed(catalog, name, instruction)]
    by_thing = [name for name, task in tasks.items() if any(thing in instruction for thing in task.things)]
    return by_voice or by_thing or list(tasks)


def _refusal(catalog: Catalog, tasks: Sequence[str], text: str) -> _Refusal | None:
    """Say why a text is refused now, if version 1 reads it for one of these tasks and today's reads it for none."""
    reasons = {}
    for task in tasks:
        if (reason := _parse_error(catalog, task, text, PARSER_VERSION)) is None:
            return None
        reasons[task] = reason
    for task, reason in reasons.items():
        if _parse_error(catalog, task, text, 1) is None:
            return _Refusal(text, reason)
    return None


def _parse_error(catalog: Catalog, task: str, text: str, version: ParserVersion) -> str | None:
    try:
        parse_instruction(catalog, task, text, version)
    except ProofError as error:
        return str(error)
    return None


def _warn(catalog: Catalog, refusals: Sequence[_Refusal], whole: str) -> None:
    if not refusals:
        return
    files = ", ".join(str(catalog.rewrites.origins[name].path) for name in _old_sets(catalog))
    example = refusals[0]
    say(
        f"Warning: {files}: {len(refusals):,} of the {whole} would now be refused. An earlier GraphGauge kept them "
        "without checking every word, so they are still used, but they may ask for something that is not graded. "
        f"One is {example.rewrite!r}: {example.reason}. "
        "To replace them, run `graphgauge polish` again, and build anew.",
        aside=True,
    )
