"""Why a claim can or cannot be true, from the history that the puzzle shows and nothing earlier."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from idoubtit.bots.basics import open_claim
from idoubtit.game import View
from idoubtit.game.deck import SUITS
from idoubtit.study.puzzles.trail import Stretch, ways_to_lie
from idoubtit.words import Message, all_of, message, one_of


def why_possible(trail: Sequence[Stretch], view: View, really_held: int) -> Iterator[Message]:
    claim = open_claim(view)
    name, rank = view.players[claim.seat], claim.rank
    if facts := _at_a_glance(trail, view):
        yield message("proof_could_still", facts=all_of(facts), name=name, count=claim.count, rank=rank)
    else:
        yield message("proof_not_ruled_out", count=claim.count, rank=rank)
    if any(each.taker == claim.seat for each in trail):
        yield message("puzzle_took_a_pile", name=name, rank=rank)
    yield message("puzzle_really_held", name=name, count=really_held, rank=rank)


def why_impossible(trail: Sequence[Stretch], view: View) -> Iterator[Message]:
    claim, ways, facts = open_claim(view), ways_to_lie(trail, view), _at_a_glance(trail, view)
    name, rank, most = view.players[claim.seat], claim.rank, max(hands[claim.seat] for hands in ways)
    if elsewhere := SUITS - view.hand.count(rank) - trail[-1].seen.total() - most:
        first = trail[0]
        assert first.taker is not None
        yield message("puzzle_saw_go_to", count=first.seen.total(), rank=rank, name=view.players[first.taker])
        took_one = any(each.taker == claim.seat for each in trail)
        yield message("puzzle_from_piles") if took_one else message("puzzle_took_none", name=name)
        where = one_of(_fewest_places(ways, trail[-1], view, elsewhere))
        key = "proof_must_be.more" if facts else "proof_must_be"
        facts.append(message(key, count=elsewhere, rank=rank, where=where))
    yield message("proof_so_at_most", facts=all_of(facts), name=name, most=most)


def _at_a_glance(trail: Sequence[Stretch], view: View) -> list[Message]:
    rank, facts = open_claim(view).rank, []
    if held := view.hand.count(rank):
        facts.append(message("proof_you_hold", count=held, rank=rank))
    if laid := trail[-1].seen.total():
        facts.append(
            message("proof_saw_in_pile.again" if held else "proof_saw_in_pile", count=laid, rank=rank)
        )
    return facts


def _fewest_places(ways: set[tuple[int, ...]], pile: Stretch, view: View, count: int) -> list[Message]:
    """Places that between them hold `count` more of the rank, whichever way the cards lie."""
    places = [(message("proof_in_pile"), [SUITS - sum(hands) - pile.seen.total() for hands in ways])]
    for seat, name in enumerate(view.players):
        if seat not in (view.me, open_claim(view).seat):
            places.append((message("proof_with", name=name), [hands[seat] for hands in ways]))
    choices = (some for size in range(len(places)) for some in combinations(places, size + 1))
    enough = next(
        some for some in choices if min(map(sum, zip(*(held for _, held in some), strict=True))) >= count
    )
    return [where for where, _ in enough]
