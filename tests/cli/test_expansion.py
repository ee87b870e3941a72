"""A group of options is declared once, and each command offers all of it or a part."""

from dataclasses import dataclass
from typing import Annotated

import pytest
import typer
from typer.testing import CliRunner

from graphgauge.cli.expansion import Only, Without, expand_groups


@dataclass(frozen=True)
class Size:
    nodes: Annotated[int, typer.Option(min=1)] = 5
    edges: Annotated[int, typer.Option("--links")] = 4


def invoke(group, *args):
    """Run a command that takes an argument and this group, and prints what it gets."""

    def command(name: str, *, size: group) -> None:
        print(name, size)

    app = typer.Typer()
    app.command()(expand_groups(command))
    return CliRunner().invoke(app, args)


def test_a_command_gets_its_group_as_one_object():
    assert invoke(Size, "ring", "--links", "9").output == "ring Size(nodes=5, edges=9)\n"


def test_an_option_of_a_group_keeps_its_checks():
    assert invoke(Size, "ring", "--nodes", "0").exit_code == 2


@pytest.mark.parametrize("part", [Only("nodes"), Without("edges")])
def test_a_field_that_is_not_offered_keeps_its_default(part):
    assert invoke(Annotated[Size, part], "ring", "--nodes", "7").output == "ring Size(nodes=7, edges=4)\n"
    assert invoke(Annotated[Size, part], "ring", "--links", "9").exit_code == 2
