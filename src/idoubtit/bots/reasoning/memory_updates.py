"""What each thing that happens at the table does to a memory."""

from collections.abc import Sequence
from math import log

from idoubtit.bots.reasoning import memory as habit
from idoubtit.bots.reasoning.beliefs import (
    balance,
    carry,
    discount,
    held_back,
    lay_unseen,
    pin,
    pour,
    take_out,
    weigh_claim,
)
from idoubtit.bots.reasoning.memory import (
    RANK_COUNT,
    WILD,
    Memory,
    cards_in_game,
    could_hold,
    find_ring,
    ranks_after,
    rate,
    step,
    tally,
)
from idoubtit.game.turns import from_here, left_of

DISCARDS = -1
"""The target of cards that leave the game in sight of all."""


def see_deal(m: Memory) -> None:
    """Begin from `m.sizes`, knowing no card."""
    total = max(cards_in_game(m), 1)
    for place in range(m.players + 2):
        for card in range(m.slots):
            real = card % m.copies < m.in_game[card // m.copies]
            m.where[place][card] = max(m.sizes[place], 0) / total if real else 0.0


def see_hand(m: Memory, cards: Sequence[int], whole: bool) -> None:
    for rank in range(m.kinds):
        m.hand[rank] = cards[rank]
        pin(m, m.me, rank, cards[rank], 0.0 if whole else 1.0)
    balance(m)


def see_cards_move(m: Memory, source: int, target: int, kind: int, count: int) -> None:
    """I see `count` cards of one kind go from place to place."""
    m.sizes[source] -= count
    if source == m.me:
        m.hand[kind] = max(m.hand[kind] - count, 0)
    if source < m.players:
        m.known[source][kind] = max(m.known[source][kind] - count, 0)
        m.rumour[source][kind] = max(m.rumour[source][kind] - count, 0)
    elif source == m.pile:
        m.in_pile[kind] = max(m.in_pile[kind] - count, 0)
    if target == DISCARDS:
        _leave_game(m, source, kind, count)
        return
    carry(m, source, target, kind, count)
    m.sizes[target] += count
    if target == m.me:
        m.hand[kind] += count
    elif target == m.pile:
        m.in_pile[kind] += count


def _leave_game(m: Memory, source: int, kind: int, count: int) -> None:
    free_choice = m.allowed == m.in_play
    take_out(m, source, kind, count)
    balance(m)
    find_ring(m)
    if free_choice:
        m.allowed = m.in_play
    elif m.claims or m.sizes[m.pile]:
        m.allowed = ranks_after(m, m.rank)
    else:
        # The opening Aces pass to the lowest rank that is left.
        m.allowed, m.rank = from_here(m.in_play, 0), step(m, m.ring[0], -m.direction)


def see_hidden_move(m: Memory, source: int, target: int, count: int) -> None:
    """`count` cards that I do not see go from place to place."""
    pour(m, source, target, min(count / max(m.sizes[source], 1), 1.0))
    m.sizes[source] -= count
    m.sizes[target] += count
    for kind in range(m.kinds):
        if source < m.players:
            m.known[source][kind] = max(m.known[source][kind] - count, 0)
        elif source == m.pile:
            m.in_pile[kind] = max(m.in_pile[kind] - count, 0)


def see_starter(m: Memory, kind: int) -> None:
    """The starter, which is on the pile by now, sets the rank."""
    if kind != WILD:
        m.rank, m.allowed = kind, ranks_after(m, kind)


def see_claim(m: Memory, seat: int, rank: int, count: int) -> None:
    """A claim whose cards I did not see. They stay in the hand, in my memory, until it is settled."""
    m.doubt = weigh_claim(m, seat, rank, count)
    m.proven = seat != m.me and count > could_hold(m, seat, rank)
    if m.proven:
        m.doubt = 1.0
    m.spent[seat] += count + m.extras
    _open(m, seat, rank, count)


def see_my_claim(m: Memory, rank: int, count: int, cards: Sequence[int]) -> None:
    laid = 0
    for each in range(m.kinds):
        if cards[each]:
            carry(m, m.me, m.pile, each, cards[each])
            m.hand[each] = max(m.hand[each] - cards[each], 0)
            m.given[each] = min(m.given[each], m.hand[each])
            m.in_pile[each] += cards[each]
            laid += cards[each]
    m.my_lie = not laid == count == _true_among(m, cards, rank)
    m.doubt, m.proven = 0.4, False
    _open(m, m.me, rank, count)


def _true_among(m: Memory, cards: Sequence[int], rank: int) -> int:
    return cards[rank] + (cards[WILD] if m.in_game[WILD] else 0)


def _open(m: Memory, seat: int, rank: int, count: int) -> None:
    m.claimer, m.rank, m.count, m.led = seat, rank, count, m.allowed == m.in_play
    m.allowed = ranks_after(m, rank)
    m.sizes[seat] -= count
    m.sizes[m.pile] += count
    m.said[seat][rank] += count
    m.claims += 1
    m.moves += 1
    m.skips = 0
    tally(m, seat, habit.CLAIMS_SEVERAL, 1.0 * (count > 1), 1.0)
    tally(m, seat, habit.CLAIMS_MANY, 1.0 * (4 * count >= 3 * m.copies), 1.0)
    tally(m, seat, habit.LOOKS_FALSE, m.doubt, 1.0)
    tally(m, seat, habit.SKIPS, 0.0, 1.0)
    tally(m, seat, habit.REPEATS, 1.0 * (m.told[seat][rank] > 0), 1.0)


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
            tally(m, seat, habit.CALLS_SINGLES if m.count == 1 else habit.CALLS_SEVERAL, called, 1.0)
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
            padded += m.held[held] - m.kept[held]
        # What wild cards may have made up was neither padding nor a bluff.
        bluffed = min(m.held[0], m.doubt) if m.wild_laid else m.held[0]
        tally(m, seat, habit.PADS, padded, 1 - bluffed)
        tally(m, seat, habit.BLUFFS_BIG, bluffed * (m.count > 1), bluffed)
        lay_unseen(m, seat)
        balance(m)
    m.rumour[seat][m.rank] = 0
    m.told[seat][m.rank] += m.count
    m.claimer = -1


def see_verdict(m: Memory, caller: int, lie: bool) -> None:
    tally(m, m.claimer, habit.LIES, 1.0 * lie, 1.0)
    if m.led:
        tally(m, m.claimer, habit.LIES_LEADING, 1.0 * lie, 1.0)
    if m.told[m.claimer][m.rank]:
        tally(m, m.claimer, habit.LIES_REPEATING, 1.0 * lie, 1.0)
    if m.count > 1:
        tally(m, m.claimer, habit.LIES_OF_SEVERAL, 1.0 * lie, 1.0)
    if m.sizes[m.claimer] > 0:
        doubt = min(max(m.doubt, 0.1), 0.9)
        fit = habit.BRAZEN / doubt if lie else (1 - habit.BRAZEN) / (1 - doubt)
        tally(m, m.claimer, habit.ALWAYS_LIES, log(fit), 1.0)
    if caller >= 0 and m.sizes[m.claimer] > 0:
        tally(m, caller, habit.CALLS_WRONGLY, 1.0 - lie, 1.0)


def see_shown(m: Memory, cards: Sequence[int], unseen: bool) -> None:
    """The open claim's cards are turned over."""
    seat, true, laid = m.claimer, _true_among(m, cards, m.rank), 0
    m.said[seat][m.rank] -= m.count
    m.rumour[seat][m.rank] = 0
    for rank in range(m.kinds):
        laid += cards[rank]
        m.said[seat][rank] += cards[rank]
        m.shown[rank] = cards[rank]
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
        _see_what_was_kept(m, true)
    m.claimer = -1


def _see_what_was_kept(m: Memory, true: int) -> None:
    """Most players lay what true cards they have, but how often this one does is learned."""
    seat = m.claimer
    if true:
        # Being true now, a rank that they claimed before was probably held back then.
        tally(m, seat, habit.HOLDS_BACK, 0.7 * (m.told[seat][m.rank] > 0), 1.0)
    else:
        decoy = held_back(m) / (held_back(m) + m.kept[0] + 1e-9)
        tally(m, seat, habit.HOLDS_BACK, decoy, decoy)
    if true < m.most and seat != m.me:
        discount(m, seat, m.rank, 0.05 + rate(m, seat, habit.HOLDS_BACK))


def see_my_pile(m: Memory, cards: Sequence[int]) -> None:
    """I pick up these cards, and so can check the claims that were made for them."""
    for rank in range(m.kinds):
        pin(m, m.pile, rank, cards[rank], 0.0)
        unseen, said = max(cards[rank] - m.in_pile[rank], 0), 0
        m.given[rank] = min(m.given[rank], m.hand[rank]) + max(unseen, min(m.shown[rank], cards[rank]))
        m.hand[rank] += cards[rank]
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
    for rank in range(m.kinds):
        m.known[taker][rank] += m.in_pile[rank]
        m.told[taker][rank] = 0
        for seat in range(m.players):
            m.rumour[taker][rank] += m.said[seat][rank]
        m.rumour[taker][rank] = min(m.rumour[taker][rank], m.copies)
    _clear_pile(m, taker, 0)
    if m.free_after_call:
        m.allowed = m.in_play


def see_set_aside(m: Memory) -> None:
    for rank in range(m.kinds):
        m.gone[rank] += m.in_pile[rank]
    _clear_pile(m, m.stock, 0)
    m.allowed, m.skips = m.in_play, 0


def see_reshuffle(m: Memory) -> None:
    _clear_pile(m, m.stock, m.count)


def _clear_pile(m: Memory, target: int, staying: int) -> None:
    leaving = max(m.sizes[m.pile] - staying, 0)
    pour(m, m.pile, target, leaving / max(m.sizes[m.pile], 1))
    m.sizes[target] += leaving
    m.sizes[m.pile] = staying
    for rank in range(m.kinds):
        m.in_pile[rank] = 0
    for seat in range(m.players):
        for rank in range(m.kinds):
            m.known[seat][rank] = max(m.known[seat][rank] - m.spent[seat], 0)
            m.said[seat][rank] = 0
        m.spent[seat] = 0
    balance(m)


def see_pass(m: Memory, seat: int) -> None:
    tally(m, seat, habit.SKIPS, 1.0, 1.0)
    m.skips += 1
    m.moves += 1
    if seat != m.me and m.allowed != m.in_play:
        for rank in range(RANK_COUNT):
            if m.allowed >> rank & 1:
                discount(m, seat, rank, 0.2 + 0.8 * rate(m, seat, habit.HOLDS_BACK))
        balance(m)


def see_out(m: Memory, seat: int, out: bool) -> None:
    """A player goes out or, where a count at a real table finds cards, comes back in."""
    if m.seats_in >> seat & 1 == out:
        m.seats_in ^= 1 << seat
        m.still_in += -1 if out else 1
    find_ring(m)
