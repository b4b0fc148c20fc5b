"""One seat's memory of a game."""

from array import array

from idoubtit.game import RANKS, Rank, Rules, turns
from idoubtit.game.coding import coded, rank_bits
from idoubtit.game.deck import SUITS
from idoubtit.game.turns import left_of, most_true

RANK_COUNT = len(RANKS)
WILD = RANK_COUNT
"""Where wild cards are counted, whether they are Jokers or Twos."""
KINDS = WILD + 1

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
CALLS_SEVERAL = 15
HOLDS_BACK = 16  # bluffed with no true card although they held one
LIES_LEADING = 17  # as `LIES`, with a free choice of rank
LIES_REPEATING = 18  # as `LIES`, in a rank that they had claimed already
LIES_OF_SEVERAL = 19
REPEATS = 20
ALWAYS_LIES = 21  # not a rate: the log of how much better that explains their reveals than their cards do
USUAL = (
    *(0.5, 0.2, 0.3, 0.3, 0.4, 0.15, 0.4, 0.15),
    *(0.12, 0.05, 0.1, 0.4, 0.06, 0.2, 0.9, 0.2),
    *(0.1, 0.3, 0.5, 0.5, 0.15, 0.0),
)
HABITS = len(USUAL)
BRAZEN = 0.97
"""How often somebody who always lies does so."""


def _numbers(count: int) -> "array[float]":
    return array("d", bytes(8 * count))


class Memory:
    """Places are the seats, then the pile, then the stock with whatever else is out of play."""

    def __init__(self, rules: Rules, players: int, me: int) -> None:
        self.coded = coded(rules)
        self.players = players
        self.me = me
        self.pile = players
        self.stock = players + 1
        deck = rules.deck_for(players)
        self.copies = SUITS * rules.decks_for(players)
        self.kinds = KINDS if deck.wild else RANK_COUNT
        self.slots = self.kinds * self.copies
        self.in_game = [deck.copies[rank] if rank in deck.ranks else 0 for rank in RANKS]
        """How many of each kind of card the deck has, less those discarded."""
        self.in_game.append(deck.copies[deck.wild] if deck.wild else 0)
        self.most = turns.most_cards(self.coded, len(deck.cards))
        self.discards = rules.discard == "fours"
        self.extras = rules.hidden_extras
        after_seven = turns.followers(self.coded, rank_bits(RANKS), Rank.SEVEN - 1)
        down, same, up = (after_seven >> rank - 1 & 1 for rank in (Rank.SIX, Rank.SEVEN, Rank.EIGHT))
        self.direction, self.may_step, self.may_stay = up - down, bool(up and down), bool(same)
        self.draws = rules.passing == "draw"
        self.passes = rules.passing == "free"
        self.face_up = rules.last_play == "face-up"
        self.next_only = rules.callers == "next"
        self.free_after_call = rules.rank_after_call == "any"
        # What follows a call of seat 0, whoever makes it.
        callers = range(1, 2 if self.next_only else players)
        right, wrong = (
            [turns.after_call(self.coded, 0, caller, lie) for caller in callers] for lie in (True, False)
        )
        self.right_caller_plays = right == list(callers) and rules.next_after_call != "left"
        self.true_claimer_plays = all(seat % players == 0 for seat in wrong)
        self.taker_plays = not any(right)
        self.wrong_caller_waits = wrong == [caller + 1 for caller in callers]

        self.sizes = [0] * (players + 2)
        self.seats_in = (1 << players) - 1
        self.still_in = players
        self.hand = [0] * KINDS

        self.in_play = 0
        """A bit for each rank that can still be claimed."""
        self.ring = [0] * RANK_COUNT
        """Those ranks, in order."""
        self.ring_size = 0
        self.spot = [0] * RANK_COUNT
        """Where each rank is in the ring or, if it is not, where the next above it is."""
        self.rota = [0] * RANK_COUNT
        """How far round the ring a player is after each of their turns; then the spots that they miss."""
        self.period = 0
        """The turns after which a player is back at the same rank."""
        find_ring(self)

        self.allowed = 1 if rules.opening == "ace" else self.in_play
        """A bit for each rank that may be claimed next."""
        self.min_count = self.max_count = 0
        """On my turn, the counts that I may claim."""
        self.rank = -self.direction % RANK_COUNT
        """The last rank claimed."""
        self.claims = 0
        self.moves = 0
        self.skips = 0
        """Draws or passes since the last claim."""

        self.claimer = -1
        """Whose claim is open, if any is."""
        self.count = 0
        self.led = False
        """Whether its rank was a free choice."""
        self.my_lie = False
        self.proven = False
        self.doubt = 0.0
        """The chance that the open claim is false."""
        self.held = _numbers(self.copies + 1)
        """The chance that its claimer held none of the rank, one, two and so on."""
        self.kept = _numbers(self.copies + 1)
        """Of each of those, the part in which the claimer laid none of them."""
        self.wild_laid = 0.0
        """How many wild cards it probably has in it."""

        self.shown = [0] * KINDS
        """The cards last turned over."""
        self.in_pile = [0] * KINDS
        self.gone = [0] * KINDS
        self.known = [[0] * KINDS for _ in range(players)]
        """Cards that are surely in a seat's hand or among the `spent` that it has laid on this pile."""
        self.spent = [0] * players
        self.said = [[0] * KINDS for _ in range(players)]
        """What each seat has claimed in this pile."""
        self.told = [[0] * KINDS for _ in range(players)]
        """What each seat has claimed, uncalled, since it last picked up."""
        self.given = [0] * KINDS
        """Cards in my hand that a rival laid or saw shown, and so may know that I have."""
        self.rumour = [[0] * KINDS for _ in range(players)]
        """What each seat would have picked up and kept, if every claim were true."""
        self.where = [_numbers(KINDS * self.copies) for _ in range(players + 2)]
        """For each place, the chance that each card is there. Each kind has `copies` slots together,
        of which those past `in_game` stay empty."""

        self.chances = [_numbers(HABITS) for _ in range(players)]
        self.did = [_numbers(HABITS) for _ in range(players)]

        # Working space.
        self.odds = _numbers(2 * self.copies + 1)
        self.wild_odds = _numbers(self.copies + 1)
        self.order = [0] * self.copies
        self.weights = _numbers(RANK_COUNT)
        self.totals = _numbers(KINDS * self.copies)


