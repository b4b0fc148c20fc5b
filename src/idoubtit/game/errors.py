"""What can go wrong, by kind."""


class CheatError(ValueError):
    """The base of every error that bad input causes."""


class RulesError(CheatError):
    """Settings, players or a deal that cannot be played."""


class Clash(RulesError):
    """Settings that are each allowed, but not together. A form words it from `key` and `values`."""

    def __init__(self, message: str, key: str, values: dict[str, int]) -> None:
        super().__init__(message, key, values)
        self.key, self.values = key, values

    def __str__(self) -> str:
        return str(self.args[0])


class IllegalMove(CheatError):
    """A move that the rules forbid. Nothing has changed."""

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(rule, message)
        self.rule = rule
        """The setting (`max-cards`) or basic rule (`turn`, `hand`, `claim`, `call`, `over`) broken."""

    def __str__(self) -> str:
        return str(self.args[1])


def quoted(text: object) -> str:
    """Somebody's input, short and printable, for an error message."""
    shown = str(text)
    return repr(shown if len(shown) <= 40 else shown[:39] + "…")
