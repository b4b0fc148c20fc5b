"""The rules that two players are offered. The presets stay as they are, so a record names these as changes.

With the whole pack dealt each knows the other's hand, and whoever calls everything can stall for ever.
A short deal hides the hands. Where the winner of a call leads any rank, wrong calls soon lose the game.
The limit ends the few games in which both have come to know every card, and pass them round.
"""

from functools import lru_cache

from idoubtit.game.presets import Changes
from idoubtit.game.rules import Rules, to_rules
from idoubtit.words import Message, joined, message

SHORT_DEAL: Changes = {"hand-size": 9}
WINNER_LEADS: Changes = {"next-after-call": "winner", "rank-after-call": "any"}
LIMIT: Changes = {"play-limit": 100}


@lru_cache(maxsize=256)
def for_two(rules: Rules | str, chosen: tuple[str, ...] = ()) -> Rules:
    """A house rule stands, and so does any setting that is named as `chosen`."""
    rules = to_rules(rules)
    settings, house = rules.settings(), rules.changes()
    for rule, needed in (
        (SHORT_DEAL, isinstance(rules.hand_size, str)),
        # At two seats, the one after the loser is the winner.
        (WINNER_LEADS, rules.next_after_call != "after-loser"),
        (LIMIT, True),
    ):
        if needed and not any(key in house or key in chosen for key in rule):
            settings |= rule
    return Rules(rules.preset, **settings)


def in_a_line(usual: Rules, offered: Rules) -> Message | None:
    """What the rules for two change, if anything."""
    told = []
    if deals := offered.hand_size != usual.hand_size:
        told.append(message("for_two_deal", count=offered.hand_size))
    if offered.next_after_call != usual.next_after_call:
        told.append(message("for_two_lead"))
    if offered.play_limit != usual.play_limit:
        told.append(message("for_two_limit", count=offered.play_limit))
    return message("for_two_dealt" if deals else "for_two_played", rules=joined(told)) if told else None
