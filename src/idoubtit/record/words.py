"""Cards, ranks and counts as people type them."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from idoubtit.game.cards import COUNT_WORDS, RANKS, Cards, Rank
from idoubtit.game.errors import quoted
from idoubtit.record.errors import Ambiguous, Unreadable

_SUITS = "♠♥♦♣♤♡♢♧"
_INDEX = {str(rank).lower(): rank for rank in RANKS} | {"t": Rank.TEN}
_NAMED = {rank.word.lower(): rank for rank in RANKS} | {"deuce": Rank.TWO, "trey": Rank.THREE}
_JOKER = dict.fromkeys(("joker", "jk", "*", "🃏"), Rank.JOKER)
_CARDS = (
    _INDEX
    | _NAMED
    | _JOKER
    | {index + suit: rank for index, rank in _INDEX.items() for suit in "shdc" + _SUITS}
    | {suit + index: rank for index, rank in _INDEX.items() for suit in _SUITS}
)
_RANKS = {word + end: rank for word, rank in (_INDEX | _NAMED | _JOKER).items() for end in ("", "s", "'s")}
_RANKS["sixes"] = Rank.SIX
_FILLERS = {"and", "&", *_SUITS}
_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
_COUNTS = {word: count for count, word in enumerate([*COUNT_WORDS, *_TEENS.split()])} | {"a": 1, "an": 1}
_TIDY = str.maketrans(
    {"’": "'", "‘": "'", "`": "'", "\ufe0f": "", "\ufe0e": "", ",": " ", ";": " ", "、": " "}
)


def tokens(text: str) -> list[str]:
    """Lower-case words, without the commas between them or the full stop after them."""
    plain = unicodedata.normalize("NFKC", text.replace("´", "'")).lower()
    return plain.translate(_TIDY).rstrip(".! \t").split()


def read_card(word: str) -> Rank:
    if word in _CARDS:
        return _CARDS[word]
    if word in ("1", "11", "12", "13"):
        raise Ambiguous(f"{word} could be a count or a card: write cards as A, 2 to 10, J, Q or K")
    if word.startswith("#"):
        raise Unreadable("a comment needs a line of its own")
    raise Unreadable(f"{quoted(word)} is not a card: write one card a word, such as A 7 10 K")


def read_cards(words: Sequence[str]) -> Cards:
    if not words:
        raise Unreadable("the cards are missing: write one card a word, such as A 7 10 K")
    for word, following in pairwise(words):
        if word in _NAMED and word in _COUNTS and following.endswith("s") and following in _RANKS:
            raise Ambiguous(
                f"'{word} {following}' could be a count or two cards: write one card a word, such as 3 3"
            )
    return tuple(sorted(read_card(word) for word in words if word not in _FILLERS))


def read_rank(word: str) -> Rank:
    if word not in _RANKS:
        raise Unreadable(f"{quoted(word)} is not a rank: write it as in Aces, Sevens or 10s")
    return _RANKS[word]


def read_count(word: str) -> int:
    if word in _COUNTS:
        return _COUNTS[word]
    if not re.fullmatch(r"[0-9]{1,6}", word):
        raise Unreadable(f"{quoted(word)} is not a count: write it as in two or 2")
    return int(word)


def read_claim(words: Sequence[str]) -> tuple[int, Rank, Cards | None]:
    """`COUNT RANK [with CARDS]`."""
    cut = words.index("with") if "with" in words else len(words)
    said = [word for word in words[:cut] if word not in ("x", "×")]
    if len(said) == 1 and said[0] in _RANKS:
        raise Ambiguous(
            f"{quoted(said[0])} alone leaves the count or the rank open: write both, as in two Aces"
        )
    if len(said) != 2:
        if any(word.startswith("#") for word in said):
            raise Unreadable("a comment needs a line of its own")
        raise Unreadable("a claim is a count and a rank, as in 'claims two Aces with A 7'")
    cards = read_cards(words[cut + 1 :]) if cut < len(words) else None
    return read_count(said[0]), read_rank(said[1]), cards
