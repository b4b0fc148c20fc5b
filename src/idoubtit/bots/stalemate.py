"""Breaking a stalemate at a table that calls everything.

Where the rank may stay put, such a table passes one set of four round for ever, and the rank never reaches
my cards. The way out is to call that set on purpose, keep it, and walk the rank onwards. Bluffs cost
nothing meanwhile, since the pile is only ever my own card.
"""

from collections import Counter

from idoubtit.bots.basics import is_last_play, too_many
from idoubtit.game import RANKS, Claim, Rank, View, events

PATIENCE = 6
"""Turns of mine with every claim called and my hand no smaller, before this is a stalemate."""
BLUFFS_BEFORE_CAPTURE = 2
MOST_SETS = 3
"""Having to keep this many means that the table pulls the other way."""
BACKLOG = 200


class Stalemate:
    """Learns from the events alone, so asking twice changes nothing."""

    def __init__(self) -> None:
        self._read = 0
        self._direction = -1
        self._last: events.Claims | None = None
        self._before_me: Rank | None = None
        """The rank that the player on my right claimed a round ago."""
        self._reset()

    def _reset(self) -> None:
        self._held = self._fewest = self._idle = self._bluffs = 0
        self._locked = False
        self._kept: set[Rank] = set()
        self._captures: Counter[Rank] = Counter()

    def play(self, view: View) -> Claim | None:
        """`None` unless there is a stalemate to break."""
        if not self._follow(view) or self._last is None or len(view.may_claim) != 3:
            return None
        hand, last = view.hand, self._last
        onwards = last.rank.step(self._direction)
        for rank in (last.rank.step(-self._direction), last.rank, onwards):
            # A kept set goes back once a whole one of another rank is going round, unless that failed before.
            harmless = rank != last.rank and last.count >= 4 and self._captures[rank] <= 1
            if rank in hand and (rank not in self._kept or harmless or set(hand) == {rank}):
                return Claim(rank, [rank] * min(hand.count(rank), view.max_count))
        return Claim(onwards, [next(card for card in hand if card != onwards)])

    def call(self, view: View) -> bool | None:
        """`None` unless there is a stalemate to break."""
        claim = view.open_claim
        if not self._follow(view) or claim is None or view.left_of(claim.seat) != view.me:
            return None
        stuck = self._bluffs >= BLUFFS_BEFORE_CAPTURE and claim.rank == self._before_me
        return stuck or is_last_play(view) or too_many(view)

    def _follow(self, view: View) -> bool:
        if view.rules.order != "up-down-same" or view.rules.rank_after_call != "continue":
            return False
        if view.ranks_in_play != RANKS or view.deck.wild or view.rules.discard != "none":
            return False
        for event in view.events[max(self._read, len(view.events) - BACKLOG) :]:
            self._see(view, event)
        self._read = len(view.events)
        return self._locked

    def _see(self, view: View, event: events.Event) -> None:
        last = self._last
        if isinstance(event, events.Stands):
            self._reset()
        elif isinstance(event, events.Claims):
            if last is not None and view.left_of(last.seat) == view.me:
                self._before_me = last.rank
            self._last = event
            self._kept = {rank for rank in self._kept if (rank - event.rank + 2) % len(RANKS) <= 4}
            if event.seat == view.me and event.cards is not None:
                self._see_mine(event, len(event.cards))
        elif isinstance(event, events.Takes) and event.seat == view.me and last is not None:
            self._held += len(event.cards or ())
            if self._locked and last.seat != view.me:
                self._capture(last.rank, view)

    def _see_mine(self, claim: events.Claims, laid: int) -> None:
        # `_held` counts from wherever the hand stood when the calling began: only its changes matter.
        self._idle = 0 if self._held < self._fewest else self._idle + 1
        self._fewest = min(self._fewest, self._held)
        self._held -= laid
        self._locked |= self._idle >= PATIENCE
        if claim.cards == (claim.rank,) * claim.count:
            self._bluffs = 0
            self._kept.discard(claim.rank)
        else:
            self._bluffs += 1

    def _capture(self, rank: Rank, view: View) -> None:
        self._kept.add(rank)
        self._captures[rank] += 1
        self._bluffs = 0
        stubborn = sum(times > 1 and each in view.hand for each, times in self._captures.items())
        if max(len(self._kept), stubborn) >= MOST_SETS:
            self._direction, self._kept, self._captures = -self._direction, {rank}, Counter([rank])
