"""A party's state, folded from its log. Nothing else changes it."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import permutations
from typing import Literal, TypeAlias

from idoubtit import words
from idoubtit.game.names import look_of
from idoubtit.parties import entries
from idoubtit.tables.members import REMEMBERED_COMMANDS
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.seating import MAX_SCREENS
from idoubtit.tables.settings import Settings

Phase: TypeAlias = Literal["lobby", "playing", "between", "over"]

LONGEST_GAP_MS = 15_000
"""A running clock leaves an entry more often. So a longer gap is an outage, an empty room or a new date."""


@dataclass(slots=True, eq=False)
class Person:
    id: int
    token_hash: str
    name: str = ""
    avatar: str = ""
    named: bool = True
    look: str = ""
    name_fixed: bool = False
    """By the host."""
    former: Literal["left", "removed"] | None = None
    changes: int = 0
    """How often they have joined, or chosen a name."""
    tables: dict[int, int] = field(default_factory=dict)
    """The index of their table, by the round's number."""
    outcomes: dict[int, entries.Outcome] = field(default_factory=dict)
    """By the round's number, the latest last."""
    met: Counter[int] = field(default_factory=Counter)
    """How often they have sat with each other person."""

    @property
    def points(self) -> int:
        return sum(outcome.points for outcome in self.outcomes.values())

    @property
    def lead(self) -> int:
        return sum(outcome.lead for outcome in self.outcomes.values())

    @property
    def ranked(self) -> bool:
        """Whoever leaves keeps what they have won."""
        return self.former is None or (self.former == "left" and bool(self.tables))

    def call(self, name: str, avatar: str, named: bool) -> None:
        self.name, self.avatar, self.named, self.look = name, avatar, named, look_of(name)


@dataclass(slots=True)
class PartyTable:
    code: str
    people: list[Person]
    """In the order of their seats, which the rivals' follow."""
    rivals: list[str]
    outcomes: list[entries.Outcome] | None = None


@dataclass(slots=True)
class PartyRound:
    number: int
    final: bool
    settings: Settings
    allowed_ms: int
    tables: list[PartyTable]
    time_up_at: int | None = None
    """By the party's clock."""

    @property
    def unfinished(self) -> list[int]:
        return [index for index, table in enumerate(self.tables) if table.outcomes is None]


class Party:
    def __init__(self, opened: entries.Opened) -> None:
        if opened.format > entries.LOG_FORMAT:
            raise Refusal("newer", words.message("refused_newer"))
        self.seq = 1
        self.changed_at = opened.at
        self.host, self.language = opened.host, opened.language
        self.settings, self.plan = opened.settings, opened.plan
        self.phase: Phase = "lobby"
        self.locked = self.paused = False
        self.people: dict[int, Person] = {}
        """All who have ever joined, in that order."""
        self.rounds: list[PartyRound] = []
        self.screens: list[str] = []
        self.nodes: dict[str, set[int]] = {}
        """Who is connected to each server process."""
        self._tokens: dict[str, Person] = {}
        self._commands: dict[str, dict[str, int]] = {}
        self._elapsed = 0

    @property
    def round(self) -> PartyRound | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def playing(self) -> PartyRound | None:
        return self.round if self.phase == "playing" else None

    @property
    def guests(self) -> list[Person]:
        return [person for person in self.people.values() if person.former is None]

    def person(self, token_hash: str | None) -> Person | None:
        """Even if they have left, or were removed."""
        return self._tokens.get(token_hash or "")

    def knows(self, token_hash: str | None) -> bool:
        """Whether the lock lets this token in."""
        person = self.person(token_hash)
        if person is not None:
            return person.former != "removed"
        return token_hash == self.host or token_hash in self.screens

    def is_present(self, id: int) -> bool:
        return any(id in connected for connected in self.nodes.values())

    def answered(self, token_hash: str | None, command: str) -> int | None:
        """The number of the entry that carried out this command, so that a resend changes nothing."""
        return self._commands.get(token_hash or "", {}).get(command)

    @property
    def clock_runs(self) -> bool:
        """It times a round, and then how long the host has been away."""
        waiting = self.phase == "between" and not self.is_present(entries.HOST)
        return (self.phase == "playing" or waiting) and not self.paused

    def clock(self, now: int) -> int:
        gap = now - self.changed_at
        return self._elapsed + (gap if self.clock_runs and 0 < gap <= LONGEST_GAP_MS else 0)

    def apply(self, entry: entries.Entry) -> None:
        self.seq += 1
        self._elapsed, self.changed_at = self.clock(entry.at), entry.at
        self._follow(entry)
        if self.phase == "between" and not self.clock_runs:
            self._elapsed = 0
        if entry.by is not None and entry.command is not None:
            recent = self._commands.setdefault(entry.by, {})
            recent[entry.command] = self.seq
            if len(recent) > REMEMBERED_COMMANDS:
                del recent[next(iter(recent))]

    def _follow(self, entry: entries.Entry) -> None:
        match entry:
            case entries.Joined():
                self._join(entry)
            case entries.Renamed(id, name, avatar, named):
                person = self.people[id]
                person.call(name, avatar, named)
                person.name_fixed = entry.by != person.token_hash
                person.changes += not person.name_fixed
            case entries.Left(id):
                self.people[id].former = "left"
            case entries.Removed(id):
                self.people[id].former = "removed"
            case entries.Screened(token_hash):
                # The oldest makes way, so that screens long gone cannot use up the places.
                self.screens = [*self.screens, token_hash][-MAX_SCREENS:]
            case entries.SentAway():
                self.screens = []
            case entries.Configured(settings, plan):
                self.settings, self.plan = settings, plan
            case entries.Locked(on):
                self.locked = on
            case entries.Paused(on):
                self.paused = on
            case entries.Present(node, came, went):
                self.nodes[node] = self.nodes.get(node, set()).union(came).difference(went)
                if not self.nodes[node]:
                    del self.nodes[node]
            case entries.NodeLost(node):
                self.nodes.pop(node, None)
            case entries.Started():
                self._start(entry)
            case entries.Recoded(table, code):
                self.rounds[-1].tables[table].code = code
            case entries.TimeUp():
                self.rounds[-1].time_up_at, self.paused = self._elapsed, False
            case entries.Scored():
                self._score(self.rounds[-1], entry)
            case entries.Finished():
                self.phase, self.paused = "over", False

    def _join(self, entry: entries.Joined) -> None:
        if (person := self.person(entry.token_hash)) is None:
            person = Person(self.seq, entry.token_hash)
            self.people[person.id] = self._tokens[person.token_hash] = person
        person.call(entry.name, entry.avatar, entry.named)
        person.former = None
        person.changes += 1

    def _start(self, entry: entries.Started) -> None:
        number = len(self.rounds) + 1
        tables = [
            PartyTable(each.code, [self.people[id] for id in each.people], each.rivals)
            for each in entry.tables
        ]
        for index, table in enumerate(tables):
            for person in table.people:
                person.tables[number] = index
            for one, other in permutations(table.people, 2):
                one.met[other.id] += 1
        self.rounds.append(PartyRound(number, entry.final, self.settings, self.plan.minutes * 60_000, tables))
        self.phase, self.paused, self._elapsed = "playing", False, 0

    def _score(self, round: PartyRound, entry: entries.Scored) -> None:
        table = round.tables[entry.table]
        table.outcomes = entry.seats
        for person, outcome in zip(table.people, entry.seats, strict=False):
            person.outcomes[round.number] = outcome
        if not round.unfinished:
            self.phase, self._elapsed = "over" if round.final else "between", 0
            self.paused &= not round.final
