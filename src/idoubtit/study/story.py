"""A game's events as plain sentences. Children read them too, so a false claim is a bluff."""

from collections.abc import Iterator, Sequence

from idoubtit.game import events
from idoubtit.game.cards import Rank, card_count, listing, phrase, spell
from idoubtit.game.moves import Claim
from idoubtit.game.referee import Game


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def sentence(event: events.Event, players: Sequence[str], me: int | None = None) -> str | None:
    """What happened, or `None` for an event not worth a line. The seat `me` is "You"."""

    def does(seat: int, verb: str, mine: str = "") -> str:
        return f"You {mine or verb[:-1]}" if seat == me else f"{players[seat]} {verb}"

    match event:
        case events.Holds(seat, cards):
            return f"{does(seat, 'holds')} {spell(cards)}."
        case events.Starter(card):
            return f"The starter is turned up: {card.word}."
        case events.Claims(seat, rank, count, cards):
            said = f"{does(seat, 'claims')} {phrase(count, rank)}"
            if cards is None:
                return f"{said}."
            return (
                f"{said}, bluffing with {spell(cards)}."
                if Claim(rank, cards, count).lie
                else f"{said}, truly."
            )
        case events.Calls(seat):
            return f"{does(seat, 'calls')}!"
        case events.Shows(seat, cards, lie):
            return f"{does(seat, 'shows')} {spell(cards or ())}: {'a bluff' if lie else 'the truth'}."
        case events.Takes(seat, cards):
            listed = f" ({card_count(len(cards))}): {spell(cards)}" if cards else ""
            return f"{does(seat, 'takes')} the pile{listed}."
        case events.Draws(seat, card):
            return f"{does(seat, 'draws')} a card{f': {card.word}' if card else ''}."
        case events.Passes(seat):
            return f"{does(seat, 'passes', 'pass')}."
        case events.GoesOut(seat):
            return f"{does(seat, 'is', 'are')} out!"
        case events.SetAside():
            return "Everyone has passed: the pile leaves the game."
        case events.Reshuffles():
            return "The cards beneath that play are shuffled into the stock."
    return None


def standings(game: Game) -> Iterator[str]:
    """The final places, one a line."""
    places = game.places
    for seat in sorted(range(len(places)), key=places.__getitem__):
        hand = game.hand(seat)
        left = f"{card_count(len(hand))} left: {spell(hand)}" if hand else "out"
        tie = "=" if places.count(places[seat]) > 1 else " "
        yield f"{ordinal(places[seat]):>4}{tie} {game.players[seat]}, {left}"


def ranks_open(ranks: Sequence[Rank]) -> str:
    return "any rank" if len(ranks) == 13 else listing((rank.plural for rank in ranks), "or")
