"""What a table does by itself, and when: windows close, bots move, absent players are covered."""

from random import Random

from idoubtit.game import Claim, Draw, Pass
from idoubtit.tables import entries, gathering
from idoubtit.tables.bot_questions import Answer, Question, answer
from idoubtit.tables.decide import MAX_ENTRIES
from idoubtit.tables.members import Member
from idoubtit.tables.moves import break_tie, entry_for, set_lesson
from idoubtit.tables.round import Round, Window
from idoubtit.tables.table import Table
from idoubtit.tables.talk import rivals_remark, tone_of
from idoubtit.tables.timing import before_a_bots_turn, is_showdown, pace_of, scene

TIE_MS = 330
COVER_MS = 20_000
HURRIED_SECONDS = 8
"""Among strangers, the turn of somebody who missed their last, so that an idler cannot drag the game out."""
SKIPPED_CLAIMS = 300
"""Bots that have not finished a skipped game in so many more claims get a last round."""


def next_deadline(table: Table) -> int | None:
    if table.seq >= MAX_ENTRIES:
        return None
    if table.gathering:
        return gathering.next_deadline(table)
    if not table.awake:
        return _play_due(table) if ends_by_itself(table) else None
    due = _play_due(table)
    for member in _absent(table):
        cover = member.away_since + COVER_MS
        due = cover if due is None else min(due, cover)
    return due


def ends_by_itself(table: Table) -> bool:
    """Somebody who lays their last card and goes has still won, so that much runs with nobody there."""
    return table.round is not None and table.round.needs_nobody


def hurries_people(table: Table) -> bool:
    """Whether a move that is on its way could still come before the next deadline."""
    round = table.playing
    if round is None:
        return False
    turn = round.game.turn
    return bool(round.waiting()) if turn is None else not round.seats[turn].automatic


def on_deadline(table: Table, now: int, random: Random) -> entries.Entry | None:
    """The entry that is due at `now`, if any."""
    due = next_deadline(table)
    if due is None or now < due:
        return None
    overdue = [member for member in _absent(table) if now >= member.away_since + COVER_MS]
    round = table.round
    entry: entries.Entry
    if table.gathering:
        entry = gathering.next_step(table, random)
    elif overdue and table.awake:
        entry = (entries.Awaited if table.waits else entries.Covered)(overdue[0].id)
    else:
        assert round is not None
        unwatched = not table.awake and round.only_places_left and not round.skipping
        entry = entries.Skipped() if unwatched else _play_on(round, random)
    entry.at = now
    return entry


def clock_runs_out(table: Table, round: Round) -> int | None:
    """When the people being waited for lose their chance. Learners and a shared device are never hurried."""
    if table.shared or round.face_up or table.paused or round.game.over:
        return None
    turn = round.game.turn
    allowed = round.window_ms(table.settings) if turn is None else _turn_seconds(table, round, turn) * 1000
    return round.since + allowed if allowed else None


def _turn_seconds(table: Table, round: Round, seat: int) -> int:
    if table.waits and not round.seats[seat].present:
        return 0
    return HURRIED_SECONDS if table.gathers and round.missed_last_turn(seat) else table.settings.turn_clock


def question_for_bots(round: Round) -> Question:
    """What they would be asked if the deadline came now. When a person's clock runs out, one stands in."""
    window, turn = round.window, round.game.turn
    if window is None:
        return Question(round.prompt, () if turn is None else (turn,))
    callers = () if window.doubters else round.game.callers
    undecided = (seat for seat in callers if round.seats[seat].automatic and seat not in window.let_go)
    return Question(round.prompt, tuple(undecided), tone_of(round.remark))


def _absent(table: Table) -> list[Member]:
    return [
        member
        for member in table.members.values()
        if not (member.present or member.covered or (member.awaited and table.waits))
    ]


def _play_due(table: Table) -> int | None:
    round = table.playing
    if round is None or (table.paused and table.awake):
        return None
    if round.skipping:
        return table.changed_at
    window, turn, claim = round.window, round.game.turn, round.game.open_claim
    if window is None or claim is None:
        assert turn is not None
        if round.seats[turn].automatic:
            return round.since + before_a_bots_turn(table, round)
        return clock_runs_out(table, round)
    if window.doubters:
        return window.first_doubt_at + TIE_MS
    if round.waiting():
        return clock_runs_out(table, round)
    acted = round.since + scene(table, round, claim).ms
    return max(acted, window.answered_at + pace_of(table, round).think // 4)


def _play_on(round: Round, random: Random) -> entries.Entry:
    skipped = round.skipped_at if round.skipping and not round.last_round else None
    if skipped is not None and round.game.claims_settled >= skipped + SKIPPED_CLAIMS:
        return entries.LastRound(round.one_more_each())
    return _take_turn(round, random) if round.window is None else _close(round, round.window)


def _take_turn(round: Round, random: Random) -> entries.Entry:
    seat, step = round.game.turn, set_lesson(round)
    assert seat is not None
    move = step.claim if step and step.claim else _bots_answer(round)
    assert isinstance(move, Claim | Draw | Pass)
    # An illegal entry would break the table at every load, so not even a bot's goes unchecked.
    round.game.check(move)
    random = round.luck(random)
    entry = entry_for(round, seat, move, random)
    entry.timed_out = not round.seats[seat].automatic
    if isinstance(move, Claim) and isinstance(entry, entries.Claimed):
        entry.remark = rivals_remark(round, seat, move, random)
    return entry


def _close(round: Round, window: Window) -> entries.Entry:
    if window.doubters:
        return break_tie(round, window.doubters)
    if (step := set_lesson(round)) is not None:
        return entries.Stood() if step.caller is None else entries.Called(step.caller)
    caller = _bots_answer(round)
    if caller is None and is_showdown(round):
        caller = next(iter(question_for_bots(round).seats), None)
    return entries.Called(caller) if isinstance(caller, int) else entries.Stood()


def _bots_answer(round: Round) -> Answer:
    question = question_for_bots(round)
    if round.answered is not None and round.answered[0] == question:
        return round.answered[1]
    return answer(((round.bot(seat), round.game.view(seat)) for seat in question.seats), question.tone)
