"""A table's state, folded from its log. Nothing else changes it."""

from msgspec import structs

from idoubtit import words
from idoubtit.tables import entries
from idoubtit.tables.match import Match
from idoubtit.tables.members import Member, guest_key
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import Round
from idoubtit.tables.settings import Settings

REMEMBERED_LEAVERS = 50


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
        self.paused = False
        self.members: dict[int, Member] = {}
        self.lineup: list[Member] = []
        """Who is seated at the next deal, in order."""
        self.round: Round | None = None
        self.match = Match()
        self._tokens: dict[str, Member] = {}
        self._leavers: dict[str, Member] = {}
        self.moved_from: list[str] = []
        """The hashes of the latest tokens whose seats have gone to other devices."""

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
    def host(self) -> Member | None:
        """Whoever came first and is still about, so hosting returns with its first holder."""
        people = sorted(self.people, key=lambda member: member.seniority)
        return next((member for member in people if not member.covered), people[0] if people else None)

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
        """Whether the lock stops this token taking a seat. A stand-in cannot lock out the true host,
        and nobody's lock stops a return to a table that everybody has left.
        """
        leaver = self.leaver(token_hash)
        deposed = leaver and leaver.removed_by and leaver.seniority < leaver.removed_by.seniority
        return self.locked and not deposed and not (leaver and not self.people)

    def apply(self, entry: entries.Entry) -> None:
        self.seq += 1
        self.changed_at = entry.at
        if isinstance(entry, entries.InPlay):
            assert self.round is not None
            self.round.apply(self.seq, entry, self.settings)
            if self.round.game.over:
                self._score(self.round)
        elif isinstance(entry, entries.Here | entries.Gone | entries.NodeLost | entries.Covered):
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
            case entries.Renamed(member, name, avatar):
                self.members[member].name, self.members[member].avatar = name, avatar
            case entries.Left(member):
                self.members[member].removed_by = (
                    None if entry.by == member else self.members.get(entry.by or 0)
                )
                self._leave(self.members[member])
            case entries.Offered(member):
                self.members[member].offer = entry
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
            case entries.Agreed(member):
                self.members[member].agreed = True
            case entries.Reacted(member):
                self.members[member].reacted_at = entry.at
            case entries.Dealt():
                seats = [self.members[id] for id in entry.seats]
                self.round = Round(self.games + 1, self.seq, entry, seats, self.settings.kids)
                self.settings = structs.replace(self.settings, practice=False)
                self.paused = False
                self.match.deal(self.settings.match, [*self.members.values(), *self._leavers.values()])
                if self.round.game.over:  # Discards can end a game at the deal.
                    self._score(self.round)
            case entries.LastRound(play_limit):
                assert self.round is not None
                self.round.limit_plays(play_limit)
            case entries.Skipped():
                assert self.round is not None
                self.round.skipped_at = self.round.game.claims_settled
                self.paused = False

    def _join(self, entry: entries.Joined) -> None:
        member = Member(self.seq, entry.kind, entry.name, entry.avatar, entry.level, entry.at, self.seq)
        member.rival = entry.rival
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
        [old] = (each for each, held in self._tokens.items() if held is member)
        self._tokens[token_hash] = self._tokens.pop(old)
        self._leavers.pop(token_hash, None)
        self.moved_from = [each for each in (*self.moved_from, old) if each != token_hash][
            -REMEMBERED_LEAVERS:
        ]
        member.offer = None

    def _welcome_back(self, member: Member, leaver: Member) -> None:
        member.wins, member.points, member.match_wins = leaver.wins, leaver.points, leaver.match_wins
        self.match.winners = [member if each is leaver else each for each in self.match.winners]
        if leaver.removed_by is not None:
            member.seniority = leaver.seniority
        if self.round is not None and (seat := self.round.seat_of(leaver)) is not None:
            self.round.seats[seat] = member

    def _leave(self, member: Member) -> None:
        member.left = True
        del self.members[member.id]
        for token_hash in [each for each, held in self._tokens.items() if held is member]:
            del self._tokens[token_hash]
            if member.kind == "person":
                self._leavers[token_hash] = member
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
        if (settings.window, settings.turn_clock) != (before.window, before.turn_clock):
            self._restart_clocks(at)

    def _presence(self, entry: entries.Here | entries.Gone | entries.NodeLost | entries.Covered) -> None:
        if isinstance(entry, entries.NodeLost):
            for member in self.people:
                if entry.node in member.nodes:
                    member.nodes.remove(entry.node)
                    member.away_since, member.dropped = entry.at, not member.nodes
            self._restart_clocks(entry.at)
            return
        member = self.members[entry.member]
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
        # Someone back from under a bot's cover must not find their own clock already run down.
        on_turn = self.round is not None and self.round.seat_of(member) == self.round.game.turn is not None
        if waking or member.dropped or (member.covered and on_turn):
            self._restart_clocks(entry.at)
        member.nodes.add(entry.node)
        member.covered = member.dropped = False

    def _restart_clocks(self, at: int) -> None:
        if self.round is not None:
            self.round.since = max(self.round.since, at)

    def _score(self, finished: Round) -> None:
        if finished.practice or finished.second_try:
            return
        places = finished.game.places
        for member, place in zip(finished.seats, places, strict=True):
            member.wins += place == 1
            member.points += sum(other > place for other in places)
        self.match.score([member for member, place in zip(finished.seats, places, strict=True) if place == 1])
