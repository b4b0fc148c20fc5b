"""How likely the open claim is to be a bluff, reckoned as a person would: roughly, from what is in view."""

from math import comb

from idoubtit.bots.basics import largest_truth, open_claim
from idoubtit.bots.rivals.noticing import Noticed
from idoubtit.game import View

BELIEVED = 0.7
"""The share of the earlier claims in a pile that are taken at their word."""
HOLDS_BACK = 0.12
"""How often a player lays fewer of a rank than they hold."""
PADS = 0.2
NEEDLESS = 0.04
"""How often a player who could tell the truth lays only junk."""
JUNK_NAME = 5.0
"""What each recent showing of nothing but junk does to that."""
BAD_NAME = 2.2
"""What each recent time that a player was caught does to the odds."""


def suspicion(view: View, noticed: Noticed, remembers: bool) -> float:
    """1 where counting shows that it cannot be true. Whoever `remembers` also follows cards into hands."""
    claim = open_claim(view)
    unplaced = largest_truth(view, claim.rank, (*view.hand, *noticed.in_pile.elements()))
    if claim.count > unplaced:
        return 1.0
    true = false = 0.0
    needless = min(NEEDLESS * JUNK_NAME ** noticed.junk[claim.seat], 0.9)
    forced = _had_no_other_rank(view)
    for held, chance in enumerate(_held(view, noticed, unplaced, remembers)):
        if held >= claim.count:
            lays_all = held == claim.count or claim.count == view.rules.max_cards
            true += chance * (1 - PADS) * (1 if lays_all else HOLDS_BACK)
        elif held:
            false += chance * PADS * _of_size(claim.count - held)
        false += chance * (needless if held else max(forced, needless)) * _of_size(claim.count)
    false *= BAD_NAME ** noticed.caught[claim.seat]
    return float(false / (true + false))


def _of_size(junk: int) -> float:
    """The share of bluffs that have this many false cards."""
    return 0.6 * 0.4 ** (min(junk, 8) - 1)


def _held(view: View, noticed: Noticed, unplaced: int, remembers: bool) -> list[float]:
    """The chance that the claimer held none that match, one, two and so on."""
    claim, known = open_claim(view), 0
    if remembers:
        seen = [hand[claim.rank] for hand in noticed.picked_up]
        known = min(seen[claim.seat], unplaced)
        unplaced = max(unplaced - (sum(seen) - seen[view.me]), 0)
    if (wild := view.deck.wild) is not None:
        # Players hoard their wild cards, so only half of them are likely to be laid.
        hoarded = max(view.deck.copies[wild] - view.hand.count(wild), 0) // 2
        unplaced = max(unplaced - hoarded, min(unplaced, claim.count))
    hand = view.sizes[claim.seat] + claim.count
    unseen = len(view.deck.cards) - 4 * len(view.discarded) - len(view.hand) - noticed.in_pile.total()
    each = hand / max(unseen, hand)
    for earlier in view.pile_claims[:-1]:
        if earlier.rank is claim.rank and earlier.seat != view.me:
            own = earlier.seat == claim.seat
            each *= 1 - BELIEVED * (1 if own else min(earlier.count / max(unplaced, 1), 1))
    each = min(each, 0.95)
    return [0.0] * known + [
        comb(unplaced, count) * each**count * (1 - each) ** (unplaced - count)
        for count in range(unplaced + 1)
    ]


def _had_no_other_rank(view: View) -> float:
    """The chance that a claimer with none of this rank was left with nothing better than a bluff."""
    claim, rules = open_claim(view), view.rules
    leads = len(view.pile_claims) == 1 and rules.rank_after_call == "any"
    others = len(view.ranks_in_play if leads else view.ranks_after(claim.rank)) - 1
    lacks_one = (1 - 1 / len(view.ranks_in_play)) ** (view.sizes[claim.seat] + claim.count)
    return float(lacks_one ** max(others, 0) * (1 if rules.passing == "no" else 0.6))
