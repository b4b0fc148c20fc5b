"""Games against the rivals, and what is counted in them."""

from collections import Counter
from math import log10
from random import Random
from statistics import fmean, median, quantiles

from idoubtit import Claim, Game, Rules
from idoubtit.bots.playing import play_out
from idoubtit.bots.rivals.cast import USUAL_COMPANY
from idoubtit.game.events import Calls, Shows
from idoubtit.game.referee import facts
from idoubtit.game.rules import PRESETS

from .one_idea_players import JUNK, seated

MAX_MOVES = 1000
FIRST_PLAYS = 10
DEFAULT_TABLE = ("casual", *USUAL_COMPANY[:3])


def watch(
    preset: str, names: tuple[str, ...], seed: int, moves: int = MAX_MOVES
) -> tuple[Counter[str], int | None]:
    """What happened until somebody was out, and who that was."""
    random = Random(f"{preset} {seed}")
    rules = Rules(preset, last_call="free", places=1)
    game = Game(rules, len(names), first=seed % len(names), seed=random.getrandbits(32))
    bots = [seated(name, random.getrandbits(32)) for name in names]
    counts: Counter[str] = Counter()
    ordinary: dict[int, int] = {}
    for move in play_out(game, bots, moves):
        counts["moves"] += 1
        counts["biggest_pile"] = max(counts["biggest_pile"], game.pile_size)
        if isinstance(move, Claim):
            counts["bluffs"] += game.deck.is_lie(move.rank, move.count, move.cards)
            if game.open_claim is not None and game.sizes[game.open_claim.seat]:
                ordinary[len(facts(game))] = game.open_claim.seat
    log = facts(game)
    counts["claims"] = len(ordinary)
    called = {answer for answer in ordinary if isinstance(log[answer], Calls)}
    mine = [answer for answer, seat in ordinary.items() if seat == 0][:FIRST_PLAYS]
    counts.update(called=len(called), first_plays=len(mine), first_called=len(called.intersection(mine)))
    counts["caught"] = sum(isinstance(fact, Shows) and fact.lie for fact in log)
    return counts, game.out[0] if game.out else None


def evening(preset: str, seeds: range) -> dict[str, float]:
    games = [watch(preset, DEFAULT_TABLE, seed)[0] for seed in seeds]
    total, moves = sum(games, Counter[str]()), [each["moves"] for each in games]
    return {
        "called": round(total["called"] / total["claims"], 3),
        "bluffs_through": round(1 - total["caught"] / total["bluffs"], 3),
        "median_moves": median(moves),
        "p90_moves": quantiles(moves, n=10)[-1],
        "median_biggest_pile": median(each["biggest_pile"] for each in games),
    }


def share_won(preset: str, names: tuple[str, ...], seeds: range) -> float:
    return fmean(watch(preset, names, seed)[1] == 0 for seed in seeds)


def junk_called(preset: str, layer: str, seeds: range) -> float:
    """The share of its first plays that are called, a last play aside."""
    table = (layer, *DEFAULT_TABLE[1:])
    total = sum((watch(preset, table, seed, 6 * FIRST_PLAYS)[0] for seed in seeds), Counter[str]())
    return total["first_called"] / total["first_plays"]


def default_table(preset: str, seeds: range) -> dict[str, float]:
    half, fifth = seeds[: max(len(seeds) // 2, 1)], seeds[: max(len(seeds) // 5, 1)]
    shares = {
        f"{name}_wins": share_won(preset, (name, *DEFAULT_TABLE[1:]), half) for name in ("honest", "bluffer")
    }
    shares |= {f"{layer}_called": junk_called(preset, layer, fifth) for layer in JUNK}
    return evening(preset, seeds) | {key: round(share, 3) for key, share in shares.items()}


def wins(rival: str, seeds: range) -> dict[str, float]:
    table = (rival, "casual", "casual", "casual")
    shares = {preset: share_won(preset, table, seeds) for preset in PRESETS}
    share = fmean(shares.values())
    return {"rating": rating(share)} | {
        key: round(each, 3) for key, each in ({"all": share} | shares).items()
    }


def rating(share: float) -> int:
    """`casual` is 1,000, and 400 points multiply a player's weight in the race for first place by ten."""
    share = min(max(share, 0.001), 0.999)
    return round(1000 + 400 * log10(3 * share / (1 - share)))
