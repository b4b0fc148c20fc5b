"""What can go wrong, by kind."""

from idoubtit.words import Message, verbatim


class CheatError(ValueError):
    """The base of every error that bad input causes."""

    def __init__(self, *args: object) -> None:
        # Its text is English for good. A page puts the message itself into the reader's language.
        super().__init__(*(str(each) if isinstance(each, Message) else each for each in args))
        self._words = next((each for each in args if isinstance(each, Message)), None)


def words_of(error: CheatError) -> Message:
    return error._words or verbatim(str(error))


class RulesError(CheatError):
    """Settings, players or a deal that cannot be played."""


class Clash(RulesError):
    """Settings that are each allowed, but not together. Its message has an attribute `form`, for forms."""


class IllegalMove(CheatError):
    """A move that the rules forbid. Nothing has changed."""

    def __init__(self, rule: str, message: str | Message) -> None:
        super().__init__(rule, message)
        self.rule = rule
        """The setting (`max-cards`) or basic rule (`turn`, `hand`, `claim`, `call`, `over`) broken."""

    def __str__(self) -> str:
        return str(self.args[1])


def quoted(text: object) -> str:
    """Somebody's input, short and printable, for an error message."""
    shown = str(text)
    return repr(shown if len(shown) <= 40 else shown[:39] + "…")
