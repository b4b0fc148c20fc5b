"""A host of plain files, as Python's own is, and the one export that a test run shares."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path

from filelock import FileLock
from typer.testing import CliRunner

from idoubtit.cli import app
from tests.support.runtime import runtime_folder

FRIENDS = "https://friends.test"


def shared_export(run_folder):
    runtime_folder()
    folder = run_folder / "exported"
    with FileLock(run_folder / "exported.lock"):
        if not (folder / "release.txt").exists():
            result = CliRunner().invoke(app, ["site", str(folder), "--friends", FRIENDS])
            assert result.exit_code == 0, result.output
    return folder


class StaticHost(ThreadingHTTPServer):
    """Everything may be cached for ten minutes. `rewrite` may change each file on its way."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Files)
        self.folder, self.url = Path(folder), f"http://127.0.0.1:{self.server_port}"
        self.asked, self.not_found, self.reachable = [], [], True
        self.rewrite = lambda content: content
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def verify_request(self, *_):
        return self.reachable

    def handle_error(self, *_):
        """A browser drops requests when it leaves a page."""

    def close(self):
        self.shutdown()
        self.server_close()


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, request, address, host):
        super().__init__(request, address, host, directory=host.folder)

    def send_head(self):
        if not self.server.reachable:
            return None
        self.server.asked.append(self.path)
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if self.path.split("?")[0].endswith("/") else path
        if not path.is_file():
            self.server.not_found += [] if path.exists() else [self.path]
            return super().send_head()
        content = self.server.rewrite(path.read_bytes())
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        return BytesIO(content)

    def log_message(self, *_):
        pass
