"""A player's move, checked and turned into an entry."""

from random import Random

from idoubtit import words
from idoubtit.game import Claim, Draw, Move, Pass
from idoubtit.game.errors import quoted
from idoubtit.game.movements import Place
from idoubtit.game.suits import in_order, pick, ranks_of
from idoubtit.tables import commands, entries
from idoubtit.tables.members import Member
from idoubtit.tables.practice import Lesson, lesson
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import Round
from idoubtit.tables.table import Table


def set_lesson(round: Round) -> Lesson | None:
    if not round.practice:
        return None
    return lesson(round.game, [seat for seat, member in enumerate(round.seats) if member.kind != "bot"])


def seats_of(table: Table, round: Round, member: Member | None) -> list[int]:
    """The seats that a member plays: their own, or every guest's on a shared device."""
    if table.shared and member is not None and member.kind == "person":
        return [seat for seat, guest in enumerate(round.seats) if guest.kind == "guest"]
    seat = round.seat_of(member)
    return [] if seat is None else [seat]


def decide_move(table: Table, member: Member, command: commands.Move, random: Random) -> entries.Play:
    round = table.playing
    if round is None or command.prompt != round.prompt:
        raise Refusal("late", words.message("refused_late"))
    if table.paused:
        raise Refusal("paused", words.message("refused_paused"))
    mine = seats_of(table, round, member)
    if not mine:
        raise Refusal("not-seated", words.message("refused_watching"))
    if isinstance(command, commands.Call):
        return _call(table, round, mine, command)
    if isinstance(command, commands.LetGo):
        return _let_go(round, mine)
    return _play(round, mine, command, random)


def _play(
    round: Round, mine: list[int], command: commands.Claim | commands.Draw | commands.Pass, random: Random
) -> entries.Play:
    seat = round.game.turn
    if seat is None or seat not in mine:
        raise Refusal("not-your-turn", words.message("refused_not_your_turn"))
    move: Move = Draw() if isinstance(command, commands.Draw) else Pass()
    if isinstance(command, commands.Claim):
        hand = round.layout[seat]
        for face in command.cards:
            if command.cards.count(face) > hand.count(face):
                raise Refusal("illegal", words.message("refused_not_your_card", card=quoted(face)))
        move = Claim(command.rank, ranks_of(command.cards), command.count)
    round.game.check(move)
    step = set_lesson(round)
    if step is not None and step.claim is not None and move != step.claim:
        raise Refusal(
            "lesson", words.message("refused_lesson_play", card=step.claim.cards[0], rank=step.claim.rank)
        )
    if isinstance(command, commands.Claim) and isinstance(move, Claim):
        return entries.Claimed(int(move.rank), move.count, in_order(command.cards), remark=command.remark)
    return entry_for(round, seat, move, random)


def entry_for(
    round: Round, seat: int, move: Move, random: Random
) -> entries.Claimed | entries.Drew | entries.Passed:
    random = round.luck(random)
    if isinstance(move, Claim):
        return entries.Claimed(int(move.rank), move.count, pick(round.layout[seat], move.cards, random))
    return (
        entries.Drew(random.choice(round.layout[Place.STOCK])) if isinstance(move, Draw) else entries.Passed()
    )


def _answering(round: Round, seats: list[int]) -> tuple[list[int], list[int]]:
    """Those still to answer, split into these seats and the others."""
    waiting = round.waiting()
    answering = [seat for seat in waiting if seat in seats]
    if not answering:
        answered = any(seat in round.game.callers for seat in seats)
        raise Refusal(
            "no-call",
            words.message("refused_answered") if answered else words.message("refused_nothing_to_call"),
        )
    return answering, [seat for seat in waiting if seat not in seats]


def _call(table: Table, round: Round, mine: list[int], call: commands.Call) -> entries.Play:
    if table.shared and call.seat is None:
        raise Refusal("invalid", words.message("refused_whose_call"))
    calling, others = _answering(
        round, [seat for seat in mine if call.seat in (None, seat) or seat in call.tied]
    )
    step = set_lesson(round)
    if step is not None and [step.caller] != calling:
        raise Refusal("lesson", words.message("refused_lesson_let_go"))
    if others and not table.shared and step is None:
        return entries.Doubted(calling[0])
    assert round.window is not None
    return break_tie(round, [*round.window.doubters, *calling])


def break_tie(round: Round, doubters: list[int]) -> entries.Called:
    """The call goes to the nearest seat on the claimer's left, not to the best connection."""
    nearest, *others = sorted(doubters, key=round.game.callers.index)
    return entries.Called(nearest, others)


def _let_go(round: Round, mine: list[int]) -> entries.Play:
    answering, others = _answering(round, mine)
    step = set_lesson(round)
    if step is not None and step.caller in answering:
        raise Refusal("lesson", words.message("refused_lesson_call"))
    assert round.window is not None
    if others or any(round.seats[seat].automatic for seat in round.game.callers):
        return entries.LetGo(answering)
    return break_tie(round, round.window.doubters) if round.window.doubters else entries.Stood()
