"""Guessing where each card is. Cards are treated as independent, which is wrong but cheap and close."""

from idoubtit.bots.reasoning.memory import (
    BLUFFS_BIG,
    HOLDS_BACK,
    PADS,
    RANK_COUNT,
    WILD,
    Memory,
    rate,
    true_at_most,
)
from idoubtit.game.turns import most_true

_TINY = 1e-9


def expected(m: Memory, place: int, rank: int) -> float:
    total, row = 0.0, m.where[place]
    for card in range(rank * m.copies, (rank + 1) * m.copies):
        total += row[card]
    return total


def lacks(m: Memory, place: int, ranks: int) -> float:
    """The chance that a place holds none of the ranks whose bits are set."""
    chance, row = 1.0, m.where[place]
    for rank in range(RANK_COUNT):
        if ranks >> rank & 1:
            for card in range(rank * m.copies, (rank + 1) * m.copies):
                chance *= 1 - row[card]
    return chance


def count_odds(m: Memory, place: int, rank: int) -> None:
    """Fill `m.odds` with the chance that a place holds none of a rank, one, two and so on."""
    for count in range(m.copies + m.in_game[WILD] + 1):
        m.odds[count] = 0.0
    m.odds[0] = 1.0
    count_too(m, place, rank, 0)


def count_too(m: Memory, place: int, rank: int, top: int) -> None:
    """Count another kind of card into `m.odds`, which so far go up to `top`."""
    odds, row = m.odds, m.where[place]
    for card in range(rank * m.copies, (rank + 1) * m.copies):
        chance = row[card]
        if chance > _TINY:
            top += 1
            for count in range(top, 0, -1):
                odds[count] += chance * (odds[count - 1] - odds[count])
            odds[0] *= 1 - chance


def weigh_claim(m: Memory, seat: int, rank: int, count: int) -> float:
    """The chance that a claim is false, by Bayes' rule. Fills `m.held` and `m.kept`.

    No play is ruled out: whatever the claimer holds, they may have laid all of it, some or none.
    """
    pads, big, holds_back = rate(m, seat, PADS), rate(m, seat, BLUFFS_BIG), rate(m, seat, HOLDS_BACK)
    # Somebody with another rank to choose, or leave to pass, seldom needs to bluff.
    forced = 0.08 + 0.92 * lacks(m, seat, m.allowed & ~(1 << rank))
    if m.allowed != 1 << rank:
        forced *= 0.3 if m.allowed == m.in_play else 0.7
    if m.passes or m.draws:
        forced *= 0.5
    forced += 0.3 * holds_back * (1 - forced)
    _weigh_wild_cards(m, seat)
    count_odds(m, seat, rank)
    false, total, wild_laid = 0.0, _TINY, 0.0
    most = min(m.sizes[seat], most_true(m.coded, m.in_game[rank], 0))
    for held in range(m.copies + 1):
        if held == 0:
            likely = forced * (1 - big if count == 1 else big * 0.55 ** (count - 1))
        elif held < count:
            likely = pads * 0.7 * (0.2 + 0.7 * pads) ** (count - held - 1)
        else:
            likely = 1.0 if count == m.most else 1 - pads if held == count else 0.05 + holds_back
        prior = m.odds[held] + 0.002 if held <= most else 0.0
        short, made_up = count - held, 0.0
        if 0 < short <= m.in_game[WILD]:
            # Wild cards are mostly spent one at a time in place of a bluff, or all at once to go out.
            spends = 1.0 if count >= m.sizes[seat] else (0.25 if held else 0.7 * forced) * 0.2 ** (short - 1)
            made_up = prior * m.wild_odds[short] * spends
            likely *= 1 - 0.7 * m.wild_odds[short]
        m.kept[held] = prior * likely
        if held:
            m.kept[held] = prior * holds_back * (0.6 if held == count else 0.3 if held > count else 0.1)
            likely *= 1 - holds_back
            false += m.kept[held]
        m.held[held] = prior * likely + made_up + (m.kept[held] if held else 0.0)
        total += m.held[held]
        wild_laid += made_up * short
        if held < count:
            false += prior * likely
    for held in range(m.copies + 1):
        m.held[held] /= total
        m.kept[held] /= total
    m.wild_laid = wild_laid / total
    doubt = 1.0 if count > true_at_most(m, rank) else false / total
    return doubt + (1 - doubt) * pads if m.extras else doubt


def _weigh_wild_cards(m: Memory, seat: int) -> None:
    """Fill `m.wild_odds` with the chance that `seat` holds at least one wild card, two and so on."""
    if m.in_game[WILD]:
        count_odds(m, seat, WILD)
        at_least = 0.0
        for count in range(m.in_game[WILD], 0, -1):
            at_least += m.odds[count]
            m.wild_odds[count] = min(at_least + 0.002, 1.0)


def line_up(m: Memory, place: int, rank: int) -> None:
    """Fill `m.order` with a rank's copies, the likeliest to be at `place` first."""
    row, mine, order = m.where[place], m.where[m.me], m.order
    shun = 0.0 if place == m.me else 1e-6
    for done in range(m.in_game[rank]):
        card, at = rank * m.copies + done, done
        key = row[card] - shun * mine[card]
        while at and row[order[at - 1]] - shun * mine[order[at - 1]] < key - _TINY:
            order[at] = order[at - 1]
            at -= 1
        order[at] = card


