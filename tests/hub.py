"""A stand-in for the hub on loopback, for the real client to talk to."""

import hashlib
import json
import re
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import unquote, urlparse

from huggingface_hub import HfApi, constants

COMMIT = "c0ffee" * 6 + "0000"


@contextmanager
def serve(monkeypatch):
    """Its `repositories` map a name to its files' bytes, or to None if it is gated."""
    hub = SimpleNamespace(
        requests=[], cut_off=False, status=0, is_mirror=False, repositories=(repositories := {})
    )

    class Handler(BaseHTTPRequestHandler):
        def answer(self, status, body=b"", commit=COMMIT, **headers):
            start = int(re.search(r"\d+", self.headers.get("Range", "0"))[0])
            self.send_response(206 if start else status)
            headers |= {"X-Repo-Commit": commit, "ETag": hashlib.sha256(body).hexdigest()}
            for name, value in (headers | {"Content-Length": len(body) - start}).items():
                self.send_header(name, str(value))
            self.end_headers()
            if self.command == "GET":
                is_cut = hub.cut_off and "/resolve/" in self.path
                self.wfile.write(body[start : len(body) // 2 if is_cut else None])

        def do_GET(self):
            hub.requests.append(f"{self.command} {self.path}")
            pattern = r"(/api)?(?:/models|/datasets)?/([^/]+/[^/]+)(?:/(\w+)/([^/]+)/?(.*))?"
            api, name, action, revision, path = re.match(pattern, unquote(urlparse(self.path).path)).groups()
            if hub.status:
                return self.answer(hub.status)
            if name not in repositories:
                return self.answer(401, **{"X-Error-Code": "RepoNotFound"})
            if (files := repositories[name]) is None:
                return self.answer(401, **{"X-Error-Code": "GatedRepo"})
            if api and action == "tree":
                listing = [{"type": "file", "path": p, "size": 2e8, "oid": "0" * 40} for p in files]
                return self.answer(
                    200, json.dumps([f for f in listing if f["path"].startswith(path)]).encode()
                )
            if api:
                about = {"id": name, "sha": COMMIT, "siblings": [{"rfilename": file} for file in files]}
                return self.answer(200, json.dumps(about).encode())
            if path not in files:
                return self.answer(404, **{} if hub.is_mirror else {"X-Error-Code": "EntryNotFound"})
            return self.answer(200, files[path], revision if len(revision) == 40 else COMMIT)

        do_HEAD = do_GET

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(
            "huggingface_hub.file_download.time", SimpleNamespace(**vars(time) | {"sleep": id})
        )  # between retries
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(
            constants, "HUGGINGFACE_CO_URL_TEMPLATE", address + "/{repo_id}/resolve/{revision}/{filename}"
        )
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(Path("hf").absolute()))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(HfApi, "endpoint", property(lambda _: address, lambda *_: None), raising=False)
        yield hub
        server.shutdown()
