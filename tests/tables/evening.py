"""A table with no sockets and no clock."""

from random import Random

import msgspec

from idoubtit.tables import client_state, commands, entries
from idoubtit.tables.deadlines import next_deadline, on_deadline
from idoubtit.tables.decide import decide
from idoubtit.tables.members import hash_token
from idoubtit.tables.seating import open_table
from idoubtit.tables.settings import Settings
from idoubtit.tables.table import Table

TOKEN = "t" * 22


class Evening:
    """Ann and some bots, every entry passing through its stored form."""

    def __init__(self, seed, players, mode="solo", challenge=None, again=False, now=0, **chosen):
        self.random, self.now = Random(seed), now
        bots = ["casual"] * (players - 1) if isinstance(players, int) else players
        lineup = [commands.NewPlayer("Ann"), *(commands.NewPlayer(bot=bot) for bot in bots)]
        request = commands.NewTable(TOKEN, lineup, Settings(**chosen), mode, challenge, again)
        self.log = [entries.encode(entry) for entry in open_table(request, now, self.random)]
        self.table = self.reloaded()
        self.add(entries.Here(self.table.host.id, "node", at=now))

    def reloaded(self):
        opened, *rest = map(entries.decode, self.log)
        table = Table(opened)
        for entry in rest:
            table.apply(entry)
        return table

    def add(self, entry):
        self.log.append(entries.encode(entry))
        self.table.apply(entries.decode(self.log[-1]))

    def ask(self, kind, **fields):
        command = kind(str(len(self.log)), self.table.round.prompt, **fields)
        self.add(decide(self.table, hash_token(TOKEN), command, self.now, self.random))

    def wait(self):
        self.now = max(self.now, next_deadline(self.table))
        self.add(on_deadline(self.table, self.now, self.random))


def told(table):
    round = table.round
    parts = [
        client_state.table_state(table),
        client_state.game_state(table, round),
        client_state.events_since(round, 0, 0),
    ]
    return msgspec.json.encode([*parts, client_state.seat_state(table, round, 0)])
