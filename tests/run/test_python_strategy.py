"""How `--strategy python` runs a model's code, and when it stops."""

import json
import re
from types import SimpleNamespace

import networkx as nx
import pytest
from graphgauge.verifiers.sandbox import client

import graphgauge as gg
from faulty_server import completion, serving, text_of
from graphgauge.core.completion import ToolCall
from graphgauge.core.item import Item
from graphgauge.run.strategies.python import Python
from graphgauge.run.strategies.strategy import Exchange, Finish, Options
from graphgauge.run.survey import survey_one_size
from written_reports import table_in

pytestmark = pytest.mark.usefixtures("sandbox")

STAR = gg.ask("degree", nx.star_graph(3), node=0)


def block(code, language="python"):
    return f"```{language}\n{code}\n```"


def call(code, call_id="a"):
    return ToolCall(call_id, "run_python", json.dumps({"code": code}))


@pytest.fixture
def play(catalog):
    """Give the strategy these replies in turn, and return its next move. A list is a reply of tool calls."""
    strategy = Python(Options(), catalog, catalog)

    def play(*replies, row=STAR, **of_the_last):
        exchanges = []
        for number, reply in enumerate(replies, 1):
            request = strategy.next_move(Item(row), exchanges)
            is_text = isinstance(reply, str)
            exchange = Exchange(request, reply) if is_text else Exchange(request, "", "tool_calls", reply)
            exchanges.append(exchange._replace(**of_the_last) if number == len(replies) else exchange)
        return strategy.next_move(Item(row), exchanges)

    return play


def last_said(move):
    return move.messages[-1]["content"]


@pytest.mark.parametrize(
    ("reply", "printed"),
    [
        (block('print(G.degree(args["node"]))'), "3"),
        (block("x = 'a'\nx * 2"), "'aa'"),
        (block("x = 4\nx") + "\nand then\n" + block("x + 1", "py"), "4\n5"),
        (block("print(6)", ""), "6"),
        (block("[1]", "json") + "\n" + block("7", "Python3"), "7"),
        ("1. Run this:\r\n   ```python\r\n   if G:\r\n       print(8)\r\n   ```", "8"),
        ("I will write a ```python block.\n" + block("9"), "9"),
        (f"<think>{block('print(1)')}</think>{block('print(2)')}", "2"),
        (block("len(G)") + "\n<answer>2</answer>", "4"),
        (block("print(1)\nexit_now = __import__('sys').exit\nexit_now()\nprint(2)"), "1"),
    ],
)
def test_code_is_run_as_models_write_it(play, reply, printed):
    assert last_said(play(reply)).startswith(f"The code printed:\n\n{printed}\n\nRun more code")


@pytest.mark.parametrize(
    "reply",
    [
        "<answer>3</answer>",
        f"<think>{block('print(1)')}</think>It is 3.",
        f"{block('print(1)')}</think><answer>3</answer>",
        f"<think>{block('print(1)')}",
        f"<answer>\n{block('G = nx.path_graph(3)')}\n</answer>",
        block("<answer>3</answer>"),
        block("[0, 1]", ""),
        "",
    ],
)
def test_reasoning_and_answers_are_not_run(play, reply):
    assert play(reply).answer.reply == reply


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (block("def f():\n    return G[9]\nf()"), "Line 3 of the code: f()\nLine 2 of the code: return G[9]\nKeyError"),
        (block("print(5)") + block("\nx = ("), "5\n\nThe code failed:\nLine 2 of block 2: x = (\nSyntaxError"),
        (block("x = 1"), "printed nothing"),
        (
            block("print('so far')\nwhile True: __import__('time').sleep(9)"),
            "so far\n\nThe code was stopped: the code's time",
        ),
        (block("while True: print('x' * 99)"), "prints without end"),
        (block("bytearray(10**10)"), "memory"),
        ("```python\nprint(1)\nprint(", "that block was not run"),
    ],
)
def test_the_model_is_told_what_went_wrong(play, monkeypatch, reply, words):
    if "sleep" in reply:
        monkeypatch.setenv("GRAPHGAUGE_MAX_CODE_SECONDS", "1")
    assert words in last_said(play(reply))


