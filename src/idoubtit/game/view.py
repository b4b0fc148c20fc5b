"""One seat's side of a game, built only from the events that the seat has seen."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import copy
from typing import Any

from idoubtit.game.cards import Cards, spell, without
from idoubtit.game.deck import SUITS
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
from idoubtit.game.repairs import RepairedPosition
from idoubtit.game.rules import Rules
from idoubtit.words import message


class View(RepairedPosition):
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

    @property
    def hand_known(self) -> bool:
        """Whether `hand` is all of my cards."""
        return self._hand_known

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
        return (len(self.hand),) if seat == self.me and self._hand_known else super()._may_hold(seat)

    def see(self, event: Event) -> None:
        """Follow an event. One that cannot have happened raises `IllegalMove`."""
        for card in getattr(event, "cards", None) or (getattr(event, "card", None),):
            if card is not None and card not in self.deck.copies:
                raise IllegalMove("pack", message("not_in_deck", rank=card))
        if follow := _FOLLOW.get(type(event)):
            follow(self, event)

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
            self._leave_on_pile(claim, extras=self.rules.hidden_extras)

    def _note(self, event: Event) -> None:
        self.events.append(event)

    def _begin_move(self, seat: int) -> None:
        self.settle()
        self._check_mover(seat)
        if self._starter_due:
            raise IllegalMove("opening", message("starter_first"))
        if self._hand_known and (sets := self._sets_in(self.hand)):
            raise IllegalMove(
                "discard",
                message(
                    "must_discard", name=self.players[self.me], rank=sets[0], cards=spell(sets[:1] * SUITS)
                ),
            )
        self._play_goes_on()

    def _last_round(self, event: LastRound) -> None:
        self.play_limit = event.play_limit
        self.events.append(event)

    def _missed(self, event: Missed) -> None:
        self._resume_after_gap(event)
        self.events.append(event)
        self.hand, self._caller, self._shown = (), None, None
        self._hand_known = self._starter_due = False

    def _jumps(self, event: Jumps) -> None:
        self.settle()
        self._check_playing()
        if self._starter_due:
            raise IllegalMove("opening", message("starter_first"))
        self._jump_to(event.rank)
        self.events.append(event)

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
        self._count_cards(self.me, len(event.cards))
        self.events.append(event)

    def _claims(self, event: Claims) -> None:
        seat, cards = event.seat, event.cards
        self._begin_move(seat)
        self._check_claim(event.rank, event.count, event.count if cards is None else len(cards))
        most = self.sizes[seat] + self._spare[seat]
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
        blurred = self.rules.hidden_extras > 0 or self._spare[claim.seat] > 0
        may_be_last = self.rules.last_play == "face-up" and blurred
        if self._shown is not None or (uncalled and not self._face_up and not may_be_last):
            raise IllegalMove("call", message("shown_once"))
        if event.seat != claim.seat:
            raise IllegalMove("call", message("wrong_shower", name=self.players[claim.seat]))
        if event.cards is not None:
            self._check_laid(claim.count, len(event.cards))
            event = Shows(event.seat, event.cards, self.deck.is_lie(claim.rank, claim.count, event.cards))
        if uncalled:
            self.sizes[claim.seat], self._spare[claim.seat], self._last_play = 0, 0, True
        self.events.append(event)
        if uncalled and not event.lie:
            self._leave_on_pile(claim, extras=0)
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
        self._allow_for_pile(taker)
        self.events.append(event)
        caller, self._caller, self._shown = self._caller, None, None
        self._pick_up(claim, caller, shown.lie)
        if taker == self.me and self._hand_known:
            self._trust_cards_taken(taker, len(self.hand))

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
        most = self._most_before_discard(seat, known)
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
        self._discard_from(most, event, empties)

    def _gain(self, cards: Cards | None, at_least: Cards) -> None:
        self._hand_known &= cards is not None
        self.hand = tuple(sorted(self.hand + (at_least if cards is None else cards)))

    def _passes_turn(self, event: Draws | Passes) -> None:
        self._begin_move(event.seat)
        self._check_skip(event)
        self.events.append(event)
        if isinstance(event, Passes):
            self._pass(event.seat)
            return
        if event.seat == self.me:
            self._gain(None if event.card is None else (event.card,), ())
        self._draw(event.seat)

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
        if event.seat == self.me:
            self._hand_known &= event.size == len(self.hand)
        self._count_aloud(event)


_FOLLOW: dict[type[Event], Callable[[View, Any], None]] = {
    Holds: View._holds,
    Starter: View._starter,
    Claims: View._claims,
    Stands: lambda view, _: view.settle(),
    Calls: View._calls,
    Shows: View._shows,
    Takes: View._takes,
    Draws: View._passes_turn,
    Passes: View._passes_turn,
    Discards: View._discards,
    Has: View._has,
    Missed: View._missed,
    Jumps: View._jumps,
    LastRound: View._last_round,
}
"""Any other event is a consequence, which the position works out."""


def copy_of(view: View) -> View:
    twin = copy(view)
    twin._stop_sharing()
    twin.events = list(view.events)
    return twin


def settled(view: View) -> View:
    """A copy in which the open claim has stood or its pile is picked up, unless cards must be shown first."""
    after = copy_of(view)
    with suppress(IllegalMove):
        after.settle()
    return after
