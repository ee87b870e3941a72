import functools
import gc
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from graphgauge.verifiers.sandbox.client import sandbox_works
from hypothesis import HealthCheck, settings

import graphgauge as gg
from asking import Outcome
from graphgauge.building.selection import Selectors
from graphgauge.cli import main
from graphgauge.dataset.build import build
from graphgauge.dataset.stored import Release
from graphgauge.loading.opening import open_catalog
from graphgauge.parallel.workers import Workers

# Tests run side by side, and a model's threads would spend their time waiting for each other.
os.environ.setdefault("OMP_NUM_THREADS", "1")
# TRL would report each trainer to the Hub.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

# A worker soon holds millions of objects, and by default the garbage collector walks them all too often.
gc.set_threshold(50_000, 20, 20)

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")

WITHOUT_RDKIT_OR_SOCKETS = """
import sys

def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "subprocess.Popen"):
        raise SystemExit(f"{event} is not allowed: {arguments}")

sys.modules["rdkit"] = None
sys.addaudithook(refuse)
from graphgauge.cli import main
main()
"""


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("GRAPHGAUGE_FORBID_SKIPS"):
        report.outcome, report.longrepr = "failed", f"GRAPHGAUGE_FORBID_SKIPS is set. {report.longrepr[2]}"
    return report


@pytest.fixture
def cli(capsys, monkeypatch):
    def run(*args):
        monkeypatch.setattr(sys, "argv", ["graphgauge", *map(str, args)])
        handler = signal.getsignal(signal.SIGTERM)
        with pytest.raises(SystemExit) as stopped:
            main()
        signal.signal(signal.SIGTERM, handler)
        return Outcome(stopped.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    """Write a file under tmp_path: text, bytes, or a list of objects as JSON Lines."""

    def write(name, content):
        if isinstance(content, list):
            content = "".join(json.dumps(line) + "\n" for line in content)
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture(scope="session")
def catalog():
    return open_catalog()


@pytest.fixture(scope="session")
def release(catalog, tmp_path_factory):
    """A small release, which no test may change: three tasks, ten problems each, in two splits."""
    folder = tmp_path_factory.mktemp("release")
    selectors = Selectors(["test", "test_variants"], ["degree", "cycle", "dfs_order"], limit=10)
    build(catalog, ["graphinstruct"], folder, selectors, seed=0, workers=Workers(1))
    return folder


@pytest.fixture(scope="session")
def rows(release):
    """The 30 rows of that release's test split."""
    return list(Release(release).rows([("graphinstruct", "test")]))


@pytest.fixture(scope="session")
def gauge_release(tmp_path_factory):
    """The whole of gauge, which no test may change. It is built without source data, a network, a sandbox or RDKit."""
    folder = tmp_path_factory.mktemp("gauge")
    command = [sys.executable, "-c", WITHOUT_RDKIT_OR_SOCKETS, "build", "gauge", "--workers=1", "--out", "release"]
    without_data = os.environ | {"GRAPHGAUGE_DATA_DIR": str(folder / "no data")}
    built = subprocess.run(command, cwd=folder, env=without_data, capture_output=True, text=True)
    assert built.returncode == 0, built.stderr
    return folder / "release"


@pytest.fixture(scope="session")
def corpus():
    folder = os.environ.get("GRAPHGAUGE_CORPUS_DIR")
    if not folder:
        pytest.skip("GRAPHGAUGE_CORPUS_DIR is not set")
    return Path(folder)


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """One for all the workers of a run, and never the user's."""
    run = tmp_path_factory.getbasetemp()
    os.environ["GRAPHGAUGE_CACHE_DIR"] = str((run.parent if os.environ.get("PYTEST_XDIST_WORKER") else run) / "cache")


@pytest.fixture(scope="session")
def data():
    if not os.environ.get("GRAPHGAUGE_DATA_DIR"):
        pytest.skip("GRAPHGAUGE_DATA_DIR is not set")


@pytest.fixture(scope="session")
def sandbox():
    """Skip a test that runs a reply's Python, on a machine that has no sandbox."""
    try:
        sandbox_works()
    except gg.GraphGaugeError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def made_rows(data):
    """The first 40 test rows of a task of text2graph."""
    return functools.cache(lambda task: list(gg.generate("text2graph", split="test", tasks=task, limit=40)))
