"""Which version of the environment plays a rule set."""

from typing import Any

from idoubtit.env import cheat_v0, cheat_v1
from idoubtit.game import CheatError, Rules
from idoubtit.words import all_of

VERSIONS: dict[int, Any] = {0: cheat_v0, 1: cheat_v1}


class _Unasked(int):
    """The default is 0, as it was released, but is told apart from a caller who insists on 0."""


OLDEST = _Unasked(0)


def choose_version(rules: Rules, version: int) -> int:
    if version is OLDEST:
        return 1 if cheat_v0.lacks(rules) else 0
    if version not in VERSIONS:
        raise CheatError(f"this release has versions {all_of(VERSIONS)} of the environment, not {version}")
    if version == 0:
        cheat_v0.check_rules(rules)
    return version
