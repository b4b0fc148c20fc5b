"""A party's state in parts, each encoded once, so that a socket is sent only what it lacks."""

from collections.abc import Hashable, Mapping

from msgspec import Raw

from idoubtit.live.messages import encode


class Bulletin:
    def __init__(self) -> None:
        self.edition = 0
        self._parts: dict[str, dict[Hashable, tuple[int, bytes]]] = {}
        """By name and row: the edition in which it last changed, and its JSON."""
        self._news: dict[int, dict[str, Raw]] = {}

    def post(self, name: str, value: object) -> None:
        """A part that is replaced whole."""
        self.post_rows(name, {None: value})

    def post_rows(self, name: str, rows: Mapping[int, object] | Mapping[None, object]) -> None:
        """A list of which only the rows that have changed are sent."""
        before, after = self._parts.get(name, {}), dict[Hashable, tuple[int, bytes]]()
        for key, row in rows.items():
            data = encode(row)
            after[key] = before[key] if key in before and before[key][1] == data else (self.edition + 1, data)
        if after != before or name not in self._parts:
            self._parts[name], self._news = after, {}
            self.edition += 1

    def since(self, edition: int) -> dict[str, Raw]:
        """The parts that have changed after that edition. After 0, that is all of them."""
        if edition not in self._news:
            news = self._news[edition] = {}
            for name, rows in self._parts.items():
                changed = b",".join(data for at, data in rows.values() if at > edition)
                if changed or not edition:
                    news[name] = Raw(changed if None in rows else b"[%b]" % changed)
        return self._news[edition]
