"""The browsers' only way out: a SOCKS 5 proxy that knows one name, which leads to loopback."""

import contextlib
import select
import socket
import socketserver
import threading

NAME = "cards.test"
_BY_NAME = 3
_NO_PASSWORD = b"\x05\x00"
_GRANTED = b"\x05\x00\x00\x01" + bytes(6)
_REFUSED = b"\x05\x02\x00\x01" + bytes(6)


class Network(socketserver.ThreadingTCPServer):
    """WebKit has no setting that maps a name, but every browser lets a proxy look names up."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.port = self.server_address[1]
        self._site_port = None
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def serve(self, site):
        """Returns the site's address as a phone on the home network would have it."""
        self._site_port = site.server.port
        return f"http://{NAME}:{self._site_port}"

    def leads_to_site(self, name, port):
        return (name, port) == (NAME, self._site_port)

    def close(self):
        self.shutdown()
        self.server_close()


class _Connection(socketserver.BaseRequestHandler):
    def handle(self):
        with contextlib.suppress(ConnectionError):
            name, port = self._destination()
            if not self.server.leads_to_site(name, port):
                self.request.sendall(_REFUSED)
                return
            with socket.create_connection(("127.0.0.1", port)) as site:
                self.request.sendall(_GRANTED)
                _relay(self.request, site)

    def _destination(self):
        self._read(self._read(2)[1])
        self.request.sendall(_NO_PASSWORD)
        if self._read(4)[3] != _BY_NAME:
            return None, None
        return self._read(self._read(1)[0]).decode(), int.from_bytes(self._read(2))

    def _read(self, count):
        data = self.request.recv(count, socket.MSG_WAITALL)
        if len(data) < count:
            raise ConnectionError
        return data


def _relay(near, far):
    other = {near: far, far: near}
    for end in other:
        end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    while True:
        for end in select.select(list(other), [], [])[0]:
            if not (data := end.recv(65536)):
                return
            other[end].sendall(data)
