"""A party as a client is told it. No card is anywhere in it."""

from msgspec import structs

from idoubtit.bots.rivals.cast import CAST
from idoubtit.game.describe import describe, in_english
from idoubtit.parties import names
from idoubtit.parties.deadlines import ms_left
from idoubtit.parties.decide import MAX_PEOPLE
from idoubtit.parties.entries import HOST
from idoubtit.parties.party import Party, PartyTable, Person
from idoubtit.parties.seating import finalists, to_be_seated
from idoubtit.tables.client_state import Json
from idoubtit.tables.table import Table


def party_state(party: Party, now: int) -> Json:
    round, playing, left = party.round, party.playing, ms_left(party, now)
    rules, ends = party.settings.game_rules(), None if left is None or party.paused else now + left
    return {
        "settings": structs.asdict(party.settings) | {"rules": rules.settings()},
        "sentence": in_english(rules, party.plan.size),
        "words": describe(rules, party.plan.size),
        "plan": party.plan,
        "locked": party.locked,
        "paused": party.paused,
        "phase": party.phase,
        "round": len(party.rounds),
        "final": round is not None and round.final,
        "tables": len(round.tables) if round else 0,
        "until": ends if playing else None,
        "left_ms": left if party.paused else None,
        "last_round": playing is not None and playing.time_up_at is not None,
        "next_at": None if playing else ends,
        "finalists": finalists(len(to_be_seated(party))),
        "host_present": party.is_present(HOST),
        "screens": len(party.screens),
        "most": MAX_PEOPLE,
    }


def person_state(party: Party, person: Person) -> Json:
    name, avatar, named = names.shown(party, person)
    outcomes = [person.outcomes.get(round.number) for round in party.rounds]
    return {
        "id": person.id,
        "name": name,
        "named": named,
        "avatar": avatar,
        "present": person.former is None and party.is_present(person.id),
        "former": person.former,
        "host": person.token_hash == party.host,
        "name_fixed": person.name_fixed,
        "points": person.points,
        "scores": [outcome and outcome.points for outcome in outcomes],
        "lead": person.lead,
        "table": person.tables.get(len(party.rounds)),
    }


def removed(party: Party) -> list[Json]:
    """For the host alone."""
    return [
        {"id": person.id, "name": person.name, "named": person.named, "avatar": person.avatar}
        for person in party.people.values()
        if person.former == "removed"
    ]


def table_state(index: int, table: PartyTable, exists: bool) -> Json:
    """A code is told only once it is known to be this table's."""
    seats: list[Json] = [{"person": person.id} for person in table.people]
    seats += [{"rival": each, "name": CAST[each].name, "avatar": CAST[each].avatar} for each in table.rivals]
    code = table.code if exists or table.outcomes else None
    return {"index": index, "code": code, "seats": seats, "results": table.outcomes}


def progress(table: Table, stalled: bool) -> Json | None:
    """Only what the table tells any watcher."""
    if (round := table.playing) is None:
        return None
    return {
        "sizes": list(round.game.sizes),
        "claims": round.game.claims_settled,
        "last_round": round.last_round,
        "stalled": stalled,
    }
