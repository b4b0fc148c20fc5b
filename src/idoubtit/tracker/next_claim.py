"""The next claim, before it comes: who makes it, of which ranks, and how many cards could be true."""

from typing import NamedTuple

from idoubtit.game import Rank
from idoubtit.game.view import settled
from idoubtit.tracker.tracker import Tracker
from idoubtit.words import Message, message, one_of


class NextClaim(NamedTuple):
    seat: int
    most: dict[Rank, int]

    def warning(self, largest: int) -> Message | None:
        """For the ranks of which a claim of `largest` cards could not be true."""
        tight = {rank: most for rank, most in self.most.items() if most < largest}
        if not tight:
            return None
        if len(self.most) == 1:
            [(rank, most)] = tight.items()
            return message("proof_next", rank=rank, most=most)
        limits = (message("proof_next_limit", rank=rank, most=most) for rank, most in tight.items())
        return message("proof_next_several", limits=one_of(limits))


def next_claim(tracker: Tracker) -> NextClaim | None:
    """`None` unless another player is next, and already holds the hand that they will play from."""
    after = settled(tracker.view)
    seat = after.turn
    if seat is None or seat == after.me or tracker.paused or after.sizes[seat] != tracker.view.sizes[seat]:
        return None
    return NextClaim(seat, {rank: tracker.most(seat, rank) for rank in after.may_claim})
