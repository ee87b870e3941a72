"""As much of the Hugging Face Hub as its real clients need to upload, tag and download a dataset."""

import base64
import contextlib
import hashlib
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

TOKEN = "hf_may_write"


class Hub(ThreadingHTTPServer):
    """One repository. `fails` holds the ends of paths, each of which is refused once."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.private = f"http://127.0.0.1:{self.server_port}", None
        self.commits, self.refs, self.large, self.fails = {}, {}, {}, []

    def commit(self, files):
        self.refs["main"] = sha = hashlib.sha1(str(len(self.commits)).encode()).hexdigest()
        self.commits[sha] = files
        return sha

    def files(self, revision="main"):
        return self.commits[self.refs.get(revision, revision)]


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    wbufsize = -1

    def answer(self):
        hub, path = self.server, unquote(urlsplit(self.path).path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if failing := [part for part in hub.fails if part in path]:
            hub.fails.remove(failing[0])
            return self.send(400, {"error": "it went wrong"})
        if (
            self.command == "POST"
            and "validate-yaml" not in path
            and self.headers["Authorization"] != f"Bearer {TOKEN}"
        ):
            return self.send(403, {"error": "You may not write here"})
        if path == "/api/repos/create":
            is_new = not hub.commits
            if is_new:
                asked = json.loads(body)
                hub.private = bool(asked.get("private") or asked.get("visibility") == "private")
                hub.commit({".gitattributes": b""})
            return self.send(200 if is_new else 409, {"url": f"{hub.url}/datasets/me/graphs"})
        if path == "/api/validate-yaml":
            return self.send(200, {})
        if path.endswith("/objects/batch"):
            objects = json.loads(body)["objects"]
            upload = [each | {"actions": {"upload": {"href": f"{hub.url}/large/{each['oid']}"}}} for each in objects]
            return self.send(200, {"objects": upload})
        if path.startswith("/large/"):
            hub.large[path.split("/")[-1]] = body
            return self.send(200, {})
        found = re.fullmatch(r"(?:/api)?/datasets/me/graphs(?:/(\w+)/([^/]+)(?:/(.*))?)?", path)
        if not found or not hub.commits:
            return self.send(404, {"error": "Not found"}, {"X-Error-Code": "RepoNotFound"})
        sha = hub.refs.get(revision := found[2] or "main", revision)
        if sha not in hub.commits:
            return self.send(404, {"error": "Not found"}, {"X-Error-Code": "RevisionNotFound"})
        return getattr(self, found[1] or "revision")(hub, sha, found[3] or "", body)

    do_GET = do_HEAD = do_POST = do_PUT = answer

    def preupload(self, hub, sha, name, body):
        names = [file["path"] for file in json.loads(body)["files"]]
        modes = [
            {"path": n, "uploadMode": "lfs" if n.endswith(".parquet") else "regular", "shouldIgnore": False}
            for n in names
        ]
        self.send(200, {"files": modes})

    def commit(self, hub, sha, name, body):
        files = dict(hub.files(sha))
        for line in map(json.loads, body.splitlines()):
            kind, value = line["key"], line["value"]
            if kind == "deletedFile":
                del files[value["path"]]
            elif kind != "header":
                files[value["path"]] = (
                    hub.large[value["oid"]] if kind == "lfsFile" else base64.b64decode(value["content"])
                )
        sha = hub.commit(files)
        self.send(200, {"commitOid": sha, "commitUrl": f"{hub.url}/datasets/me/graphs/commit/{sha}"})

    def tag(self, hub, sha, name, body):
        self.send(200 if hub.refs.setdefault(json.loads(body)["tag"], sha) == sha else 409, {})

    def revision(self, hub, sha, name, body):
        siblings = [{"rfilename": path} for path in hub.files(sha)]
        self.send(200, {"id": "me/graphs", "sha": sha, "private": hub.private, "siblings": siblings})

    def tree(self, hub, sha, name, body):
        files = {path: content for path, content in hub.files(sha).items() if path.startswith(name)}
        entries = [
            {"type": "file", "path": p, "size": len(c), "oid": hashlib.sha1(c).hexdigest()} for p, c in files.items()
        ]
        folders = {path.rpartition("/")[0] for path in files} - {"", name}
        entries += [{"type": "directory", "path": path, "oid": sha} for path in folders]
        deep = "recursive=true" in self.path.lower()
        self.send(200, [entry for entry in entries if deep or entry["path"].rpartition("/")[0] == name])

    def resolve(self, hub, sha, name, body):
        if (content := hub.files(sha).get(name)) is None:
            return self.send(404, {}, {"X-Error-Code": "EntryNotFound", "X-Repo-Commit": sha})
        headers = {"X-Repo-Commit": sha, "ETag": f'"{hashlib.sha1(content).hexdigest()}"'}
        if part := re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", "")):
            return self.send(206, content[int(part[1]) : int(part[2] or len(content)) + 1], headers)
        return self.send(200, content, headers)

    def send(self, status, body, headers=()):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {
            "Content-Length": len(content),
            "Content-Type": "application/json",
            **dict(headers),
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else content)

    def log_message(self, *args):
        pass


@contextlib.contextmanager
def serving():
    with Hub() as hub:
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield hub
        finally:
            hub.shutdown()
