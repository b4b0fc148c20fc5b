"""One seat's side of a game, built only from the events that the seat has seen."""

from collections.abc import Iterable
from contextlib import suppress
from copy import copy

from idoubtit.game.cards import Cards, spell, without
from idoubtit.game.deck import SUITS
from idoubtit.game.doubts import Doubts
from idoubtit.game.errors import IllegalMove
from idoubtit.game.events import (
    Calls,
    Claims,
    Discards,
    Draws,
    Event,
    Has,
    Holds,
    Jumps,
    LastRound,
    Missed,
    Passes,
    Shows,
    Stands,
    Starter,
    Takes,
)
from idoubtit.game.moves import Legal
from idoubtit.game.position import Position
from idoubtit.game.rules import Rules
from idoubtit.words import message


class View(Position):
    """The public position, my hand, and every event so far. It holds no card that `me` has not seen."""

    def __init__(
        self, rules: Rules | str, players: int | Iterable[str], me: int | str, *, first: int | str = 0
    ) -> None:
        super().__init__(rules, players, first)
        self.me = self.seat_of(me)
        self.hand: Cards = ()
        """My cards. Where a record leaves some out, those that I hold for certain."""
        self.events: list[Event] = []
        """Append-only, with the events that a record leaves out filled in."""
        self._hand_known = False
        self._starter_due = self.rules.opening == "starter"
        self._caller: int | None = None
        self._shown: Shows | None = None
        self._doubts = Doubts([0] * len(self.players))
        self._dealing = True
        self._gainer: int | None = None
        """Whose discards are due: who has just picked up or drawn, until the next move or their count."""
        self._discarder: int | None = None

    @property
    def hand_known(self) -> bool:
        """Whether `hand` is all of my cards."""
        return self._hand_known

    @property
    def spare(self) -> tuple[int, ...]:
        """How many more cards each hand may hold than `sizes` says, after hidden extras or a gap."""
        return tuple(self._doubts.spare)

    @property
    def may_draw(self) -> bool:
        return super().may_draw and self.stock_size > self._doubts.stock_short

    @property
    def max_count(self) -> int:
        """The most cards that I could claim."""
        return max(self.counts_for(len(self.hand)), default=0)

    @property
    def legal(self) -> Legal:
        """What I may do now."""
        if self.turn != self.me:
            return Legal(may_call=self._caller is None and self._shown is None and self.me in self.callers)
        return Legal(self.may_claim, self.counts_for(len(self.hand)), self.may_draw, self.may_pass)

    def _may_hold(self, seat: int) -> Iterable[int]:
        if seat == self.me and self._hand_known:
            return (len(self.hand),)
        spare = self._doubts.spare[seat]
        return range(self.sizes[seat] + spare + 1) if spare else super()._may_hold(seat)

    def see(self, event: Event) -> None:
        """Follow an event. One that cannot have happened raises `IllegalMove`."""
        self._check_cards(event)
        if isinstance(event, Claims):
            self._claims(event)
        elif isinstance(event, Stands):
            self.settle()
        elif isinstance(event, Calls):
            self._calls(event)
        elif isinstance(event, Shows):
            self._shows(event)
        elif isinstance(event, Takes):
            self._takes(event)
        elif isinstance(event, Draws | Passes):
            self._passes_turn(event)
        elif isinstance(event, Has):
            self._has(event)
        elif isinstance(event, Holds):
            self._holds(event)
        elif isinstance(event, Discards):
            self._discards(event)
        elif isinstance(event, Starter):
            self._starter(event)
        elif isinstance(event, Missed):
            self._missed(event)
        elif isinstance(event, Jumps):
            self._jumps(event)
        elif isinstance(event, LastRound):
            self.play_limit = event.play_limit
            self.events.append(event)
        # Any other event is a consequence, which the position has already worked out.

    def settle(self) -> None:
        """Finish the last claim: it stands if nobody called, and a pile that is due is picked up."""
        claim = self.open_claim
        if claim is None:
            return
        if self._shown is not None:
            self._takes(Takes(self._taker(self._shown)))
        elif self._caller is not None or self._face_up:
            name = self.players[claim.seat]
            raise IllegalMove("call", message("must_show_first", name=name))
        else:
            self.events.append(Stands(claim.seat))
            self._leave_on_pile(claim, doubt=self.rules.hidden_extras)

    def _note(self, event: Event) -> None:
        self.events.append(event)

    def _begin_move(self, seat: int) -> None:
        self.settle()
        if self._doubts.anyone_next and seat not in self.out:
            self.turn = seat
        self._check_turn(seat)
        if self._starter_due:
            raise IllegalMove("opening", message("starter_first"))
        if self._hand_known and (sets := self._sets_in(self.hand)):
            raise IllegalMove(
                "discard",
                message(
                    "must_discard", name=self.players[self.me], rank=sets[0], cards=spell(sets[:1] * SUITS)
                ),
            )
        if self._dealing:
            self._end_deal()
        self._doubts.begin_move()
        self._following = self._gainer = self._discarder = None

    def _check_cards(self, event: Event) -> None:
        named = getattr(event, "cards", None) or [getattr(event, "card", None)]
        for card in named:
            if card is not None and card not in self.deck.copies:
                raise IllegalMove("pack", message("not_in_deck", rank=card))

    def _unaccounted(self) -> int:
        """The cards that are in no hand, nor the pile, nor discarded."""
        return len(self.deck.cards) - sum(self.sizes) - self.pile_size - SUITS * len(self.discarded)

    def _end_deal(self) -> None:
        """Account for the cards that a deal which fell otherwise leaves over."""
        self._dealing = False
        over = self._unaccounted() - self.stock_size
        if isinstance(self.rules.hand_size, int):
            self.stock_size = max(0, self.stock_size + over)
            over = 0
        self._doubts.end_deal(missing=over)

    def _missed(self, event: Missed) -> None:
        self._check_playing()
        if event.seat in self.out:
            raise IllegalMove("turn", message("resumes_when_out", name=self.players[event.seat]))
        if event.rank is not None and event.rank not in self.ranks_in_play:
            raise self._wrong_rank(event.rank)
        claim = self.open_claim
        self.events.append(event)
        if event.seat is not None:
            self.turn = event.seat
        elif claim is not None:
            self.turn = self.left_of(claim.seat)
        self.open_claim = self._caller = self._shown = self._following = None
        self.pile_claims = []
        self.hand, self._hand_known = (), False
        self._offer(event.rank)
        self._passes = self.last_count = 0
        self._last_play = self._starter_due = self._dealing = False
        self._doubts.miss_moves(anyone_next=event.seat is None)

    def _jumps(self, event: Jumps) -> None:
        self.settle()
        self._check_playing()
        if self._starter_due:
            raise IllegalMove("opening", message("starter_first"))
        if event.rank is not None and event.rank not in self.ranks_in_play:
            raise self._wrong_rank(event.rank)
        self.events.append(event)
        self._offer(event.rank)

    def _starter(self, event: Starter) -> None:
        if not self._starter_due:
            raise IllegalMove("opening", message("starter_once"))
        self.events.append(event)
        self._starter_due = False
        self._turn_starter(event.card)

    def _holds(self, event: Holds) -> None:
        if event.seat != self.me:
            raise IllegalMove("hand", message("only_my_hand", name=self.players[self.me]))
        if self._shown is not None:
            self.settle()
        self.hand, self._hand_known = event.cards, True
        if self.rules.hidden_extras and self.pile_claims and self.sizes[self.me] >= len(event.cards):
            self._doubts.counted.add(self.me)  # The size stays as the claims imply it.
        else:
            self._count(self.me, len(event.cards))
        self.events.append(event)

    def _claims(self, event: Claims) -> None:
        seat, cards = event.seat, event.cards
        self._begin_move(seat)
        self._check_claim(event.rank, event.count, event.count if cards is None else len(cards))
        most = self.sizes[seat] + self._doubts.spare[seat]
        if event.count > most:
            raise IllegalMove(
                "hand", message("has_too_few", name=self.players[seat], most=most, count=event.count)
            )
        last_play = event.count == most
        if seat == self.me:
            self._lay_mine(event)
            last_play = not self.hand if self._hand_known else last_play
        self.events.append(event)
        self._lay(Claims(seat, event.rank, event.count), last_play)
        if self.sizes[seat] < 0:
            self._doubts.spare[seat] += self.sizes[seat]
            self.sizes[seat] = 0

    def _lay_mine(self, event: Claims) -> None:
        if event.cards is None:
            self._hand_known = False
            at_risk = sorted(set(self.hand)) * (event.count + self.rules.hidden_extras)
            self.hand = tuple(without(self.hand, at_risk)[0])
            return
        hand, missing = without(self.hand, event.cards)
        if missing and self._hand_known:
            raise IllegalMove(
                "hand", message("not_in_my_hand", name=self.players[self.me], cards=spell(missing))
            )
        self.hand = tuple(hand)

    def _calls(self, event: Calls) -> None:
        if self._caller is not None or self._shown is not None:
            raise IllegalMove("call", message("already_turned_over"))
        self._check_call(event.seat)
        self._caller = event.seat
        self.events.append(event)

    def _shows(self, event: Shows) -> None:
        claim = self._check_open()
        uncalled = self._caller is None
        # Hidden extras can empty a hand sooner than the claims imply.
        blurred = self.rules.hidden_extras > 0 or self._doubts.spare[claim.seat] > 0
        may_be_last = self.rules.last_play == "face-up" and blurred
        if self._shown is not None or (uncalled and not self._face_up and not may_be_last):
            raise IllegalMove("call", message("shown_once"))
        if event.seat != claim.seat:
            raise IllegalMove("call", message("wrong_shower", name=self.players[claim.seat]))
        if event.cards is not None:
            self._check_laid(claim.count, len(event.cards))
            event = Shows(event.seat, event.cards, self.deck.is_lie(claim.rank, claim.count, event.cards))
        if uncalled:
            self.sizes[claim.seat], self._doubts.spare[claim.seat], self._last_play = 0, 0, True
        self.events.append(event)
        if uncalled and not event.lie:
            self._leave_on_pile(claim, doubt=0)
        else:
            self._shown = event

    def _taker(self, shown: Shows) -> int:
        return shown.seat if shown.lie or self._caller is None else self._caller

    def _takes(self, event: Takes) -> None:
        claim, shown = self.open_claim, self._shown
        if claim is None or shown is None:
            raise IllegalMove("call", message("taken_too_soon"))
        taker = self._taker(shown)
        if event.seat != taker:
            raise IllegalMove("call", message("wrong_taker", lie=shown.lie, name=self.players[taker]))
        if taker == self.me:
            self._gain(event.cards, shown.cards or ())
        self._doubts.take_pile(taker, extras=self.rules.hidden_extras * len(self.pile_claims))
        self.events.append(event)
        caller, self._caller, self._shown = self._caller, None, None
        self._pick_up(claim, caller, shown.lie)
        # The cards outrank a pile's size, which a missed call or a gap has left wrong.
        doubted = self._doubts.gap or self._doubts.miscounted
        if doubted and taker == self.me and self._hand_known and not self.rules.hidden_extras:
            self.sizes[taker], self._doubts.spare[taker] = len(self.hand), 0
        self._gainer = taker

    def _discards(self, event: Discards) -> None:
        """A real table may be late with one, so it can come at any time. A claim stays open if it can."""
        seat, name, claim = event.seat, self.players[event.seat], self.open_claim
        if self._shown is not None:
            self.settle()
            claim = None
        self._check_playing()
        if self.rules.discard == "none":
            raise IllegalMove("discard", message("no_discards"))
        if event.rank not in self.ranks_in_play:
            raise self._wrong_rank(event.rank)
        known = seat == self.me and self._hand_known
        late = not (known or self._dealing or seat == self._gainer)
        most = 0 if seat in self.out else self._doubts.most_before_discard(seat, self.sizes[seat], late)
        if most < SUITS:
            raise IllegalMove("hand", message("has_too_few", name=name, most=most, count=SUITS))
        hand, missing = without(self.hand, event.cards if seat == self.me else ())
        if missing and known:
            raise IllegalMove("hand", message("discards_not_held", name=name, rank=event.rank))
        empties = most == SUITS or (known and not hand)
        if claim is not None and (len(self.ranks_in_play) == 1 or (empties and seat != claim.seat)):
            self.settle()
            self._discards(event)
            return
        self.hand = tuple(hand)
        self.events.append(event)
        self._discarder = seat if claim is None else None
        self._last_play |= claim is not None and empties
        self._discard(seat, event.rank, empties_hand=claim is None and empties)
        self._doubts.spare[seat] = 0 if empties else most - SUITS - self.sizes[seat]

    def _gain(self, cards: Cards | None, at_least: Cards) -> None:
        self._hand_known &= cards is not None
        self.hand = tuple(sorted(self.hand + (at_least if cards is None else cards)))

    def _passes_turn(self, event: Draws | Passes) -> None:
        self._begin_move(event.seat)
        # A gap, or extras that nobody counted, may have left more in the stock than the claims imply.
        if (self._doubts.gap or self.rules.hidden_extras) and isinstance(event, Draws):
            self.stock_size = max(1, self.stock_size)
        # After a gap the rank may be unknown, which is not a free choice of it.
        if not (self._doubts.pile_unknown and isinstance(event, Passes) and self.rules.passing == "free"):
            self._check_passing("draw" if isinstance(event, Draws) else "free")
        self.events.append(event)
        if isinstance(event, Passes):
            self._doubts.pile_unknown &= not self._pass(event.seat)
            return
        if event.seat == self.me:
            self._gain(None if event.card is None else (event.card,), ())
        self._draw(event.seat)
        self._gainer = event.seat

    def _has(self, event: Has) -> None:
        claim = self.open_claim
        # Sizes become public after a reshuffle, so another's count says that a last play has stood.
        stood = (
            self._last_play
            and claim is not None
            and claim.seat != event.seat
            and self.rules.passing == "draw"
        )
        if self._shown is not None or (stood and self._caller is None and not self._face_up):
            self.settle()
        self._count(event.seat, event.size)
        if event.seat == self._gainer:
            self._gainer = None
        if event.seat == self.me:
            self._hand_known &= event.size == len(self.hand)
        if self._doubts.counting and self.rules.passing == "draw" and not self._doubts.gap:
            self.stock_size = self._unaccounted()
        self.events.append(event)
        # Hidden extras can leave it to a count to say that discards emptied a hand.
        if not event.size and event.seat == self._discarder and event.seat not in self.out:
            self._go_out(event.seat)
            self._give_turn(self._following)

    def _count(self, seat: int, size: int) -> None:
        """A counted hand outranks what the claims implied, even that it was empty."""
        booked = self.sizes[seat]
        self._doubts.miscounted |= not (self._dealing or booked <= size <= booked + self._doubts.spare[seat])
        self.sizes[seat] = size
        self._doubts.count(seat)
        if self.open_claim is not None and self.open_claim.seat == seat:
            self._last_play = size == 0
        elif size and seat in self.out:
            self._come_back(seat)

    def _leave_on_pile(self, claim: Claims, doubt: int) -> None:
        if self._stand(claim):
            self._doubts.await_counts(stock_short=doubt)


def copy_of(view: View) -> View:
    twin = copy(view)
    twin._stop_sharing()
    twin.events, twin._doubts = list(view.events), view._doubts.copy()
    return twin


def settled(view: View) -> View:
    """A copy in which the open claim has stood or its pile is picked up, unless cards must be shown first."""
    after = copy_of(view)
    with suppress(IllegalMove):
        after.settle()
    return after
