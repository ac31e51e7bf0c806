"""The live preview: renders the page that is asked for, and reloads it when a file is saved."""

import mimetypes
import threading
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers import Observer

from warledger.problems import Problem, Unreadable
from warledger.site.contents import Contents, file_of
from warledger.site.templates import Templates

Faults = list[tuple[Problem, str]]
"""Each error with the line that it is about."""
_SETTLE_SECONDS, _POLL_SECONDS = 0.03, 25
_TYPES = mimetypes.MimeTypes()
"""Python's own table. That of Windows can call a script plain text."""
_WRITES = ("created", "modified", "deleted", "moved")


class Preview(FileSystemEventHandler):
    """`read` gives the site, or the errors that keep it from being built."""

    def __init__(self, read: Callable[[], tuple[Contents | None, Faults]]) -> None:
        self._read = read
        self._templates = Templates({}, {})
        self._lock = threading.Lock()
        self._saved = threading.Event()
        self._fresh = threading.Condition()
        self.version = 0
        self._site, self._faults = read()

    def on_any_event(self, event: FileSystemEvent) -> None:
        path = Path(str(event.dest_path or event.src_path))
        passing = path.name.startswith(".") or {".git", ".venv", "__pycache__"} & {*path.parts}
        if event.event_type in _WRITES and not passing:
            self._saved.set()

    def keep_up(self) -> None:
        while self._saved.wait():
            self._saved.clear()
            # An editor saves in several steps.
            if self._saved.wait(_SETTLE_SECONDS):
                continue
            with self._lock:
                site, self._faults = self._read()
                # A page that is still loading needs its styles, even if the files are now wrong.
                self._site = site or self._site
            with self._fresh:
                self.version += 1
                self._fresh.notify_all()

    def wait_past(self, version: str) -> int:
        with self._fresh:
            self._fresh.wait_for(lambda: str(self.version) != version, _POLL_SECONDS)
            return self.version

    def file(self, name: str) -> tuple[HTTPStatus, bytes]:
        version, status = self.version, HTTPStatus.OK
        with self._lock:
            faults = self._faults
            try:
                is_held = faults and name.endswith(".html")
                content = file_of(self._site, name) if self._site and not is_held else None
            except Unreadable as error:
                content, faults = None, [(each, "") for each in error.problems]
        if content is None:
            status = HTTPStatus.OK if faults and name.endswith(".html") else HTTPStatus.NOT_FOUND
            title = "The files have problems" if faults else "There is no such page"
            content = self._templates.page("problems.html", name, title, faults=faults)
        if isinstance(content, str) and name.endswith(".html"):
            script = self._templates.part("reload.html", version=version)
            content = content.replace("</body>", f"{script}</body>")
        return status, content.encode() if isinstance(content, str) else content


def _content_type(name: str) -> str:
    """A browser runs a module or WebAssembly only under exactly its type."""
    kind = _TYPES.guess_type(name)[0] or "text/plain"
    return kind if kind == "application/wasm" else f"{kind}; charset=utf-8"


def _handler(preview: Preview) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path = unquote(urlsplit(self.path).path).lstrip("/")
            name = f"{path}index.html" if path.endswith("/") or not path else path
            # Another site's page could otherwise read this one by pointing its own name here.
            if self.headers.get("Host", "").rpartition(":")[0] not in ("127.0.0.1", "localhost"):
                status, content = HTTPStatus.FORBIDDEN, b""
            elif path.startswith(".version/"):
                seen = path.partition("/")[2]
                status = HTTPStatus.OK
                content = b"same" if str(preview.wait_past(seen)) == seen else b"new"
            else:
                status, content = preview.file(name)
            kind = _content_type(name) if status == HTTPStatus.OK else _content_type("page.html")
            try:
                self.send_response(status)
                self.send_header("Content-Type", kind)
                self.send_header("Content-Length", str(len(content)))
                self.send_header("Cache-Control", "no-store")
                self.end_headers()
                self.wfile.write(content)
            except ConnectionError:
                pass

        def log_message(self, format: str, *args: Any) -> None:
            pass

    return Handler


def serve(preview: Preview, folder: Path, port: int, ready: Callable[[str], None]) -> None:
    """Runs until it is interrupted."""
    with ThreadingHTTPServer(("127.0.0.1", port), _handler(preview)) as server:
        observer = Observer()
        observer.schedule(preview, str(folder), recursive=True)
        observer.start()
        threading.Thread(target=preview.keep_up, daemon=True).start()
        ready(f"http://127.0.0.1:{server.server_port}/")
        try:
            server.serve_forever()
        finally:
            observer.stop()
