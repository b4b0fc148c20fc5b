"""Keeping a `Memory` up to date with a `View`."""

from collections.abc import Iterable

from idoubtit.bots.reasoning import memory_updates
from idoubtit.bots.reasoning.memory import KINDS, WILD, Memory, cards_in_game, find_ring, step
from idoubtit.bots.reasoning.plans import SKIP
from idoubtit.game import RANKS, Claim, Move, Rank, View, events
from idoubtit.game.coding import rank_bits
from idoubtit.game.deck import SUITS
from idoubtit.game.movements import Place, Where, movements

MAX_BACKLOG = 200
"""The most events read for one decision. A bot that joins a long game late starts from the present."""


def move_of(view: View, rank: int, laid: Iterable[int], count: int) -> Move:
    if rank == SKIP and (skip := view.legal.skip):
        return skip
    kinds = zip((*RANKS, view.deck.wild), laid, strict=True)
    return Claim(RANKS[rank], [card for card, number in kinds if card for _ in range(number)], count)


def _kind(view: View, card: Rank) -> int:
    return WILD if card is view.deck.wild else card - 1


def by_kind(view: View, cards: Iterable[Rank]) -> list[int]:
    found = [0] * KINDS
    for card in cards:
        found[_kind(view, card)] += 1
    return found


def _place(m: Memory, where: Where) -> int:
    if isinstance(where, int):
        return where
    if where is Place.DISCARDS:
        return memory_updates.DISCARDS
    return m.pile if where in (Place.LAST_PLAY, Place.BENEATH) else m.stock


def _copy_sizes(view: View, m: Memory) -> None:
    m.sizes[:] = *view.sizes, view.pile_size, cards_in_game(m) - sum(view.sizes) - view.pile_size


def _see_count(m: Memory, seat: int, size: int) -> None:
    m.sizes[seat] = size
    if size and not m.seats_in >> seat & 1:
        memory_updates.see_out(m, seat, False)


