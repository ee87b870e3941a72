"""Episodes through OpenEnv's server and clients, on loopback."""

import contextlib
import json
import os
import runpy
import socket
import threading
import time

import pytest

import graphgauge as gg
from asking import tagged
from graphgauge.rewards import reward
from graphgauge.run.messages import messages_of

os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
openenv = pytest.importorskip("openenv")

import httpx
import uvicorn

from graphgauge.environments.openenv import MixAction, MixEnv, create_app

SETS = "graphinstruct/neighbors"


@contextlib.contextmanager
def serving(app):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            while not server.started:
                assert thread.is_alive()
                time.sleep(0.01)
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="module")
def mix():
    return gg.Mix({"graphinstruct/degree": 1, SETS: 1})


@pytest.fixture(scope="module")
def url(mix):
    with serving(create_app(mix)) as url:
        yield url


@pytest.fixture
def env(url):
    with MixEnv(base_url=url).sync() as env:
        yield env


def rewards(app, index, *actions):
    earned = []
    with serving(app) as url, MixEnv(base_url=url).sync() as env:
        for action in actions:
            env.reset(index=index)
            earned.append(env.step(action if isinstance(action, MixAction) else MixAction(reply=action)).reward)
    return earned


def test_the_server_and_the_client_of_the_docs(shown_files, capsys):
    with serving(runpy.run_path("app.py")["app"]) as url:
        exec((shown_files / "play.py").read_text().replace("http://127.0.0.1:8000", url), {})
    question, earned = capsys.readouterr().out.splitlines()
    assert question.startswith("graphinstruct/") and 0 <= float(earned) <= 1


def test_a_right_reply_earns_one_and_a_wrong_one_nothing(env, mix):
    for reply, earned in [(mix[3]["reference"], 1), (tagged(999), 0), ("", 0)]:
        assert not env.reset(index=3, episode_id="mine").done
        result = env.step(MixAction(reply=reply))
        assert (result.reward, result.done, result.observation.reward) == (earned, True, earned)
        assert (env.state().episode_id, env.state().step_count) == ("mine", 1)


def test_a_seed_repeats_a_session_and_an_index_repeats_a_row(env, mix):
    def session(seed):
        return [env.reset(seed=seed).observation, env.reset().observation]

    first, second = session(1)
    assert session(1) == [first, second] != session(2) and first != second
    assert env.reset(index=second.index).observation == second
    assert second.messages == messages_of(mix[second.index])


def test_sessions_at_once_have_their_own_rows(url, mix):
    with contextlib.ExitStack() as stack:
        sessions = [stack.enter_context(MixEnv(base_url=url).sync()) for _ in range(3)]
        indices = [env.reset(seed=seed).observation.index for seed, env in enumerate(sessions)]
        assert len({mix[index]["answer"] for index in indices}) > 1
        for env, index in zip(sessions, indices, strict=True):
            assert env.step(MixAction(reply=mix[index]["reference"])).reward == 1


@pytest.mark.parametrize("name", [SETS, "visiongraph/node_count"])
def test_a_client_gets_the_prompt_with_its_pictures_and_never_the_answer(name):
    mix = gg.Mix(name)
    with serving(create_app(mix)) as url, openenv.GenericEnvClient(base_url=url).sync() as env:
        asked = env.reset(index=0).observation
        assert asked == {"messages": messages_of(mix[0]), "task": name, "index": 0, "metadata": {}}
        assert ("data:image/png" in json.dumps(asked)) == name.startswith("visiongraph")
        assert env.state().keys() == {"episode_id", "step_count"}
        result = env.step({"reply": mix[0]["reference"]})
        assert (result.observation, result.reward) == ({**asked, "messages": []}, 1)


def test_dense_pays_a_close_answer():
    mix = gg.Mix(SETS)
    index, row = next((at, row) for at, row in enumerate(mix) if len(json.loads(row["answer"])) > 3)
    close = tagged(json.loads(row["answer"])[1:])
    assert rewards(create_app(mix), index, close) == [0]
    [earned] = rewards(create_app(mix, dense=True), index, close)
    assert 0 < earned == reward(row, close, dense=True)


def test_with_thinking_the_reasoning_must_end(mix):
    right = mix[0]["reference"]
    apart = MixAction(reply=right, reasoning="Count them.")
    assert rewards(create_app(mix, thinking=True), 0, right, f"</think>{right}", apart) == [0, 1, 1]


def test_plugins_reach_the_reward(shown_files):
    mix = gg.Mix("spacing", specs="my_specs", plugins="spacing.py")
    assert rewards(create_app(mix), 0, mix[0]["reference"], tagged([])) == [1, 0]


def test_an_episode_has_one_step(env):
    with pytest.raises(RuntimeError, match="Call reset first"):
        env.step(MixAction(reply="4"))
    env.reset(index=0)
    env.step(MixAction(reply="4"))
    with pytest.raises(RuntimeError, match="Call reset first"):
        env.step(MixAction(reply="5"))


@pytest.mark.parametrize(("name", "value"), [("index", -1), ("index", "3"), ("seed", 0.5), ("idx", 1)])
def test_a_bad_reset_is_refused(env, name, value):
    with pytest.raises(RuntimeError, match=f"{name} is {value!r}|unknown argument of reset '{name}'"):
        env.reset(**{name: value})


def test_plain_http_names_the_row_in_the_step(url, mix):
    asked = httpx.post(f"{url}/reset", json={"seed": 1}).json()["observation"]
    action = {"reply": mix[asked["index"]]["reference"]}
    assert httpx.post(f"{url}/step", json={"action": action, "index": asked["index"]}).json()["reward"] == 1
    refused = httpx.post(f"{url}/step", json={"action": action})
    assert refused.status_code == 400 and "`index`" in refused.json()["detail"]


def test_a_name_is_no_mix():
    with pytest.raises(gg.GraphGaugeError, match=r"gg\.Mix"):
        create_app("graphinstruct")
