"""The terms of a table with a goal: what it opens with, and that nobody may change them."""

from typing import get_args

from msgspec import structs

from idoubtit import words
from idoubtit.bots.rivals.cast import CAST
from idoubtit.game.errors import quoted
from idoubtit.game.presets import Changes
from idoubtit.tables import commands
from idoubtit.tables.ladder.daily import deal_of
from idoubtit.tables.ladder.goals import DAILY, Challenge
from idoubtit.tables.ladder.rungs import RUNGS
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.settings import Avatar, Settings

_SPARE_ANIMAL = next(
    each for each in get_args(Avatar) if all(rival.avatar != each for rival in CAST.values())
)
_TERMS = ("preset", "rules", "turn_clock", "first", "coach", "kids", "practice", "face_up", "match")
_EVERY_GAME: Changes = {"last-call": "free", "places": 1}


def as_set(request: commands.NewTable, now: int) -> tuple[commands.NewTable, Challenge | None]:
    """The request, with the rivals and the rules of its challenge, if it names one."""
    name = request.challenge
    if name is None:
        return request, None
    # Everybody knows a daily deal's cards, so nobody else may sit at its table.
    if request.mode != "solo" or [player.bot for player in request.players] != [None]:
        raise Refusal("invalid", words.message("refused_alone"))
    if name.startswith(DAILY):
        day = name.removeprefix(DAILY)
        rung = deal_of(day, now)
        challenge = Challenge(rung.goal, day=day, again=request.again)
    elif name in RUNGS:
        rung = RUNGS[name]
        challenge = Challenge(rung.goal, name)
    else:
        raise Refusal(
            "invalid", words.message("refused_no_rung", given=quoted(name), rungs=words.one_of(RUNGS))
        )
    terms = Settings(rung.preset, {**rung.rules, **_EVERY_GAME})
    settings = structs.replace(request.settings, **{key: getattr(terms, key) for key in _TERMS})
    [me] = request.players
    if me.avatar in [CAST[rival].avatar for rival in rung.rivals if rival in CAST]:
        me = structs.replace(me, avatar=_SPARE_ANIMAL)
    players = [me, *(commands.NewPlayer(bot=rival) for rival in rung.rivals)]
    return structs.replace(request, players=players, settings=settings), challenge


def check_kept(challenge: Challenge, settings: Settings, command: commands.HostCommand) -> None:
    if isinstance(command, commands.Configure):
        wanted = command.settings.expanded()
        kept = all(getattr(wanted, key) == getattr(settings, key) for key in _TERMS)
    else:
        kept = isinstance(command, commands.Pause | commands.SendAway | commands.Deal)
    if not kept:
        raise Refusal("invalid", words.message("refused_set_terms"))
    if challenge.day is not None and isinstance(command, commands.Deal):
        raise Refusal("invalid", words.message("refused_dealt_once"))
