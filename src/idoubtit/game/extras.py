"""Guessing how many hidden extras went down with each claim, so that every count since comes out right."""

from collections import Counter
from random import Random
from typing import NamedTuple, TypeAlias

from idoubtit.game import events
from idoubtit.game.cards import Cards
from idoubtit.game.movements import Place, Where, movements
from idoubtit.game.view import View

_Size: TypeAlias = Counter[int]
"""A number of cards: a constant, under `_PLAIN`, plus multiples of the extras of the claims so numbered."""
_PLAIN, _ANY = -1, 1_000_000
_TRIES = 5_000


class _Demand(NamedTuple):
    size: _Size
    least: int
    most: int

    def miss(self, extras: dict[int, int]) -> int:
        size = sum(times * extras.get(claim, 1) for claim, times in self.size.items())
        return max(self.least - size, size - self.most, 0)


def cards_laid(view: View, random: Random) -> dict[int, tuple[int, Cards | None]] | None:
    """For each claim's event, how many cards were laid and, if they were seen, which. `None` if none fit."""
    laid: dict[int, tuple[int, Cards | None]] = {}
    latest = 0
    for number, event in enumerate(view.events):
        if isinstance(event, events.Claims):
            laid[number], latest = (len(event.cards or ()) or event.count, event.cards), number
        elif isinstance(event, events.Shows) and event.cards is not None:
            laid[latest] = len(event.cards), event.cards
    if not (most := view.rules.hidden_extras):
        return laid
    extras = {number: random.randint(0, most) for number, (_, cards) in laid.items() if cards is None}
    demands = _demands(view, laid)
    about: dict[int, list[_Demand]] = {claim: [] for claim in extras}
    for demand in demands:
        for claim in demand.size.keys() & extras.keys():
            if demand.size[claim]:
                about[claim].append(demand)
    for _ in range(_TRIES):
        missed = [each for each in demands if each.miss(extras)]
        if not missed:
            return {number: (size + extras.get(number, 0), cards) for number, (size, cards) in laid.items()}
        demands = []
        for demand in missed:
            open_to_change = [claim for claim in demand.size if claim in extras and demand.size[claim]]
            if not open_to_change:
                return None
            claim, misses = random.choice(open_to_change), []
            for tried in range(most + 1):
                extras[claim] = tried
                misses.append(sum(each.miss(extras) for each in about[claim]))
            weights = [0.1 ** (each - min(misses)) for each in misses]
            extras[claim] = random.choices(range(most + 1), weights)[0]
            demands += about[claim]
        # Only these can be missed now.
        demands = list({id(each): each for each in demands}.values())
    return None


def _demands(view: View, laid: dict[int, tuple[int, Cards | None]]) -> list[_Demand]:
    dealt = view.rules.deal_sizes(len(view.players), view.first)
    sizes: dict[Where, _Size] = {place: Counter() for place in Place}
    sizes |= {seat: Counter({_PLAIN: size}) for seat, size in enumerate(dealt)}
    sizes[Place.STOCK][_PLAIN] = len(view.deck.cards) - sum(dealt)
    demands = []
    for number, event in enumerate(view.events[1:], 1):
        if isinstance(event, events.Has):
            demands.append(_Demand(sizes[event.seat], event.size, event.size))
            sizes[event.seat] = Counter({_PLAIN: event.size})
        elif isinstance(event, events.Takes) and event.cards is not None:
            pile = sizes[Place.BENEATH].copy()
            pile.update(sizes[Place.LAST_PLAY])
            demands.append(_Demand(pile, len(event.cards), len(event.cards)))
        for source, target, size, _ in movements(event):
            moved = sizes[source].copy() if size is None else Counter({_PLAIN: size})
            if target is Place.LAST_PLAY:
                moved = Counter({_PLAIN: laid[number][0], number: int(laid[number][1] is None)})
            sizes[source].subtract(moved)
            sizes[target].update(moved)
            if size is None:
                sizes[source].clear()
            else:
                # A hand that empties is announced at once.
                emptied = {events.Has(source, 0), events.GoesOut(source)} if isinstance(source, int) else None
                stays = emptied is not None and emptied.isdisjoint(view.events[number + 1 : number + 2])
                demands.append(_Demand(sizes[source].copy(), int(stays), _ANY))
    return demands
