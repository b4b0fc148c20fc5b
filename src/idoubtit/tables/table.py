"""A table's state, folded from its log. Nothing else changes it."""

from msgspec import structs

from idoubtit import words
from idoubtit.tables import entries
from idoubtit.tables.animals import animal_name
from idoubtit.tables.crowd import Crowd
from idoubtit.tables.match import Match
from idoubtit.tables.members import Member, guest_key
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import Round
from idoubtit.tables.settings import Settings

REMEMBERED_LEAVERS = 50
SKEW_MS = 1000
"""Servers' clocks may differ by so much. An entry dated further back than that follows a change of date."""
_PRESENCE = entries.Here | entries.Gone | entries.NodeLost | entries.Covered


def _clocks(settings: Settings) -> tuple[int, ...]:
    return settings.window, settings.turn_clock, settings.wait_for_away


class Table:
    def __init__(self, opened: entries.Opened) -> None:
        if opened.format > entries.LOG_FORMAT:
            raise Refusal("newer", words.message("refused_newer"))
        self.seq = 1
        self.changed_at = opened.at
        self.settings = opened.settings
        self.shared = opened.shared
        self.locked = opened.locked
        self.language = opened.language
        self.challenge = opened.challenge
        self.ladder = opened.ladder
        self.hosted = opened.hosted
        self.gathers = opened.gathers
        self.party = opened.party
        self.paused = False
        self.members: dict[int, Member] = {}
        self.lineup: list[Member] = []
        """Who is seated at the next deal, in order."""
        self.round: Round | None = None
        self.match = Match()
        self.crowd = Crowd()
        self._tokens: dict[str, Member] = {}
        self._leavers: dict[str, Member] = {}
        self.moved_from: list[str] = []
        """The hashes of the latest tokens whose seats have gone to other devices."""
        self.watching: dict[str, entries.Watching] = {}
        """By server process."""
        self._sat: dict[str, set[int]] = {}
        """The games that each token has had a seat in, by its hash. None is ever forgotten."""

    @property
    def playing(self) -> Round | None:
        return self.round if self.round is not None and not self.round.game.over else None

    @property
    def games(self) -> int:
        return self.round.number if self.round else 0

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members.values() if member.kind == "person"]

    @property
    def leavers(self) -> list[Member]:
        return list(self._leavers.values())

    @property
    def host(self) -> Member | None:
        """Whoever came first and is still about, so hosting returns with its first holder."""
        if not self.hosted:
            return None
        people = sorted(self.people, key=lambda member: member.seniority)
        return next((member for member in people if not member.long_gone), people[0] if people else None)

    @property
    def gathering(self) -> bool:
        return self.gathers and self.round is None

    @property
    def waits(self) -> bool:
        """For those who are away. Without a host, nobody could end the wait."""
        return self.settings.wait_for_away and self.hosted

    @property
    def awake(self) -> bool:
        """Time runs only while somebody is there to see it."""
        return any(member.nodes for member in self.members.values() if member.kind == "person")

    @property
    def needs_agreement(self) -> bool:
        return not self.shared and (self.settings.kids or self.settings.practice or self.settings.face_up)

    def holder(self, token_hash: str | None) -> Member | None:
        return self._tokens.get(token_hash) if token_hash else None

    def leaver(self, key: str | None) -> Member | None:
        """Whoever had this token's hash or this `guest_key`, until they left or were removed."""
        return self._leavers.get(key) if key else None

    def shuts_out(self, token_hash: str | None) -> bool:
        """Whether the lock stops this token taking a seat. It stops newcomers, and those whom a host has put
        out, though somebody who hosts in the true host's absence cannot put them out.
        """
        leaver = self.leaver(token_hash)
        if self.party is not None:  # Nobody can sit down there, and only its party is told the code.
            return leaver is not None
        if not self.locked or leaver is None or self.gathers:
            return self.locked
        if leaver.removed_by is None:
            return leaver.sent_away
        return leaver.seniority >= leaver.removed_by.seniority

    def games_sat(self, token_hash: str) -> set[int]:
        """A seat that moves takes its earlier games along, and the token that it leaves keeps them too."""
        return self._sat.get(token_hash, set())

    def apply(self, entry: entries.Entry) -> None:
        self.seq += 1
        if isinstance(entry, entries.Resumed) and entry.stepped:
            self._change_date(entry.at, entry.stepped)
        elif entry.at < self.changed_at - SKEW_MS:
            self._change_date(entry.at, None)
        self.changed_at = entry.at
        if isinstance(entry, entries.InPlay):
            assert self.round is not None
            self.round.apply(self.seq, entry, self.settings)
            if self.round.game.over:
                self._finish(self.round)
        elif isinstance(entry, _PRESENCE):
            self._presence(entry)
        else:
            self._arrange(entry)
        sender = self.members.get(entry.by or 0) or self.members.get(self.seq)
        if entry.command is not None and sender is not None:
            sender.remember(entry.command, self.seq)

    def _arrange(self, entry: entries.Entry) -> None:
        match entry:
            case entries.Joined():
                self._join(entry)
            case entries.Renamed(member, name, avatar, named):
                renamed = self.members[member]
                renamed.name, renamed.avatar, renamed.named = name, avatar, named
                if self.party and self.round and (seat := self.round.seat_of(renamed)) is not None:
                    self.round.dealt_as[seat] = name, avatar, named  # A host's renaming cannot wait.
            case entries.Left(member):
                self.members[member].removed_by = (
                    None if entry.by == member else self.members.get(entry.by or 0)
                )
                self._leave(self.members[member])
            case entries.Watching(node):
                self.watching[node] = entry
                if not (entry.known or entry.strangers):
                    del self.watching[node]
            case entries.SentAway(member) if member is not None:
                self._send_away(member)
            case entries.Offered(member, secret_hash):
                self.members[member].offer(secret_hash, entry.at)
            case entries.Moved(member, token_hash):
                self._move(self.members[member], token_hash)
            case entries.Arranged(order):
                self.lineup = [self.members[member] for member in order]
            case entries.Configured(settings):
                self._configure(entry.at, settings)
            case entries.Locked(on):
                self.locked = on
            case entries.Paused(on):
                self.paused = on
                self._restart_clocks(entry.at)
            case entries.Resumed():
                self._restart_clocks(entry.at)
            case entries.Awaited(member):
                self.members[member].awaited = True
            case entries.Agreed(member):
                self.members[member].agreed = True
            case entries.Reacted(member):
                self.members[member].reacted_at = entry.at
            case entries.Cheered():
                self.crowd.cheers += 1
            case entries.Voted():
                assert self.round is not None and self.round.reveal is not None
                self.crowd.count(self.round.reveal, entry)
            case entries.Dealt():
                self._deal(entry)
            case entries.LastRound(play_limit):
                assert self.round is not None
                self.round.limit_plays(play_limit)
                self.round.cut_short = entry.by is not None
            case entries.Skipped(for_everyone):
                assert self.round is not None
                self.round.out_of_time = for_everyone
                self.round.skipped_at = self.round.game.claims_settled
                self.paused = False

    def _deal(self, entry: entries.Dealt) -> None:
        seats = [self.members[id] for id in entry.seats]
        round = self.round = Round(self.games + 1, self.seq, entry, seats, self.settings, self.challenge)
        for member in self.people if self.shared else seats:
            if member.token_hash is not None:
                self._sat.setdefault(member.token_hash, set()).add(round.number)
        self.settings = structs.replace(self.settings, practice=False)
        self.paused = False
        self.match.deal(self.settings.match, [*self.members.values(), *self.leavers])
        if round.game.over:  # Discards can end a game at the deal.
            self._finish(round)

    def _join(self, entry: entries.Joined) -> None:
        id = self.seq
        member = Member(
            id, entry.kind, entry.name, entry.avatar, entry.level, entry.at, id, id, entry.token_hash
        )
        member.rival, member.named, member.tv = entry.rival, entry.named, entry.tv
        member.presence_at = entry.at
        if entry.kind == "bot" and entry.rival is None:
            member.named = entry.name != animal_name(entry.avatar, self.language)
        self.members[member.id] = member
        if (screen := self.holder(entry.token_hash)) is not None:
            self._leave(screen)
        if entry.kind in ("person", "guest"):
            leaver = self._leavers.pop(entry.token_hash or guest_key(entry.name), None)
            if entry.returns and leaver is not None:
                self._welcome_back(member, leaver)
        if entry.token_hash:
            self._tokens[entry.token_hash] = member
        if entry.replaces is not None:
            self._leave(self.members[entry.replaces])
        # The one person at a shared table is the device itself, which has no seat.
        if entry.kind != "screen" and not (self.shared and entry.kind == "person"):
            self.lineup.append(member)

    def _move(self, member: Member, token_hash: str) -> None:
        if (screen := self.holder(token_hash)) is not None:
            self._leave(screen)
        old, member.token_hash = member.token_hash, token_hash
        assert old is not None
        self._tokens[token_hash] = self._tokens.pop(old)
        self._sat[token_hash] = self.games_sat(token_hash) | self.games_sat(old)
        self._leavers.pop(token_hash, None)
        self.crowd.move(old, token_hash)
        self.moved_from = [each for each in (*self.moved_from, old) if each != token_hash][
            -REMEMBERED_LEAVERS:
        ]
        for offer in member.offers.values():
            offer.overtaken = True

    def _send_away(self, watcher: int) -> None:
        token_hash = next(
            each.token_hash for each in (*self.members.values(), *self.leavers) if each.id == watcher
        )
        if (screen := self.holder(token_hash)) is not None:
            self._leave(screen)
        if (leaver := self.leaver(token_hash)) is not None:
            leaver.sent_away = True

    def _welcome_back(self, member: Member, leaver: Member) -> None:
        member.wins, member.points, member.match_wins = leaver.wins, leaver.points, leaver.match_wins
        member.bot_wins, member.match_bot_wins = leaver.bot_wins, leaver.match_bot_wins
        member.first_id = leaver.first_id
        self.match.winners = [member if each is leaver else each for each in self.match.winners]
        if leaver.removed_by is not None:
            member.seniority = leaver.seniority
        if self.round is not None and (seat := self.round.seat_of(leaver)) is not None:
            self.round.seats[seat] = member

    def _leave(self, member: Member) -> None:
        member.left = True
        del self.members[member.id]
        if member.token_hash is not None:
            del self._tokens[member.token_hash]
            if member.kind == "person":
                self._leavers[member.token_hash] = member
        if member.kind == "guest":
            self._leavers[guest_key(member.name)] = member
        if len(self._leavers) > REMEMBERED_LEAVERS:
            del self._leavers[next(iter(self._leavers))]
        if member in self.lineup:
            self.lineup.remove(member)

    def _configure(self, at: int, settings: Settings) -> None:
        before, self.settings = self.settings, settings
        if (
            settings.practice > before.practice
            or settings.kids > before.kids
            or settings.face_up > before.face_up
        ):
            for member in self.members.values():
                member.agreed = False
        if self.playing is not None:
            self.playing.coached |= settings.coach
        if _clocks(settings) != _clocks(before):
            self._restart_clocks(at)

    def _presence(self, entry: entries.Here | entries.Gone | entries.NodeLost | entries.Covered) -> None:
        if isinstance(entry, entries.NodeLost):
            self.watching.pop(entry.node, None)
            players = [member for member in self.people if entry.node in member.nodes]
            for member in players:
                member.nodes.remove(entry.node)
                member.away_since, member.dropped = entry.at, not member.nodes
                member.presence_at = entry.at
            if players:
                self._restart_clocks(entry.at)
            return
        member = self.members[entry.member]
        member.presence_at = entry.at
        if isinstance(entry, entries.Covered):
            member.covered = True
        elif isinstance(entry, entries.Gone):
            member.nodes.discard(entry.node)
            member.away_since = entry.at
        else:
            self._arrive(member, entry)

    def _arrive(self, member: Member, entry: entries.Here) -> None:
        waking = not self.awake
        if waking:
            for other in self.people:
                other.away_since = entry.at
        # Someone who was covered or waited for must not find their own clock already run down.
        excused = member.covered or (self.waits and not member.present)
        on_turn = self.round is not None and self.round.seat_of(member) == self.round.game.turn is not None
        if waking or member.dropped or (excused and on_turn):
            self._restart_clocks(entry.at)
        member.nodes.add(entry.node)
        member.covered = member.awaited = member.dropped = False
        member.arrived = True

    def _restart_clocks(self, at: int) -> None:
        if self.round is not None:
            self.round.since = max(self.round.since, at)

    def _change_date(self, at: int, stepped: int | None) -> None:
        """Whatever was running starts afresh, so nobody loses time and nothing waits for a date long off.

        A link has aged by a step forward, since that may have been a sleep.
        """
        if self.round is not None:
            self.round.change_date(self.changed_at, at)
        for member in self.members.values():
            member.away_since, member.presence_at, member.reacted_at = at, at, 0
            for offer in member.offers.values():
                offer.at = None if stepped is None or offer.at is None else offer.at + min(stepped, 0)

    def _finish(self, finished: Round) -> None:
        self.paused = False
        if finished.practice or finished.second_try:
            return
        places = finished.game.places
        for member, place, played_for in zip(finished.seats, places, finished.played_for, strict=True):
            member.wins += place == 1
            member.bot_wins += place == 1 and played_for
            member.points += sum(other > place for other in places)
        self.match.score(finished)
