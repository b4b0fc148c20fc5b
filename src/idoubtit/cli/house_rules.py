"""The `--rules` and `--set` flags."""

from collections.abc import Sequence

from idoubtit.game import CheatError, Rules
from idoubtit.game.errors import quoted


def house_rules(preset: str, settings: Sequence[str]) -> Rules:
    """Read as a record's header is, and so as leniently."""
    from idoubtit.record.header import read_preset

    changes = _changes(settings)
    return Rules(read_preset(preset), **changes)


def rules_for_two(preset: str, settings: Sequence[str]) -> Rules:
    """Whatever `--set` names is kept, even at the preset's own value."""
    from idoubtit.game.two_players import for_two

    return for_two(house_rules(preset, settings), tuple(_changes(settings)))


def _changes(settings: Sequence[str]) -> dict[str, int | str]:
    from idoubtit.record.header import read_setting

    changes: dict[str, int | str] = {}
    for setting in settings:
        key, equals, value = setting.replace(":", "=").partition("=")
        if not equals:
            raise CheatError(f"--set takes KEY=VALUE, written like max-cards=any, not {quoted(setting)}")
        changes.update([read_setting(key, value)])
    return changes
