"""Downloads from a loopback server."""

import gzip
import http.server
import socket
import threading

import pytest

from graphgauge.files.downloads import DownloadError, download

PACKED = gzip.compress(b"a b\n")


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/moved":
            self.send_response(302)
            self.send_header("Location", "/edges.gz")
            self.end_headers()
            return
        self.send_response(200)
        self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(PACKED)

    def log_message(self, *args):
        pass


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.mark.parametrize("path", ["edges.gz", "moved"])
def test_the_stored_bytes_arrive_as_they_are(path):
    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            assert download(f"http://127.0.0.1:{server.server_port}/{path}", path) == PACKED
        finally:
            server.shutdown()


def test_a_refused_connection_is_named():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        with pytest.raises(DownloadError, match="refused"):
            download(f"http://127.0.0.1:{not_listening.getsockname()[1]}/a", "a")
