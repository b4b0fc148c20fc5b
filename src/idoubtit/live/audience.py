"""The sockets on one table, and what each is told when an entry lands."""

import asyncio
from typing import Literal, NamedTuple

from msgspec import Raw

from idoubtit import words
from idoubtit.live import crowd_messages, messages
from idoubtit.live.client import Client
from idoubtit.tables import client_state, entries
from idoubtit.tables.deadlines import clock_runs_out
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.table import Table
from idoubtit.tables.watchers import onlooker

MAX_WATCHERS = 250
MAX_TABS = 8
RECENT_EVENTS = 300
HISTORY_EVENTS = 500
"""As many as are put together at a time."""
_LOCKED = words.message("refused_locked")
_REMOVED = words.message("refused_taken_off")
_SENT_AWAY = words.message("refused_sent_away")
_MOVED = words.message("refused_moved")
_IN_PASSING = entries.InPlay | entries.Reacted
"""Entries that change nothing about the table itself."""


class _Common(NamedTuple):
    """What is the same for all, worked out once."""

    state: messages.State
    start: int
    insiders: set[int]
    events: dict[int | None, list[client_state.Json] | Raw]
    """Built on demand: for each insider, and under `None` for everybody else."""


class Audience:
    def __init__(self, table: Table) -> None:
        self.clients: list[Client] = []
        self._table = table
        self._told = self._reached()

    def _reached(self) -> tuple[int, int]:
        round = self._table.round
        return (round.number, len(round.cards_of)) if round else (0, 0)

    async def admit(self, client: Client, since: int | None, now: int) -> None:
        """Add a socket and send it the present position."""
        member = self._table.holder(client.token_hash)
        client.member = member.id if member else None
        if member is None and client.token_hash in self._table.moved_from:
            raise Refusal("moved", _MOVED)
        alike = [other for other in self.clients if other.member == client.member]
        if member is None and self._table.shuts_out(client.token_hash):
            raise Refusal("locked", self._why_shut_out(client))
        if member is None and len(alike) >= MAX_WATCHERS:
            raise Refusal("crowded", words.message("refused_crowded", count=MAX_WATCHERS))
        if member is not None and len(alike) >= MAX_TABS:
            # The newest wins, since the oldest may be a connection that died unnoticed.
            self._dismiss(alike[0], "replaced", words.message("refused_replaced"))
        self.clients.append(client)
        start = max(0, self._told[1] - RECENT_EVENTS) if since is None else since
        common = self._common(now, len(self._table.round.cards_of) if self._table.round else 0, whole=True)
        common.events[None] = await self._history(start, client_state.own_seat(self._table, member))
        common.state.earlier = since is None and start > 0
        client.send(self._state(client, common, None))

    def earlier(self, client: Client, request: messages.History) -> bytes:
        """A stretch of the game's events, as this socket would have been told them."""
        round = self._table.round
        if round is None or round.number != request.game or client not in self.clients:
            raise Refusal("late", words.message("refused_late"))
        end = min(request.before, self._told[1])
        start = max(0, end - HISTORY_EVENTS)
        seat = client_state.own_seat(self._table, self._table.holder(client.token_hash))
        events = client_state.events_since(round, start, seat, end - start)
        return messages.encode({"type": "history", "id": request.id, "events": events, "more": start > 0})

    async def _history(self, start: int, seat: int | None) -> Raw:
        """A long one is put together in slices, so that other tables go on meanwhile.

        It ends where the others' does, since the rest of a game that is being skipped will be told to all.
        """
        round, end, slices = self._table.round, self._told[1], list[bytes]()
        while round is not None and start < end:
            if slices:
                await asyncio.sleep(0)
            slices.append(
                messages.encode(
                    client_state.events_since(round, start, seat, min(HISTORY_EVENTS, end - start))
                )[1:-1]
            )
            start += HISTORY_EVENTS
        return Raw(b"[%b]" % b",".join(filter(None, slices)))

    def tell(self, entry: entries.Entry, now: int, sender: Client | None) -> None:
        """Tell everyone of the entry just applied. The sender's copy carries the acknowledgement."""
        table = self._table
        if isinstance(entry, entries.Cheered):
            crowd_messages.tell_reactions(entry.counts, self.clients)
            return
        if isinstance(entry, entries.Voted):
            crowd_messages.tell_votes(table.crowd, self.clients)
            return
        if self._unseen(entry):
            if sender is not None and entry.command is not None:
                sender.send(messages.encode(messages.Ack(entry.command, table.seq)))
            return
        (game, start), self._told = self._told, self._reached()
        whole = not isinstance(entry, _IN_PASSING) or not table.playing
        common = self._common(now, start if game == self._told[0] else 0, whole)
        if isinstance(entry, entries.Reacted):
            common.state.reaction = {"member": entry.member, "reaction": entry.reaction}
        for client in list(self.clients):
            if whole and not self._still_welcome(client, entry, sender):
                continue
            ack = entry.command if client is sender else None
            client.send(self._state(client, common, ack))

    def _unseen(self, entry: entries.Entry) -> bool:
        """A call is not shown while others can tie with it; nor is letting go, while a clock runs.
        A skipped game is told all at once, when it is over.
        """
        round = self._table.round
        if round is not None and round.skipping and isinstance(entry, entries.InPlay):
            return True
        if isinstance(entry, entries.LetGo):
            return round is not None and clock_runs_out(self._table, round) is not None
        return isinstance(entry, entries.Doubted)

    def _still_welcome(self, client: Client, entry: entries.Entry, sender: Client | None) -> bool:
        member = self._table.holder(client.token_hash)
        was, client.member = client.member, member.id if member else None
        if member is not None:
            return True
        if isinstance(entry, entries.SentAway):
            known = onlooker(self._table, client.token_hash)
            if entry.member == (was or (known.id if known else None)):
                self._dismiss(client, "sent-away", _SENT_AWAY)
                return False
        if was is None and not self._table.shuts_out(client.token_hash):
            return True
        if client is sender and entry.command is not None:
            client.send(messages.encode(messages.Ack(entry.command, self._table.seq)))
        if client.token_hash in self._table.moved_from:
            self._dismiss(client, "moved", _MOVED)
        elif was is None:
            self._dismiss(client, "locked", self._why_shut_out(client))
        elif isinstance(entry, entries.Left) and entry.by != was:
            self._dismiss(client, "removed", _REMOVED)
        else:
            self._dismiss(client, "removed", words.message("refused_removed"))
        return False

    def _former(self, client: Client) -> Literal["left", "removed"] | None:
        leaver = self._table.leaver(client.token_hash)
        return None if leaver is None else leaver.former

    def _why_shut_out(self, client: Client) -> words.Message:
        return words.joined([_REMOVED, _LOCKED]) if self._former(client) == "removed" else _LOCKED

    def _dismiss(self, client: Client, code: str, message: words.Message) -> None:
        self.clients.remove(client)
        client.dismiss(Refusal(code, message))

    def _common(self, now: int, start: int, whole: bool) -> _Common:
        table, round = self._table, self._table.round
        game = Raw(messages.encode(client_state.game_state(table, round))) if round else None
        fixed = Raw(messages.encode(client_state.table_state(table))) if whole else None
        state = messages.State(table.seq, now, None, game, None, [], fixed)
        return _Common(state, start, client_state.insiders(round, start) if round else set(), {})

    def _state(self, client: Client, common: _Common, ack: str | None) -> bytes:
        table, round = self._table, self._table.round
        state, start, insiders, events = common
        state.me, state.ack = client.member, ack
        state.former = self._former(client)
        if round is not None:
            seat = client_state.own_seat(table, table.holder(client.token_hash))
            state.you = None if seat is None else client_state.seat_state(table, round, seat)
            viewer = seat if seat in insiders else None
            if viewer not in events:
                events[viewer] = client_state.events_since(round, start, viewer)
            state.events = events[viewer]
        return messages.encode(state)
