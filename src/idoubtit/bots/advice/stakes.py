"""What one seat knows of the sizes at stake in a call. Hidden extras leave only bounds."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from idoubtit.game import View
from idoubtit.game.events import Claims, Has
from idoubtit.words import Message, message
from idoubtit.words.message import Value


class Size(NamedTuple):
    least: int
    most: int

    def at_least(self, key: str, **values: Value) -> Message:
        """The message with its `count`, in its wording for hidden extras unless that is exact."""
        return message(self._wording(key), count=self.least, **values)

    def at_most(self, key: str, **values: Value) -> Message:
        return message(self._wording(key), count=self.most, **values)

    def _wording(self, key: str) -> str:
        return key if self.least == self.most else f"{key}.extras"


def plays_in_pile(view: View) -> Iterator[Claims]:
    """The latest first. Unlike `view.pile_claims`, mine have their cards."""
    return islice(
        (event for event in reversed(view.events) if isinstance(event, Claims)), len(view.pile_claims)
    )


def pile_size(view: View, *, top_is_true: bool = False, adding: int = 0) -> Size:
    """A true claim hides nothing, and I know what I hid."""
    least = most = view.pile_size + adding
    for claim in islice(plays_in_pile(view), top_is_true, None) if view.rules.hidden_extras else ():
        mine = 0 if claim.cards is None else len(claim.cards) - claim.count
        least, most = least + mine, most + (view.rules.hidden_extras if claim.cards is None else mine)
    return Size(least, most)


def hand_size(view: View, seat: int) -> Size:
    if seat == view.me and view.hand_known:
        return Size(len(view.hand), len(view.hand))
    size, extras = view.sizes[seat], view.rules.hidden_extras
    hidden = extras and sum(extras for _ in _claims_since_counted(view, seat))
    # An empty hand is seen to be empty.
    return Size(max(size - hidden, min(size, 1)), size)


def _claims_since_counted(view: View, seat: int) -> Iterator[Claims]:
    since = takewhile(
        lambda event: not (isinstance(event, Has) and event.seat == seat), reversed(view.events)
    )
    return (event for event in since if isinstance(event, Claims) and event.seat == seat)
