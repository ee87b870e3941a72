"""The command line. Each command imports what it needs when it runs, so that `--help` is quick."""

import io
import os
import signal
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.terminal import say

from . import (
    auditing,
    authoring,
    comparing,
    exporting,
    listing,
    models,
    plotting,
    releases,
    results,
    showing,
    tables,
    training,
    validating,
)
from .expansion import expand_groups
from .printing import REFUSED, print_error

# By the shell's convention, a process that a signal ends has this status plus the signal's number.
_SIGNALLED = 128

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


def _print_version(wanted: bool) -> None:
    """Print the version and exit, if `--version` was given."""
    if wanted:
        from importlib.metadata import version

        say(f"graphgauge {version('graphgauge')}")
        raise typer.Exit


@app.callback(epilog="Example: graphgauge eval gauge --model shortcut --out runs/shortcut")
def graphgauge(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Test and train language models on graphs."""


def _add_command(name: str, command: Callable[..., None], example: str) -> None:
    """Add a command. Its help is its docstring, and ends with an example that has these arguments."""
    # A paragraph that starts with \b is not wrapped.
    app.command(name, epilog=f"\b\nExample:\n  graphgauge {name} {example}")(expand_groups(command))


_add_command("list", listing.list_specs, "tasks")
_add_command("show", showing.show, "graphinstruct --task max_flow")
_add_command("new", authoring.new, "my-suite --kind question")
_add_command("lint", authoring.lint, "my_specs")
_add_command("build", releases.build, "graphinstruct --split test --out release")
_add_command("verify", releases.verify, "release")
_add_command("publish", releases.publish, "release --repo me/graphgauge --dry-run")
_add_command("validate", validating.validate, "replies.jsonl --release release --out results")
_add_command("query", results.query, '"SELECT task, count(*) FROM items GROUP BY task" --release release')
_add_command("audit", auditing.audit, "questions.jsonl")
_add_command("eval", models.evaluate, "gauge --model NAME --base-url http://127.0.0.1:8000/v1 --out runs/a")
_add_command("table", tables.table, "runs/a runs/b --rows task --format latex")
_add_command("report", results.report, "runs/a runs/b --out report.html")
_add_command("plot", plotting.plot, "runs/a runs/b --view by_skill --out skills.pdf")
_add_command("compare", comparing.compare, "runs/a runs/b runs/c")
_add_command("export", exporting.export, "graphinstruct --format openai --model NAME --out batch")
_add_command("train", training.train, "graphlm --model HuggingFaceTB/SmolLM2-135M-Instruct --limit 20 --out trained")
_add_command("polish", models.polish, "text2graph --task er --limit 100 --model NAME --out polished")


def main() -> None:
    """Run the command in `sys.argv`. Bad input ends it with one message, and no traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Being told to stop should clean up as Ctrl-C does.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(_SIGNALLED + number))
    try:
        app(prog_name="graphgauge")
    except GraphGaugeError as error:
        print_error(error)
        sys.exit(REFUSED)
    finally:
        _flush_output()


def _flush_output() -> None:
    """Flush standard output. If its reader has gone, as `head` does, drop the rest without a complaint at exit."""
    try:
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
