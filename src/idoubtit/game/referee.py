"""The game itself: the public position plus every hidden card."""

from collections.abc import Iterable, Sequence
from copy import copy
from operator import index
from random import Random, SystemRandom
from typing import Any, Literal, NamedTuple, Self

from idoubtit.game.cards import (
    Cards,
    CardsLike,
    Rank,
    RankLike,
    spell,
    to_cards,
    to_rank,
    without,
)
from idoubtit.game.deck import Deck
from idoubtit.game.errors import CheatError, IllegalMove, RulesError
from idoubtit.game.events import (
    Calls,
    Claims,
    Discards,
    Draws,
    Event,
    Has,
    LastRound,
    Passes,
    Shows,
    Stands,
    Starter,
)
from idoubtit.game.moves import Claim, Draw, Move, Pass
from idoubtit.game.position import Position
from idoubtit.game.rules import Rules, with_limit
from idoubtit.game.sampling import NO_FIT, fill_in
from idoubtit.game.secrets import Dealt, Drawn, Fact, Laid, PickedUp, sight
from idoubtit.game.view import View, copy_of
from idoubtit.words import message


class EarlyEnd(NamedTuple):
    """When a last round was called, and what it replaced."""

    after: int
    """How many claims had been settled."""
    limit_before: int | Literal["none"]


