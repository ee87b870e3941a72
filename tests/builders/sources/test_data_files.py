"""Downloads, from a loopback server, and a user's own files."""

import hashlib
import http.server
import threading

import networkx as nx
import pytest
import yaml
from graphgauge.builders.sources.samplers.louvain import louvain_levels

SMILES = ["CCCCO", "CCOCC", "c1ccncc1", "CNC(C)=O", "OCC1CCCO1", "CC(C)C#N", "NCCCCO", "Cc1ccoc1"]
CONTENT = ("smiles\n" + "\n".join(SMILES) + "\n").encode()


@pytest.fixture
def served(write, tmp_path, monkeypatch, cli):
    """Build from a source whose file is on a server that gives what `server.reply` says."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests += 1
            status, body = server.reply
            self.send_response(status)
            self.send_header("Content-Length", str(len(CONTENT)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *args):
            pass

    server = http.server.HTTPServer(("127.0.0.1", 0), Handler)
    server.requests, server.reply = 0, (200, CONTENT)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    file = {
        "path": "qm9/a.csv",
        "url": f"http://127.0.0.1:{server.server_port}/a",
        "sha256": hashlib.sha256(CONTENT).hexdigest(),
    }
    source = {"kind": "sampled", "definition": "Mine.", "sampler": "molecules", "nodes": [5, 9], "files": [file]}
    write("specs/sources/qm9.yaml", yaml.safe_dump(source))
    monkeypatch.delenv("GRAPHGAUGE_DATA_DIR", raising=False)
    monkeypatch.setenv("GRAPHGAUGE_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    server.build = lambda: cli("show", "text2graph", "--task", "qm9", "--specs", tmp_path / "specs")
    yield server
    server.shutdown()
    server.server_close()


def test_a_file_is_downloaded_once(served, tmp_path):
    first, second = served.build(), served.build()
    assert "Downloading qm9/a.csv" in first.err and not second.err and first.out == second.out
    assert served.requests == 1 and (tmp_path / "cache/data/qm9/a.csv").read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ((200, CONTENT[:20]), "closed early"),
        ((404, b""), "Not Found"),
        ((200, CONTENT.upper()), "does not have the sha256"),
    ],
)
def test_a_failed_download_leaves_nothing(served, tmp_path, reply, words):
    served.reply = reply
    message = served.build().refusal
    assert words in message and "qm9/a.csv" in message and "GRAPHGAUGE_DATA_DIR" in message
    assert not (tmp_path / "cache").exists()


def test_the_data_folder_is_used_and_checked(served, write, tmp_path, monkeypatch):
    monkeypatch.setenv("GRAPHGAUGE_DATA_DIR", str(tmp_path / "data"))
    message = served.build().refusal
    assert str(tmp_path / "data/qm9/a.csv") in message and "Download it there from http://127.0.0.1" in message
    write("data/qm9/a.csv", CONTENT + b"C\n")
    assert "was altered" in served.build().refusal
    write("data/qm9/a.csv", CONTENT)
    assert served.build().code == 0 and not served.requests


def test_damaged_cached_work_is_done_again(served, tmp_path):
    first = served.build()
    for path in (tmp_path / "cache/work").iterdir():
        path.write_bytes(path.read_bytes()[:-5])
    assert served.build().out == first.out


@pytest.fixture
def own(cli, write):
    return lambda task, content: cli(
        "show", "text2graph", "--task", task, "--limit", 3, "--data", f"{task}={write('own', content)}"
    )


def test_own_smiles_in_any_layout(own):
    plain = own("qm9", "\n".join(SMILES)).out
    assert any(f"<answer>{smiles}</answer>" in plain for smiles in SMILES)
    table = "My molecules\r\nName;SMILES\r\n" + "".join(f'"a; b";{smiles}\r\n' for smiles in reversed(SMILES))
    for content in (CONTENT, "".join(f"{smiles} name\n\n" for smiles in SMILES), table.encode("utf-16")):
        assert own("qm9", content).out == plain


def test_a_release_says_that_its_data_is_the_builders_and_not_where_that_is(cli, write, tmp_path):
    data, out = write("private/mine.smi", "\n".join(SMILES)), tmp_path / "release"
    cli("build", "text2graph", "--task", "qm9", "--split", "test", "--limit", 2, "--data", f"qm9={data}", "--out", out)
    assert "| `qm9` | The builder's own data." in (out / "README.md").read_text()
    assert "path: mine.smi" in (out / "specs/sources/qm9.yaml").read_text()
    assert cli("verify", out).code == 0


def test_own_edges_in_any_layout(own):
    edges = [(f"p{u}", f"p{v}") for u, v in nx.connected_caveman_graph(6, 12).edges]
    plain = own("dblp", "# mine\n" + "".join(f"{u} {v}\n" for u, v in edges)).out
    assert "12 researchers" in plain
    table = "Source,Target,Weight\r\n" + "".join(f"{v},{u},1\r\n{u},{u},1\r\n" for u, v in reversed(edges))
    assert own("dblp", table.encode("utf-8-sig")).out == plain


@pytest.mark.parametrize(
    ("task", "content", "words"),
    [
        ("qm9", "aspirin\nwater\n", "own:1: this is not SMILES"),
        ("qm9", "C\nCC\n", "nothing in it has 5 to 9"),
        ("dblp", "a b\nc\n", "own:2: this is not an edge"),
        ("dblp", "", "no edges"),
        ("iot", "", "unknown source"),
    ],
)
def test_a_file_that_will_not_do(own, task, content, words):
    assert words in own(task, content).refusal


def test_our_louvain_is_as_good_as_that_of_networkx():
    graph = nx.powerlaw_cluster_graph(600, 3, 0.6, seed=1)
    *_, membership = louvain_levels(len(graph), graph.edges)
    parts = [{node for node in graph if membership[node] == part} for part in set(membership)]
    theirs = nx.community.modularity(graph, nx.community.louvain_communities(graph, seed=1))
    assert nx.community.modularity(graph, parts) >= theirs - 0.01
