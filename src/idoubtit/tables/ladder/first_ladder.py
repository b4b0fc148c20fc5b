"""The ladder as it was before its rungs had goals. A match at a table opened then still earns its rung."""

from typing import Literal, TypeAlias

from idoubtit.tables.round import Round
from idoubtit.tables.table import Table

Bar: TypeAlias = Literal["helped", "stand_in", "rules"]

_ORDER = (
    "pip", "dozy", "dumpling", "rex", "hopper", "biscuit",
    "bongo", "duchess", "pebble", "mabel", "vesper", "athena",
)  # fmt: skip
_RUNG_OF: dict[tuple[str | None, ...], str] = {
    **{(rival, _ORDER[at - 1 if at else 1]): rival for at, rival in enumerate(_ORDER)},
    ("athena", "expert", "expert"): "experts",
}


def judged(table: Table, round: Round) -> tuple[str | None, Bar | None]:
    """The rung that a finished game has earned, or why its match cannot earn one."""
    people = [seat for seat, member in enumerate(round.seats) if member.kind != "bot"]
    rung = _RUNG_OF.get(tuple(each.rival or each.level for each in round.seats if each.kind == "bot"))
    match, rules = table.match, round.game.rules
    if table.ladder > 1 or table.shared or rung is None or len(people) != 1 or match.wins_needed != 2:
        return None, None
    if round.helped or match.helped:
        return None, "helped"
    if round.played_for[people[0]]:
        return None, "stand_in"
    if rules.preset != "classic" or rules.changes() not in ({}, {"last-call": "free"}) or not match.steady:
        return None, "rules"
    return (rung if round.seats[people[0]] in match.winners else None), None
