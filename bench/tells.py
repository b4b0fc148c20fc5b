"""What gives the expert away: python bench/tells.py [--rules R] [--players N] [--games N].

Experts play each other. For each kind of claim, as a rival sees it, this says how often it was false and how
often it was called. A kind that is seldom called invites bluffs, and one that is nearly always false, calls.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from idoubtit import Claim, Game, Rules, events
from idoubtit.bots import make_bot
from idoubtit.bots.playing import play_out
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=100)
    options = parser.parse_args()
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
