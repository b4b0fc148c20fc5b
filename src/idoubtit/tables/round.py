"""One game at a table: the referee, the cards' suits and the call window."""

from dataclasses import dataclass, field
from random import Random

from idoubtit.bots import Bot, make_bot
from idoubtit.game import Game
from idoubtit.game.events import Claims, Discards, Draws, GoesOut, Holds, Shows, Starter
from idoubtit.game.referee import facts, limit_plays
from idoubtit.game.secrets import face_up
from idoubtit.game.shuffling import DealtCards
from idoubtit.game.suits import RANK_OF, in_order, new_layout, ranks_of
from idoubtit.study.highlights import Highlighter
from idoubtit.study.tally import Tallier
from idoubtit.tables import entries
from idoubtit.tables.bot_questions import Answer, Question
from idoubtit.tables.crowd import Reveal
from idoubtit.tables.ladder.daily import luck_of
from idoubtit.tables.ladder.goals import Attempt, Challenge
from idoubtit.tables.members import Member
from idoubtit.tables.settings import PACES, Settings, rules_from

DEAL_MS = 1500
OUT_MS = 1500
DISCARD_MS = 1800
LAST_PLAY_FACTOR = 2
COVER_LEVEL = "casual"
ANSWERS = entries.LetGo | entries.Doubted
_TURNS = entries.Claimed | entries.Drew | entries.Passed
_NAMING_CARDS = Claims | Draws
SUMMED_UP_EVERY = 1000
"""Facts. The results of a very long game would otherwise hold up every table at its end."""


@dataclass(slots=True)
class Window:
    """Who has answered the open claim."""

    answered_at: int
    let_go: set[int] = field(default_factory=set)
    doubters: list[int] = field(default_factory=list)
    first_doubt_at: int = 0

    def note(self, answer: entries.LetGo | entries.Doubted) -> None:
        self.answered_at = answer.at
        if isinstance(answer, entries.LetGo):
            self.let_go.update(answer.seats)
        else:
            self.first_doubt_at = self.first_doubt_at if self.doubters else answer.at
            self.doubters.append(answer.seat)


@dataclass(slots=True)
class Turns:
    """Who has taken a seat's turns."""

    own: int = 0
    covered: int = 0
    last_covered: bool = False


