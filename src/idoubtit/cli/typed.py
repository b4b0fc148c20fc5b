"""Moves typed at the terminal: all that a record takes, and the short ways of saying the same."""

from idoubtit.game import RANKS, CheatError, Claim, Draw, Move, Pass, Rank, View
from idoubtit.game.cards import Cards, spell
from idoubtit.game.names import name_key
from idoubtit.record.words import read_card, read_cards, read_claim, read_count, read_rank, tokens
from idoubtit.words import message

_LEADS = {"claim", "claims", "play", "plays", "lay", "put", "bluff"}


def typed_move(text: str, view: View) -> Move:
    """The move meant. Whether it is legal is for the game to say."""
    words = _without_subject(tokens(text), view)
    if words in (["d"], ["draw"], ["draws"], ["draw", "a", "card"], ["draws", "a", "card"]):
        return Draw()
    if words in (["p"], ["pass"], ["passes"], ["skip"]):
        return Pass()
    lead = words.pop(0) if words and words[0] in _LEADS else ""
    if "with" in words or lead.startswith("claim") or _is_count_and_rank(words):
        return _spoken(words, view)
    # "as" is also the Ace of Spades, but then no rank need follow it.
    if "as" in words[1:-1]:
        cut = words.index("as", 1)
        if len(words) - cut <= 3:
            return _spoken([*words[cut + 1 :], "with", *words[:cut]], view)
    cards = read_cards(words)
    return Claim(_rank_meant(cards, view), cards)


def _without_subject(words: list[str], view: View) -> list[str]:
    for at, word in enumerate(words):
        if word in ("claim", "claims", "draw", "draws", "pass", "passes") and name_key(
            " ".join(words[:at])
        ) in ("i", name_key(view.players[view.me])):
            return words[at:]
    return words


def _is_count_and_rank(words: list[str]) -> bool:
    """True of "two Aces", "3 3s" and "a King"; "2 3", "A K" and "A Joker" are cards."""
    if len(words) != 2:
        return False
    try:
        count, rank = read_count(words[0]), read_rank(words[1])
    except CheatError:
        return False
    try:
        read_card(words[0])
    except CheatError:
        return True
    return words[1].endswith("s") or (count == 1 and words[1] == rank.word.lower() and rank in RANKS)


def _spoken(words: list[str], view: View) -> Claim:
    if words[1:2] == ["with"]:
        return Claim(read_rank(words[0]), read_cards(words[2:]))
    count, rank, cards = read_claim(words)
    if cards is None:
        cards = view.deck.matching(rank, view.hand)[:count]
        # A rank that may not be claimed is the greater fault, and the game will name it.
        if len(cards) < count and rank in view.legal.ranks:
            raise CheatError(
                message("terminal_not_held", count=count, rank=rank, cards=spell(view.hand[:count]))
            )
    return Claim(rank, cards, count)


def _rank_meant(cards: Cards, view: View) -> Rank:
    """The only rank open, or else the only one that these cards would make true."""
    true_as = [rank for rank in view.legal.ranks if not view.deck.is_lie(rank, len(cards), cards)]
    for ranks in (view.legal.ranks, true_as):
        if len(ranks) == 1:
            return ranks[0]
    raise CheatError(message("terminal_which_rank", cards=spell(cards), rank=view.legal.ranks[0]))