class Follower:
    """Reads each event once. `patience` multiplies the backlog that it will read."""

    def __init__(self, patience: int = 1) -> None:
        self._patience = patience
        self._memory: Memory | None = None
        self._read = 0
        self._latest: events.Event | None = None
        self._caller = -1
        self._unseen = True

    def follow(self, view: View) -> Memory:
        m, log = self._memory, view.events
        if m is None or self._read > len(log) or (self._read and log[self._read - 1] != self._latest):
            m, self._read = self._dealt(view), 0
        # An event costs more to follow with more seats and more decks.
        size = max((m.players + 2) * m.copies / 48, 1)
        if len(log) - self._read > self._patience * MAX_BACKLOG / size:
            m = self._from_here(view, m)
        else:
            for event in log[self._read :]:
                if isinstance(event, events.Missed):
                    m = self._forgetting(view, m)
                    memory_updates.see_deal(m)
                if isinstance(event, events.Missed | events.Jumps):
                    m.allowed = m.in_play if event.rank is None else 1 << event.rank - 1
                self._see(view, m, event)
        self._memory, self._read, self._latest = m, len(log), log[-1] if log else None
        # Hidden extras, and gaps in a real table's record, leave the view knowing better.
        _copy_sizes(view, m)
        if (legal := view.legal).counts:
            m.allowed, m.min_count, m.max_count = rank_bits(legal.ranks), legal.counts[0], legal.counts[-1]
        if (hand := by_kind(view, view.hand)) != m.hand:
            memory_updates.see_hand(m, hand, len(view.hand) >= view.sizes[view.me])
        return m

    def _dealt(self, view: View) -> Memory:
        m = Memory(view.rules, len(view.players), view.me)
        sizes = view.rules.deal_sizes(m.players, view.first)
        m.sizes[:] = *sizes, 0, cards_in_game(m) - sum(sizes)
        memory_updates.see_deal(m)
        self._caller = -1
        return m

    def _forgetting(self, view: View, old: Memory) -> Memory:
        """A memory of no cards, that keeps the habits already learned."""
        m = Memory(view.rules, len(view.players), view.me)
        m.did, m.chances, m.claims = old.did, old.chances, view.claims_settled
        m.moves = max(old.moves, m.claims)
        m.sizes, m.seats_in, m.still_in = old.sizes, old.seats_in, old.still_in
        m.in_game = old.in_game
        find_ring(m)
        self._caller = -1
        return m

    def _from_here(self, view: View, old: Memory) -> Memory:
        m, claim = self._forgetting(view, old), view.open_claim
        for rank in view.deck.ranks:
            m.in_game[rank - 1] = view.deck.copies[rank] - SUITS * view.discarded.count(rank)
        _copy_sizes(view, m)
        for seat in range(m.players):
            memory_updates.see_out(m, seat, seat in view.out)
        if claim is not None:
            m.sizes[claim.seat] += claim.count
            m.sizes[m.pile] -= claim.count
        memory_updates.see_deal(m)
        memory_updates.see_hand(m, by_kind(view, view.hand), len(view.hand) >= view.sizes[view.me])
        m.allowed, lowest = rank_bits(view.may_claim), min(view.may_claim, default=Rank.ACE) - 1
        m.rank = view.pile_claims[-1].rank - 1 if view.pile_claims else step(m, lowest, -m.direction)
        if claim is not None:
            m.allowed = 1 << claim.rank - 1 if m.direction else m.allowed
            self._see(view, m, claim)
        return m

    def _see(self, view: View, m: Memory, event: events.Event) -> None:
        match event:
            case events.Claims(seat, rank, count, cards):
                self._caller, self._unseen = -1, cards is None or seat != m.me
                m.sizes[seat] = max(m.sizes[seat], count)
                if cards is None or self._unseen:
                    memory_updates.see_claim(m, seat, rank - 1, count)
                else:
                    memory_updates.see_my_claim(m, rank - 1, count, by_kind(view, cards))
                if seat == m.me and cards is None:
                    m.hand[:] = (max(held - count - m.extras, 0) for held in m.hand)
            case events.Stands() if m.claimer >= 0:
                memory_updates.see_answers(m, -1)
                memory_updates.see_stand(m, self._unseen)
            case events.Calls(seat) if m.claimer >= 0:
                self._caller = seat
                memory_updates.see_answers(m, seat)
            case events.Shows() if m.claimer >= 0:
                self._see_shows(view, m, event)
            case events.Takes(seat, cards):
                if cards is not None and seat == m.me:
                    memory_updates.see_my_pile(m, by_kind(view, cards))
                memory_updates.see_take(m, seat)
            case events.Draws(seat):
                memory_updates.see_pass(m, seat)
                self._move_cards(view, m, event)
            case events.Passes(seat):
                memory_updates.see_pass(m, seat)
            case events.Holds(_, cards):
                _see_count(m, m.me, len(cards))
                memory_updates.see_hand(m, by_kind(view, cards), True)
            case events.Has(seat, size):
                _see_count(m, seat, size)
            case events.Starter(card):
                self._move_cards(view, m, event)
                memory_updates.see_starter(m, _kind(view, card))
            case events.GoesOut(seat):
                memory_updates.see_out(m, seat, True)
            case events.SetAside():
                memory_updates.see_set_aside(m)
            case events.Reshuffles():
                memory_updates.see_reshuffle(m)
            case _:
                self._move_cards(view, m, event)

    def _move_cards(self, view: View, m: Memory, event: events.Event) -> None:
        """For all but the events whose cards are also evidence about a claim."""
        for source, target, size, cards in movements(event):
            start, end = _place(m, source), _place(m, target)
            if cards is None:
                memory_updates.see_hidden_move(m, start, end, m.sizes[start] if size is None else size)
                continue
            for kind, count in enumerate(by_kind(view, cards)):
                if count:
                    memory_updates.see_cards_move(m, start, end, kind, count)

    def _see_shows(self, view: View, m: Memory, event: events.Shows) -> None:
        memory_updates.see_verdict(m, self._caller, event.lie)
        if event.cards is not None:
            memory_updates.see_shown(m, by_kind(view, event.cards), self._unseen)
        elif not event.lie:
            memory_updates.see_shown(m, by_kind(view, [RANKS[m.rank]] * m.count), self._unseen)
        else:
            for held in range(m.count, m.copies + 1):
                m.held[0] += m.held[held]
                m.held[held] = m.kept[held] = 0.0
            memory_updates.see_stand(m, self._unseen)
