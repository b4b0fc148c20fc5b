"""`idoubtit bot`, the other end of the line protocol."""

import shlex
import sys
from random import Random

import pytest
from typer.testing import CliRunner

from idoubtit import Game, Rules
from idoubtit.bots import LEVELS, make_bot
from idoubtit.cli import app
from idoubtit.lab import arena
from idoubtit.lab.arena.protocol import Session
from idoubtit.record.header import write_header
from idoubtit.record.lines import read_move, write_line
from tests.game.model import random_table

GAME = "rules: classic\nplayers: Ann, Ben\nhand-size: 2\nme: Ann\nAnn holds A A\n"
ANSWER = "claims two Aces with A A\n"


def bot(text, level="sharp"):
    return CliRunner().invoke(app, ["bot", level, "--seed", "1"], input=text)


@pytest.mark.parametrize("seed", range(20))
def test_a_bot_that_reads_lines_plays_as_one_that_is_handed_the_view(seed):
    game = Game(*random_table(Random(seed)), seed=seed)
    level, read = LEVELS[1 + seed % 3], 0
    bots = [make_bot(level, 0), *(make_bot("casual", seed) for _ in game.players[1:])]
    session = Session(lambda: make_bot(level, 0))
    for line in write_header(game, 0):
        session.hear(line)

    def ask(prompt):
        nonlocal read
        news, read = game.view(0).events[read:], len(game.view(0).events)
        for line in filter(None, (write_line(event, game.players) for event in news)):
            assert session.hear(line) is None
        return session.hear(prompt)

    for _ in range(40):
        if (seat := game.turn) is None:
            break
        move = bots[seat].play(game.view(seat))
        assert seat != 0 or read_move(ask("play?")) == move
        game.play(move)
        for caller in game.callers:
            calls = bots[caller].call(game.view(caller))
            assert caller != 0 or ask("call?") == ("calls" if calls else "believes")
            if calls:
                game.call(caller)
                break
        game.settle()


@pytest.mark.parametrize(
    "rules", [Rules("dynamic", hidden_extras=1), Rules("verish", wild="jokers", places=1)]
)
def test_the_arena_plays_the_real_program_for_several_games(rules):
    program = shlex.join([sys.executable, "-m", "idoubtit", "bot", "expert", "--seed", "{seed}"])
    results = arena([program, "easy", "easy"], rules, games=6, timeout=30)
    assert results.forfeited == 0
    assert results.standings[0].wins >= 3


@pytest.mark.parametrize("level", LEVELS)
def test_a_game_may_be_dropped_at_any_line(level):
    lines = GAME.splitlines(keepends=True)
    text = "".join("".join(lines[:cut]) + GAME + "play?\n" for cut in range(len(lines) + 1))
    result = bot(text, level)
    assert (result.exit_code, result.stdout) == (0, ANSWER * (len(lines) + 1))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_follows_discards_and_goes_out_on_a_joker(level):
    header = "rules: classic\nplayers: Ann, Ben\nhand-size: 6\nwild: jokers\ndiscard: fours\nme: Ann\n"
    result = bot(f"{header}Ann holds A A A A 2 Joker\nAnn discards A A A A\nplay?\n", level)
    assert (result.exit_code, result.stdout) == (0, "claims two Twos with 2 Joker\n")


def test_lines_are_read_as_people_and_windows_write_them():
    assert bot("\ufeff" + (GAME + "# thinking\n\n PLAY? \n").replace("\n", "\r\n")).stdout == ANSWER


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("Zed claims one Ace\nplay?", "'Zed' is not one of the players"),
        ("call?", "there is no claim that I may call"),
        ("Ann claims one Ace with A\nplay?", "it is not my turn"),
        ("x" * 50_000 + "\nplay?", "a line has at most"),
    ],
    ids=["stranger", "no claim", "out of turn", "endless"],
)
def test_a_fault_spoils_only_its_own_game(fault, cause):
    result = bot(f"{GAME}{fault}\n{GAME}play?\n")
    assert result.exit_code == 1
    assert result.stdout.startswith("error: ")
    assert result.stdout.endswith(f"\n{ANSWER}")
    assert cause in result.stderr


def test_an_unknown_level_is_refused():
    result = bot("", "hard")
    assert result.exit_code == 2
    assert "is not a level" in result.stderr
