"""What a rival makes of the player behind a claim. Each amount moves the odds of a call by a factor of e."""

from idoubtit.bots.basics import open_claim
from idoubtit.bots.rivals.noticing import Noticed
from idoubtit.game import View

HOUNDING = 3.0
SITTING_TIGHT = 6.5
TOWERING_PILE = 4.0
GOOD_NAME = 1.0
NOTHING_TO_LOSE = 1.5
TOO_EASY = 1.0
SAME_AGAIN = 2.5
SHORT_HAND = 4


def sizing_up(view: View, noticed: Noticed) -> float:
    claim = open_claim(view)
    exposed = noticed.exposed[claim.seat]
    urge = HOUNDING * _up_to(exposed - 0.5, 2.5)
    if view.rules.rank_after_call == "any":
        # Here junk is seldom forced, so it has a bad name already, and no pile is worth holding back for.
        return urge / 3
    behind = len(view.hand) - view.sizes[claim.seat] - claim.count
    # Whoever is in the race leaves the risk to those who are not, unless the claimer is known for junk.
    urge -= SITTING_TIGHT * _up_to((3 - behind) / 6) * _up_to(1 - exposed / 2)
    urge += TOWERING_PILE * _up_to((behind + 2) / 6) * _up_to((view.pile_size - 8) / 8)
    if claim.count > 1:
        return urge - GOOD_NAME * (not exposed)
    if view.sizes[claim.seat] < SHORT_HAND:
        return urge
    # From a longer hand, a lone card is how a forced bluff looks, and counting can seldom show it up.
    urge += NOTHING_TO_LOSE * _up_to((behind - 3) / 6)
    urge += TOO_EASY * _up_to(noticed.unchecked[claim.seat] / 4)
    return urge + SAME_AGAIN * _up_to((noticed.lone_cards[claim.seat] - 2) / 3)


def _up_to(amount: float, most: float = 1.0) -> float:
    return min(max(amount, 0.0), most)
