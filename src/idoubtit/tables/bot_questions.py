"""What a table asks of its bots. It can ask here, or have the answer worked out elsewhere beforehand."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from idoubtit.bots import Bot
from idoubtit.bots.rivals.character import Character
from idoubtit.bots.rivals.habits import Tone
from idoubtit.game import Move, View


class Question(NamedTuple):
    """The move of the one seat on turn or, of an open claim, the first of these seats that calls it."""

    prompt: int
    seats: tuple[int, ...]
    tone: Tone | None = None
    """Of what was said with the claim."""


Answer: TypeAlias = Move | int | None


def answer(asked: Iterable[tuple[Bot, View]], tone: Tone | None) -> Answer:
    for bot, view in asked:
        if view.open_claim is None:
            return bot.play(view)
        # Some rivals can be talked into a call, or out of one.
        if bot.call(view, tone) if isinstance(bot, Character) else bot.call(view):
            return view.me
    return None
