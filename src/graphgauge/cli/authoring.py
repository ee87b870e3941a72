"""The commands for those who write specs: `new` and `lint`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.terminal import say

from .options import AsJson, Plugins
from .printing import print_json


def new(
    folder: Annotated[Path, typer.Argument(metavar="NAME", help="Of the suite, and of the folder to write.")],
    kind: Annotated[str, typer.Option(metavar="KIND", help="question, dynamic, generation or design.")] = "question",
) -> None:
    """Write a folder with a working suite, to edit."""
    from graphgauge.starters.writing import write_starter

    files = write_starter(folder, kind)
    suite = folder.name
    quoted_folder = shlex.quote(str(folder))
    say(f"Wrote {', '.join(files)} in {folder}. Edit them, and then run:\n")
    say(f"  graphgauge lint {quoted_folder}")
    say(f"  graphgauge show {suite} --specs {quoted_folder}")
    say(f"  graphgauge eval {suite} --specs {quoted_folder} --model baseline --out runs/{suite}")


def lint(
    path: Annotated[
        Path | None,
        typer.Argument(metavar="[PATH]", help="A spec or a folder of specs. By default, the installed ones."),
    ] = None,
    plugins: Plugins = None,
    as_json: AsJson = False,
) -> None:
    """Check specs, run their examples, and warn of tasks that give points away."""
    from graphgauge.lint import run
    from graphgauge.run.strategies import all_strategies
    from graphgauge.views.checking import known_values, lint_views

    findings = run.lint(path, plugins or ())
    folders = [run.spec_folder_of(path)] if path else []
    view_faults = lint_views(
        folders, path, lambda: known_values(folders, plugins or (), all_strategies()), not findings.faults
    )
    findings = findings._replace(faults=list(dict.fromkeys([*findings.faults, *view_faults])))
    for warning in findings.warnings:
        say(f"Warning: {warning}", aside=True)
    if as_json:
        warnings = {"warnings": findings.warnings} if findings.warnings else {}
        print_json({"specs": findings.specs, "faults": findings.faults, **warnings})
    elif not findings.faults:
        noun = "specs" if findings.specs > 1 else "spec"
        say(f"No faults in {findings.specs} {noun}.")
    if findings.faults:
        # Each fault is printed as an error of its own.
        raise GraphGaugeError("\nError: ".join(findings.faults))
