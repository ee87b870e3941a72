"""The command `compare`."""

from pathlib import Path
from typing import Annotated

import typer

from .options import AsJson, release_option
from .printing import print_json

_A_HELP = "A results folder, several joined by +, or a part: DIR:KEY=VALUE,KEY=VALUE. A key is one of `list keys`."
_B_HELP = "The others, each compared with A. A folder of several models stands for all of them."


def compare(
    a: Annotated[str, typer.Argument(metavar="A", help=_A_HELP)],
    others: Annotated[list[str], typer.Argument(metavar="B...", help=_B_HELP)],
    metric: Annotated[str, typer.Option(metavar="NAME", help="One of `graphgauge list metrics`.")] = "accuracy",
    release: Annotated[Path | None, release_option("Needed only if the release has moved.")] = None,
    as_json: AsJson = False,
) -> None:
    """Say whether models, runs or variants really differ, on the problems that they share."""
    from graphgauge.comparing.comparison import FORMAT_VERSION, compare
    from graphgauge.comparing.display import show_one, show_several, warn_about

    comparisons = compare(a, others, release, metric)
    warn_about(comparisons)
    is_one = len(comparisons) == 1
    if as_json:
        print_json(comparisons[0] if is_one else {"format_version": FORMAT_VERSION, "comparisons": comparisons})
    elif is_one:
        show_one(comparisons[0])
    else:
        show_several(comparisons)
