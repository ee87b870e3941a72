"""The command line. Each command imports what it needs when it runs, so that `--help` is quick."""

import io
import os
import signal
import sys
from typing import Annotated

import typer

from graphgauge.core.errors import GraphGaugeError
from graphgauge.files.terminal import say

from . import browse, labels, models, options, releases, results, training

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"graphgauge {version('graphgauge')}")
        raise typer.Exit


@app.callback(epilog="Example: graphgauge eval graphinstruct --model baseline --out runs/baseline")
def graphgauge(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Test and train language models on graphs."""


for _name, _command, _example in (
    ("list", browse.list_specs, "list tasks"),
    ("show", browse.show, "show graphinstruct --task max_flow"),
    ("new", browse.new, "new my-suite --kind question"),
    ("lint", browse.lint, "lint my_specs"),
    ("build", releases.build, "build graphinstruct --split test --out release"),
    ("verify", releases.verify, "verify release"),
    ("publish", releases.publish, "publish release --repo me/graphgauge --dry-run"),
    ("validate", results.validate, "validate replies.jsonl --release release --out results"),
    ("query", results.query, 'query "SELECT task, count(*) FROM items GROUP BY task" --release release'),
    ("audit", labels.audit, "audit questions.jsonl"),
    ("eval", models.evaluate, "eval graphinstruct --model NAME --base-url http://127.0.0.1:8000/v1 --out runs/a"),
    ("report", results.report, "report runs/a runs/b --out report.html"),
    ("compare", results.compare, "compare runs/a:labels=integers runs/a:labels=letters"),
    ("export", models.export, "export graphinstruct --format openai --model NAME --out batch"),
    ("train", training.train, "train graphlm --model HuggingFaceTB/SmolLM2-135M-Instruct --limit 20 --out trained"),
    ("polish", models.polish, "polish text2graph --task er --limit 100 --model NAME --out polished"),
):
    app.command(_name, epilog=f"\b\nExample:\n  graphgauge {_example}")(_command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Being told to stop should clean up as Ctrl-C does.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        app(prog_name="graphgauge")
    except GraphGaugeError as error:
        sys.exit(options.refused(error))
    finally:
        try:
            sys.stdout.flush()
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