class Game(Position):
    """One game, from the deal to the end.

    Without a `seed` it shuffles with the operating system's randomness. `hands` and `starter` fix the deal.
    A player (`first`, `by`) is a seat number or a name.
    """

    def __init__(
        self,
        rules: Rules | str = "classic",
        players: int | Iterable[str] = 4,
        *,
        first: int | str = 0,
        seed: int | None = None,
        hands: Sequence[CardsLike] | None = None,
        starter: RankLike | None = None,
    ) -> None:
        super().__init__(rules, players, first)
        self._random = None if seed is None else Random(seed)
        self._stock = list(self.deck.cards)
        self._hands = self._shuffled_hands() if hands is None else self._given_hands(hands)
        self._pile: list[Rank] = []
        self._laid: Cards = ()
        self._forgiven = [0] * len(self.players)
        """Cards that do not count against a seat: the pile of a free last call."""
        self._last_round: EarlyEnd | None = None
        self._views: dict[int, tuple[View, int]] = {}
        self._facts: list[Fact] = [Dealt(seat, tuple(hand)) for seat, hand in enumerate(self._hands)]
        if self.rules.opening == "starter":
            card = self._from_stock(starter)
            self._pile.append(card)
            self._facts.append(Starter(card))
            self._turn_starter(card)
        elif starter is not None:
            raise RulesError(message("no_starter", value=self.rules.opening))
        for step in range(len(self.players)):
            self._discard_sets((self.first + step) % len(self.players), dealing=True)

    @classmethod
    def sample(cls, view: View, *, seed: int | None = None) -> Self:
        """A game that this seat could be in: the same moves, with the cards that it did not see at random."""
        random = Random(seed)
        hands, log = fill_in(view, random)
        starter = next((event.card for event in log if isinstance(event, Starter)), None)
        seed = None if seed is None else random.getrandbits(64)
        game = cls(view.rules, view.players, first=view.first, seed=seed, hands=hands, starter=starter)
        try:
            for event in log:
                repeat(game, event)
        except IllegalMove as error:
            raise CheatError(NO_FIT) from error
        return game

    def copy(self, *, seed: int | None = None) -> Self:
        """A game that goes on by itself from here. With a `seed` its draws are its own."""
        twin = copy(self)
        twin._stop_sharing()
        twin._hands = [list(hand) for hand in self._hands]
        twin._stock, twin._pile = list(self._stock), list(self._pile)
        twin._forgiven, twin._facts = list(self._forgiven), list(self._facts)
        twin._views = {seat: (copy_of(view), read) for seat, (view, read) in self._views.items()}
        if self.rules.passing == "draw":  # Nothing else is left to chance once the cards are dealt.
            twin._random = copy(self._random) if seed is None else Random(seed)
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = self.copy()
        # Whatever else is being copied and holds one of the views must hold the twin's.
        for seat, (view, read) in self._views.items():
            twin._views[seat] = memo.setdefault(id(view), twin._views[seat][0]), read
        return twin

    def hand(self, player: int | str) -> Cards:
        return tuple(self._hands[self.seat_of(player)])

    @property
    def pile(self) -> Cards:
        return tuple(sorted(self._pile))

    @property
    def stock(self) -> Cards:
        """The undealt cards. They have no order: each draw is a fresh chance event."""
        return tuple(sorted(self._stock))

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place, from 1: those out in order, then fewest cards first, ties shared."""
        counted = cards_counted(self)
        still_in = [size for seat, size in enumerate(counted) if seat not in self.out]
        return tuple(
            self.out.index(seat) + 1
            if seat in self.out
            else len(self.out) + 1 + sum(size < own for size in still_in)
            for seat, own in enumerate(counted)
        )

    def view(self, player: int | str) -> View:
        """All that one seat has seen. Each call brings the same `View` up to date."""
        seat = self.seat_of(player)
        view, read = self._views.get(seat) or (View(self.rules, self.players, seat, first=self.first), 0)
        for fact in self._facts[read:]:
            if (event := sight(fact, seat)) is not None:
                view.see(event)
        self._views[seat] = view, len(self._facts)
        return view

    def play(self, move: Move) -> None:
        """Make a move for the player on turn."""
        if isinstance(move, Claim):
            self.claim(move.rank, move.cards, move.count)
        elif isinstance(move, Draw):
            self.draw()
        elif isinstance(move, Pass):
            self.pass_turn()
        else:
            raise _not_a_move(move)

    def check(self, move: Move, *, by: int | str | None = None) -> None:
        """Raise the `IllegalMove` that this move would, and play nothing."""
        seat = self._on_turn(by)
        if isinstance(move, Claim):
            self._check_claim(move.rank, move.count, len(move.cards))
            self._hand_without(seat, move.cards)
        elif isinstance(move, Draw | Pass):
            self._check_passing("draw" if isinstance(move, Draw) else "free")
        else:
            raise _not_a_move(move)

    def claim(
        self, rank: RankLike, cards: CardsLike, count: int | None = None, *, by: int | str | None = None
    ) -> None:
        """Lay `cards` face down as `rank`. The claim stays open until `call` or `settle`."""
        seat = self._on_turn(by)
        rank, laid = to_rank(rank), to_cards(cards)
        count = len(laid) if count is None else index(count)
        self._check_claim(rank, count, len(laid))
        hand = self._hands[seat] = self._hand_without(seat, laid)
        self._pile += laid
        self._laid = laid
        self._facts.append(Laid(seat, rank, count, laid))
        claim = Claims(seat, rank, count)
        self._lay(claim, not hand)
        if not hand:
            if self.rules.hidden_extras:
                self._facts.append(Has(seat, 0))
            if self._face_up:
                self._turn_over(claim, None)

    def call(self, by: int | str) -> bool:
        """Call the open claim. True if it was a lie."""
        seat = self.seat_of(by)
        claim = self._check_call(seat)
        self._facts.append(Calls(seat))
        return self._turn_over(claim, seat)

    def settle(self) -> None:
        """Let the open claim stand, if there is one."""
        if (claim := self.open_claim) is not None:
            self._facts.append(Stands(claim.seat))
            self._leave_on_pile(claim)

    def draw(self, card: RankLike | None = None, *, by: int | str | None = None) -> Rank:
        """Draw from the stock: at random, or the given card when replaying."""
        seat = self._on_turn(by)
        self._check_passing("draw")
        drawn = self._from_stock(card)
        self._hands[seat] = sorted([*self._hands[seat], drawn])
        self._facts.append(Drawn(seat, drawn))
        self._draw(seat)
        self._discard_sets(seat)
        return drawn

    def pass_turn(self, *, by: int | str | None = None) -> None:
        seat = self._on_turn(by)
        self._check_passing("free")
        self._facts.append(Passes(seat))
        if self._pass(seat):
            self._pile = []

    def _note(self, event: Event) -> None:
        self._facts.append(event)

    def _may_hold(self, seat: int) -> Iterable[int]:
        return (len(self._hands[seat]),)

    def _on_turn(self, by: int | str | None) -> int:
        return self._check_turn(None if by is None else self.seat_of(by))

    def _shuffled_hands(self) -> list[list[Rank]]:
        (self._random or SystemRandom()).shuffle(self._stock)
        return [sorted(self._stock.pop() for _ in range(size)) for size in self.sizes]

    def _given_hands(self, given: Sequence[CardsLike]) -> list[list[Rank]]:
        if len(given) != len(self.players):
            raise RulesError(f"{len(self.players)} players need as many hands, not {len(given)}")
        hands = [list(to_cards(hand)) for hand in given]
        for name, hand, size in zip(self.players, hands, self.sizes, strict=True):
            self._stock = deal_from(self._stock, hand, name, size, self.deck)
        return hands

    def _from_stock(self, wanted: RankLike | None) -> Rank:
        if wanted is None:
            return self._stock.pop((self._random or SystemRandom()).randrange(len(self._stock)))
        card = to_rank(wanted)
        if card not in self._stock:
            raise IllegalMove("hand", message("not_in_stock", rank=card))
        self._stock.remove(card)
        return card

    def _hand_without(self, seat: int, cards: Cards) -> list[Rank]:
        hand, missing = without(self._hands[seat], cards)
        if missing:
            raise IllegalMove("hand", message("not_in_hand", name=self.players[seat], cards=spell(missing)))
        return hand

    def _turn_over(self, claim: Claims, caller: int | None) -> bool:
        lie = self.deck.is_lie(claim.rank, claim.count, self._laid)
        self._facts.append(Shows(claim.seat, self._laid, lie))
        taker = claim.seat if lie else caller
        if taker is None:
            self._leave_on_pile(claim)
            return False
        self._facts.append(PickedUp(taker, tuple(sorted(self._pile))))
        self._hands[taker] = sorted(self._hands[taker] + self._pile)
        taken, self._pile = len(self._pile), []
        self._pick_up(claim, caller, lie)
        if self.over and not lie and self.rules.last_call == "free":
            self._forgiven[taker] = taken
        self._discard_sets(taker)
        self._count_hands()
        return lie

    def _discard_sets(self, seat: int, dealing: bool = False) -> None:
        for rank in () if self.over else self._sets_in(self._hands[seat]):
            discards = Discards(seat, rank)
            hand = self._hands[seat] = without(self._hands[seat], discards.cards)[0]
            self._facts.append(discards)
            if not hand and self.rules.hidden_extras and not dealing:
                self._facts.append(Has(seat, 0))
            self._discard(seat, rank, not hand)

    def _leave_on_pile(self, claim: Claims) -> None:
        if self._stand(claim):
            self._stock += self._pile[: -len(self._laid)]
            self._pile = list(self._laid)
            self.stock_size = len(self._stock)
            self._count_hands()

    def _count_hands(self) -> None:
        if self.rules.hidden_extras:
            self.sizes = [len(hand) for hand in self._hands]
            self._facts += [Has(seat, size) for seat, size in enumerate(self.sizes) if seat not in self.out]


def _not_a_move(move: object) -> IllegalMove:
    return IllegalMove("claim", f"a move is a Claim, a Draw or a Pass, not {type(move).__name__}")


def deal_from(undealt: list[Rank], hand: Sequence[Rank], name: str, size: int, deck: Deck) -> list[Rank]:
    """What is left undealt once `hand` is dealt, or a `RulesError` if it cannot have been."""
    if len(hand) != size:
        raise RulesError(message("dealt_wrong_size", name=name, size=size, count=len(hand)))
    left, missing = without(undealt, hand)
    if missing:
        copies = deck.copies.get(missing[0], 0)
        raise RulesError(
            message("dealt_too_many" if copies else "not_in_deck", count=copies, rank=missing[0])
        )
    return left


def repeat(game: Game, event: Event) -> None:
    """Make the move that a face-up event tells of. Any other event follows by itself."""
    if isinstance(event, Claims):
        game.claim(event.rank, event.cards or (), event.count, by=event.seat)
    elif isinstance(event, Calls):
        game.call(event.seat)
    elif isinstance(event, Stands):
        game.settle()
    elif isinstance(event, Draws):
        game.draw(event.card, by=event.seat)
    elif isinstance(event, Passes):
        game.pass_turn(by=event.seat)
    elif isinstance(event, LastRound):
        limit_plays(game, event.play_limit)


def cards_counted(game: Game) -> list[int]:
    """The size of hand by which each seat is placed."""
    return [len(hand) - forgiven for hand, forgiven in zip(game._hands, game._forgiven, strict=True)]


def limit_plays(game: Game, play_limit: int) -> None:
    """Call a last round."""
    game._last_round = game._last_round or EarlyEnd(game.claims_settled, game.play_limit)
    game.play_limit = play_limit
    game._facts.append(LastRound(play_limit))


def note_last_round(game: Game, called: EarlyEnd) -> None:
    """For a game read from a record, whose header has put the last round's limit among its rules."""
    game._last_round = called


def last_round(game: Game) -> EarlyEnd | None:
    return game._last_round


def rules_as_dealt(game: Game) -> Rules:
    """The rules that the players chose. Unlike a record's, they are fit to play another game by."""
    return game.rules if game._last_round is None else with_limit(game.rules, game._last_round.limit_before)


def facts(game: Game) -> Sequence[Fact]:
    """The referee's log, hidden cards and all. Only `sight` may pass any of it to a seat."""
    return game._facts
