"""Time follows the stakes: how long bots take, how they look at a person, and which claims pass unasked.

All of it is settled before any bot is asked, from what the whole table can see. So the rival who wavers is
no likelier to call than the others, and a bluff waits exactly as long as the truth.
"""

from typing import Literal, NamedTuple

from idoubtit.game.events import Claims, Stands
from idoubtit.game.position import call_is_free
from idoubtit.game.referee import facts
from idoubtit.tables.round import Round
from idoubtit.tables.settings import PACES, Pace
from idoubtit.tables.stakes import BIG_PILE, Stakes, match_point, stakes_of, worth_weighing
from idoubtit.tables.table import Table
from idoubtit.tables.talk import tone_of

# At the normal pace.
LANDING_MS = 300
"""The cards are still on their way to the pile."""
LOOKING_MS = {Stakes.LOW: 700, Stakes.RISING: 1400, Stakes.HIGH: 1500, Stakes.LAST_CARDS: 1800}
"""Shared among those who look."""
MOST_LOOKS = 4
RETORT_MS = 1300
WAVER_MS = 1500
WAVER_MS_A_CARD = 60
LONGEST_WAVER_MS = 2200
SHOWDOWN_MS = 3200
RELIEF_MS = 1300
"""After a person's claim has stood against the odds."""
PASSING_MS = 1650
PASSING_MS_A_CARD = 350
PASSING_MS_A_CARD_BENEATH = 25
READING_MS = 700
LEARNERS_FACTOR = 2


class Look(NamedTuple):
    seat: int
    at: int
    """Milliseconds after `Round.since`."""
    act: Literal["look", "waver", "dare", "promise"]
    """The last two answer a remark of that tone."""


class Scene(NamedTuple):
    """What the bots do while a claim is open."""

    stakes: Stakes
    looks: list[Look]
    ms: int


class Unasked(NamedTuple):
    """The answer that a page gives for its player, unless they hold the game or give their own."""

    move: Literal["let-go", "call"]
    ms: int
    reading_ms: int = 0
    """More, where a remark is shown. It is told apart, since a remark may depend on the cards."""


def pace_of(table: Table, round: Round) -> Pace:
    if round.game.out and round.only_bots_left:
        return PACES["fast"]  # Nobody is left to keep up with the bots.
    return PACES["relaxed" if round.practice else table.settings.pace]


def is_showdown(round: Round) -> bool:
    """Nobody can lose by calling, so there is nothing to ask. With the cards face up there is no suspense."""
    return call_is_free(round.game) and not round.face_up


def before_a_bots_turn(table: Table, round: Round) -> int:
    game, pace = round.game, pace_of(table, round)
    if match_point(game) is not None:
        return 2 * pace.think
    if round.face_up or not game.pile_claims or not isinstance(facts(game)[-1], Stands):
        return pace.think
    stood = game.pile_claims[-1]
    if round.seats[stood.seat].automatic:
        return pace.think // 2  # It has had all the time that the claim was open.
    return max(pace.think, pace.of(RELIEF_MS)) if stakes_of(game, stood) >= Stakes.HIGH else pace.think


def scene(table: Table, round: Round, claim: Claims) -> Scene:
    game, pace = round.game, pace_of(table, round)
    stakes, showdown = stakes_of(game, claim), is_showdown(round)
    bots = [seat for seat in game.callers if round.seats[seat].kind == "bot"]
    if round.seats[claim.seat].automatic or round.face_up or not bots:
        return Scene(stakes, [], pace.of(SHOWDOWN_MS) if showdown and not round.waiting() else pace.think)
    tone = tone_of(round.remark)
    if tone == "dare":
        stakes = max(stakes, Stakes.HIGH)
    # Who has the lines moves on with each round of the table.
    lead = game.claims_settled // len(game.players) % len(bots)
    looks, at = list[Look](), LANDING_MS
    if tone is not None:
        looks.append(Look(bots[lead - 1], at, tone))
        at += RETORT_MS
    looking = [bots[lead]] if stakes == Stakes.LOW else bots[:MOST_LOOKS]
    for seat in looking:
        looks.append(Look(seat, at, "look"))
        at += LOOKING_MS[stakes] // len(looking)
    if showdown:
        at = max(at, SHOWDOWN_MS)
    elif stakes >= Stakes.HIGH:
        looks.append(Look(bots[lead], at, "waver"))
        at += min(WAVER_MS + WAVER_MS_A_CARD * max(game.pile_size - BIG_PILE, 0), LONGEST_WAVER_MS)
    return Scene(stakes, [look._replace(at=pace.of(look.at)) for look in looks], max(pace.think, pace.of(at)))


def unasked(table: Table, round: Round, claim: Claims) -> Unasked | None:
    """Claims pass only for one person among bots, with no clock. A shared device is never hurried."""
    game, settings, pace = round.game, table.settings, pace_of(table, round)
    if table.shared or not round.waiting():
        return None
    if is_showdown(round):
        ms = pace.of(SHOWDOWN_MS)
        return Unasked("call", min(ms, round.window_ms(settings) // 2) if settings.window else ms)
    if settings.window or round.face_up or worth_weighing(game, claim):
        return None
    if round.attempt is not None and round.attempt.weighs(claim.seat):
        return None
    if sum(member.kind != "bot" and not member.left for member in round.seats) > 1:
        return None
    beneath = game.pile_size - claim.count
    ms = PASSING_MS + PASSING_MS_A_CARD * (claim.count - 1) + PASSING_MS_A_CARD_BENEATH * beneath
    slower = LEARNERS_FACTOR if round.kids or settings.coach else 1
    return Unasked("let-go", slower * pace.of(ms), slower * pace.of(READING_MS))
