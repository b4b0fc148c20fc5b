"""The coach: the tracker's table and verdicts inside a game, and a hint. It sees only one seat's record."""

from typing import Any

import msgspec
from aiohttp import web

from idoubtit.game import View
from idoubtit.server import workers
from idoubtit.server.analysis import Analysis, analyse, following
from idoubtit.tracker.outlook import settled

COMING_TURNS = 4


class Advice(Analysis):
    coming: list[str]
    """The ranks that my next turns will need if play just goes round. Empty where there is a choice."""


async def advise(request: web.Request, record: str) -> dict[str, Any]:
    """An `Advice`, as JSON would hold it. Raises `workers.Unavailable` when the server is too busy."""
    return await workers.run(request, _advise, record)


def _advise(record: str) -> dict[str, Any]:
    with following(record) as tracker:
        after = settled(tracker.view)
        advice = Advice(**msgspec.structs.asdict(analyse(tracker)), coming=_coming(after))
    return dict(msgspec.to_builtins(advice))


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
