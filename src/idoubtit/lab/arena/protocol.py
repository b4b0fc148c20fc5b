"""The bot's end of the line protocol: it is sent its seat's record, and answers `play?` and `call?`."""

import re
from collections.abc import Callable, Iterator
from typing import BinaryIO

from idoubtit.bots import Bot
from idoubtit.game import CheatError
from idoubtit.record.lines import write_move
from idoubtit.record.seat import SeatReader
from idoubtit.record.source import MAX_LINE, content, decode_bytewise

_RULES = re.compile(r"rules\s*[:：]", re.IGNORECASE)
_MAX_BYTES = 4 * MAX_LINE + 8


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """Each line as it arrives. One over the record's limit is cut short, still over it."""
    while line := stream.readline(_MAX_BYTES):
        rest = line
        while len(rest) == _MAX_BYTES and not rest.endswith(b"\n"):
            rest = stream.readline(_MAX_BYTES)
        yield decode_bytewise(line).rstrip("\r\n")


class Session:
    """Any number of games, one after another, with a new bot for each."""

    def __init__(self, new_bot: Callable[[], Bot]) -> None:
        self._new_bot = new_bot
        self._begin()

    def _begin(self) -> None:
        self._reader = SeatReader()
        self._bot: Bot | None = None
        self._begun = False
        self._fault: CheatError | None = None

    def hear(self, line: str) -> str | None:
        """The answer, if this line is a prompt.

        A line that cannot be followed raises `CheatError`, as does every prompt until the next game.
        """
        try:
            text = content(line)
        except CheatError as error:
            self._fault = error
            raise
        if _RULES.match(text):
            if self._begun or self._fault:
                self._begin()
            self._begun = True
        if is_prompt(text):
            return self._answer(text.lower().startswith("play"))
        if self._fault is None:
            try:
                self._reader.feed(line)
            except CheatError as error:
                self._fault = error
                raise
        return None

    def _answer(self, play: bool) -> str:
        if self._fault is not None:
            raise self._fault
        view, self._begun = self._reader.view, True
        if self._bot is None:
            self._bot = self._new_bot()
        if not play:
            if not view.legal.may_call:
                raise CheatError("there is no claim that I may call")
            return "calls" if self._bot.call(view) else "believes"
        view.settle()
        if view.turn != view.me:
            raise CheatError("it is not my turn")
        if not view.hand:
            raise CheatError("I have not been told my cards")
        return write_move(self._bot.play(view))


def is_prompt(line: str) -> bool:
    return "".join(line.lower().split()) in ("play?", "call?")
