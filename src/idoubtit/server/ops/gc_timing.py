"""When to collect garbage. A full collection over thousands of sockets pauses every table."""

import gc

FEWEST = 500


def collect_seldom() -> None:
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


class SocketGarbage:
    """A closed socket leaves about 10 kB in reference cycles, too old for any but a full collection.

    One is made when as many sockets have closed as are open, which bounds both the waste and the pauses.
    """

    def __init__(self) -> None:
        self._open = self._closed = 0

    def socket_opened(self) -> None:
        self._open += 1

    def socket_closed(self) -> None:
        self._open -= 1
        self._closed += 1
        if self._closed >= max(FEWEST, self._open):
            self._closed = 0
            gc.collect()