def test_each_run_starts_afresh_and_a_replay_prints_the_same(play):
    assert "name 'x' is not defined" in last_said(play(block("x = 1"), block("x")))
    assert "printed:\n\n4\n" in last_said(play(block("G.clear()"), block("len(G)")))
    chance = block("import random\nrandom.random(), set('abcdefgh')")
    twice = play(chance, chance)
    assert twice == play(chance, chance)
    assert twice.messages[2]["content"].split("\n")[2] != last_said(twice).split("\n")[2]


def test_long_output_keeps_its_two_ends(play):
    said = last_said(play(block("print('start', 'x' * 99_990, 'end')")))
    assert re.search(r"start x+\n\[.* 70000 characters are left out here.\]\nx+ end", said)


def test_an_answer_on_the_largest_graph_is_shown_whole(play):
    row = gg.ask("list_edges", nx.path_graph(2048))
    said = last_said(play(block("import json\nprint(json.dumps(list(G.edges), indent=2))"), row=row))
    assert len(json.loads(said.split("\n\n")[1])) == 2047


def test_each_tool_call_gets_its_own_message(play):
    calls = [
        call("len(G)"),
        ToolCall("b", "search", '{"code": "1"}'),
        ToolCall("c", "run_python", '{"code": "print('),
        ToolCall("d", "run_python", '["print(1)"]'),
        ToolCall("e", "run_python", '{"code": "x = 5\nx"}'),
    ]
    move = play(calls, reasoning="Let me count.")
    _, calling, *results = move.messages
    assert (
        [sent["id"] for sent in calling["tool_calls"]] == [result["tool_call_id"] for result in results] == [*"abcde"]
    )
    assert all(isinstance(json.loads(sent["function"]["arguments"]), dict) for sent in calling["tool_calls"])
    assert calling["reasoning_content"] == "Let me count." and move.tools
    for result, words in zip(results, ["\n4", "no tool named `search`", "not JSON", "not JSON", "\n5\n"], strict=True):
        assert result["role"] == "tool" and words in result["content"]


def test_calls_without_ids_get_some_and_too_many_are_not_run(play):
    results = play([call("1", "")] * 9).messages[2:]
    assert len({result["tool_call_id"] for result in results}) == 9
    assert ["not run" in result["content"] for result in results] == [False] * 8 + [True]


@pytest.mark.parametrize("reply", [block("1"), [call("1")]])
def test_a_model_that_never_stops_is_told_to_answer(play, catalog, reply):
    most = Python(Options(), catalog, catalog).most_requests()
    assert "1 more time at most" in last_said(play(*[reply] * (most - 2)))
    assert "No more code will be run" in last_said(play(*[reply] * (most - 1)))
    assert isinstance(play(*[reply] * most), Finish)


@pytest.mark.parametrize(
    ("last", "finish_reason", "is_scored"),
    [
        ("That confirms it.", "stop", False),
        ("So the degree is 3.", "stop", True),
        (block("print(3)") + "<answer>3</answer>", "stop", True),
        ("I was wrong, since", "length", True),
    ],
)
def test_a_first_guess_stands_only_if_no_other_answer_follows(play, last, finish_reason, is_scored):
    guess = block("1") + "<answer>2</answer>"
    assert play(guess, last, finish_reason=finish_reason).answer.reply == (last if is_scored else guess)


def test_code_that_would_print_the_tags_is_no_answer(play):
    assert "<answer>4</answer>" in last_said(play(block("1"), block("print(f'<answer>{len(G)}</answer>')")))


