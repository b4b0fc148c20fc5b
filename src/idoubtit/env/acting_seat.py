"""What one seat is shown and may do, an action at a time. Only its `View` is read, so nothing can leak."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from idoubtit.env import showing
from idoubtit.env.showing import DONE, HISTORY, KINDS, LAY, SKIP, Seen
from idoubtit.game import RANKS, Claim, Move, Rank, Rules, View, events
from idoubtit.game.coding import coded, rank_bits
from idoubtit.game.deck import SUITS
from idoubtit.game.turns import most_cards

_KINDS: dict[type, int] = {
    events.Claims: showing.CLAIMS,
    events.Calls: showing.CALLS,
    events.Shows: showing.SHOWS,
    events.Takes: showing.TAKES,
    events.Draws: showing.DRAWS,
    events.Passes: showing.PASSES,
    events.Discards: showing.DISCARDS,
}


def action_count(rules: Rules, cards: int) -> int:
    return showing.claim_action(0, most_cards(coded(rules), cards) + 1)


class ActingSeat:
    """It holds until the game next moves."""

    def __init__(self, view: View) -> None:
        self.view, self._seen = view, _seen_in(view)
        self._picked: list[Rank] = []

    def observation(self) -> NDArray[np.float32]:
        numbers = np.zeros(showing.observation_size(len(self.view.players)), np.float32)
        showing.fill_observation(self._seen, numbers)
        return numbers.clip(0, len(self.view.deck.cards))

    def mask(self) -> NDArray[np.int8]:
        legal, mask = (
            self.view.legal,
            np.zeros(action_count(self.view.rules, len(self.view.deck.cards)), np.int8),
        )
        showing.fill_mask(self._seen, rank_bits(legal.ranks), legal.counts, legal.skip is not None, mask)
        return mask

    def allows(self, action: int) -> bool:
        mask = self.mask()
        return 0 <= action < len(mask) and bool(mask[action])

    def take(self, action: int) -> Move | None:
        """An action of my turn that the mask allows. Gives the move, once that is whole."""
        view, seen = self.view, self._seen
        if action == SKIP:
            return view.legal.skip
        if not seen.count:
            rank, count = showing.claim_of(action)
            self._seen = seen._replace(rank=rank, count=count)
            return None
        if action != DONE:
            seen.picked[action - LAY] += 1
            self._picked.append(Rank(action - LAY + 1))
            if len(self._picked) < min(seen.count + view.rules.hidden_extras, len(view.hand)):
                return None
        return Claim(RANKS[seen.rank], self._picked, seen.count)


class _Event(NamedTuple):
    kind: int
    seat: int
    rank: int = 0
    count: int = 0  # type: ignore[assignment]
    lie: bool = False
    cards: list[int] | None = None


def _by_kind(cards: Iterable[Rank]) -> list[int]:
    counts = [0] * KINDS
    for card in cards:
        counts[card - 1] += 1
    return counts


def _in_numbers(event: Any) -> _Event:
    kind = _KINDS[type(event)]
    if kind == showing.CLAIMS:
        return _Event(kind, event.seat, event.rank - 1, event.count)
    if kind in (showing.SHOWS, showing.DISCARDS):
        return _Event(
            kind, event.seat, lie=kind == showing.SHOWS and event.lie, cards=_by_kind(event.cards or ())
        )
    return _Event(kind, event.seat)


def _seen_in(view: View) -> Seen:
    players, opened = len(view.players), view.open_claim
    said = np.zeros((players, len(RANKS)))
    for each in view.pile_claims:
        said[each.seat, each.rank - 1] += each.count
    claims = (event for event in reversed(view.events) if isinstance(event, events.Claims))
    latest = list(islice((event for event in reversed(view.events) if type(event) in _KINDS), HISTORY))
    return Seen(
        me=view.me,
        players=players,
        turn=-1 if view.turn is None else view.turn,
        may_call=view.legal.may_call,
        claimer=opened.seat if opened else -1,
        claimed=opened.count if opened else 0,
        pile_size=view.pile_size,
        stock_size=view.stock_size,
        wild=-1 if view.deck.wild is None else view.deck.wild - 1,
        allowed=rank_bits(view.may_claim),
        in_play=rank_bits(view.ranks_in_play),
        discarded=_by_kind(view.discarded * SUITS),
        sizes=view.sizes,
        out=[seat in view.out for seat in range(players)],
        said=said,
        history=[_in_numbers(event) for event in reversed(latest)],
        events=len(latest),
        hand=_by_kind(view.hand),
        laid=_by_kind(card for claim in islice(claims, len(view.pile_claims)) for card in claim.cards or ()),
        rank=0,
        count=0,
        picked=_by_kind(()),
    )
