"""Builds of the website, and a host for them."""

import gzip
import os
import shutil
import threading
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from urllib.parse import unquote, urlsplit

import pytest

from ktane_lab.site.building import site_files


def needs(*programs):
    if missing := [name for name in programs if not shutil.which(name)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this needs {missing[0]} on PATH")


@cache
def built(ciphers_only=False):
    needs("node", "npm")
    return site_files(ciphers_only)


_compressed = cache(gzip.compress)


class Host:
    """Serves sites from memory, each under a path of its own, compressed as a real host would."""

    def __init__(self, address):
        self.address, self.files = address, {}
        self.sent = []  # each path that was asked for, and the bytes that it took
        self.is_up = True
        self.held = {}  # A file that has one of these words in its name waits for the event.

    def put(self, path, files):
        others = {
            name: content for name, content in self.files.items() if not name.startswith(path)
        }
        self.files = others | {path + name: content for name, content in files.items()}
        return self.address + path

    @contextmanager
    def holding_back(self, word):
        self.held[word] = threading.Event()
        try:
            yield
        finally:
            self.held.pop(word).set()

    def times_asked(self, word):
        return sum(word in path for path, _ in self.sent)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server.host, unquote(urlsplit(self.path).path)
        if not host.is_up:
            return  # The connection is closed with no reply.
        path += "index.html" * path.endswith("/")
        for word, released in list(host.held.items()):
            if word in path:
                released.wait()
        content = _compressed(host.files.get(path, b""))
        host.sent.append((path, len(content)))
        self.send_response(200 if path in host.files else 404)
        self.send_header("Content-Type", guess_type(path)[0] or "application/octet-stream")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages has it
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 100

    def handle_error(self, *_):
        """A browser hangs up on what it no longer needs."""


@contextmanager
def hosting():
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.host = Host(f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.host
        finally:
            server.shutdown()
