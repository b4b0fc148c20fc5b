"""One seat's memory of a game."""

from array import array

from idoubtit.game import Rules

ALL_RANKS = (1 << 13) - 1

# Habits. Each is a rate: how often a player did a thing, out of the chances they had.
LIES = 0  # a claim that was turned over was false
PADS = 1  # strays went down with true cards
BLUFFS_BIG = 2  # a bluff with no true card was of several cards
FALSE_CARDS = 3  # a claimed card was missing from a pile that I took
CLAIMS_SEVERAL = 4
CLAIMS_MANY = 5
LOOKS_FALSE = 6
SKIPS = 7  # drew or passed
CALLS = 8
CALLS_SINGLES = 9
CALLS_BIG_PILES = 10
CALLS_WRONGLY = 11
CALLS_MY_TRUTHS = 12
CALLS_MY_LIES = 13
CALLS_LAST_PLAYS = 14
USUAL = (0.5, 0.2, 0.3, 0.3, 0.4, 0.15, 0.4, 0.15, 0.12, 0.05, 0.1, 0.4, 0.06, 0.2, 0.9)
HABITS = len(USUAL)


def _numbers(count: int) -> "array[float]":
    return array("d", bytes(8 * count))


class Memory:
    """Places are the seats, then the pile, then the stock with whatever else is out of play."""

    def __init__(self, rules: Rules, players: int, me: int) -> None:
        self.players = players
        self.me = me
        self.pile = players
        self.stock = players + 1
        self.copies = 4 * rules.decks_for(players)
        self.most = 13 * self.copies if rules.max_cards == "any" else min(rules.max_cards, 13 * self.copies)
        self.extras = rules.hidden_extras
        self.direction = {"up": 1, "down": -1}.get(rules.order, 0)
        self.may_step = rules.order.startswith("up-down")
        self.may_stay = rules.order.endswith("same")
        self.draws = rules.passing == "draw"
        self.passes = rules.passing == "free"
        self.face_up = rules.last_play == "face-up"
        self.next_only = rules.callers == "next"
        self.free_after_call = rules.rank_after_call == "any"
        self.right_caller_plays = rules.next_after_call in ("caller-if-right", "winner")

        self.sizes = [0] * (players + 2)
        self.out = [0] * players
        self.still_in = players
        self.hand = [0] * 13
        self.allowed = 1 if rules.opening == "ace" else ALL_RANKS
        """A bit for each rank that may be claimed next."""
        self.rank = -self.direction % 13
        """The last rank claimed."""
        self.claims = 0
        self.skips = 0
        """Draws or passes since the last claim."""

        self.claimer = -1
        """Whose claim is open, if any is."""
        self.count = 0
        self.my_lie = False
        self.proven = False
        self.doubt = 0.0
        """The chance that the open claim is false."""
        self.held = _numbers(self.copies + 1)
        """The chance that its claimer held none of the rank, one, two and so on."""

        self.in_pile = [0] * 13
        self.gone = [0] * 13
        self.known = [[0] * 13 for _ in range(players)]
        """Cards that are surely in a seat's hand or among the `spent` that it has laid on this pile."""
        self.spent = [0] * players
        self.said = [[0] * 13 for _ in range(players)]
        """What each seat has claimed in this pile."""
        self.rumour = [[0] * 13 for _ in range(players)]
        """What each seat would have picked up and kept, if every claim were true."""
        self.where = [_numbers(13 * self.copies) for _ in range(players + 2)]
        """For each place, the chance that each card is there. A rank's copies stand together."""

        self.chances = [_numbers(HABITS) for _ in range(players)]
        self.did = [_numbers(HABITS) for _ in range(players)]

        # Working space.
        self.odds = _numbers(self.copies + 1)
        self.order = [0] * self.copies
        self.weights = _numbers(13)
        self.totals = _numbers(13 * self.copies)


def tally(m: Memory, seat: int, habit: int, did: float, chances: float) -> None:
    m.did[seat][habit] += did
    m.chances[seat][habit] += chances


def rate(m: Memory, seat: int, habit: int) -> float:
    """How often `seat` does a thing, starting from what is usual."""
    return (m.did[seat][habit] + 2 * USUAL[habit]) / (m.chances[seat][habit] + 2)


def left_of(m: Memory, seat: int) -> int:
    for _ in range(m.players):
        seat = seat + 1 if seat + 1 < m.players else 0
        if not m.out[seat]:
            break
    return seat


def seats_between(m: Memory, start: int, end: int) -> int:
    """How many turns after `start`'s comes `end`'s."""
    turns, seat = 1, left_of(m, start)
    while seat != end and turns < m.still_in:
        turns, seat = turns + 1, left_of(m, seat)
    return turns


def followers(m: Memory, rank: int) -> int:
    """A bit for each rank that may follow `rank`."""
    if m.direction:
        return 1 << (rank + m.direction) % 13
    steps = 1 << (rank + 1) % 13 | 1 << (rank + 12) % 13
    return (steps if m.may_step else 0) | (1 << rank if m.may_stay else 0)


def distance(one: int, other: int) -> int:
    gap = abs(one - other)
    return min(gap, 13 - gap)


def accounted_for(m: Memory, claimer: int, rank: int) -> int:
    """Cards of `rank` that `claimer` provably does not hold."""
    count = m.hand[rank] + m.in_pile[rank] + m.gone[rank]
    for seat in range(m.players):
        if seat != claimer and seat != m.me:
            count += m.known[seat][rank]
    return count
