"""The rules, for players. Every number on the page comes from the rules machine."""

from collections import Counter
from typing import NamedTuple

from aiohttp import web

from idoubtit.game import Rank, Rules
from idoubtit.game.names import MAX_PLAYERS, MIN_PLAYERS
from idoubtit.server.routes.rendering import render

routes = web.RouteTableDef()


class Deal(NamedTuple):
    players: int
    one_deck: list[tuple[int, int]]
    """Each size of hand, largest first, and how many players get it."""
    two_decks: list[tuple[int, int]]


def _shares(players: int, decks: int) -> list[tuple[int, int]]:
    return list(Counter(Rules(decks=decks).deal_sizes(players)).items())


def _second_deck_from(preset: str) -> int:
    return next(count for count in range(MIN_PLAYERS, MAX_PLAYERS + 1) if Rules(preset).decks_for(count) > 1)


@routes.get("/rules")
async def page(request: web.Request) -> web.Response:
    counts = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    return render(
        request,
        "rules.html",
        kids=request.query.get("kids") == "1",
        deals=[Deal(players, _shares(players, 1), _shares(players, 2)) for players in counts],
        second_deck_from=_second_deck_from,
        first_of_four=[str(Rank.ACE.step(4 * turn)) for turn in range(5)],
    )
