"""Rule sets in plain words."""

from typing import NamedTuple

from idoubtit.game.cards import count_word
from idoubtit.game.rules import Rules


class Blurb(NamedTuple):
    title: str
    sentence: str


BLURBS = {
    "classic": Blurb("Classic", "Aces, then Twos, then Threes: play the next rank, or pretend to."),
    "adjacent": Blurb("Adjacent", "Go one rank up, one down or stay put, so there is always a choice."),
    "dynamic": Blurb(
        "Dynamic Deception", "Seven cards each, draw instead of playing, and your last play is face up."
    ),
    "same-rank": Blurb("Same rank", "Everyone claims the same rank or passes, until somebody calls."),
}

_ORDER = {
    "up": "Ranks go up",
    "down": "Ranks go down",
    "up-down": "Ranks go one up or down",
    "up-down-same": "Ranks go one up, one down or stay",
    "same": "Everyone claims the same rank",
}
_OPENING = {"ace": " from Aces", "any": "", "starter": ", starting from a turned-up card"}
_AFTER_CALL = {
    "left": "",
    "caller-if-right": "a right caller plays next",
    "winner": "the winner of a call plays next",
    "loser": "whoever takes the pile plays next",
}
_EXTRAS = ("", "one extra card may be slipped in", "two extra cards may be slipped in")
_PASSING = {"no": "", "draw": "you may draw instead", "free": "you may pass"}


def describe(rules: Rules, players: int) -> str:
    """The whole rule set in one sentence."""
    decks = rules.decks_for(players)
    if rules.max_cards == "any":
        most = "any number of cards a play"
    else:
        most = (
            "one card a play" if rules.max_cards == 1 else f"up to {count_word(rules.max_cards)} cards a play"
        )
    clauses = [
        f"{_ORDER[rules.order]}{_OPENING[rules.opening]}, {most}",
        f"{count_word(decks)} decks" if decks > 1 else "",
        f"hands of {count_word(rules.hand_size)}" if rules.hand_size != "all" else "",
        _PASSING[rules.passing],
        _EXTRAS[rules.hidden_extras],
        "only the next player may call" if rules.callers == "next" else "",
        _AFTER_CALL[rules.next_after_call],
        "any rank after a call" if rules.rank_after_call == "any" else "",
        "last plays are face up" if rules.last_play == "face-up" else "",
        f"the game stops at claim {rules.play_limit:,}" if rules.play_limit != "none" else "",
    ]
    places = min(rules.places, players - 1)
    clauses.append("first out wins" if places == 1 else f"play on until {count_word(places)} are out")
    return "; ".join(filter(None, clauses)) + "."
