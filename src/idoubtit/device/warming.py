"""What every start would do, done before the snapshot is taken. Nothing here may depend on time or chance."""

import gc


def warm_up() -> None:
    # All this stays, so the collector need not look at it, now or later.
    gc.disable()
    import idoubtit.device.host  # noqa: F401
    from idoubtit.game import Rules
    from idoubtit.game.describe import in_english

    # Every table's state has its rules in English, which takes Fluent and Babel.
    in_english(Rules(), 4)
    gc.freeze()
    gc.enable()
