"""The sockets on one party, and what each is told."""

import asyncio
from dataclasses import dataclass

from idoubtit import words
from idoubtit.live import messages
from idoubtit.live.audience import MAX_TABS
from idoubtit.live.client import Client
from idoubtit.live.clock import Clock
from idoubtit.parties import client_state, entries
from idoubtit.parties.decide import check_welcome
from idoubtit.parties.party import Party
from idoubtit.parties.points import standing
from idoubtit.server.parties.bulletin import Bulletin
from idoubtit.server.parties.tables import Tables
from idoubtit.tables.refusal import Refusal

MAX_STRANGERS = 250
"""A whole party may be choosing its names at once."""
GRACE_MS = 3000
GATHER_SECONDS = 0.1
"""Changes are told together after so long. It only saves bytes, so it keeps real time."""
STAGE_PROGRESS_MS, GUEST_PROGRESS_MS = 1000, 5000


@dataclass(slots=True)
class _Told:
    edition: int = 0
    progress: int = 0
    progress_due: int = 0
    removed: int = 0


class Audience:
    def __init__(self, party: Party, tables: Tables, clock: Clock) -> None:
        self.clients: dict[Client, _Told] = {}
        self._party, self._tables, self._clock = party, tables, clock
        self._main, self._progress, self._removed = Bulletin(), Bulletin(), Bulletin()
        self._posted: object = None
        self._leaving: dict[str, int] = {}
        """Tokens that count as here, socket or none, and until when by the steady clock."""
        self._gathering: asyncio.TimerHandle | None = None

    def admit(self, client: Client) -> None:
        party, token_hash = self._party, client.token_hash
        check_welcome(party, token_hash)
        if party.knows(token_hash):
            tabs = [other for other in self.clients if other.token_hash == token_hash]
            if len(tabs) >= MAX_TABS:
                self._dismiss(tabs[0], Refusal("replaced", words.message("refused_replaced")))
        elif sum(not party.knows(other.token_hash) for other in self.clients) >= MAX_STRANGERS:
            raise Refusal("crowded", words.message("refused_party_crowded", count=MAX_STRANGERS))
        self.clients[client] = _Told()
        self.tell(client)

    def part(self, client: Client) -> None:
        if self.clients.pop(client, None) is not None and client.token_hash is not None:
            self._leaving[client.token_hash] = self._clock.steady() + GRACE_MS

    def present(self) -> set[int]:
        """The ids of those who are here. A reload does not count as going."""
        party, now = self._party, self._clock.steady()
        self._leaving = {token_hash: until for token_hash, until in self._leaving.items() if now < until}
        tokens = {client.token_hash for client in self.clients}.union(self._leaving)
        ids = {person.id for person in map(party.person, tokens) if person is not None}
        return ids | {entries.HOST} if party.host in tokens else ids

    def follow(self, entry: entries.Entry) -> None:
        """Send away those whom the entry just applied has shut out."""
        if not isinstance(entry, entries.Removed | entries.Locked | entries.SentAway | entries.Screened):
            return
        for client in [each for each in self.clients if not self._party.knows(each.token_hash)]:
            try:
                if isinstance(entry, entries.SentAway):
                    raise Refusal("sent-away", words.message("refused_sent_away"))
                check_welcome(self._party, client.token_hash)
            except Refusal as refusal:
                self._dismiss(client, refusal)

    def tell_all_soon(self) -> None:
        if self._gathering is None and self.clients:
            self._gathering = asyncio.get_running_loop().call_later(GATHER_SECONDS, self.tell_all)

    def tell_all(self) -> None:
        self._stop_gathering()
        self._post()
        for client, told in self.clients.items():
            self._send(client, told, None)

    def tell(self, client: Client, ack: str | None = None) -> None:
        if client in self.clients:
            self._post()
            self._send(client, self.clients[client], ack)

    def broadcast(self, data: bytes) -> None:
        for client in self.clients:
            client.send(data)

    def dismiss_all(self, why: Refusal) -> None:
        self._stop_gathering()
        for client in list(self.clients):
            self._dismiss(client, why)

    def _stop_gathering(self) -> None:
        if self._gathering is not None:
            self._gathering.cancel()
            self._gathering = None

    def _dismiss(self, client: Client, why: Refusal) -> None:
        del self.clients[client]
        client.dismiss(why)

    def _post(self) -> None:
        party, found = self._party, self._tables.found
        self._progress.post("progress", self._tables.progress)
        if self._posted == (party.seq, found):
            return
        self._posted = party.seq, set(found)
        tables = party.round.tables if party.round else []
        self._main.post("party", client_state.party_state(party, party.changed_at))
        self._main.post_rows(
            "people", {id: client_state.person_state(party, each) for id, each in party.people.items()}
        )
        self._main.post("standing", [(person.id, place) for person, place in standing(party)])
        self._main.post_rows(
            "tables",
            {at: client_state.table_state(at, each, each.code in found) for at, each in enumerate(tables)},
        )
        self._removed.post("removed", client_state.removed(party))

    def _send(self, client: Client, told: _Told, ack: str | None) -> None:
        party, steady, hosts = self._party, self._clock.steady(), client.token_hash == self._party.host
        news: dict[str, object] = {**self._main.since(told.edition)}
        if not told.edition:
            news["first"] = True
        told.edition = self._main.edition
        # The progress of the round before must not be shown beside this one's tables.
        if told.progress < self._progress.edition and (steady >= told.progress_due or "tables" in news):
            news |= self._progress.since(told.progress)
            on_stage = hosts or client.token_hash in party.screens
            told.progress = self._progress.edition
            told.progress_due = steady + (STAGE_PROGRESS_MS if on_stage else GUEST_PROGRESS_MS)
        if hosts:
            news |= self._removed.since(told.removed)
            told.removed = self._removed.edition
        if ack is not None:
            news["ack"] = ack
        if news:
            person, now = party.person(client.token_hash), self._clock.now()
            head = {"type": "state", "seq": party.seq, "now": now, "me": person and person.id, "host": hosts}
            client.send(messages.encode(head | news))
