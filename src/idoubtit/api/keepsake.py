"""A finished game as a browser keeps it: the record, who played, and how it went."""

from msgspec import Struct

from idoubtit import words
from idoubtit.record.writer import write_with_suits
from idoubtit.study.tally import Tally
from idoubtit.tables.ladder import first_ladder
from idoubtit.tables.notebook import Note, notes_of
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.round import Round
from idoubtit.tables.table import Table


class Player(Struct):
    name: str
    avatar: str
    bot: str | None
    """The rival or the level."""
    named: bool
    """If not, the name is only the animal's."""


class Played(Struct):
    id: str
    """Of the rung or the daily deal."""
    met: bool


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
    challenge: Played | None
    rung: str | None
    """The rung that it has earned."""
    bar: first_ladder.Bar | None
    played_for: list[bool]
    """For each seat, whether a stand-in made its last move or most of them."""
    notes: list[Note]


def check_may_keep(table: Table, number: int, token_hashes: list[str]) -> None:
    if table.locked and not any(_may_know(table, each, number) for each in token_hashes):
        raise Refusal("locked", words.message("refused_record_locked"))
    if table.games == number and table.playing:
        raise Refusal("playing", words.message("refused_record_later"))


def _may_know(table: Table, token_hash: str, number: int) -> bool:
    """Of a game that there has not been, anybody who belongs at the table may be told so."""
    sat = table.games_sat(token_hash)
    return number in sat if 1 <= number <= table.games else bool(sat or table.holder(token_hash))


def keepsake(table: Table, round: Round) -> Keepsake:
    """The table must not have dealt again."""
    game, match = round.game, table.match
    players = [
        Player(name, avatar, member.rival or member.level, named)
        for (name, avatar, named), member in zip(round.dealt_as, round.seats, strict=True)
    ]
    champions = [seat for seat, member in enumerate(round.seats) if member in match.winners]
    played, (rung, bar) = None, first_ladder.judged(table, round)
    if table.challenge and round.attempt:
        played = Played(table.challenge.name, round.attempt.verdict == "met")
        rung = table.challenge.rung if played.met else None
    return Keepsake(
        round.dealt_at,
        game.rules.preset,
        players,
        game.places,
        round.tallier.read_on(),
        round.kids,
        round.helped,
        match.wins_needed,
        champions,
        write_with_suits(game, round.cards_of),
        played,
        rung,
        bar,
        round.played_for,
        notes_of(round),
    )
