"""What gives a player away: python bench/tells.py [--rivals] [--rules R] [--players N] [--games N].

Experts play each other. For each kind of claim, as a rival sees it, this says how often it was false and how
often it was called. A kind that is seldom called invites bluffs, and one that is nearly always false, calls.
With --rivals, each rival sits with `casual` players, and it says how many of its claims were bluffs: of those
that came with its tell, on a small pile and on a big one, and of those made in silence.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from idoubtit import Claim, Game, Rules, events
from idoubtit.bots import Bot, make_bot
from idoubtit.bots.playing import play_out
from idoubtit.bots.rivals import talk
from idoubtit.bots.rivals.cast import CAST
from idoubtit.game import Move, View
from idoubtit.game.referee import facts

LEAST_SEEN = 40


def kinds(game: Game) -> Iterator[str]:
    claim, *earlier = reversed(game.pile_claims)
    count, left = f"{min(claim.count, 4)} cards", game.sizes[claim.seat]
    pile = "first on the pile" if not earlier else "pile under 8" if game.pile_size < 8 else "larger pile"
    yield f"{count}, {pile}"
    yield f"{count}, {'last play' if not left else 'leaving under 5' if left < 5 else 'leaving more'}"
    if any((each.seat, each.rank) == (claim.seat, claim.rank) for each in earlier):
        yield f"{count}, a rank that they claimed earlier in this pile"


class Talker(Bot):
    """A rival who speaks as it does at a table, and notes what each kind of remark came with."""

    def __init__(self, rival: str, seed: int, seen: dict[str, list[bool]]) -> None:
        super().__init__(seed)
        self._rival, self._bot, self._seen = rival, make_bot(rival, seed + 1), seen
        self._said: list[str] = []

    def play(self, view: View) -> Move:
        move = self._bot.play(view)
        if isinstance(move, Claim):
            lie = view.deck.is_lie(move.rank, move.count, move.cards)
            pile = move.count + sum(claim.count for claim in view.pile_claims)
            said = talk.remark(self._rival, lie, pile, self._said, len(self._said), self.random)
            if said is None:
                self._seen["silence"].append(lie)
                return move
            self._said = [*(each for each in self._said if each != said), said]
            if said in talk.telling_remarks(self._rival):
                self._seen[f"tell, {'big' if pile >= talk.BIG_PILE else 'small'} pile"].append(lie)
        return move

    def call(self, view: View) -> bool:
        return self._bot.call(view)


def print_rivals(rules: Rules, players: int, games: int) -> None:
    for rival in (name for name, about in CAST.items() if about.tell):
        seen: dict[str, list[bool]] = defaultdict(list)
        for number in range(games):
            company = [make_bot("casual", number * players + seat) for seat in range(1, players)]
            game = Game(rules, players, seed=number)
            for _ in play_out(game, [Talker(rival, (games + number) * players, seen), *company], 600):
                pass
        print(
            f"{rival:9}",
            *(f"{kind}: {fmean(lies):.0%} of {len(lies)}" for kind, lies in sorted(seen.items())),
            sep="  ",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rivals", action="store_true")
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=100)
    options = parser.parse_args()
    if options.rivals:
        print_rivals(Rules(options.rules, places=1), options.players, options.games)
        return
    seen: dict[str, list[tuple[bool, bool]]] = defaultdict(list)
    for number in range(options.games):
        game = Game(Rules(options.rules, places=1), options.players, seed=number)
        experts = [make_bot("expert", number * options.players + seat) for seat in range(options.players)]
        claims = [
            (list(kinds(game)), game.deck.is_lie(move.rank, move.count, move.cards), len(facts(game)))
            for move in play_out(game, experts, 600)
            if isinstance(move, Claim) and game.callers
        ]
        for names, lie, answer in claims:
            for name in names:
                seen[name].append((lie, isinstance(facts(game)[answer], events.Calls)))
    for name, each in sorted(seen.items()):
        if len(each) >= LEAST_SEEN:
            lies, calls = zip(*each, strict=True)
            unseen = [not called for lie, called in each if lie] or [False]
            shares = f"{fmean(lies):.0%} false, {fmean(calls):.0%} called"
            print(f"{name}: {len(each)} seen, {shares}, and {fmean(unseen):.0%} of the bluffs stood")


if __name__ == "__main__":
    main()
