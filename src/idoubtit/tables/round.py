"""One game at a table: the referee, the cards' faces and the call window."""

from dataclasses import dataclass, field

from idoubtit.bots import Bot, make_bot
from idoubtit.game import Game
from idoubtit.game.events import Reshuffles, SetAside, Shows, Starter
from idoubtit.game.referee import facts, limit_plays
from idoubtit.game.secrets import Dealt, Drawn, Laid, PickedUp
from idoubtit.record.lines import write_line
from idoubtit.record.writer import write_events
from idoubtit.tables import entries
from idoubtit.tables.members import Member
from idoubtit.tables.settings import PACES, Settings, rules_from
from idoubtit.tables.suits import RANK_OF, Faces, ranks_of

DEAL_MS = 1500
OUT_MS = 1500
LAST_PLAY_FACTOR = 2
COVER_LEVEL = "casual"


@dataclass(slots=True)
class Window:
    """Who has answered the open claim."""

    answered_at: int
    let_go: set[int] = field(default_factory=set)
    doubters: list[int] = field(default_factory=list)
    first_doubt_at: int = 0


class Round:
    def __init__(self, number: int, seq: int, dealt: entries.Dealt, seats: list[Member], kids: bool) -> None:
        self.number = number
        self.seats = seats
        self.practice = dealt.practice
        self.kids = kids
        self.game = Game(
            rules_from(dealt.preset, dealt.rules),
            [member.name for member in seats],
            first=dealt.first,
            hands=[ranks_of(hand) for hand in dealt.hands],
            starter=RANK_OF[dealt.starter] if dealt.starter else None,
        )
        self.faces = Faces(self.game.decks, dealt.hands, dealt.starter)
        self.prompt = seq
        """The number of the entry that put the present question: whose turn, or who calls."""
        self.since = dealt.at + DEAL_MS
        """When clocks start: after the last entry, and after any moment that screens are still showing."""
        self.window: Window | None = None
        self.last_round = False
        self.faces_of: list[list[str] | None] = []
        """For each of the referee's facts, the faces of the cards in it."""
        self.remarks: dict[int, dict[str, object]] = {}
        """Public additions to some facts: a tie, or a move made by the turn clock."""
        self._bots: dict[int, Bot] = {}
        self._lines: dict[int, list[str | None]] = {}
        self._move_faces([])

    def seat_of(self, member: Member | None) -> int | None:
        return self.seats.index(member) if member in self.seats else None

    def bot(self, seat: int) -> Bot:
        """The seat's bot, or the one that stands in for its player."""
        if seat not in self._bots:
            self._bots[seat] = make_bot(self.seats[seat].level or COVER_LEVEL)
        return self._bots[seat]

    def waiting(self) -> list[int]:
        """The people who may still call the open claim."""
        window = self.window
        if window is None:
            return []
        return [
            seat
            for seat in self.game.callers
            if seat not in window.let_go and seat not in window.doubters and not self.seats[seat].automatic
        ]

    def window_ms(self, settings: Settings) -> int:
        claim = self.game.open_claim
        last_play = claim is not None and not self.game.sizes[claim.seat]
        return settings.window * 1000 * (LAST_PLAY_FACTOR if last_play else 1)

    def seat_record(self, seat: int) -> str:
        """Only new events are written out, so that asking at every claim stays cheap."""
        view, lines = self.game.view(seat), self._lines.setdefault(seat, [])
        lines += [write_line(event, view.players) for event in view.events[len(lines) :]]
        return write_events(view, seat, ()) + "\n".join(filter(None, lines))

    def limit_plays(self, play_limit: int) -> None:
        limit_plays(self.game, play_limit)
        self.last_round = True

    def apply(self, seq: int, entry: entries.Play, settings: Settings) -> None:
        if isinstance(entry, entries.LetGo | entries.Doubted):
            self._answer(entry)
            return
        game, start, out = self.game, len(self.faces_of), len(self.game.out)
        shown = self._move_faces(self._play(entry))
        if isinstance(entry, entries.Called) and entry.tied:
            self.remarks[start] = {"tied": entry.tied}
        elif isinstance(entry, entries.Claimed | entries.Drew | entries.Passed) and entry.timed_out:
            self.remarks[start] = {"timed_out": True}
        self.prompt = seq
        self.since = max(self.since, entry.at) if isinstance(entry, entries.Claimed) else entry.at
        self.since += shown * PACES[settings.pace].reveal + (len(game.out) - out) * OUT_MS
        self.window = None if game.open_claim is None else Window(entry.at)
        if game.over:
            self._bots.clear()
            self._lines.clear()

    def _answer(self, entry: entries.LetGo | entries.Doubted) -> None:
        window = self.window
        assert window is not None
        window.answered_at = entry.at
        if isinstance(entry, entries.LetGo):
            window.let_go.update(entry.seats)
        else:
            window.first_doubt_at = window.first_doubt_at if window.doubters else entry.at
            window.doubters.append(entry.seat)

    def _play(self, entry: entries.Play) -> list[str]:
        """Tell the referee. Returns the faces that the entry names."""
        if isinstance(entry, entries.Claimed):
            self.game.claim(entry.rank, ranks_of(entry.cards), entry.count)
            return entry.cards
        if isinstance(entry, entries.Drew):
            self.game.draw(RANK_OF[entry.card])
            return [entry.card]
        if isinstance(entry, entries.Called):
            self.game.call(entry.seat)
        elif isinstance(entry, entries.Passed):
            self.game.pass_turn()
        else:
            self.game.settle()
        return []

    def _move_faces(self, named: list[str]) -> bool:
        """Follow the referee's new facts. True if cards were turned over."""
        faces, shown = self.faces, False
        for fact in facts(self.game)[len(self.faces_of) :]:
            moved = None
            if isinstance(fact, Laid):
                moved = faces.lay(fact.seat, named)
            elif isinstance(fact, Shows):
                moved, shown = faces.laid, True
            elif isinstance(fact, PickedUp):
                moved = faces.pick_up(fact.seat)
            elif isinstance(fact, Drawn):
                moved = faces.draw(fact.seat, named[0])
            elif isinstance(fact, Dealt):
                moved = list(faces.hands[fact.seat])
            elif isinstance(fact, Starter):
                moved = list(faces.pile)
            elif isinstance(fact, Reshuffles):
                faces.reshuffle()
            elif isinstance(fact, SetAside):
                faces.pile = []
            self.faces_of.append(moved)
        return shown
