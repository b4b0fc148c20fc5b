"""The rules, for players. Its tables and lists come from the rules machine, and its words from manual.ftl."""

from itertools import groupby
from typing import NamedTuple

from aiohttp import web
from yarl import URL

from idoubtit.game import RANKS, Rank, Rules
from idoubtit.game.deck import PACKS
from idoubtit.game.names import MAX_PLAYERS, MIN_PLAYERS
from idoubtit.game.presets import PRESETS
from idoubtit.game.rules import Setting
from idoubtit.server.routes.rendering import render
from idoubtit.words import all_of, message

_MOST_NUMBERS_LISTED = 4

routes = web.RouteTableDef()


class Shares(NamedTuple):
    """How a deal divides: `lucky` players get one card more than `size`, and the `others` do not."""

    size: int
    lucky: int
    others: int


def _shares(players: int, decks: int) -> Shares:
    sizes = Rules(decks=decks).deal_sizes(players)
    others = sizes.count(min(sizes))
    return Shares(min(sizes), players - others, others)


def _choices_in_brief(setting: Setting) -> list[int | str | None]:
    """Of a long run of numbers only the ends and the usual one, with `None` for each stretch left out."""
    numbers = setting.offered
    if len(numbers) <= _MOST_NUMBERS_LISTED:
        return [*setting.choices]
    kept = (*setting.words, numbers[0], setting.usual, numbers[-1])
    return [value for value, _ in groupby(value if value in kept else None for value in setting.choices)]


@routes.get("/rules")
async def page(request: web.Request) -> web.Response:
    first_of_four = [Rank.ACE.step(4 * turn) for turn in range(5)]
    kids = request.query.get("kids") == "1"
    return await render(
        request,
        "rules.html",
        kids=kids,
        table_for=lambda rules: URL("/").with_query(rules | ({"kids": 1} if kids else {})),
        player_counts=range(MIN_PLAYERS, MAX_PLAYERS + 1),
        second_deck_from={name: preset.second_deck_from for name, preset in PRESETS.items()},
        shares=_shares,
        choices_in_brief=_choices_in_brief,
        ranks=RANKS,
        packs=PACKS,
        first_of_four=first_of_four,
        first_of_four_named=all_of(message("ranks", rank=rank) for rank in first_of_four),
    )
