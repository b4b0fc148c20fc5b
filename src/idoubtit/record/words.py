"""Cards, ranks and counts as the notation writes them, and as people type them."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from idoubtit.game.cards import RANKS, Cards, Rank
from idoubtit.game.errors import quoted
from idoubtit.record.errors import Ambiguous, Unreadable
from idoubtit.words import message

COUNT_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905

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
_LETTERS = dict(zip("shdc" + _SUITS, "SHDC" * 3, strict=True))
_FACES = dict.fromkeys(_JOKER, str(Rank.JOKER)) | {
    word: f"{rank}{letter}"
    for index, rank in _INDEX.items()
    for suit, letter in _LETTERS.items()
    for word in (index + suit, suit + index)
}
_RANKS = {word + end: rank for word, rank in (_INDEX | _NAMED | _JOKER).items() for end in ("", "s", "'s")}
_RANKS["sixes"] = Rank.SIX
_FILLERS = {"and", "&", *_SUITS}
_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
_COUNTS = {word: count for count, word in enumerate([*COUNT_WORDS, *_TEENS.split()])} | {"a": 1, "an": 1}
_TIDY = str.maketrans(
    {"’": "'", "‘": "'", "`": "'", "\ufe0f": "", "\ufe0e": "", ",": " ", ";": " ", "、": " "}
)


def phrase(count: int, rank: Rank) -> str:
    """A claim as it is written: `one Ace`, `three Sixes`, `13 Twos`."""
    number = COUNT_WORDS[count] if 0 <= count < len(COUNT_WORDS) else count
    return f"{number} {rank.word if count == 1 else rank.plural}"


def tokens(text: str) -> list[str]:
    """Lower-case words, without the commas between them or the full stop after them."""
    plain = unicodedata.normalize("NFKC", text.replace("´", "'")).lower()
    return plain.translate(_TIDY).rstrip(".! \t").split()


def read_card(word: str) -> Rank:
    if word in _CARDS:
        return _CARDS[word]
    if word in ("1", "11", "12", "13"):
        raise Ambiguous(message("record_count_or_card", given=word))
    if word.startswith("#"):
        raise Unreadable(message("record_comment_in_line"))
    raise Unreadable(message("record_not_a_card", given=quoted(word)))


def read_cards(words: Sequence[str]) -> Cards:
    if not words:
        raise Unreadable(message("record_no_cards"))
    for word, following in pairwise(words):
        if word in _NAMED and word in _COUNTS and following.endswith("s") and following in _RANKS:
            raise Ambiguous(message("record_count_or_two_cards", given=f"{word} {following}"))
    return tuple(sorted(read_card(word) for word in words if word not in _FILLERS))


def faces_ending(text: str, count: int) -> list[str] | None:
    """The `count` cards that end a line, as "7H", if each has its suit."""
    words = [word for word in tokens(text) if word not in _FILLERS][-count:]
    return [_FACES[word] for word in words] if all(word in _FACES for word in words) else None


def read_rank(word: str) -> Rank:
    if word not in _RANKS:
        raise Unreadable(message("record_not_a_rank", given=quoted(word)))
    return _RANKS[word]


def rank_meant(word: str) -> Rank | None:
    """The rank that a word names, unless it could be a number: `deuces`, `2s` and `JK`, but not `2`."""
    return None if word in _COUNTS or word.isdecimal() else _RANKS.get(word)


def read_count(word: str) -> int:
    if word in _COUNTS:
        return _COUNTS[word]
    if not re.fullmatch(r"[0-9]{1,6}", word):
        raise Unreadable(message("record_not_a_count", given=quoted(word)))
    return int(word)


def read_claim(words: Sequence[str]) -> tuple[int, Rank, Cards | None]:
    """`COUNT RANK [with CARDS]`."""
    cut = words.index("with") if "with" in words else len(words)
    said = [word for word in words[:cut] if word not in ("x", "×")]
    if len(said) == 1 and said[0] in _RANKS:
        raise Ambiguous(message("record_count_or_rank", given=quoted(said[0])))
    if len(said) != 2:
        if any(word.startswith("#") for word in said):
            raise Unreadable(message("record_comment_in_line"))
        raise Unreadable(message("record_not_a_claim"))
    cards = read_cards(words[cut + 1 :]) if cut < len(words) else None
    return read_count(said[0]), read_rank(said[1]), cards
