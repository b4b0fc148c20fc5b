"""The legal play that is nearest to one whose count the rules forbid."""

from idoubtit.bots.reasoning.memory import KINDS, RANK_COUNT, WILD, Memory


def make_legal(m: Memory, laid: list[int], rank: int, count: int) -> int:
    """Refit a claim to the counts that I may name, and give its count."""
    wanted = min(max(count, m.min_count), m.max_count)
    refit(m.hand, laid, rank, count, wanted)
    return wanted


def refit(hand: list[int], laid: list[int], rank: int, count: int, wanted: int) -> None:
    """Turn `laid`, a claim of `count`, into one of `wanted`. A truth stays true if the hand allows."""
    if wanted == count:
        return
    size = 0
    for kind in range(KINDS):
        size += laid[kind]
    stays_true = size == laid[rank] + laid[WILD] and hand[rank] + hand[WILD] >= wanted
    for _ in range(wanted - size):
        stray = -1 if stays_true else _loneliest_stray(hand, laid, rank)
        laid[rank if hand[rank] > laid[rank] else stray if stray >= 0 else WILD] += 1
    for _ in range(count - wanted):
        taken_back = WILD if laid[WILD] else rank
        for stray in range(RANK_COUNT):
            if laid[stray] and stray != rank:
                taken_back = stray
        laid[taken_back] -= 1


def _loneliest_stray(hand: list[int], laid: list[int], rank: int) -> int:
    """Of the other ranks, the one of which fewest cards are left; -1 if none is."""
    found, fewest = -1, 0
    for each in range(RANK_COUNT):
        left = hand[each] - laid[each]
        if left and each != rank and (found < 0 or left < fewest):
            found, fewest = each, left
    return found
