"""A game's events as sentences, for Review and the terminal. The words are in words/en/story.ftl."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from idoubtit.game import events
from idoubtit.game.cards import Cards, row_of
from idoubtit.game.position import Position
from idoubtit.game.referee import Game, cards_counted, last_round
from idoubtit.words import Message, all_of, message
from idoubtit.words.message import Value


class Line(NamedTuple):
    happened: list[events.Event]
    """One event, or all the discards that a player makes together."""
    says: Message


def story(happened: Iterable[events.Event], position: Position, me: int | None = None) -> Iterator[Line]:
    """A line for each event that moves a card or is worth telling. The seat `me` is "You"."""
    teller = _Teller(position, me)
    for discarder, run in groupby(happened, key=_discarder):
        if discarder is None:
            yield from (Line([event], said) for event in run if (said := teller.sentence(event)))
        else:
            together = list(run)
            yield Line(together, teller.discards(discarder, together))


def ending(game: Game) -> Iterator[Message]:
    """What the moves alone do not explain about how a finished game ended."""
    if not game.ranks_in_play:
        yield message("story_no_ranks")
    if game.claims_settled == game.play_limit:
        yield message("story_last_round" if last_round(game) else "story_play_limit")
    for seat, counted in enumerate(cards_counted(game)):
        if forgiven := len(game.hand(seat)) - counted:
            yield message("story_free_call", name=game.players[seat], count=forgiven)


def _discarder(event: events.Event) -> int | None:
    return event.seat if isinstance(event, events.Discards) else None


class _Teller:
    def __init__(self, position: Position, me: int | None) -> None:
        self._players, self._deck, self._me = position.players, position.deck, me

    def sentence(self, event: events.Event) -> Message | None:
        match event:
            case events.Holds(seat, cards):
                return self._of(seat, "story_holds", cards=row_of(cards))
            case events.Starter(card):
                return message(
                    "story_wild_starter" if card is self._deck.wild else "story_starter", rank=card
                )
            case events.Claims():
                return self._claim(event)
            case events.Calls(seat):
                return self._of(seat, "story_calls")
            case events.Shows(seat, cards, lie):
                return self._reveal(seat, cards or (), lie)
            case events.Takes(seat, cards) if cards:
                return self._of(seat, "story_takes_cards", count=len(cards), cards=row_of(cards))
            case events.Takes(seat):
                return self._of(seat, "story_takes")
            case events.Draws(seat, card) if card:
                return self._of(seat, "story_draws_card", rank=card)
            case events.Draws(seat):
                return self._of(seat, "story_draws")
            case events.Passes(seat):
                return self._of(seat, "story_passes")
            case events.GoesOut(seat):
                return self._of(seat, "story_out")
            case events.SetAside():
                return message("story_set_aside")
            case events.Reshuffles():
                return message("story_reshuffles")
        return None

    def discards(self, seat: int, made: list[events.Event]) -> Message:
        cards = Counter(card for event in made if isinstance(event, events.Discards) for card in event.cards)
        sets = all_of(message("story_set", count=count, rank=rank) for rank, count in cards.items())
        return self._of(seat, "story_discards", sets=sets)

    def _claim(self, claim: events.Claims) -> Message:
        seat, cards, wild = claim.seat, claim.cards, self._deck.wild
        said: dict[str, Value] = {"count": claim.count, "rank": claim.rank}
        if cards is None:
            return self._of(seat, "story_claims", **said)
        if self._deck.is_lie(claim.rank, claim.count, cards):
            return self._of(seat, "story_bluffs", cards=row_of(cards), **said)
        if wild and wild in cards:
            return self._of(seat, "story_claims_wild", wild=wild, wilds=cards.count(wild), **said)
        return self._of(seat, "story_claims_truly", **said)

    def _reveal(self, seat: int, cards: Cards, lie: bool) -> Message:
        wild = self._deck.wild
        if wild and wild in cards and not lie:
            return self._of(seat, "story_shows_wild", cards=row_of(cards), wild=wild)
        return self._of(seat, "story_shows_bluff" if lie else "story_shows_truth", cards=row_of(cards))

    def _of(self, seat: int, key: str, **values: Value) -> Message:
        return message(key, name=self._players[seat], you=seat == self._me, **values)
