"""Serves a sentence-transformers model as an OpenAI-compatible endpoint on a loopback port.

Usage: serve_embeddings.py MODEL. It prints its port, and keeps vectors in the temporary folder.
"""

import hashlib
import json
import sqlite3
import sys
import tempfile
from functools import cache
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

MODEL = sys.argv[1]
known = sqlite3.connect(Path(tempfile.gettempdir()) / "quaestio-bench-vectors.sqlite")
known.execute("CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, vector TEXT)")


@cache
def model():
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(MODEL, device="cpu")


def key(text):
    return hashlib.sha256(f"{MODEL}\n{text}".encode()).hexdigest()


def recall(text):
    row = known.execute("SELECT vector FROM vectors WHERE key = ?", [key(text)]).fetchone()
    return row and json.loads(row[0])


def embed(texts):
    new = [text for text in texts if not recall(text)]
    if new:
        rows = zip(map(key, new), map(json.dumps, model().encode(new).tolist()))
        with known:
            known.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)
    return [recall(text) for text in texts]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        data = [{"index": at, "embedding": each} for at, each in enumerate(embed(request["input"]))]
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"data": data}).encode())

    def log_message(self, *_):
        pass


server = HTTPServer(("127.0.0.1", 0), Handler)
print(server.server_port, flush=True)
server.serve_forever()
