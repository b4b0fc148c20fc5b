"""What the critic is told and the player is not: the true hands, and who the rivals really are."""

from enum import IntEnum
from typing import Any

from idoubtit.bots.expert.network import SECRETS, Floats
from idoubtit.bots.reasoning.features import scale
from idoubtit.bots.reasoning.memory import KINDS, WILD, Memory, seats_between
from idoubtit.bots.reasoning.plans import Plan, assess
from idoubtit.bots.reasoning.survey import Survey
from idoubtit.lab.training.compiling import lean
from idoubtit.lab.training.following import swap_wild
from idoubtit.lab.training.scripts import NETWORK, SHARP
from idoubtit.lab.training.tricks import ONE_JUNK
from idoubtit.sim.moves import SimTable

Truth = IntEnum("Truth", "LIE CAUGHT_LATER LIE_AT_STAKE TRUTH_AT_STAKE TRUE_IN_PILE IMPATIENCE", start=0)
Player = IntEnum(
    "Player",
    """COST NEARLY_OUT TURNS BLUFFS GROUPS ONE_GROUP NEXT_TRUE FITTING SHARE_FITTING WILD_CARDS MY_TWIN
    OTHER_NETWORK SHARP COUNTS CALLS PADS SPARES_LAST_PLAYS DECOYS""",
    start=0,
)
_FIRST, _EACH = len(Truth), len(Player)
assert _FIRST + 5 * _EACH == SECRETS


@lean
def describe_secrets(t: SimTable, styles: Any, m: Memory, plan: Plan, s: Survey, x: Floats) -> None:
    """Fill `x`, which holds zeros. The position must have been described."""
    x[Truth.IMPATIENCE] = styles[m.me].impatience
    x[Truth.TRUE_IN_PILE] = t.pile[m.rank] / m.copies
    # My own hand is no secret, so it is shown with the pile picked up, and so is the claimer's.
    for index, seat in enumerate((m.me, s.following, s.middle, s.last, m.claimer)):
        if seat >= 0:
            _describe_player(t, styles, m, plan, seat, index % 4 == 0, x[_FIRST + index * _EACH :])
    if m.claimer >= 0:
        x[Truth.LIE] = t.lie
        x[Truth.LIE_AT_STAKE if t.lie else Truth.TRUTH_AT_STAKE] = scale(t.pile_size)
        seat = s.following
        while seat != m.claimer and not m.next_only:
            if t.hands[seat, m.rank] + m.count > m.in_game[m.rank] + m.in_game[WILD]:
                x[Truth.CAUGHT_LATER] = 1.0
            seat = (seat + 1) % t.players


@lean
def _describe_player(t: SimTable, styles: Any, m: Memory, plan: Plan, seat: int, takes: bool, x: Any) -> None:
    for kind in range(KINDS):
        plan.rest[kind] = t.hands[seat, kind] + takes * t.pile[kind]
    swap_wild(t, plan.rest)
    last = m.claimer if m.claimer >= 0 else (m.me + m.players - 1) % m.players
    assess(m, plan, plan.rest, m.rank, seats_between(m, last, seat))
    x[Player.COST] = scale(plan.cost)
    x[Player.NEARLY_OUT] = 4 / (2 + plan.cost)
    x[Player.TURNS] = plan.turns / 8
    x[Player.BLUFFS] = plan.bluffs / 3
    x[Player.GROUPS] = plan.groups / 6
    x[Player.ONE_GROUP] = plan.groups == 1
    x[Player.NEXT_TRUE] = plan.next_true
    x[Player.FITTING] = 2 * plan.rest[m.rank] / m.copies
    x[Player.SHARE_FITTING] = (plan.rest[m.rank] + plan.rest[WILD]) / max(plan.cards, 1)
    x[Player.WILD_CARDS] = plan.rest[WILD] / 2
    style = styles[seat]
    if style.kind == NETWORK:
        x[Player.MY_TWIN if style.network == styles[m.me].network else Player.OTHER_NETWORK] = 1.0
    x[Player.SHARP] = style.kind == SHARP
    x[Player.COUNTS] = style.counts / 3
    x[Player.CALLS] = style.calls + 0.3 * (style.calls_big + style.calls_singles + style.calls_part)
    x[Player.PADS] = style.pads
    x[Player.SPARES_LAST_PLAYS] = 1 - style.calls_last
    x[Player.DECOYS] = max(style.decoys, 0.5 * (style.leads >= ONE_JUNK) + 0.5 * (style.follows >= ONE_JUNK))
