"""The command that checks someone else's labels."""

from pathlib import Path
from typing import Annotated

import typer

from graphgauge.files.terminal import say, table

from . import options as o


def audit(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Rows of `task`, `graph`, `args` and `truth`.")],
    skip_invalid: Annotated[bool, typer.Option("--skip-invalid", help="Skip and count broken rows.")] = False,
    specs: o.Specs = None,
    plugins: o.Plugins = None,
    as_json: o.Json = False,
) -> None:
    """Check labelled questions, and list the wrong labels."""
    from graphgauge.building.audit import audit
    from graphgauge.loading.opening import open_catalog

    found = audit(open_catalog(specs or (), plugins or ()), file, skip_invalid)
    if as_json:
        o.print_json(found.to_json())
        return
    if found.wrong:
        rows = ([w["place"], w["id"], w["task"], str(w["label"])[:40], w["reason"]] for w in found.wrong)
        say(table(["place", "id", "task", "label", "why it is wrong"], rows) + "\n")
    if found.refused:
        say(table(["place", "id", "task", "why it cannot be asked"], (list(r.values()) for r in found.refused)) + "\n")
    say(f"Checked {found.checked:,} of {found.rows:,} rows. Wrong labels: {len(found.wrong):,}.")
    if found.not_checked:
        reasons = ", ".join(f"{count:,} {reason}" for reason, count in found.not_checked.most_common())
        say(f"Not checked: {found.not_checked.total():,} ({reasons}).")
