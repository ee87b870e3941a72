"""A real Dask scheduler with two workers, on loopback."""

import contextlib
import json
import subprocess
import sys
import time

import distributed
import pytest

from asking import references
from graphgauge.dataset.stored import Release
from model_server import free_port

BUILD = ["build", "graphinstruct", "--split", "test", "--split", "test_sizes", "--limit", "100", "--json"]


@pytest.fixture
def cluster(tmp_path):
    """Its address, and the processes of its scheduler and its workers."""
    address = f"tcp://127.0.0.1:{free_port()}"
    quiet = ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    worker = ["worker", address, "--host", "127.0.0.1", "--nthreads", "1", "--no-nanny", *quiet]
    with contextlib.ExitStack() as stack:
        processes = []
        for arguments in (["scheduler", "--host", address, *quiet], worker, worker):
            command = [sys.executable, "-m", "dask", *arguments]
            processes.append(stack.enter_context(subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL)))
            stack.callback(processes[-1].kill)
        with distributed.Client(address, timeout=120, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, processes


def test_a_worker_is_killed_midway_and_the_digests_match(cli, write, cluster, tmp_path, monkeypatch):
    address, (_, *workers) = cluster
    command = [sys.executable, "-m", "graphgauge", *BUILD, "--scheduler", address, "--out", tmp_path / "far"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as build:
        while not list(tmp_path.glob(".*/new/graphinstruct/*.parquet")):
            assert build.poll() is None
            time.sleep(0.01)
        workers[0].kill()
        assert not (tmp_path / "far").exists()
        far = json.loads(build.communicate()[0])
    assert far == cli(*BUILD, "--out", tmp_path / "near").json

    replies = write("replies.jsonl", references(Release(tmp_path / "far").rows())[::2])
    validate = ["validate", replies, "--release", tmp_path / "far", "--json", "--out", tmp_path / "results"]
    assert cli(*validate, "--scheduler", address).json == cli(*validate).json == cli(*validate, "--workers", 2).json

    monkeypatch.setenv("GRAPHGAUGE_MAX_REPLY_BYTES", "20")
    assert cli(*validate, "--scheduler", address).json["correct"] == 0
    monkeypatch.delenv("GRAPHGAUGE_MAX_REPLY_BYTES")

    workers[1].kill()
    monkeypatch.setenv("GRAPHGAUGE_MAX_CLUSTER_WAIT", "2")
    assert "it has no workers" in cli(*BUILD, "--scheduler", address, "--out", tmp_path / "none").refusal
    assert not list(tmp_path.glob("*none*"))


def test_the_scheduler_stops_midway(cluster, tmp_path):
    address, (scheduler, *_) = cluster
    command = [sys.executable, "-m", "graphgauge", *BUILD, "--scheduler", address, "--out", tmp_path / "far"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as build:
        while not list(tmp_path.glob(".*/new/graphinstruct")):
            assert build.poll() is None
            time.sleep(0.01)
        scheduler.terminate()
        said = build.communicate()[1]
    assert build.returncode == 2 and "the cluster was lost" in said and "Traceback" not in said, said
    assert not list(tmp_path.glob("*far*"))


@pytest.mark.parametrize("address", ["http://127.0.0.1:8787", "127.0.0.1:abc"])
def test_an_address_of_another_form(cli, tmp_path, address):
    assert "tcp://HOST:PORT" in cli(*BUILD, "--scheduler", address, "--out", tmp_path / "out").refusal


def test_no_scheduler(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("GRAPHGAUGE_MAX_CLUSTER_WAIT", "1")
    refusal = cli(*BUILD, "--scheduler", f"tcp://127.0.0.1:{free_port()}", "--out", tmp_path / "out").refusal
    assert "no scheduler answers" in refusal and not list(tmp_path.iterdir())
