"""One seat's game, boiled down to counts that can be added to those of other games."""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from idoubtit.game import Game, Rules
from idoubtit.game.referee import rules_as_dealt
from idoubtit.study.proofs import Proofs
from idoubtit.study.tally import Tallier

Number: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000)]
Cards: TypeAlias = Annotated[float, Meta(ge=0, le=1e8)]
Figure: TypeAlias = Literal["bluffs", "through", "calling", "calls", "proofs"]
Shares: TypeAlias = dict[Figure, tuple[Number, Number]]
"""Each is so many, out of so many."""
_NO_MATTER = {"last-call", "play-limit"}
"""Settings that only say how a game is brought to an end."""


class Count(Struct, omit_defaults=True):
    """Of one kind of slip."""

    chances: Number = 0
    times: Number = 0
    cost: Cards = 0.0
    """On average, and apart from the `wins`."""
    wins: Cards = 0.0
    """How many it threw away, on average."""
    burnt: Number = 0
    """The times that it ended in my picking up the pile."""
    taken: Number = 0
    """The cards in those piles."""

    def __add__(self, other: "Count") -> "Count":
        return Count(*(getattr(self, name) + getattr(other, name) for name in self.__struct_fields__))


class Setup(Struct, frozen=True):
    preset: Annotated[str, Meta(max_length=40)]
    players: Annotated[int, Meta(ge=2, le=10)]
    house_rules: Annotated[str, Meta(max_length=1000)] = ""
    """Whatever differs from the preset, for telling whether two games had the same rules."""


class Sheet(Struct):
    setup: Setup
    shares: Shares
    slips: Annotated[dict[str, Count], Meta(max_length=50)]


def setup_of(game: Game) -> Setup:
    return setup_for(rules_as_dealt(game), len(game.players))


def setup_for(rules: Rules, players: int) -> Setup:
    changes = sorted(rules.changes().items())
    house_rules = " ".join(f"{key}={value}" for key, value in changes if key not in _NO_MATTER)
    return Setup(rules.preset, players, house_rules)


def shares_of(game: Game, seat: int, proofs: Proofs) -> Shares:
    tallies = Tallier(game).read_on()
    mine, claims = tallies[seat], sum(each.truths + each.bluffs for each in tallies)
    plays, calls = mine.truths + mine.bluffs, mine.calls_right + mine.calls_wrong
    provable = [proof.called for proof in proofs.of_moves.values() if proof.verdict == "impossible"]
    return {
        "bluffs": (mine.bluffs, plays),
        "through": (mine.got_away, mine.bluffs),
        "calling": (calls, claims - plays),
        "calls": (mine.calls_right, calls),
        "proofs": (sum(provable), len(provable)),
    }


def pooled(all_shares: Iterable[Shares]) -> Shares:
    total: Shares = {}
    for shares in all_shares:
        for figure, (count, of) in shares.items():
            before = total.get(figure, (0, 0))
            total[figure] = before[0] + count, before[1] + of
    return total
