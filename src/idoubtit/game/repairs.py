"""Repairing the record of a real table, where moves are missed, deals fall otherwise and hands are recounted.

Hidden extras blur sizes in the same way. The rules stay exact: this only says how far the table may differ.
"""

from collections.abc import Iterable

from idoubtit.game.cards import Rank
from idoubtit.game.deck import SUITS
from idoubtit.game.errors import IllegalMove
from idoubtit.game.events import Claims, Discards, Draws, Has, Missed, Passes
from idoubtit.game.position import Position
from idoubtit.game.rules import Rules
from idoubtit.words import message

_UNKNOWN = 1_000_000
"""The spare cards of a hand that nobody has counted since a gap."""


class RepairedPosition(Position):
    def __init__(self, rules: Rules | str, players: int | Iterable[str], first: int | str) -> None:
        super().__init__(rules, players, first)
        self._spare = [0] * len(self.players)
        self._stock_short = 0
        """How many fewer cards the stock may hold than its size says."""
        self._dealing = True
        self._counted: set[int] = set()
        """The hands whose true size has been given: during the deal, and then since it."""
        self._counting = False
        """True sizes are being given, from which the stock's follows."""
        self._miscounted = False
        """A count has shown that the entries had a hand's size wrong, and so perhaps the pile's."""
        self._gap = False
        """Some moves went unrecorded, so sizes are mere estimates."""
        self._pile_unknown = False
        """The pile dates from before a gap, and so may its rank."""
        self._anyone_next = False
        self._gainer: int | None = None
        """Whose discards are due: who has just picked up or drawn, until the next move or their count."""
        self._discarder: int | None = None

    @property
    def spare(self) -> tuple[int, ...]:
        """How many more cards each hand may hold than `sizes` says, after hidden extras or a gap."""
        return tuple(self._spare)

    @property
    def may_draw(self) -> bool:
        return super().may_draw and self.stock_size > self._stock_short

    def _may_hold(self, seat: int) -> Iterable[int]:
        spare = self._spare[seat]
        return range(self.sizes[seat] + spare + 1) if spare else super()._may_hold(seat)

    def _stop_sharing(self) -> None:
        super()._stop_sharing()
        self._spare, self._counted = list(self._spare), set(self._counted)

    def _resume_after_gap(self, missed: Missed) -> None:
        self._check_playing()
        if missed.seat in self.out:
            raise IllegalMove("turn", message("resumes_when_out", name=self.players[missed.seat]))
        self._jump_to(missed.rank)
        if missed.seat is not None:
            self.turn = missed.seat
        elif self.open_claim is not None:
            self.turn = self.left_of(self.open_claim.seat)
        self.open_claim = self._following = None
        self.pile_claims = []
        self._passes = self.last_count = 0
        self._spare = [_UNKNOWN] * len(self.players)
        self._gap = self._pile_unknown = True
        self._last_play = self._dealing = self._counting = False
        self._anyone_next = missed.seat is None

    def _jump_to(self, rank: Rank | None) -> None:
        if rank is not None and rank not in self.ranks_in_play:
            raise self._wrong_rank(rank)
        self._offer(rank)

    def _check_mover(self, seat: int) -> None:
        if self._anyone_next and seat not in self.out:
            self.turn = seat
        self._check_turn(seat)

    def _play_goes_on(self) -> None:
        """A move ends the deal, and any counting or discarding."""
        if self._dealing:
            self._end_deal()
        self._counting = self._anyone_next = False
        self._following = self._gainer = self._discarder = None

    def _end_deal(self) -> None:
        """What a deal that fell otherwise leaves over is in the stock, or with those who were not counted."""
        over = self._unaccounted() - self.stock_size
        if isinstance(self.rules.hand_size, int):
            self.stock_size = max(0, self.stock_size + over)
        elif over > 0:
            for seat in set(range(len(self.players))) - self._counted:
                self._spare[seat] = over
        self._dealing, self._counted = False, set()

    def _unaccounted(self) -> int:
        """The cards that are in no hand, nor the pile, nor discarded."""
        return len(self.deck.cards) - sum(self.sizes) - self.pile_size - SUITS * len(self.discarded)

    def _lay(self, claim: Claims, last_play: bool) -> None:
        super()._lay(claim, last_play)
        if self.sizes[claim.seat] < 0:
            self._spare[claim.seat] += self.sizes[claim.seat]
            self.sizes[claim.seat] = 0

    def _leave_on_pile(self, claim: Claims, extras: int) -> None:
        """So many `extras` may have stayed with the claim, and be missing from a reshuffled stock."""
        if self._stand(claim):
            self._counting, self._stock_short = True, extras

    def _allow_for_pile(self, taker: int) -> None:
        extras = self.rules.hidden_extras * len(self.pile_claims)
        self._spare[taker] += _UNKNOWN if self._pile_unknown else extras
        self._pile_unknown, self._counting, self._stock_short, self._gainer = False, True, 0, taker

    def _trust_cards_taken(self, seat: int, held: int) -> None:
        """The cards outrank a pile's size, which a missed call or a gap has left wrong."""
        if (self._gap or self._miscounted) and not self.rules.hidden_extras:
            self.sizes[seat], self._spare[seat] = held, 0

    def _check_skip(self, event: Draws | Passes) -> None:
        # A gap, or extras that nobody counted, may have left more in the stock than the claims imply.
        if isinstance(event, Draws) and (self._gap or self.rules.hidden_extras):
            self.stock_size = max(1, self.stock_size)
        # After a gap the rank may be unknown, which is not a free choice of it.
        if not (isinstance(event, Passes) and self._pile_unknown and self.rules.passing == "free"):
            self._check_passing("draw" if isinstance(event, Draws) else "free")

    def _draw(self, seat: int) -> None:
        super()._draw(seat)
        self._gainer = seat

    def _clear_pile(self, free_choice: bool) -> None:
        super()._clear_pile(free_choice)
        self._pile_unknown = False

    def _most_before_discard(self, seat: int, hand_known: bool) -> int:
        """A discard that is entered late may have been made before the hand was counted."""
        late = not (hand_known or self._dealing or seat == self._gainer) and seat in self._counted
        return 0 if seat in self.out else self.sizes[seat] + self._spare[seat] + SUITS * late

    def _discard_from(self, most: int, event: Discards, empties: bool) -> None:
        """The hand had `most` cards at most. If it is the claimer's, it goes out only once that stands."""
        between_claims = self.open_claim is None
        self._discarder = event.seat if between_claims else None
        self._last_play |= empties and not between_claims
        self._discard(event.seat, event.rank, empties_hand=empties and between_claims)
        self._spare[event.seat] = 0 if empties else most - SUITS - self.sizes[event.seat]

    def _count_cards(self, seat: int, size: int) -> None:
        """For a hand that is given in full, of which the table may know less."""
        if self.rules.hidden_extras and self.pile_claims and self.sizes[seat] >= size:
            self._counted.add(seat)  # The size stays as the claims imply it.
        else:
            self._count(seat, size)

    def _count_aloud(self, event: Has) -> None:
        seat = event.seat
        self._count(seat, event.size)
        if seat == self._gainer:
            self._gainer = None
        if self._counting and self.rules.passing == "draw" and not self._gap:
            self.stock_size = self._unaccounted()
        self._note(event)
        # Hidden extras can leave it to a count to say that discards emptied a hand.
        if not event.size and seat == self._discarder and seat not in self.out:
            self._go_out(seat)
            self._give_turn(self._following)

    def _count(self, seat: int, size: int) -> None:
        """A counted hand outranks what the claims implied, even that it was empty."""
        booked = self.sizes[seat]
        self._miscounted |= not (self._dealing or booked <= size <= booked + self._spare[seat])
        self.sizes[seat], self._spare[seat] = size, 0
        self._counted.add(seat)
        if self.open_claim is not None and self.open_claim.seat == seat:
            self._last_play = size == 0
        elif size and seat in self.out:
            self._come_back(seat)
