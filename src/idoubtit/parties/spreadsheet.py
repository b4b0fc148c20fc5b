"""The standings as CSV."""

import csv
import io
import unicodedata
from collections.abc import Callable

from idoubtit import words
from idoubtit.parties.party import Party
from idoubtit.parties.points import standing


def as_text(name: str) -> str:
    """With an apostrophe wherever a spreadsheet might see a formula, a number or a truth value.

    Where a semicolon parts the cells, one may begin after it.
    """
    plain = unicodedata.normalize("NFKC", name)
    safe = plain[:1].isalpha() and plain.casefold() not in ("true", "false")
    return (name if safe else f"'{name}").replace(";", ";'")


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
