"""The `--rules` and `--set` flags."""

from collections.abc import Sequence

from idoubtit.game import CheatError, Rules
from idoubtit.game.errors import quoted


def house_rules(preset: str, settings: Sequence[str]) -> Rules:
    """Read as a record's header is, and so as leniently."""
    from idoubtit.record.header import read_preset, read_setting

    changes: dict[str, int | str] = {}
    for setting in settings:
        key, equals, value = setting.replace(":", "=").partition("=")
        if not equals:
            raise CheatError(f"--set takes KEY=VALUE, written like max-cards=any, not {quoted(setting)}")
        changes.update([read_setting(key, value)])
    return Rules(read_preset(preset), **changes)
