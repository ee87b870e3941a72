"""The command `validate`, which grades replies that were got elsewhere."""

import contextlib
import shutil
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from graphgauge.core.errors import GraphGaugeError
from graphgauge.results.summary_format import Summary

from .options import AsJson, CatalogOptions, CatalogOptionsWithoutData, ClusterOptions, SelectorOptions, release_option
from .printing import print_summary

if TYPE_CHECKING:
    from graphgauge.score.scoring import Grading
    from graphgauge.score.submissions.reply import Entries

# The subfolder in which a folder of results keeps a release of its own.
_RELEASE = "release"
_EARLIER_OUTPUT = "earlier results"


def validate(
    submissions: Annotated[
        list[Path],
        typer.Argument(metavar="SUBMISSION...", help="Files of replies, a run's folder, or - for standard input."),
    ],
    *,
    release: Annotated[Path | None, release_option("Without it, the items are built with the default seed.")] = None,
    set_name: Annotated[
        str | None, typer.Option("--set", metavar="NAME", help="Build this set, where the ids do not show it.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="A folder for the summary and the results.")] = None,
    selector_options: SelectorOptions,
    skip_invalid: Annotated[
        bool, typer.Option("--skip-invalid", help="Skip and count broken lines, unknown ids and conflicting replies.")
    ] = False,
    strict: Annotated[
        bool, typer.Option("--strict", help="Read only an answer that is marked as the prompt asked.")
    ] = False,
    steps: Annotated[bool, typer.Option("--check-steps", help="Check each line of reasoning in our form.")] = False,
    id_column: Annotated[str, typer.Option(metavar="NAME", help="The column or key that holds the id.")] = "id",
    response_column: Annotated[str, typer.Option(metavar="NAME", help="The one that holds the reply.")] = "response",
    cluster_options: ClusterOptions,
    catalog_options: CatalogOptionsWithoutData,
    as_json: AsJson = False,
) -> None:
    """Check and grade a submission, offline.

    A submission is JSON Lines, JSON (an array, a pandas frame, or a map from id to reply), CSV, TSV, Parquet or xlsx,
    perhaps gzipped. It may also be the batch results of OpenAI, Anthropic, Gemini, Bedrock or vLLM, or a log of Inspect
    or lm-eval.

    It covers the set or the splits that the submission touches, and an item without a reply counts against the score.
    """
    from graphgauge.core.registry import Registry
    from graphgauge.score.grading_spans import GradingRules
    from graphgauge.score.scoring import Grading
    from graphgauge.score.submissions.read import Columns, read_replies

    selectors = selector_options.to_selectors()
    run_name = out.resolve().name if out else ""
    rules = GradingRules(Registry(catalog_options.plugins or ()), run_name, skip_invalid, strict, steps)
    grading = Grading(rules, selectors, cluster_options.to_workers())
    columns = Columns(id_column, response_column)
    entries = (entry for path in submissions for entry in read_replies(path, columns))
    folder = next((path for path in submissions if path.is_dir()), None)
    if set_name is not None and (folder or release):
        raise GraphGaugeError(f"--set names what to build, and {release or folder} has its items. Leave out --set.")
    if folder:
        if len(submissions) > 1:
            raise GraphGaugeError(f"{folder}: a run's folder is graded alone. `graphgauge report` joins several.")
        summary = _score_run(folder, release, grading, out)
    elif release:
        summary = _score_on_release(release, entries, grading, out)
    else:
        summary = _score_on_rebuilt_items(catalog_options, entries, grading, out, set_name)
    print_summary(summary, out, as_json)


def _score_run(folder: Path, release: Path | None, grading: "Grading", out: Path | None) -> Summary:
    """Grade a run again on its own items, and return the summary. Its results are replaced only if it is also `out`."""
    from graphgauge.files.atomic import staged_files
    from graphgauge.files.output import locked_folder
    from graphgauge.run.grading_runs import stored_run_to_grade
    from graphgauge.run.journal import REPLIES
    from graphgauge.score.scoring import score

    is_in_place = out is not None and out.resolve() == folder.resolve()
    if is_in_place and grading.selectors.to_json():
        raise GraphGaugeError(f"{out}: the results of a part would replace those of the whole. Choose another --out.")
    its_release, (entries, grading) = stored_run_to_grade(folder, release, grading)
    if out and is_in_place:
        with locked_folder(out, REPLIES), staged_files(out) as stage:
            return score(its_release, entries, grading, stage, out)
    return _score_on_release(its_release.folder, entries, grading, out)


def _score_on_release(release: Path, entries: "Entries", grading: "Grading", out: Path | None) -> Summary:
    """Grade a submission on the items of a release, write the results to any `out`, and return the summary."""
    from graphgauge.dataset.stored import Release
    from graphgauge.files.output import output_folder
    from graphgauge.results.store import results_and_release_files, results_files
    from graphgauge.score.scoring import score

    if out is None:
        return score(Release(release), entries, grading, None, None)
    if release.resolve() == out.resolve() / _RELEASE:
        # The release is inside the folder that is about to be replaced, so the new folder needs a copy.
        with output_folder(out, _EARLIER_OUTPUT, results_and_release_files) as folder:
            copy = shutil.copytree(Release(release).folder, folder / _RELEASE)
            return score(Release(copy), entries, grading, folder, folder)
    with output_folder(out, _EARLIER_OUTPUT, results_files) as folder:
        return score(Release(release), entries, grading, folder, out)


def _score_on_rebuilt_items(
    catalog_options: CatalogOptions, entries: "Entries", grading: "Grading", out: Path | None, set_name: str | None
) -> Summary:
    """Build the items that a submission's ids name and grade it, keep both in any `out`, and return the summary."""
    from graphgauge.files.output import output_folder
    from graphgauge.parallel.workers import scratch_folder
    from graphgauge.results.store import results_and_release_files
    from graphgauge.score.rebuilding import rebuild_release
    from graphgauge.score.scoring import score

    with contextlib.ExitStack() as stack:
        folder = None
        # A cluster's workers do not see this machine's temporary folder.
        scratch_parent = Path() if grading.workers.scheduler else None
        if out:
            folder = stack.enter_context(output_folder(out, _EARLIER_OUTPUT, results_and_release_files))
            scratch_parent = folder.parent
        scratch = stack.enter_context(scratch_folder(scratch_parent))
        release_path = (folder or scratch) / _RELEASE
        catalogs = catalog_options.catalogs()
        release, entries, grading = rebuild_release(catalogs, entries, grading, release_path, scratch, set_name)
        return score(release, entries, grading, folder, folder)
