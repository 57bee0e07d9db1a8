"""A preview of a site, for this machine only."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playproof.diagnostics import PlayproofError

HOST = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        # So that a reload shows a site that has just been built again.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """A line for each request would bury the address."""


def open_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """Listening, but not yet serving. Port 0 is any that is free."""
    try:
        return ThreadingHTTPServer((HOST, port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        message = f"cannot serve on port {port}: {error.strerror}; choose another with --port"
        raise PlayproofError(message) from error