def test_where_the_answer_is_a_program_one_may_be_tried_first(play):
    (row,) = gg.generate("text2graph", split="test_code", tasks="complete", limit=1)
    trial = block("G = nx.complete_graph(4)\nG.size()")
    assert "printed:\n\n6" in last_said(play(trial, row=row))
    assert play(trial, row["reference"], row=row).answer.reply == row["reference"]
    assert play(trial, "It works.", row=row).answer.reply == trial


def calling(code, **more):
    reply = completion(None, "tool_calls")
    function = {"name": "run_python", "arguments": json.dumps({"code": code})}
    reply["choices"][0]["message"] |= {"tool_calls": [{"id": "a", "type": "function", "function": function}], **more}
    return 200, reply


def right_only_with_the_tool(body):
    """Play a model that calls the tool on a directed graph, writes a block on any other, and otherwise guesses."""
    last = text_of(body["messages"][-1])
    if printed := re.match(r"The code printed:\n\n(.*)", last):
        return f"<answer>{printed[1]}</answer>"
    if "you may run Python" not in last:
        return "<answer>[]</answer>"
    code = 'list(G[args["node"]])'
    return calling(code) if "DiGraph" in last and body["tools"] else block(code)


def test_compare_and_the_report_show_what_the_tool_is_worth(cli, tmp_path):
    items = ["graphinstruct@1", "--split", "test", "--task", "neighbors", "--limit", 6, "--workers", 1]
    runs = [tmp_path / "direct", tmp_path / "python"]
    with serving(right_only_with_the_tool) as server:
        for run in runs:
            cli("eval", *items, "--model", "m", "--strategy", run.name, "--base-url", server.url, "--out", run)
    assert len(server.requests) == 6 + 12
    assert {body["messages"][-1]["role"] for body in server.requests if body["messages"][1:]} == {"user", "tool"}
    assert re.search(
        r"A is m in .*B is m \(python\) in .*overall +6 +0.0% +100.0% +\+100.0%", cli("compare", *runs).out, re.S
    )
    cli("report", *runs, "--out", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text()
    assert list(table_in(page, "leaderboard")) == ["m (python)", "m"]


def test_a_resumed_run_asks_and_runs_again_only_what_is_unfinished(cli, release, tmp_path, monkeypatch):
    refused = []

    def answer(body):
        messages = body["messages"]
        if not messages[1:]:
            return calling('G.degree(args["node"])', reasoning_content="Hm.")
        if "reasoning_content" in messages[1]:
            return 400, {"error": {"message": "'messages.1': property 'reasoning_content' is unsupported"}}
        if not refused:
            refused.append(messages)
            return 500, {}
        return right_only_with_the_tool(body)

    items = ["--release", release, "--split", "test", "--task", "degree", "--limit", 3, "--workers", 1]
    with serving(answer) as server:
        flags = ["--model", "m", "--strategy", "python", "--base-url", server.url, "--retries", 0, "--json"]
        assert cli("eval", *items, *flags, "--out", tmp_path).json["correct"] == 2
        server.requests.clear()
        runs = []
        run_cells = client.run_cells
        monkeypatch.setattr(client, "run_cells", lambda *args: runs.append(args) or run_cells(*args))
        assert cli("eval", *items, *flags, "--out", tmp_path).json["correct"] == 3
    assert len(runs) == 1 and server.requests[-1]["messages"] == refused[0]


def test_pictures_are_asked_directly_and_a_machine_without_a_sandbox_is_refused(catalog, monkeypatch):
    strategy = Python(Options(), catalog, catalog)
    (text,) = gg.generate("graphinstruct", split="test", tasks="degree", limit=1)
    picture = text | {"id": "picture", "variant": '{"encoding": "picture"}'}
    assert survey_one_size(catalog, [text, picture], strategy, is_first=True) == {"picture"}
    monkeypatch.setattr(client, "_idle", client.defaultdict(list))
    monkeypatch.setattr(client, "sys", SimpleNamespace(platform="darwin"))
    with pytest.raises(gg.GraphGaugeError, match=r"this is darwin.*choose another --strategy"):
        survey_one_size(catalog, [text], strategy, is_first=True)
