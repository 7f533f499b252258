"""The real hub client, against a stand-in on loopback."""

import hashlib
import io
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pandas as pd
import pytest
from support import corpus_lines, finish, start

from disentangle.contexts.corpus.wikipedia import REVISION


@pytest.fixture
def hub(tmp_path):
    lines, requests = corpus_lines(40), []
    parts = [lines[::2], lines[1::2], ["Nada."]]
    shards = {
        f"20231101.es/train-0000{n}-of-00003.parquet": pd.DataFrame({"text": part}).to_parquet()
        for n, part in enumerate(parts)
    }
    listing = [{"type": "file", "path": path, "size": 2e8, "oid": "0" * 40} for path in shards]

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(f"{self.command} {self.path}")
            is_listing = self.path.startswith("/api/datasets/wikimedia/wikipedia/tree/")
            body = (
                json.dumps(listing).encode()
                if is_listing
                else shards.get(self.path.partition(f"{REVISION}/")[2], b"")
            )
            self.send_response(200 if body else 403)
            self.send_header("X-Repo-Commit", REVISION)
            self.send_header("ETag", hashlib.sha256(body).hexdigest())
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body * (self.command == "GET"))

        do_HEAD = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        endpoint = f"http://127.0.0.1:{server.server_port}"
        yield {"HF_ENDPOINT": endpoint, "HF_HOME": str(tmp_path / "hf"), "HF_HUB_OFFLINE": "0"}, requests
        server.shutdown()


def test_wikipedia_is_read_until_the_nouns_are_covered(hub, tmp_path):
    environment, requests = hub
    nouns = {(line.split()[3], "m" if " el " in line else "f") for line in corpus_lines(40)}
    pd.DataFrame(nouns, columns=["noun", "gender"]).to_csv("nouns.csv", index=False)

    def sentences(*words, status=0):
        return finish(start("sentences", "data.nouns=nouns.csv", *words, environment=environment), status)

    limited = sentences("corpus.max_shards=1", status=1)
    assert "200 MB" in limited.err and "corpus.min_sentences" in limited.err
    assert set(pd.read_csv(io.StringIO((first := sentences()).out)).noun.value_counts()) == {10}
    assert not any("00002-of" in request for request in requests)
    requests.clear()
    assert sentences().out == first.out and not requests


def test_a_refused_model_fails_its_own_runs_once(hub, cli, tiny, bert):
    environment, requests = hub
    words = ["-m", *tiny[1:], f"model.name=someone/refused,{bert}", "estimator=centroid,lda"]
    finished = finish(start(*words, environment=environment), status=1)
    assert "Cannot load the model someone/refused" in finished.err and "Traceback" not in finished.err
    assert "2 runs missing: es-refused-controlled-none-centroid" in finished.err
    assert sum("someone/refused" in request for request in requests) == 1
    assert len(cli.runs) == 2
