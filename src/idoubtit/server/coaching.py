"""The coach's advice: the tracker's table and verdicts, and a bot's hint. This runs in a worker."""

from typing import Any, Literal

import msgspec

from idoubtit.bots.advice import hint, lie_chance
from idoubtit.game import Claim, Draw, View
from idoubtit.server.analysis import Analysis, OpenClaim, analyse, following
from idoubtit.tracker.outlook import settled

COMING_TURNS = 4


class CallHint(msgspec.Struct):
    call: bool
    reason: str


class PlayHint(msgspec.Struct):
    move: Literal["claim", "draw", "pass"]
    reason: str
    rank: str | None = None
    count: int = 0
    cards: list[str] = msgspec.field(default_factory=list)


class Advice(Analysis):
    """A record does not say whether its last claim has stood, so there may be a hint for either case."""

    call_hint: CallHint | None
    """While I may call the open claim."""
    play_hint: PlayHint | None
    """When it is my turn, or will be once the open claim has stood."""
    coming: list[str]
    """The ranks that my next turns will need if play just goes round. Empty where there is a choice."""


def advice_for(record: str) -> dict[str, Any]:
    with following(record) as tracker:
        view, analysis = tracker.view, analyse(tracker)
        after = view if view.open_claim is None else settled(view)
        advice = Advice(
            **msgspec.structs.asdict(analysis),
            call_hint=_call_hint(view, analysis.claim),
            play_hint=_play_hint(after),
            coming=_coming(after),
        )
    return dict(msgspec.to_builtins(advice))


def _call_hint(view: View, claim: OpenClaim | None) -> CallHint | None:
    """The bot's opinion, unless the tracker has proved what the bot does not know."""
    if claim is None or view.me not in view.callers:
        return None
    if claim.verdict == "certain":
        return CallHint(False, "This must be true, so a call would take the whole pile.")
    if claim.verdict == "impossible" and lie_chance(view) < 1:
        return CallHint(True, "This cannot be true, so a call is sure to be right.")
    opinion = hint(view)
    return CallHint(bool(opinion.call), opinion.reason)


def _play_hint(view: View) -> PlayHint | None:
    if view.turn != view.me:
        return None
    opinion = hint(view)
    if isinstance(move := opinion.move, Claim):
        return PlayHint("claim", opinion.reason, str(move.rank), move.count, list(map(str, move.cards)))
    return None if move is None else PlayHint("draw" if isinstance(move, Draw) else "pass", opinion.reason)


def _coming(view: View) -> list[str]:
    if view.turn is None or view.me in view.out or view.rules.order not in ("up", "down"):
        return []
    if len(view.may_claim) > 1:
        return []
    seat, rank, ranks = view.turn, view.may_claim[0], list[str]()
    while len(ranks) < COMING_TURNS:
        if seat == view.me:
            ranks.append(str(rank))
        seat, [rank] = view.left_of(seat), view.rules.ranks_after(rank)
    return ranks
