"""What each thing that happens at the table does to a memory."""

from collections.abc import Sequence

from idoubtit.bots.mind import memory as habit
from idoubtit.bots.mind.beliefs import balance, carry, lay_unseen, pin, pour, weigh_claim
from idoubtit.bots.mind.memory import ALL_RANKS, Memory, accounted_for, followers, left_of, tally


def see_deal(m: Memory) -> None:
    """Begin from `m.sizes`, knowing no card."""
    for place in range(m.players + 2):
        for card in range(13 * m.copies):
            m.where[place][card] = max(m.sizes[place], 0) / (13 * m.copies)


def see_hand(m: Memory, cards: Sequence[int], whole: bool) -> None:
    for rank in range(13):
        m.hand[rank] = cards[rank]
        pin(m, m.me, rank, cards[rank], 0.0 if whole else 1.0)
    balance(m)


def see_starter(m: Memory, rank: int) -> None:
    carry(m, m.stock, m.pile, rank, 1)
    m.sizes[m.stock] -= 1
    m.sizes[m.pile] += 1
    m.in_pile[rank] += 1
    m.rank, m.allowed = rank, followers(m, rank)


def see_claim(m: Memory, seat: int, rank: int, count: int) -> None:
    """A claim whose cards I did not see. They stay in the hand, in my mind, until it is settled."""
    m.doubt = weigh_claim(m, seat, rank, count)
    m.proven = seat != m.me and count + accounted_for(m, seat, rank) > m.copies
    if m.proven:
        m.doubt = 1.0
    m.spent[seat] += count + m.extras
    _open(m, seat, rank, count)


def see_my_claim(m: Memory, rank: int, count: int, cards: Sequence[int]) -> None:
    laid = 0
    for each in range(13):
        if cards[each]:
            carry(m, m.me, m.pile, each, cards[each])
            m.hand[each] = max(m.hand[each] - cards[each], 0)
            m.in_pile[each] += cards[each]
            laid += cards[each]
    m.my_lie = not laid == count == cards[rank]
    m.doubt, m.proven = 0.4, False
    _open(m, m.me, rank, count)


def _open(m: Memory, seat: int, rank: int, count: int) -> None:
    m.claimer, m.rank, m.count = seat, rank, count
    m.allowed = followers(m, rank)
    m.sizes[seat] -= count
    m.sizes[m.pile] += count
    m.said[seat][rank] += count
    m.claims += 1
    m.skips = 0
    tally(m, seat, habit.CLAIMS_SEVERAL, 1.0 * (count > 1), 1.0)
    tally(m, seat, habit.CLAIMS_MANY, 1.0 * (4 * count >= 3 * m.copies), 1.0)
    tally(m, seat, habit.LOOKS_FALSE, m.doubt, 1.0)
    tally(m, seat, habit.SKIPS, 0.0, 1.0)


def see_answers(m: Memory, caller: int) -> None:
    """Seats are asked from the claimer's left, so those before `caller` (-1 for nobody) let it go."""
    seat = m.claimer
    for _ in range(1 if m.next_only else m.still_in - 1):
        seat = left_of(m, seat)
        called = 1.0 * (seat == caller)
        if m.sizes[m.claimer] <= 0:
            tally(m, seat, habit.CALLS_LAST_PLAYS, called, 1.0)
        else:
            tally(m, seat, habit.CALLS, called, 1.0)
            if m.count == 1:
                tally(m, seat, habit.CALLS_SINGLES, called, 1.0)
            if m.sizes[m.pile] >= 10:
                tally(m, seat, habit.CALLS_BIG_PILES, called, 1.0)
            if m.claimer == m.me:
                tally(m, seat, habit.CALLS_MY_LIES if m.my_lie else habit.CALLS_MY_TRUTHS, called, 1.0)
        if called:
            break


def see_stand(m: Memory, unseen: bool) -> None:
    """The open claim was not turned over. `unseen` is false if I know the cards, having laid them."""
    seat = m.claimer
    if unseen:
        padded = 0.0
        for held in range(1, min(m.count, m.copies + 1)):
            padded += m.held[held]
        tally(m, seat, habit.PADS, padded, 1 - m.held[0])
        tally(m, seat, habit.BLUFFS_BIG, m.held[0] * (m.count > 1), m.held[0])
        lay_unseen(m, seat)
        balance(m)
    m.rumour[seat][m.rank] = 0
    m.claimer = -1


