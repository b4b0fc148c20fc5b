"""The one loop in which bots play a game."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol, SupportsIndex

from idoubtit.game import CheatError, Claim, Game, Move, View
from idoubtit.game.errors import quoted


class Player(Protocol):
    def play(self, view: View) -> Move: ...

    def call(self, view: View) -> bool: ...


class Forfeit(Exception):
    """A player loses this game, for the reason given."""

    seat: int
    """Set by `blaming`."""


@contextmanager
def blaming(seat: int) -> Iterator[None]:
    """Makes a forfeit, or anything illegal, that seat's."""
    try:
        try:
            yield
        except CheatError as error:
            raise Forfeit(f"illegal: {error}") from error
    except Forfeit as forfeit:
        forfeit.seat = seat
        raise


def play_out(game: Game, players: Sequence[Player], max_moves: int) -> Iterator[Move]:
    """Yields each move before anybody is asked to call it. A player's fault raises `Forfeit`."""
    for _ in range(max_moves):
        if (seat := game.turn) is None:
            return
        with blaming(seat):
            move = players[seat].play(game.view(seat))
            if isinstance(move, Claim) and not isinstance(move.count, SupportsIndex):
                raise CheatError(f"a claim's count is a whole number, not {quoted(move.count)}")
            game.play(move)
        yield move
        for caller in game.callers:
            with blaming(caller):
                if players[caller].call(game.view(caller)):
                    game.call(caller)
                    break
        game.settle()
