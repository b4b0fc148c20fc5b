"""A playthrough of each preset with every seat's view, so that any change in behaviour shows in a diff.

To write them again: `python -m tests.game.test_golden`.
"""

from pathlib import Path

import pytest

from idoubtit.game.cards import spell
from idoubtit.game.rules import PRESETS
from idoubtit.record import read_game

GOLDEN = Path(__file__).with_name("golden")


def playthrough(preset):
    """The record, each move followed by what each seat is told of it and then knows."""
    lines = (GOLDEN / f"{preset}.txt").read_text(encoding="utf-8").splitlines()
    moves = [n for n, line in enumerate(lines) if {"claims", "draws", "passes"} & set(line.split())]
    page, start, read = [], 0, {}
    for end in [*moves, len(lines)]:
        page += lines[start:end]
        game = read_game("\n".join(lines[:end]))
        for seat, name in enumerate(game.players):
            view = game.view(seat)
            page.append(f"    {name} sees " + " ".join(map(brief, view.events[read.get(seat, 0) :])))
            page.append(
                f"        hand [{spell(view.hand)}] sizes {view.sizes} pile {view.pile_size} "
                f"stock {view.stock_size} turn {view.turn} may claim [{spell(view.may_claim)}]"
            )
            read[seat] = len(view.events)
        start = end
    assert game.over
    return "\n".join([*page, f"places {game.places}", ""])


def brief(event):
    fields = (repr(getattr(event, field)) for field in event.__struct_fields__)
    return f"{type(event).__name__}({', '.join(fields)})"


@pytest.mark.parametrize("preset", PRESETS)
def test_playthrough(preset):
    assert playthrough(preset) == (GOLDEN / f"{preset}.views").read_text(encoding="utf-8")


if __name__ == "__main__":
    for name in PRESETS:
        (GOLDEN / f"{name}.views").write_text(playthrough(name), encoding="utf-8")
