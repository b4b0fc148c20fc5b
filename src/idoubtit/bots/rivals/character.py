"""A player made from a row of habits."""

from math import exp, log

from idoubtit.bots.basics import (
    DIRECTION,
    believable,
    held_ranks,
    is_last_play,
    open_claim,
    padded,
    spares_a_wild_card,
    steps_between,
    strands,
    strays,
    too_many,
    truth,
    wild_cards,
)
from idoubtit.bots.lawful import Lawful
from idoubtit.bots.rivals.habits import Habits, Tone
from idoubtit.bots.rivals.noticing import USUAL_HEAT, Noticed
from idoubtit.bots.rivals.sizing_up import sizing_up
from idoubtit.bots.rivals.suspicion import suspicion
from idoubtit.game import Claim, Move, Rank, View
from idoubtit.game.cards import without

SUREST = 0.99
RELUCTANCE = 4.0
DECISIVENESS = 1.5
BURN = 3.0
QUIET = 0.16
NOTORIETY = 2.8
TIRING = 14.0
RESTLESSNESS = 24.0
USUAL_PILE = 6
CHEAP_PILE = 4
NEARLY_OUT = 3


class Character(Lawful):
    def __init__(self, habits: Habits, seed: int | None = None) -> None:
        super().__init__(seed)
        self._habits = habits
        self._noticed: Noticed | None = None

    def _by(self, chance: float) -> bool:
        return self.random.random() < chance

    def _takes_care(self, view: View) -> bool:
        return self._habits.careful > 0 and view.rules.order in DIRECTION and self._by(self._habits.careful)

    def _risks(self, chance: float, view: View, rank: Rank) -> bool:
        """A rank that has been much in play is easy to count, which only an incurable habit ignores."""
        noticed = self._notice(view)
        if view.pile_size > CHEAP_PILE and self._takes_care(view):
            return False
        if noticed.heat < QUIET and noticed.caught[view.me] < 0.3:
            return self._by(chance**0.3)
        return self._by(chance**3 if noticed.well_known[rank] else chance)

    def wish(self, view: View) -> Move:
        habits = self._habits
        planning = self._by(habits.plans) or self._takes_care(view)
        daring = habits.honest_above is None or len(view.hand) <= habits.honest_above
        claim = self._truth(view, planning)
        if claim is not None and not (planning and (strands(view, claim) or _leaves_far_cards(view, claim))):
            pads = daring and view.deck.wild not in claim.cards and self._risks(habits.pads, view, claim.rank)
            spare = self._spare(view, claim.rank, planning) if pads else []
            return padded(view, claim, spare[0]) if len(spare) > 1 else claim
        # A bluff with the last card is always shown or called.
        afraid = len(view.hand) == 1 or not daring or self._by(habits.shy * view.pile_size / USUAL_PILE)
        if afraid and (skip := view.legal.skip):
            return skip
        rank = self._safest_rank(view) if planning else self.random.choice(view.legal.ranks)
        spare, count = self._spare(view, rank, planning), 1
        while (
            daring
            and count < min(believable(view, rank), len(spare) - 1)
            and self._risks(habits.bold, view, rank)
        ):
            count += 1
        return Claim(rank, spare[:count])

    def _truth(self, view: View, planning: bool) -> Claim | None:
        if ranks := held_ranks(view):
            claim = truth(view, max(ranks, key=view.hand.count) if planning else self.random.choice(ranks))
            dawdles = self._by(self._habits.dawdles) and not self._takes_care(view)
            return Claim(claim.rank, claim.cards[:1]) if dawdles else claim
        if self._spends_a_wild_card(view) if planning else wild_cards(view):
            return truth(view, self.random.choice(view.legal.ranks))
        return None

    def _spends_a_wild_card(self, view: View) -> bool:
        may_keep = self._habits.hoards and len(wild_cards(view)) < len(view.hand)
        return spares_a_wild_card(view) and not (may_keep and self._notice(view).heat < QUIET)

    def _safest_rank(self, view: View) -> Rank:
        """For a bluff: one that nobody is known to have many of, and near to what I hold."""
        known, held = self._notice(view).well_known, set(view.hand) - {view.deck.wild}

        def risk(rank: Rank) -> float:
            nearest = min((steps_between(view, rank, card) for card in held), default=0)
            return min(known[rank] / view.decks, 4) + nearest + self.random.random()

        return min(view.legal.ranks, key=risk)

    def _notice(self, view: View) -> Noticed:
        self._noticed = self._noticed or Noticed(len(view.players))
        self._noticed.follow(view)
        return self._noticed

    def _spare(self, view: View, rank: Rank, planning: bool) -> list[Rank]:
        spare = strays(view, rank)
        if not planning:
            return self.random.sample(spare, len(spare))
        # Near the end, what matters is being left with a rank that the table may wander to.
        if view.rules.order.startswith("up-down") and len(set(view.hand)) <= 4:
            spare.sort(key=lambda card: -steps_between(view, rank, card))
        return spare

    def call(self, view: View, tone: Tone | None = None) -> bool:
        """`tone` is that of any remark that came with the claim."""
        return self._by(self.call_chance(view, tone))

    def call_chance(self, view: View, tone: Tone | None = None) -> float:
        habits, claim, noticed = self._habits, open_claim(view), self._notice(view)
        if is_last_play(view):
            return min(0.3 + 1.2 * habits.alert, 1.0)
        if too_many(view):
            return float(habits.alert ** (1 + TIRING * max(noticed.heat - USUAL_HEAT, 0)))
        doubt = min(suspicion(view, noticed, habits.remembers), SUREST)
        urge = DECISIVENESS * log(max(doubt, 1e-6) / (1 - doubt)) + habits.eager - RELUCTANCE
        # In company it is tempting to leave the risk to somebody else.
        urge -= 1.5 * log(len(view.callers))
        # A quiet table makes anybody itch to call, and a run of calls calms them down.
        urge += min(RESTLESSNESS * (USUAL_HEAT - noticed.heat), habits.restless)
        urge += NOTORIETY * max(noticed.junk[claim.seat] - 0.7, 0)
        urge -= BURN * noticed.burnt
        urge -= habits.wary * (view.pile_size - USUAL_PILE) / USUAL_PILE
        urge += 0.4 * max(NEARLY_OUT - view.sizes[claim.seat], 0)
        # A pile may complete a set to discard, and a right call may win the lead that I need to go out.
        urge += 1.0 * (view.rules.discard != "none")
        urge += 2.0 * (view.rules.rank_after_call == "any" and len(set(view.hand)) == 1)
        # With cards out of sight or wild, counting proves little, and suspicion has to do the work.
        urge += 0.8 * habits.restless * (view.deck.wild is not None or view.stock_size > len(view.players))
        urge += habits.grudge * (claim.seat == noticed.grudge)
        sized_up = habits.reads and habits.reads * sizing_up(view, noticed)
        # A grudge or a dare makes it forget any reason to hold back.
        if (habits.grudge and claim.seat == noticed.grudge) or (habits.dared and tone == "dare"):
            sized_up = max(sized_up, 0)
        urge += sized_up
        urge += {"dare": habits.dared, "promise": -habits.trusting, None: 0.0}[tone]
        # Even a scatterbrain sits up for a player whom it has its eye on.
        alert = 1 - (1 - habits.alert) * exp(-max(sized_up, 0))
        reasoned = alert / (1 + exp(min(-urge, 50)))
        return reasoned + (1 - reasoned) * habits.hunch * exp(min(sized_up, 0) / 3)


def _leaves_far_cards(view: View, claim: Claim) -> bool:
    """Where ranks wander up and down, whether this truth leaves me last cards that they will not reach."""
    left = without(view.hand, claim.cards)[0]
    if not view.rules.order.startswith("up-down") or view.legal.may_draw or not 0 < len(left) <= 2:
        return False
    if (view.rules.next_after_call, view.rules.rank_after_call) == ("winner", "any"):
        return False  # One call won brings any rank within reach.
    return all(card is not view.deck.wild and steps_between(view, claim.rank, card) > 2 for card in left)
