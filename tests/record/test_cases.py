"""Generated games with known endings, and games with one known fault."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from idoubtit.cli import app
from idoubtit.record import RecordError, read_game

CASES = Path(__file__).with_name("cases")
CAUSES = {
    "a call by a player who is out": "is out|no open claim|shown, not called",
    "a card not in the hand": "not in their hand",
    "a card not in the stock": "in the stock",
    "a rank that may not be claimed": "the claim must be",
    "calling one's own claim": "their own claim",
    "fewer cards than claimed": "fewer cards laid",
    "more cards than claimed": "more cards laid",
    "no card to draw": "stock is empty|nobody draw",
    "no claim to call": "no open claim|shown, not called",
    "no passing here": "nobody pass",
    "only the next player may call": "only the next player",
    "out of turn": "'s turn, not",
    "passing on a free choice": "free choice",
    "the game is over": "the game is over",
    "too many cards": "max-cards",
}


def cases(kind):
    rows = map(json.loads, (CASES / kind / "expected.jsonl").read_text().splitlines())
    return [pytest.param(row, id=row["file"]) for row in rows]


@pytest.mark.parametrize("expected", cases("world"))
def test_other_packs_wild_cards_and_discards(expected, monkeypatch):
    test_legal(expected, monkeypatch, "world")


@pytest.mark.parametrize("expected", cases("legal"))
def test_legal(expected, monkeypatch, kind="legal"):
    monkeypatch.chdir(CASES / kind)
    result = CliRunner().invoke(app, ["replay", expected["file"], "--json"])
    assert (result.exit_code, json.loads(result.stdout)) == (0, expected)


@pytest.mark.parametrize("expected", cases("illegal"))
def test_illegal(expected):
    with pytest.raises(RecordError, match=CAUSES[expected["fault"]]) as caught:
        read_game((CASES / "illegal" / expected["file"]).read_bytes())
    assert (caught.value.line, caught.value.kind) == (expected["line"], "illegal")
