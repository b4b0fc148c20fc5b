"""People come, go, watch and change devices at random, while the date jumps about."""

from contextlib import suppress

import pytest

from idoubtit.tables import client_state, commands, entries, moving_seats, watchers
from idoubtit.tables.deadlines import next_deadline, on_deadline
from idoubtit.tables.decide import decide
from idoubtit.tables.members import hash_token
from idoubtit.tables.refusal import Refusal
from tests.tables.evening import TOKEN, Evening

TOKENS = [TOKEN, *(letter * 22 for letter in "abcde")]


def any_command(table, random):
    somebody = random.choice([1, *table.members, *(leaver.id for leaver in table.leavers)])
    name = random.choice([None, "Ann", "Ben", "Cat"])
    return random.choice(
        [
            *[commands.Join("", name, random.choice([None, "cat"]))] * 3,
            commands.Rename("", name),
            commands.Watch("", random.choice([None, *TOKENS])),
            commands.Leave(""),
            commands.Remove("", somebody),
            commands.SendAway("", random.choice([None, somebody])),
            commands.Lock("", random.random() < 0.3),
            commands.Deal("", table.games + 1),
        ]
    )


def any_entry(evening):
    table, random, now = evening.table, evening.random, evening.now
    token, roll = random.choice(TOKENS), random.random()
    if roll < 0.02:
        step = random.choice([-3_600_000, 3_600_000])
        return entries.Resumed(random.choice([step, 0]), at=now + step)
    if roll < 0.1:
        secret = str(table.seq)
        evening.add(moving_seats.offer_seat(token, secret, table, now))
        return moving_seats.take_seat(random.choice(TOKENS), secret, table, now)
    if roll < 0.15:
        known = filter(None, (watchers.onlooker(table, hash_token(each)) for each in TOKENS))
        return entries.Watching("node", [each.id for each in known if each not in table.people], 1, at=now)
    if roll < 0.25 and table.people:
        return entries.Here(random.choice(table.people).id, "node", at=now)
    if roll < 0.6 and (due := next_deadline(table)) is not None:
        assert due < now + 30_000
        return on_deadline(table, max(now, due), random)
    return decide(table, hash_token(token), any_command(table, random), now, random)


@pytest.mark.parametrize("seed", range(8))
def test_the_table_stays_sound_and_knows_who_sat_in_each_game(seed):
    evening = Evening(seed, 2, rules={"hand-size": 1}, turn_clock=5)
    table = evening.table
    sat = {hash_token(token): set() for token in TOKENS} | {hash_token(TOKEN): {1}}
    for _ in range(600):
        with suppress(Refusal):
            entry = any_entry(evening)
            holders = {table.holder(each): each for each in sat if table.holder(each)}
            if isinstance(entry, entries.Moved):
                sat[entry.token_hash] |= sat[holders[table.members[entry.member]]]
            evening.add(entry)
            evening.now = entry.at
            if isinstance(entry, entries.Dealt):
                for member in holders.keys() & table.round.seats:
                    sat[holders[member]].add(table.games)
            names = [member["name"] for member in client_state.table_state(table)["lineup"]]
            assert len(set(names)) == len(names)
    assert {each: table.games_sat(each) for each in sat} == sat
    assert client_state.table_state(evening.reloaded()) == client_state.table_state(table)
