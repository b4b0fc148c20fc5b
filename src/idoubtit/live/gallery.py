"""The votes and reactions of this server's watchers, until it is safe to log them.

Every entry changes the `seq` that players are sent, so even the fact of a vote would show. So votes stay
here until their claim is turned over, and are dropped if it stands. Reactions stay while any claim is open.
Both are taken without the room's lock, so no move ever queues behind them.
"""

from collections import Counter
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from idoubtit import words
from idoubtit.live import crowd_messages, messages
from idoubtit.live.audience import MAX_WATCHERS, Audience
from idoubtit.live.client import Client
from idoubtit.live.clock import Clock
from idoubtit.live.table_time import TableTime
from idoubtit.tables import commands, entries
from idoubtit.tables.crowd import Ballot, Reveal, voter_of
from idoubtit.tables.decide import LAST_DEAL_ENTRY, REACTION_GAP_MS
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.table import Table
from idoubtit.tables.watchers import is_in_the_game

MAX_VOTERS = 2 * MAX_WATCHERS
CHEER_GAP_MS = 2000
MAX_CHEERS = 20_000
STALE_MS = 15_000
"""A reaction that has been held for so long would no longer make sense."""


class _Reaction(NamedTuple):
    at: int
    reaction: str


class Gallery:
    """Ballots are dated by the table's time, and all else by the steady clock."""

    def __init__(self, table: Table, audience: Audience, clock: Clock, time: TableTime) -> None:
        self._table, self._audience, self._clock, self._time = table, audience, clock, time
        self._ballots: dict[int, dict[str, Ballot]] = {}
        """By prompt and voter: for the open claim, and for the last that was shown."""
        self._held: dict[str, _Reaction] = {}
        self._reacted_at: dict[str, int] = {}
        self._cheer_at = 0

    def take(self, client: Client, request: messages.Vote | commands.React) -> None:
        """Raises `Refusal`."""
        if client.token_hash is None:
            raise Refusal("invalid", words.message("refused_no_token"))
        if client not in self._audience.clients:
            raise Refusal("late", words.message("refused_late"))
        if self._table.seq >= LAST_DEAL_ENTRY:
            raise Refusal("worn-out", words.message("refused_worn_out"))
        if isinstance(request, messages.Vote):
            self._vote(client.token_hash, request)
        else:
            self._react(voter_of(client.token_hash), request.reaction)
        client.send(messages.encode(messages.Ack(request.id, self._table.seq)))

    def _vote(self, token_hash: str, vote: messages.Vote) -> None:
        round, voter = self._table.playing, voter_of(token_hash)
        if round is None or round.prompt != vote.prompt or round.game.open_claim is None:
            raise Refusal("late", words.message("refused_vote_late"))
        if round.face_up:
            raise Refusal("invalid", words.message("refused_vote_face_up"))
        if is_in_the_game(self._table, self._table.holder(token_hash)):
            raise Refusal("playing", words.message("refused_vote_playing"))
        ballots = self._ballots.setdefault(vote.prompt, {})
        if voter not in ballots and len(ballots) >= MAX_VOTERS:
            raise Refusal("slow-down", words.message("refused_crowd_full"))
        ballots[voter] = Ballot(self._time.now(), vote.vote)
        self._forget_those_that_stood()
        for client in self._audience.clients:
            if client.token_hash == token_hash:
                client.send(crowd_messages.ballot(vote.prompt, vote.vote))

    def _react(self, voter: str, reaction: str) -> None:
        now = self._clock.steady()
        self._reacted_at = {each: at for each, at in self._reacted_at.items() if now < at + REACTION_GAP_MS}
        if self._table.crowd.cheers >= MAX_CHEERS:
            raise Refusal("worn-out", words.message("refused_crowd_hoarse"))
        if voter in self._reacted_at:
            raise Refusal("slow-down", words.message("refused_one_reaction"))
        if voter not in self._held and len(self._held) >= MAX_VOTERS:
            raise Refusal("slow-down", words.message("refused_crowd_full"))
        self._reacted_at[voter], self._held[voter] = now, _Reaction(now, reaction)

    def greet(self, client: Client) -> None:
        """Remind somebody who comes back of their score, and of their vote on the open claim."""
        if client.token_hash is None:
            return
        crowd, round, voter = self._table.crowd, self._table.playing, voter_of(client.token_hash)
        if voter in crowd.scores:
            crowd_messages.tell_votes(crowd, [client])
        if round is not None and (mine := self._ballots.get(round.prompt, {}).get(voter)) is not None:
            client.send(crowd_messages.ballot(round.prompt, mine.vote))

    @property
    def next_look(self) -> int | None:
        """When there will be something to write."""
        if not (self._ballots or self._held) or self._table.seq >= LAST_DEAL_ENTRY:
            return None
        if self._reveal_voted_on() is not None:
            return self._clock.steady()
        return self._cheer_at if self._may_cheer() else None

    async def write(self, commit: Callable[[entries.Entry, None], Awaitable[bool]]) -> None:
        """One entry, if any is due. Its room's lock is held. What loses a race is tried again."""
        if (due := self.next_look) is None or self._clock.steady() < due:
            return
        if (reveal := self._reveal_voted_on()) is not None:
            if (voted := self._voted(reveal)) is None or await commit(voted, None):
                self._ballots.pop(reveal.prompt, None)
            return
        now, held = self._clock.steady(), dict(self._held)
        counts = Counter(each.reaction for each in held.values() if now < each.at + STALE_MS)
        if not counts or await commit(entries.Cheered(dict(counts), at=self._time.now()), None):
            self._held = {voter: each for voter, each in self._held.items() if each is not held.get(voter)}
            self._cheer_at = now + CHEER_GAP_MS

    def _voted(self, reveal: Reveal) -> entries.Voted | None:
        table, entry = self._table, entries.Voted({}, at=self._time.now())
        moved = set(map(voter_of, table.moved_from))
        for voter, ballot in self._ballots[reveal.prompt].items():
            if voter not in moved and table.crowd.is_news(reveal, voter, ballot):
                entry.votes.setdefault(ballot.vote, {})[voter] = entry.at - ballot.at
        return entry if entry.votes else None

    def _reveal_voted_on(self) -> Reveal | None:
        reveal = self._table.round.reveal if self._table.round else None
        return reveal if reveal is not None and reveal.prompt in self._ballots else None

    def _may_cheer(self) -> bool:
        round = self._table.playing
        return bool(self._held) and (round is None or round.game.open_claim is None)

    def _forget_those_that_stood(self) -> None:
        round, reveal = self._table.round, self._reveal_voted_on()
        wanted = (round.prompt if round else None, reveal.prompt if reveal else None)
        self._ballots = {prompt: each for prompt, each in self._ballots.items() if prompt in wanted}
