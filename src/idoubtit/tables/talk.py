"""Table talk: the fixed phrases that people can say, and the rivals' side of it."""

from random import Random
from typing import Literal, TypeAlias

from idoubtit.bots.rivals import talk
from idoubtit.bots.rivals.habits import Tone
from idoubtit.game import Claim
from idoubtit.tables.round import Round

Reaction: TypeAlias = Literal[
    "laugh", "wow", "hmm", "clap", "phew", "good-game",
    "watching", "really", "oops", "nice-bluff", "sorry", "again"
]  # fmt: skip
Remark: TypeAlias = Literal[
    "honest", "would-i-lie", "trust-me", "lucky", "call-it", "dare", "maybe", "other-two", "more", "nothing"
]  # fmt: skip

_TONES: dict[str, Tone] = {
    **dict.fromkeys(("honest", "would-i-lie", "trust-me", "lucky", "other-two", "more"), "promise"),
    **dict.fromkeys(("call-it", "dare", "maybe"), "dare"),
}


def rivals_remark(round: Round, seat: int, claim: Claim, random: Random) -> str | None:
    member = round.seats[seat]
    if member.rival is None or round.practice:
        return None
    bluffing = round.game.deck.is_lie(claim.rank, claim.count, claim.cards)
    pile = claim.count + sum(each.count for each in round.game.pile_claims)
    return talk.remark(member.rival, bluffing, pile, member.said, round.remarks_made[seat], random)


def tone_of(remark: str | None) -> Tone | None:
    return _TONES.get(remark or "")