class Round:
    def __init__(
        self,
        number: int,
        seq: int,
        dealt: entries.Dealt,
        seats: list[Member],
        settings: Settings,
        challenge: Challenge | None,
    ) -> None:
        self.attempt = Attempt(challenge.goal) if challenge else None
        self.seed = challenge.day if challenge else None
        """A daily deal's date, from which all its chance follows."""
        self.number = number
        self.seats = seats
        self.dealt_as = [(member.name, member.avatar, member.named) for member in seats]
        """A player who leaves and comes back under another name is still this in the game."""
        self.practice = dealt.practice
        self.face_up = dealt.practice or dealt.face_up
        self.second_try = dealt.second_try
        self.kids = settings.kids
        self.dealt_at = dealt.at
        self.coached = settings.coach
        """Whether the coach has been on at any time."""
        self._turns = [Turns() for _ in seats]
        cards = DealtCards(dealt.first, dealt.hands, dealt.starter)
        self.game = cards.game(rules_from(dealt.preset, dealt.rules), [member.name for member in seats])
        self.why_first = cards.by_the_ace() if settings.ace_begins else None
        """Everybody is told, but it is no fact of the game, so no record or proof has it."""
        self.layout = new_layout(self.game.deck)
        self.laid: list[str] = []
        """The last play, wherever it has gone since."""
        self.prompt = seq
        """The number of the entry that put the present question: whose turn, or who calls."""
        self.since = dealt.at + DEAL_MS
        """When clocks start: after the last entry, and after any moment that screens are still showing."""
        self.window: Window | None = None
        self.reveal: Reveal | None = None
        """The latest."""
        self.last_round = False
        self.cut_short = False
        """The host called the last round, and not the table because bots were taking too long."""
        self.skipped_at: int | None = None
        """How many claims were settled when somebody skipped to the results."""
        self.out_of_time = False
        """The bots finish it for everyone."""
        self.remark: str | None = None
        """What was said with the last claim."""
        self.remarks_made = [0] * len(seats)
        self.cards_of: list[list[str]] = []
        """For each of the referee's facts, its cards with their suits."""
        self.notes: dict[int, dict[str, object]] = {}
        """Public additions to some facts: a tie, a remark, or a move made by the turn clock or a stand-in."""
        self._bots: dict[int, Bot] = {}
        self.answered: tuple[Question, Answer] | None = None
        """The bots' latest answer, where they think in another process."""
        self.tallier, self.highlighter = Tallier(self.game), Highlighter(self.game)
        for seat, hand in enumerate(dealt.hands):
            self.cards_of.append(self.layout.follow(Holds(seat, tuple(ranks_of(hand))), hand))
        if dealt.starter:
            self.cards_of.append(self.layout.follow(Starter(RANK_OF[dealt.starter]), [dealt.starter]))
        self.since += self._follow_facts([], 0)

    @property
    def hands(self) -> list[list[str]]:
        return [self.layout[seat] for seat in range(len(self.seats))]

    @property
    def only_bots_left(self) -> bool:
        """Nobody who is still in has a person behind them, even one who is away."""
        return all(
            each.kind == "bot" or each.left or seat in self.game.out for seat, each in enumerate(self.seats)
        )

    @property
    def only_places_left(self) -> bool:
        """Every person who is still at the table has gone out, and bots play on."""
        return any(self.seats[seat].kind != "bot" for seat in self.game.out) and self.only_bots_left

    @property
    def needs_nobody(self) -> bool:
        """No person has a say in what comes next, and that may be the end."""
        game, claim = self.game, self.game.open_claim
        if claim is None:
            return not game.over and (self.out_of_time or self.only_places_left)
        may_end = not game.sizes[claim.seat] or game.claims_settled + 1 == game.play_limit
        return (may_end and not self.waiting()) or self.out_of_time or self.only_places_left

    @property
    def helped(self) -> bool:
        return self.coached or self.face_up

    @property
    def played_for(self) -> list[bool]:
        return [turns.last_covered or turns.covered > turns.own for turns in self._turns]

    @property
    def mostly_covered(self) -> list[bool]:
        return [turns.covered > turns.own for turns in self._turns]

    def missed_last_turn(self, seat: int) -> bool:
        return self._turns[seat].last_covered

    @property
    def skipping(self) -> bool:
        return (
            self.skipped_at is not None and (self.out_of_time or self.only_bots_left) and not self.game.over
        )

    def seat_of(self, member: Member | None) -> int | None:
        return self.seats.index(member) if member in self.seats else None

    def bot_name(self, seat: int) -> str:
        """The seat's bot, or the one that stands in for its player."""
        return self.seats[seat].rival or self.seats[seat].level or COVER_LEVEL

    def bot(self, seat: int) -> Bot:
        if seat not in self._bots:
            self._bots[seat] = make_bot(self.bot_name(seat))
        bot = self._bots[seat]
        bot.random = self.luck(bot.random, seat)
        return bot

    def luck(self, otherwise: Random, seat: int | None = None) -> Random:
        """For a seat's choice, or the table's. In a daily deal the same moves meet the same replies."""
        return otherwise if self.seed is None else luck_of(self.seed, len(self.cards_of), seat)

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

    def one_more_each(self) -> int:
        """The `play-limit` of a last round."""
        game = self.game
        limit = game.claims_settled + (game.open_claim is not None) + len(game.players) - len(game.out)
        return limit if game.play_limit == "none" else min(limit, game.play_limit)

    def limit_plays(self, play_limit: int) -> None:
        limit_plays(self.game, play_limit)
        self._follow_facts([], 0)
        self.last_round = True

    def change_date(self, before: int, at: int) -> None:
        """Start the clocks again at `at`. `before` is the time of the last entry, by the old date."""
        self.since = at + max(0, self.since - before)
        if self.window is not None:
            self.window.answered_at = self.window.first_doubt_at = at

    def apply(self, seq: int, entry: entries.Play, settings: Settings) -> None:
        if isinstance(entry, ANSWERS):
            assert self.window is not None
            self.window.note(entry)
            return
        self._end_if_decided(entry)
        game, start, since = self.game, len(self.cards_of), entry.at
        if isinstance(entry, entries.Claimed):
            self._hear(entry.remark, start)
            since = max(self.since, since)
        if isinstance(entry, _TURNS):
            self._note_turn(entry, start)
        elif isinstance(entry, entries.Called):
            self._note_call(entry, start)
        showing = self._follow_facts(self._play(entry), PACES[settings.pace].reveal)
        self.prompt, self.since = seq, since + showing
        self.window = None if game.open_claim is None else Window(entry.at)
        if game.over:
            self._bots.clear()

    def _end_if_decided(self, entry: entries.Play) -> None:
        """A claim that meets the goal, or puts it out of reach, is the game's last."""
        if self.attempt is None:
            return
        ahead = self.game.copy()
        _tell(ahead, entry)
        if not ahead.over and self.attempt.decided_in(ahead):
            limit_plays(self.game, ahead.claims_settled)
            self._follow_facts([], 0)

    def _note_turn(self, entry: entries.Claimed | entries.Drew | entries.Passed, fact: int) -> None:
        seat = self.game.turn
        assert seat is not None
        turns = self._turns[seat]
        turns.last_covered = entry.timed_out or (entry.by is None and self.seats[seat].stood_in_for)
        if not turns.last_covered:
            turns.own += 1
            return
        turns.covered += 1
        self.notes[fact] = {"covered": True, "timed_out": True} if entry.timed_out else {"covered": True}

    def _note_call(self, call: entries.Called, fact: int) -> None:
        assert self.window is not None
        if call.tied:
            self.notes[fact] = {"tied": call.tied}
        elif call.by is None and call.seat not in self.window.doubters and self.seats[call.seat].stood_in_for:
            self.notes[fact] = {"covered": True}

    def _hear(self, remark: str | None, fact: int) -> None:
        self.remark, seat = remark, self.game.turn
        if remark is not None and seat is not None:
            self.notes[fact] = {"remark": remark}
            self.remarks_made[seat] += 1
            speaker = self.seats[seat]
            speaker.said = [*(each for each in speaker.said if each != remark), remark]

    def _play(self, entry: entries.Play) -> list[str]:
        """Tell the referee. Returns the cards that the entry names."""
        _tell(self.game, entry)
        if isinstance(entry, entries.Claimed):
            self.laid = in_order(entry.cards)
            return self.laid
        return [entry.card] if isinstance(entry, entries.Drew) else []

    def _follow_facts(self, named: list[str], reveal_ms: int) -> int:
        """Move the cards as the referee's new facts say. Returns how long screens take to show them."""
        showing, discarders = 0, set()
        for fact in facts(self.game)[len(self.cards_of) :]:
            event = face_up(fact)
            assert event is not None
            cards = self.layout.follow(event, named if isinstance(event, _NAMING_CARDS) else ())
            if isinstance(event, Shows):
                cards, showing = self.laid, showing + reveal_ms
                self.reveal = Reveal(
                    self.number, self.prompt, len(self.cards_of), "bluff" if event.lie else "truth"
                )
            elif isinstance(event, GoesOut):
                showing += OUT_MS
            elif isinstance(event, Discards):
                discarders.add(event.seat)
            self.cards_of.append(cards)
            if len(self.cards_of) % SUMMED_UP_EVERY == 0:
                self.tallier.read_on()
                self.highlighter.read_on()
        if self.attempt is not None:
            self.attempt.follow(self.game)
        return showing + len(discarders) * DISCARD_MS


def _tell(game: Game, entry: entries.Play) -> None:
    if isinstance(entry, entries.Claimed):
        game.claim(entry.rank, ranks_of(entry.cards), entry.count)
    elif isinstance(entry, entries.Stood):
        game.settle()
    elif isinstance(entry, entries.Called):
        game.call(entry.seat)
    elif isinstance(entry, entries.Drew):
        game.draw(RANK_OF[entry.card])
    else:
        game.pass_turn()
