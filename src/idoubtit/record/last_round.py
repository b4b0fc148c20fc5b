"""The comment that tells a last round's `play-limit` from one that the table had chosen.

The header alone says when the game ends, so a record is refereed rightly without the comment.
"""

import re

from idoubtit.game import Game
from idoubtit.game.referee import EarlyEnd, last_round, note_last_round
from idoubtit.game.rules import MAX_NUMBER

_COMMENT = re.compile(r"# last round from claim ([1-9][0-9]{0,6}), play-limit was (none|[0-9]{1,7})")


def comment_on(game: Game) -> list[str]:
    if (called := last_round(game)) is None:
        return []
    return [f"# last round from claim {called.after + 1}, play-limit was {called.limit_before}"]


def read_comment(line: str) -> EarlyEnd | None:
    if "#" not in line or not (found := _COMMENT.fullmatch(" ".join(line.lower().split()))):
        return None
    return EarlyEnd(int(found[1]) - 1, int(found[2]) if found[2].isdecimal() else "none")


def note_if_it_fits(game: Game, called: EarlyEnd | None) -> None:
    """One that contradicts the header is only a comment."""
    limit = game.rules.play_limit
    if called is None or limit == "none" or called.after >= limit:
        return
    if called.limit_before == "none" or limit <= called.limit_before <= MAX_NUMBER:
        note_last_round(game, called)
