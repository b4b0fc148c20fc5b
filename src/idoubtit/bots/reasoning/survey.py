"""A memory summed up once for a decision: who probably holds what, and which rivals matter most."""

from idoubtit.bots.reasoning.memory import KINDS, RANK_COUNT, Memory
from idoubtit.game.turns import left_of


class Survey:
    def __init__(self, players: int) -> None:
        self.holds = [[0.0] * KINDS for _ in range(players + 1)]
        """For each rival and the pile, how many of each kind to expect."""
        self.lacks = [[1.0] * KINDS for _ in range(players + 1)]
        """The chance that there are none."""
        self.most = [0.0] * KINDS
        """The most that any one rival is expected to hold."""
        self.said = [0] * KINDS
        """All that has been claimed in this pile."""
        self.ranks = [0] * RANK_COUNT
        """Those in play, in the order in which the network is shown them."""
        self.cost = 0.0
        """What it would take to go out with my hand as it is."""
        self.following = 0
        self.last = 0
        self.middle = 0
        """The shortest hand between those two, or -1."""
        self.leader = 0
        """The shortest of all."""


def take_survey(m: Memory, s: Survey) -> None:
    for kind in range(KINDS):
        s.most[kind], s.said[kind] = 0.0, 0
    for place in range(m.players + 1):
        if place != m.me:
            _survey_place(m, s, place)
        if place != m.pile:
            said = m.said[place]
            for rank in range(RANK_COUNT):
                s.said[rank] += said[rank]
    s.following = s.last = s.leader = left_of(m, m.me)
    s.middle = -1
    for _ in range(m.still_in - 2):
        if s.last != s.following and (s.middle < 0 or m.sizes[s.last] < m.sizes[s.middle]):
            s.middle = s.last
        s.last = left_of(m, s.last)
        if m.sizes[s.last] < m.sizes[s.leader]:
            s.leader = s.last


def _survey_place(m: Memory, s: Survey, place: int) -> None:
    row, holds, lacks, copies = m.where[place], s.holds[place], s.lacks[place], m.copies
    for kind in range(KINDS):
        total, none = 0.0, 1.0
        for card in range(kind * copies, kind * copies + m.in_game[kind]):
            total += row[card]
            none *= 1 - row[card]
        holds[kind], lacks[kind] = total, none
        if place != m.pile and total > s.most[kind]:
            s.most[kind] = total


def suits(s: Survey, seat: int, ranks: int) -> float:
    """The chance that a rival holds any of the ranks whose bits are set."""
    none, lacks, rank = 1.0, s.lacks[seat], 0
    while ranks:
        if ranks & 1:
            none *= lacks[rank]
        ranks, rank = ranks >> 1, rank + 1
    return 1 - none
