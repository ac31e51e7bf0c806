"""The live preview's web server, and its watch on the campaign's files."""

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

from warledger.site.preview import Preview

_TYPES = mimetypes.MimeTypes()
"""Python's own table. That of Windows can call a script plain text."""
_WRITES = ("created", "modified", "deleted", "moved")


class _Watcher(FileSystemEventHandler):
    def __init__(self, folder: Path, saved: threading.Event) -> None:
        self._folder, self._saved = folder, saved

    def on_any_event(self, event: FileSystemEvent) -> None:
        paths = (Path(str(each)) for each in (event.src_path, event.dest_path) if each)
        if event.event_type in _WRITES and any(map(self._counts, paths)):
            self._saved.set()

    def _counts(self, path: Path) -> bool:
        parts = path.parts[len(self._folder.parts) :]
        return not any(each.startswith(".") or each == "__pycache__" for each in parts)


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
                content = b"new" if preview.has_changed_since(seen) else b"same"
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
        folder = folder.resolve()
        observer.schedule(_Watcher(folder, preview.saved), str(folder), recursive=True)
        observer.start()
        threading.Thread(target=preview.keep_up, daemon=True).start()
        ready(f"http://127.0.0.1:{server.server_port}/")
        try:
            server.serve_forever()
        finally:
            observer.stop()
