"""The table as one seat saw it at one moment, for js/common/position-picture.js to draw."""

from msgspec import Struct

from idoubtit.game import Rank, View


class Snapshot(Struct):
    me: int
    sizes: tuple[int, ...]
    pile: int
    hand: tuple[Rank, ...]
    claim: tuple[int, Rank, int] | None
    """The open claim's seat, rank and count."""
    due: tuple[Rank, ...]


def snapshot(view: View) -> Snapshot:
    claim = view.open_claim
    said = None if claim is None else (claim.seat, claim.rank, claim.count)
    return Snapshot(view.me, tuple(view.sizes), view.pile_size, view.hand, said, view.may_claim)