def see_verdict(m: Memory, caller: int, lie: bool) -> None:
    tally(m, m.claimer, habit.LIES, 1.0 * lie, 1.0)
    if caller >= 0 and m.sizes[m.claimer] > 0:
        tally(m, caller, habit.CALLS_WRONGLY, 1.0 - lie, 1.0)


def see_shown(m: Memory, cards: Sequence[int], unseen: bool) -> None:
    """The open claim's cards are turned over."""
    seat, true, laid = m.claimer, cards[m.rank], 0
    m.said[seat][m.rank] -= m.count
    m.rumour[seat][m.rank] = 0
    for rank in range(13):
        laid += cards[rank]
        m.said[seat][rank] += cards[rank]
        if cards[rank] and unseen:
            carry(m, seat, m.pile, rank, cards[rank])
            m.in_pile[rank] += cards[rank]
            m.known[seat][rank] = max(m.known[seat][rank] - cards[rank], 0)
    if true:
        tally(m, seat, habit.PADS, 1.0 * (laid > true), 1.0)
    else:
        tally(m, seat, habit.BLUFFS_BIG, 1.0 * (laid > 1), 1.0)
    if unseen:
        m.spent[seat] -= m.count + m.extras
        if true < m.most and seat != m.me:
            # Few players keep back a card that they could have played truthfully.
            pin(m, seat, m.rank, 0, 0.15)
    m.claimer = -1


def see_my_pile(m: Memory, cards: Sequence[int]) -> None:
    """I pick up these cards, and so can check the claims that were made for them."""
    for rank in range(13):
        pin(m, m.pile, rank, cards[rank], 0.0)
        m.hand[rank] += cards[rank]
        unseen, said = max(cards[rank] - m.in_pile[rank], 0), 0
        for seat in range(m.players):
            if seat != m.me:
                said += m.said[seat][rank]
                m.known[seat][rank] = max(m.known[seat][rank] - min(m.spent[seat], unseen), 0)
        missing = max(said - cards[rank], 0) / max(said, 1)
        for seat in range(m.players):
            if seat != m.me:
                tally(m, seat, habit.FALSE_CARDS, missing * m.said[seat][rank], 1.0 * m.said[seat][rank])
    for seat in range(m.players):
        m.spent[seat] = 0


def see_take(m: Memory, taker: int) -> None:
    m.spent[taker] = 0
    for rank in range(13):
        m.known[taker][rank] += m.in_pile[rank]
        for seat in range(m.players):
            m.rumour[taker][rank] += m.said[seat][rank]
        m.rumour[taker][rank] = min(m.rumour[taker][rank], m.copies)
    _clear_pile(m, taker, 0)
    if m.free_after_call:
        m.allowed = ALL_RANKS


def see_set_aside(m: Memory) -> None:
    for rank in range(13):
        m.gone[rank] += m.in_pile[rank]
    _clear_pile(m, m.stock, 0)
    m.allowed, m.skips = ALL_RANKS, 0


def see_reshuffle(m: Memory) -> None:
    _clear_pile(m, m.stock, m.count)


def _clear_pile(m: Memory, target: int, staying: int) -> None:
    leaving = max(m.sizes[m.pile] - staying, 0)
    pour(m, m.pile, target, leaving / max(m.sizes[m.pile], 1))
    m.sizes[target] += leaving
    m.sizes[m.pile] = staying
    for rank in range(13):
        m.in_pile[rank] = 0
    for seat in range(m.players):
        for rank in range(13):
            m.known[seat][rank] = max(m.known[seat][rank] - m.spent[seat], 0)
            m.said[seat][rank] = 0
        m.spent[seat] = 0
    balance(m)


def see_pass(m: Memory, seat: int) -> None:
    tally(m, seat, habit.SKIPS, 1.0, 1.0)
    m.skips += 1
    if seat != m.me and m.allowed != ALL_RANKS:
        for rank in range(13):
            if m.allowed >> rank & 1:
                pin(m, seat, rank, 0, 0.25)
        balance(m)


def see_draw(m: Memory, seat: int, rank: int) -> None:
    """`rank` is -1 for a card that I did not see."""
    see_pass(m, seat)
    if rank < 0:
        pour(m, m.stock, seat, 1 / max(m.sizes[m.stock], 1))
    else:
        carry(m, m.stock, seat, rank, 1)
        m.hand[rank] += 1
    m.sizes[m.stock] -= 1
    m.sizes[seat] += 1


def see_out(m: Memory, seat: int) -> None:
    m.out[seat] = 1
    m.still_in -= 1
