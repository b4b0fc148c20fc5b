"""The next claim, before it comes: who makes it, of which ranks, and how many cards could be true."""

from typing import NamedTuple

from idoubtit.game import Rank
from idoubtit.game.cards import count_word, listing
from idoubtit.game.view import settled
from idoubtit.tracker.tracker import Tracker


class NextClaim(NamedTuple):
    seat: int
    most: dict[Rank, int]

    def warning(self, largest: int) -> str | None:
        """In words, for the ranks of which a claim of `largest` cards could not be true."""
        tight = {rank: most for rank, most in self.most.items() if most < largest}
        if not tight:
            return None
        if len(self.most) == 1:
            [(rank, most)] = tight.items()
            limit = f"more than {count_word(most)} cannot be true" if most else "no claim of them can be true"
            return f"{rank.plural} next: {limit}."
        limits = (
            f"more than {count_word(most)} {rank.plural if most > 1 else rank.word}"
            if most
            else f"any {rank.plural}"
            for rank, most in tight.items()
        )
        return f"Next, these cannot be true: {listing(limits, 'or')}."


def next_claim(tracker: Tracker) -> NextClaim | None:
    """`None` unless another player is next, and already holds the hand that they will play from."""
    after = settled(tracker.view)
    seat = after.turn
    if seat is None or seat == after.me or tracker.paused or after.sizes[seat] != tracker.view.sizes[seat]:
        return None
    return NextClaim(seat, {rank: tracker.most(seat, rank) for rank in after.may_claim})
