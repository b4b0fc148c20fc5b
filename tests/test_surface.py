"""What every later release must keep. Add to these lists deliberately, and never take from them."""

from importlib import import_module

import pytest
import typer.main

from idoubtit.cli import app
from idoubtit.server.app import make_app
from idoubtit.server.config import Config

NAMES = {
    "idoubtit": "RANKS CheatError Claim Draw Game IllegalMove Move Pass Rank Rules RulesError View events",
    "idoubtit.record": "RecordError read_game read_view write",
    "idoubtit.tracker": "Contradiction Judgement RankCount Tracker Verdict track",
    "idoubtit.bots": "LEVELS Bot make_bot",
    "idoubtit.bots.advice": "Hint hint lie_chance",
    "idoubtit.lab": "Results Standing arena",
    "idoubtit.lab.sim": "call claim deal draw may_call may_skip new_table pass_turn play_randomly settle",
    "idoubtit.env": "env",
}
FLAGS = {
    "serve": "host port db lan public-url trusted-proxy keep-days max-tables "
    "metrics-port metrics-host log-format",
    "play": "rules set players bots name first pace save seed",
    "replay": "json",
    "track": "json",
    "arena": "rules set players games seed jobs max-moves timeout records chart json",
    "bot": "seed",
    "copy": "",
    "backup": "db",
}
PAGES = "/ /family /tracker /rules /review /t/{code} /t/{code}/watch"
PROTOCOL = "/healthz /api/tables /api/tables/{code}/socket /api/tables/{code}/games/{number}/record"
FOR_THE_PAGES = ("/page/", "/static", "/favicon.ico", "/tracker-worker.js")


@pytest.mark.parametrize(("module", "names"), NAMES.items())
def test_names(module, names):
    package = import_module(module)
    assert set(package.__all__) == set(names.split())
    assert all(hasattr(package, name) for name in package.__all__)


def test_commands_and_flags():
    found = {
        name: {flag[2:] for option in command.params for flag in option.opts if flag.startswith("--")}
        for name, command in typer.main.get_command(app).commands.items()
    }
    assert found == {name: set(flags.split()) for name, flags in FLAGS.items()}


def test_routes(tmp_path):
    paths = {resource.canonical for resource in make_app(Config(db=str(tmp_path / "db"))).router.resources()}
    assert {path for path in paths if not path.startswith(FOR_THE_PAGES)} == {
        *PAGES.split(),
        *PROTOCOL.split(),
    }