def put(m: Memory, card: int, place: int, chance: float) -> None:
    """Set the chance that a card is at `place`; the other places share the rest as they did."""
    rest = 1 - m.where[place][card]
    if rest < 1e-6 and chance < 1 - 1e-6:
        # I was sure and wrong, so it could be anywhere that I cannot see.
        rest = _TINY
        for other in range(m.players + 2):
            hidden = other != place and other != m.me
            m.where[other][card] = max(m.sizes[other], 0) + 0.01 if hidden else 0.0
            rest += m.where[other][card]
    scale = (1 - chance) / max(rest, _TINY)
    for other in range(m.players + 2):
        m.where[other][card] *= scale
    m.where[place][card] = chance


def pin(m: Memory, place: int, rank: int, count: int, others: float) -> None:
    """`count` of a rank are at `place`. The chance that any more are is scaled by `others`."""
    line_up(m, place, rank)
    for index in range(m.in_game[rank]):
        card = m.order[index]
        chance = 1.0 if index < count else m.where[place][card] * others
        if chance != m.where[place][card]:
            put(m, card, place, chance)


def discount(m: Memory, place: int, rank: int, ratio: float) -> None:
    """Scale the odds that each card of a rank is at `place`. What I am sure of stays sure."""
    for card in range(rank * m.copies, rank * m.copies + m.in_game[rank]):
        chance = m.where[place][card]
        if _TINY < chance < 1 - 1e-6:
            put(m, card, place, chance * ratio / (1 - chance + chance * ratio))


def carry(m: Memory, source: int, target: int, rank: int, count: int) -> None:
    """`count` of a rank were at `source` and have gone to `target`."""
    line_up(m, source, rank)
    for index in range(min(count, m.in_game[rank])):
        put(m, m.order[index], target, 1.0)


def take_out(m: Memory, place: int, rank: int, count: int) -> None:
    """`count` of a rank were at `place` and have left the game. The others close up into the first slots."""
    line_up(m, place, rank)
    staying = max(m.in_game[rank] - count, 0)
    for other in range(m.players + 2):
        row = m.where[other]
        for index in range(staying):
            m.totals[index] = row[m.order[count + index]]
        for index in range(m.copies):
            row[rank * m.copies + index] = m.totals[index] if index < staying else 0.0
    m.in_game[rank] = staying


def pour(m: Memory, source: int, target: int, share: float) -> None:
    """A share of the cards at `source`, nobody knows which, have gone to `target`."""
    out, into = m.where[source], m.where[target]
    for card in range(m.slots):
        moved = out[card] * share
        out[card] -= moved
        into[card] += moved


def held_back(m: Memory) -> float:
    """The chance that the claimer holds cards of the rank, and laid none of them."""
    chance = 0.0
    for held in range(1, m.copies + 1):
        chance += m.kept[held]
    return chance


def lay_unseen(m: Memory, seat: int) -> None:
    """Move to the pile what `seat` probably laid for the claim that `m.held` describes."""
    rank, at_least, strays = m.rank, 1.0, m.count - m.wild_laid
    kept = held_back(m) + m.kept[0]
    if m.wild_laid > 0:
        _lay_share(m, seat, WILD, min(m.wild_laid / (expected(m, seat, WILD) + _TINY), 0.95))
    line_up(m, seat, rank)
    for index in range(m.in_game[rank]):
        card = m.order[index]
        at_least = max(at_least - m.held[index], 0.0)
        kept = min(max(kept - m.kept[index], 0.0), at_least)
        if m.where[m.me][card] > 1 - 1e-6 and seat != m.me:
            continue
        put(m, card, seat, at_least)
        if index < m.count:
            m.where[seat][card] = kept
            m.where[m.pile][card] += at_least - kept
            strays -= at_least - kept
    if strays > 0.01:
        _lay_strays(m, seat, strays)


def _lay_strays(m: Memory, seat: int, strays: float) -> None:
    total, weight = _TINY, 1.0
    for turn in range(1, m.ring_size):
        # Where ranks run one way, players shed the cards that they will need last.
        rank = m.ring[(m.spot[m.rank] + m.rota[turn]) % m.ring_size]
        weight *= 1.3 if m.direction else 1.0
        m.weights[rank] = weight
        total += weight * expected(m, seat, rank)
    for rank in range(RANK_COUNT):
        if rank != m.rank and m.in_game[rank]:
            _lay_share(m, seat, rank, min(strays * m.weights[rank] / total, 0.9))


def _lay_share(m: Memory, seat: int, rank: int, share: float) -> None:
    hand, pile = m.where[seat], m.where[m.pile]
    for card in range(rank * m.copies, (rank + 1) * m.copies):
        pile[card] += hand[card] * share
        hand[card] *= 1 - share


def balance(m: Memory) -> None:
    """One step towards each place holding as many cards as it does, and each card being somewhere."""
    cards, totals = m.slots, m.totals
    for card in range(cards):
        totals[card] = 0.0
    for place in range(m.players + 2):
        row, sure, unsure = m.where[place], 0.0, 0.0
        for card in range(cards):
            if row[card] > 0.98:
                sure += row[card]
            else:
                unsure += row[card]
        if sure + unsure > 0:
            scale = min(max((m.sizes[place] - sure) / (unsure + 1e-6), 0.2), 3.0)
            for card in range(cards):
                row[card] *= scale
                totals[card] += row[card]
    for card in range(cards):
        totals[card] = 1 / max(totals[card], _TINY)
    for place in range(m.players + 2):
        row = m.where[place]
        for card in range(cards):
            row[card] *= totals[card]
