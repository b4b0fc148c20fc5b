"""What the players of one table were told, to hold against what is served and stored afterwards."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from msgspec import json

_CLAIM = re.compile(r"^(\w+) claims .* with (.*)$", re.MULTILINE)


@dataclass
class Ledger:
    acknowledged: dict[str, int] = field(default_factory=dict)
    """Request ids, and the entries that they were said to be."""
    refused: set[str] = field(default_factory=set)
    claims: dict[int, dict[int, tuple[str, str, list[str]]]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    """By game and place in it, each acknowledged claim's id, player and ranks."""
    shown: dict[tuple[int, int], list[Any]] = field(default_factory=lambda: defaultdict(list))
    """By game and seat, the events sent."""
    lost: set[object] = field(default_factory=set)
    duplicated: set[object] = field(default_factory=set)

    def acknowledge(self, id: str, seq: int) -> None:
        if self.acknowledged.setdefault(id, seq) != seq:
            self.duplicated.add(id)

    def refuse(self, id: str) -> None:
        if id in self.acknowledged:
            self.lost.add(id)
        self.refused.add(id)

    def show(self, game: int, seat: int, events: list[Any], from_the_deal: bool) -> None:
        before = self.shown[game, seat]
        if from_the_deal:
            self.lost |= {
                (game, event["n"]) for n, event in enumerate(before) if events[n : n + 1] != [event]
            }
            before.clear()
        elif before:
            self.duplicated |= {(game, event["n"]) for event in events if event["n"] <= before[-1]["n"]}
        before += events

    def check_record(self, game: int, record: str) -> None:
        played = [(name, sorted(ranks.split())) for name, ranks in _CLAIM.findall(record)]
        for place, (id, name, ranks) in self.claims[game].items():
            if played[place : place + 1] != [(name, sorted(ranks))]:
                self.lost.add(id)

    def check_log(self, rows: list[tuple[int, str]]) -> None:
        """Each acknowledged request is stored once, where it was said to be, and no refused one is."""
        stored = defaultdict(list)
        for seq, body in rows:
            stored[json.decode(body).get("command")].append(seq)
        stored.pop(None, None)
        self.lost |= {id for id, seq in self.acknowledged.items() if seq not in stored.get(id, ())}
        self.lost |= set(range(1, len(rows) + 1)) - {seq for seq, _ in rows}
        self.duplicated |= {id for id, seqs in stored.items() if len(seqs) > 1 or id in self.refused}
