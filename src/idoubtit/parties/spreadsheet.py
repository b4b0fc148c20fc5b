"""The standings as CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable

from idoubtit import words
from idoubtit.parties.party import Party
from idoubtit.parties.points import standing

_NOT_TEXT = re.compile(r"""[\d=+\-−@.($€£¥%'"]|(true|false)\Z""", re.IGNORECASE)
_AFTER_A_SEMICOLON = re.compile(r';(?=[ "]*[=+\-@＝＋－＠])')
"""Where semicolons part the cells, a formula could begin there."""


def as_text(name: str) -> str:
    """With an apostrophe wherever a spreadsheet might see a formula, a number or a truth value."""
    mark = "'" if _NOT_TEXT.match(unicodedata.normalize("NFKC", name)) else ""
    return mark + _AFTER_A_SEMICOLON.sub(";'", name)


def standings_csv(party: Party, say: Callable[[words.Message], str]) -> bytes:
    """Excel needs the byte order mark to read it as UTF-8."""
    rounds = [
        words.message("party_csv_final")
        if each.final
        else words.message("party_csv_round", number=each.number)
        for each in party.rounds
    ]
    place, name, points, lead = (
        words.message(f"party_csv_{column}") for column in ("place", "name", "points", "lead")
    )
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(say, [place, name, points, *rounds, lead]))
    for person, rank in standing(party):
        outcomes = [person.outcomes.get(round.number) for round in party.rounds]
        scores = ["" if outcome is None else outcome.points for outcome in outcomes]
        called = person.name if person.named else say(words.message(f"animal_{person.avatar}"))
        writer.writerow([rank, as_text(called), person.points, *scores, person.lead])
    return text.getvalue().encode("utf-8-sig")
