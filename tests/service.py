"""An embeddings service on loopback, in OpenAI's format, that can be told to misbehave."""

import json
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


@contextmanager
def embeddings_service(encode):
    service = SimpleNamespace(
        encode=encode,
        answered=[],
        keys=set(),
        busy=0,
        limit=10_000,
        dies_after=None,
        status=None,
        spoil=list,
        longest=10_000,
        hangs=0,
    )

    class Handler(BaseHTTPRequestHandler):
        def answer(self, status, content):
            body = json.dumps(content).encode()
            self.send_response(status)
            headers = {"Content-Type": "application/json", "Content-Length": len(body), "retry-after-ms": 1}
            for name, value in headers.items():
                self.send_header(name, str(value))
            self.end_headers()
            with suppress(BrokenPipeError):  # the client has timed out
                self.wfile.write(body)

        def do_POST(self):
            asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if self.path.endswith("/rerank"):
                scores = service.encode(asked["documents"])[:, 0]
                results = [{"index": int(n), "relevance_score": scores[n]} for n in scores.argsort()[::-1]]
                return self.answer(200, {"results": results})
            if "encoding_format" in asked:
                return self.answer(400, {"error": {"message": "encoding_format is not supported"}})
            texts = asked["input"]
            if max(map(len, texts)) > service.longest:
                time.sleep(service.hangs)
                return self.answer(500, {"error": {"message": "Internal error"}})
            service.keys.add(key := self.headers["Authorization"])
            if service.dies_after is not None and len(service.answered) >= service.dies_after:
                return self.connection.close()
            if service.busy:
                service.busy -= 1
                return self.answer(429, {"error": {"message": "Slow down"}})
            if service.status or len(texts) > service.limit:
                return self.answer(service.status or 413, {"error": {"message": f"Refused for {key}"}})
            service.answered += texts
            data = [{"index": n, "embedding": row.tolist()} for n, row in enumerate(service.encode(texts))]
            return self.answer(200, {"object": "list", "data": service.spoil(data[::-1])})

        def log_message(self, *arguments):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    service.url = f"http://127.0.0.1:{server.server_port}/v1"
    try:
        yield service
    finally:
        server.shutdown()
        server.server_close()
