import pytest

from graphgauge.cli import app


@pytest.mark.parametrize("command", [command.name for command in app.registered_commands])
def test_help_has_an_example(cli, command):
    assert f"Example:\n    graphgauge {command} " in cli(command, "--help").out


@pytest.mark.parametrize("kind", ["suites", "tasks", "constraints"])
def test_list_names_every_spec(cli, catalog, kind):
    assert [entry["name"] for entry in cli("list", kind, "--json").json] == sorted(catalog.table(kind))
    assert all(name in cli("list", kind).out for name in catalog.table(kind))


@pytest.mark.parametrize("kind", ["rules", "encodings", "prompts", "answers", "sources", "recipes", "measures"])
def test_every_other_kind_can_be_listed(cli, kind):
    entries = cli("list", kind, "--json").json
    printed = cli("list", kind).out
    assert entries
    assert all(entry["name"] in printed and "definition" in entry for entry in entries)


def test_show_prints_an_item_with_its_reference(cli, rows):
    shown = cli("show", "graphinstruct", "--split", "test", "--task", "degree").out
    assert rows[0]["prompt"] in shown and rows[0]["reference"] in shown


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["list", "task"], "Did you mean 'tasks'?"),
        (["show", "graph_instruct"], "Did you mean 'graphinstruct'?"),
        (["show", "graphinstruct", "--variant", "edge_list"], "KEY=VALUE"),
        (["verify", "nowhere"], "nowhere: there is no such folder"),
        (["lint", "nowhere"], "nowhere: no such file or folder"),
    ],
)
def test_bad_input_gets_one_message(cli, args, words):
    assert words in cli(*args).refusal