def tally(m: Memory, seat: int, habit: int, did: float, chances: float) -> None:
    m.did[seat][habit] += did
    m.chances[seat][habit] += chances


def rate(m: Memory, seat: int, habit: int) -> float:
    """How often `seat` does a thing, starting from what is usual."""
    return (m.did[seat][habit] + 2 * USUAL[habit]) / (m.chances[seat][habit] + 2)


def seats_between(m: Memory, start: int, end: int) -> int:
    """How many turns after `start`'s comes `end`'s."""
    wait, seat = 1, left_of(m, start)
    while seat != end and wait < m.still_in:
        wait, seat = wait + 1, left_of(m, seat)
    return wait


def find_ring(m: Memory) -> None:
    """Work out how the ranks come round, whenever a rank or a player leaves."""
    m.in_play = size = 0
    for rank in range(RANK_COUNT):
        m.spot[rank] = size
        if m.in_game[rank]:
            m.in_play |= 1 << rank
            m.ring[size] = rank
            size += 1
    m.ring_size = size = max(size, 1)
    stride = m.direction * m.still_in if m.direction else 1
    reached = filled = offset = 0
    while not reached >> offset & 1:
        m.rota[filled], reached = offset, reached | 1 << offset
        filled, offset = filled + 1, (offset + stride) % size
    m.period = filled
    for offset in range(size):
        if not reached >> offset & 1:
            m.rota[filled] = offset
            filled += 1


def misses_ranks(m: Memory) -> bool:
    """Whether some ranks never come round to a player."""
    return m.period < m.ring_size


def is_duel(m: Memory) -> bool:
    """Whether only one seat can call a claim, and whoever wins the call leads any rank."""
    return m.right_caller_plays and m.free_after_call and (m.next_only or m.players == 2)


def step(m: Memory, rank: int, by: int) -> int:
    """The rank in play that is `by` above `rank`, which may itself have left."""
    if by == 0:
        return rank
    if by > 0 and not m.in_game[rank]:
        by -= 1
    return m.ring[(m.spot[rank] + by) % m.ring_size]


def ranks_after(m: Memory, rank: int) -> int:
    """A bit for each rank that may follow `rank`."""
    return turns.followers(m.coded, m.in_play, rank) or m.in_play


def distance(m: Memory, one: int, other: int) -> int:
    gap = abs(m.spot[one] - m.spot[other])
    return min(gap, m.ring_size - gap)


def cards_in_game(m: Memory) -> int:
    total = 0
    for kind in range(m.kinds):
        total += m.in_game[kind]
    return total


def true_at_most(m: Memory, rank: int) -> int:
    """The largest claim of `rank` that could ever be true now."""
    return most_true(m.coded, m.in_game[rank], m.in_game[WILD])


def could_hold(m: Memory, claimer: int, rank: int) -> int:
    """The most cards that count as `rank` which `claimer` can have, by what I can prove."""
    real = m.in_game[rank] - accounted_for(m, claimer, rank)
    return most_true(m.coded, real, m.in_game[WILD] - accounted_for(m, claimer, WILD))


def accounted_for(m: Memory, claimer: int, rank: int) -> int:
    """Cards of `rank` that `claimer` provably does not hold."""
    count = m.hand[rank] + m.in_pile[rank] + m.gone[rank]
    for seat in range(m.players):
        if seat != claimer and seat != m.me:
            count += m.known[seat][rank]
    return count
