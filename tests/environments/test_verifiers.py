"""Episodes through Prime Intellect's verifiers, against a model on loopback."""

import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import graphgauge as gg
from asking import json_lines, tagged
from faulty_server import completion, serving, text_of
from graphgauge.rewards import reward
from graphgauge.run.messages import messages_of

vf = pytest.importorskip("verifiers.v1")

DEGREE = "graphinstruct/degree"
SETS = "graphinstruct/neighbors"


def environment(**taskset):
    env = vf.load_environment(vf.resolve_env_config({"taskset": {"id": "graphgauge-mix", **taskset}}))
    # The default runtime of verifiers is rented from an outside host.
    assert env.config.agent.runtime.type == "subprocess"
    return env


def answered(text, **more):
    """A server's answer with all the fields that verifiers insists on."""
    usage = {"prompt_tokens": 7, "completion_tokens": 3, "total_tokens": 10}
    about = {"id": "1", "object": "chat.completion", "created": 0, "model": "scripted"}
    return 200, completion(text, usage=usage, **more) | about


def play(env, answers):
    """Play the first task once for each answer of the model's server. Return the traces and the requests."""
    [task] = env.taskset.take(1)
    # A trainer sends a task as JSON to a worker, which makes it again from that and the settings.
    data = task.data_type().model_validate_json(task.data.model_dump_json())
    task = type(task)(data, env.config.taskset.task)
    waiting = [answered(answer) if isinstance(answer, str) else answer for answer in answers]

    async def episodes(url):
        client = vf.EvalClientConfig(base_url=url, api_key_var="NO_KEY")
        context = vf.ModelContext(client=client, model="scripted", sampling=vf.SamplingConfig(temperature=0.25))
        async with env.serving():
            return [await env.run_slot(slot, context) for slot in env.slots(task, len(answers))]

    with serving(lambda body: waiting.pop(0)) as server:
        return [episode.traces[0] for episode in asyncio.run(episodes(server.url))], server.requests


def rewards(env, *answers):
    traces, _ = play(env, answers)
    assert [trace.errors for trace in traces] == [[]] * len(answers)
    return [trace.reward for trace in traces]


def test_the_eval_command_plays_the_file_of_the_docs(shown_files):
    rows = gg.Mix({DEGREE: 1, "graphinstruct/max_flow": 3}, nodes=[8, 12])[:4]
    replies = {row["prompt"]: row["reference"] for row in rows} | {rows[1]["prompt"]: "I cannot say."}
    assert environment()
    with serving(lambda body: answered(replies[text_of(body["messages"][-1])])) as server:
        command = [Path(sys.executable).with_name("vf-eval"), "@", "graphs.toml", "-n", "4", "-m", "scripted"]
        local = ["--client.base-url", server.url, "--client.api-key-var", "NO_KEY", "--no-push"]
        done = subprocess.run([*command, *local], env=os.environ | {"HOME": str(shown_files)}, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    [file] = shown_files.glob("outputs/*/traces.jsonl")
    earned = {line["task"]["data"]["id"]: line["traces"][0]["rewards"]["answer"]["score"] for line in json_lines(file)}
    assert [earned[row["id"]] for row in rows] == [1, 0, 1, 1]


def test_a_right_reply_earns_one_and_a_wrong_one_nothing():
    right = gg.Mix(DEGREE)[0]["reference"]
    assert rewards(environment(mix=DEGREE), right, tagged(999), "") == [1, 0, 0]


@pytest.mark.parametrize("name", [DEGREE, "visiongraph/node_count"])
def test_the_model_gets_the_prompt_with_its_pictures_and_nothing_else(name):
    row = gg.Mix(name)[0]
    [trace], [request] = play(environment(mix=name), [row["reference"]])
    assert request == {"model": "scripted", "messages": messages_of(row), "temperature": 0.25}
    assert ("data:image/png" in json.dumps(request)) == name.startswith("visiongraph")
    assert trace.reward == 1


def test_it_is_an_environment_that_verifiers_can_replay():
    assert isinstance(environment(), vf.SingleAgentEnv)


def test_a_system_prompt_comes_first(write):
    _, [request] = play(environment(mix=DEGREE, system_prompt=write("system.txt", "Be brief.")), ["4"])
    assert request["messages"] == [{"role": "system", "content": "Be brief."}, *messages_of(gg.Mix(DEGREE)[0])]


def test_the_tasks_are_the_rows_of_the_mix_from_any_start():
    settings = {"seed": 5, "difficulty": ["small"], "variant": {"encoding": "edge_list"}}
    taskset = environment(mix=json.dumps([DEGREE, SETS]), start=10**9, **settings).taskset.take(3)
    ids = [row["id"] for row in gg.Mix([DEGREE, SETS], **settings)[10**9 : 10**9 + 3]]
    assert [task.data.id for task in taskset] == [task.data.id for task in taskset] == ids


def test_dense_pays_a_close_answer():
    index, row = next((at, row) for at, row in enumerate(gg.Mix(SETS)) if len(json.loads(row["answer"])) > 3)
    close = tagged(json.loads(row["answer"])[1:])
    assert rewards(environment(mix=SETS, start=index), close) == [0]
    [earned] = rewards(environment(mix=SETS, start=index, task={"dense": True}), close)
    assert 0 < earned == reward(row, close, dense=True)


def test_with_thinking_the_reasoning_must_end():
    right = gg.Mix(DEGREE)[0]["reference"]
    apart = answered(right, reasoning_content="Count them.")
    assert rewards(environment(mix=DEGREE, task={"thinking": True}), right, f"</think>{right}", apart) == [0, 1, 1]


def test_plugins_reach_the_reward(shown_files):
    own = {"specs": ["my_specs"], "plugins": ["spacing.py"]}
    right = gg.Mix("spacing", **own)[0]["reference"]
    assert rewards(environment(mix="spacing", **own), right, tagged([])) == [1, 0]


def test_a_failed_request_is_an_error_and_not_a_wrong_answer():
    [trace], _ = play(environment(mix=DEGREE), [(400, {"error": {"message": "no such model"}})])
    assert "no such model" in trace.last_error.message and not trace.rewards


@pytest.mark.parametrize(("mix", "cause"), [("graphinstruct/degre", "Did you mean"), ({DEGREE: -1}, "weight")])
def test_a_bad_mix_is_refused(mix, cause):
    with pytest.raises(ValueError, match=cause):
        list(environment(mix=mix).taskset.take(1))
