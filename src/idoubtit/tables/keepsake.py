"""A finished game as a browser keeps it: the record, who played, and how it went."""

from msgspec import Struct

from idoubtit import record
from idoubtit.study.tally import Tally
from idoubtit.tables.round import Round
from idoubtit.tables.table import Table


class Player(Struct):
    name: str
    avatar: str
    bot: str | None
    """The rival or the level."""


class Keepsake(Struct):
    at: int
    preset: str
    players: list[Player]
    places: tuple[int, ...]
    tallies: list[Tally]
    kids: bool
    helped: bool
    """By the coach, or by cards face up."""
    match: int
    """The wins that take the match, or 0."""
    champions: list[int]
    """The seats that took the match with this game."""
    record: str


def keepsake(table: Table, round: Round) -> Keepsake:
    """The table must not have dealt again."""
    game, match = round.game, table.match
    players = [
        Player(name, member.avatar, member.rival or member.level)
        for name, member in zip(game.players, round.seats, strict=True)
    ]
    champions = [seat for seat, member in enumerate(round.seats) if member in match.winners]
    helped = round.coached or round.face_up
    return Keepsake(
        round.dealt_at,
        game.rules.preset,
        players,
        game.places,
        round.tallier.read_on(),
        round.kids,
        helped,
        match.wins_needed,
        champions,
        record.write(game),
    )
