"""Whole games in compiled code, keeping what the learner saw and did."""

from math import exp
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from idoubtit.bots.network import CALL, CONTEXT, Floats, Network
from idoubtit.bots.reasoning import memory_updates
from idoubtit.bots.reasoning.features import describe_option, describe_position
from idoubtit.bots.reasoning.judgement import best_option, worth_calling
from idoubtit.bots.reasoning.memory import RANK_COUNT, Memory, seats_between
from idoubtit.bots.reasoning.plans import MAX_OPTIONS, SKIP, Plan, assess, list_options
from idoubtit.lab import sim
from idoubtit.lab.sim import Counts, Table, compiled
from idoubtit.lab.training.compiling import lean
from idoubtit.lab.training.league import LEARNER, SCRIPTED, SHARP, luck, scripted_call, scripted_play

MAX_MOVES = 600
SECRETS = 64
"""Numbers that only the critic reads: the true hands, and who the rivals really are."""


class Batch(NamedTuple):
    """A row for each of the learner's decisions, or for each option of those that were plays."""

    used: NDArray[np.int64]
    """How many decisions and how many options are filled in."""
    position: Floats
    secrets: Floats
    first: Floats
    second: Floats
    heads: Floats
    options: NDArray[np.int64]
    """How many a decision had: none, for a call."""
    action: NDArray[np.int64]
    seat: NDArray[np.int64]
    following: NDArray[np.int64]
    """The same seat's next decision; after its last, -1 if it lost and -2 if it won."""
    toll: Floats
    """What the decision costs for dragging the game out."""
    option: Floats
    hidden: Floats
    chance: Floats


@lean
def dense(
    x: Floats, weights: Floats, start: Floats, out: Floats, live: NDArray[np.int64], floor: float
) -> None:
    """`out = max(start + x @ weights, floor)`, four rows at a time and skipping the many zeros in `x`."""
    count = 0
    for row in range(len(x)):
        live[count] = row
        count += x[row] != 0
    for column in range(len(out)):
        out[column] = start[column]
    for at in range(0, count - 3, 4):
        a, b, c, d = live[at], live[at + 1], live[at + 2], live[at + 3]
        xa, xb, xc, xd = x[a], x[b], x[c], x[d]
        for k in range(len(out)):
            out[k] += xa * weights[a, k] + xb * weights[b, k] + xc * weights[c, k] + xd * weights[d, k]
    for at in range(count - count % 4, count):
        a, xa = live[at], x[live[at]]
        for k in range(len(out)):
            out[k] += xa * weights[a, k]
    for column in range(len(out)):
        out[column] = max(out[column], np.float32(floor))


@lean
def dot(one: Floats, other: Floats) -> float:
    total = np.float32(0)
    for index in range(len(one)):
        total += one[index] * other[index]
    return float(total)


@lean
def _decide(t: Table, m: Memory, plan: Plan, net: Network, b: Batch, live: NDArray[np.int64]) -> int:
    """Sample the network's choice, working in the batch's next free rows."""
    row, base = b.used[0], b.used[1]
    x: Any = b.position[row]
    x.fill(0)
    describe_position(m, plan, x)
    dense(x, net.first, net.first[-1], b.first[row], live, 0.0)
    dense(b.first[row], net.second, net.second[-1], b.second[row], live, 0.0)
    dense(b.second[row], net.heads, net.heads[-1], b.heads[row], live, -1e9)
    if m.claimer >= 0:
        return int(luck(t) * (1 + exp(-b.heads[row, CALL])) < 1)
    top, total, context = -1e9, 0.0, b.heads[row, CONTEXT:]
    for option in range(plan.options):
        x = b.option[base + option]
        x.fill(0)
        describe_option(m, plan, option, x)
        dense(x, net.option, context, b.hidden[base + option], live, 0.0)
        b.chance[base + option] = dot(b.hidden[base + option], net.score)
        top = max(top, b.chance[base + option])
    for at in range(base, base + plan.options):
        b.chance[at] = exp(max(b.chance[at] - top, -30.0))
        total += b.chance[at]
    chosen, left = 0, luck(t)
    for option in range(plan.options):
        b.chance[base + option] /= total
        if left >= 0:
            chosen = option
        left -= b.chance[base + option]
    return chosen


@lean
def _keep(t: Table, styles: Any, m: Memory, plan: Plan, b: Batch, action: int) -> None:
    row = b.used[0]
    b.options[row] = 0 if m.claimer >= 0 else plan.options
    b.action[row], b.seat[row] = action, m.me
    b.toll[row] = styles[m.me].impatience * min(m.claims / 300, 1.5) ** 3
    b.used[0] += 1
    b.used[1] += b.options[row]
    x = b.secrets[row]
    x.fill(0)
    x[0], x[-1] = m.claimer >= 0 and t.lie, b.toll[row] * 100
    last = m.claimer if m.claimer >= 0 else (m.me - 1) % m.players
    for index in range(min(m.players, 4)):
        seat, at = (m.me + index) % m.players, 1 + 15 * index
        # My own hand is no secret, so the critic is shown it with the pile picked up.
        for rank in range(RANK_COUNT):
            plan.rest[rank] = t.hands[seat, rank] + (0 if index else t.pile[rank])
        assess(m, plan, plan.rest, m.rank, seats_between(m, last, seat))
        x[at], x[at + 1], x[at + 2] = min(plan.cost, 20) / 8, 4 / (2 + plan.cost), plan.turns / 8
        x[at + 3], x[at + 4], x[at + 5] = plan.bluffs / 3, plan.groups / 6, plan.groups == 1
        x[at + 6], x[at + 7] = plan.next_true, seat == m.claimer and t.lie
        style = styles[seat]
        x[at + 8], x[at + 9], x[at + 10] = style.kind >= LEARNER, style.kind == SHARP, style.counts / 3
        x[at + 11], x[at + 12] = style.calls, style.pads
        x[at + RANK_COUNT], x[at + 14] = 1 - style.calls_last, style.calls_big


@lean
def _choose(
    t: Table, styles: Any, m: Memory, plan: Plan, nets: tuple[Network, Network], b: Batch, live: Any
) -> int:
    """An option or, with a claim open, 1 to call: for `sharp` and the networks."""
    kind = styles[m.me].kind
    if m.claimer >= 0:
        if m.sizes[m.claimer] == 0:
            return 1
        if kind == SHARP:
            return int(worth_calling(m, plan, luck(t)))
    else:
        list_options(m, plan, sim.may_skip(t))
        if plan.options == 1:
            return 0
        if kind == SHARP:
            return best_option(m, plan, luck(t))
    action = _decide(t, m, plan, nets[0] if kind == LEARNER else nets[1], b, live)
    if kind == LEARNER:
        _keep(t, styles, m, plan, b, action)
    return action


@lean
def show_deal(t: Table, memories: Any) -> None:
    for seat in range(t.players):
        m = memories[seat]
        m.me = seat
        for other in range(t.players):
            m.sizes[other] = t.sizes[other]
        m.sizes[m.stock] = t.stock_size + t.pile_size
        memory_updates.see_deal(m)
        memory_updates.see_hand(m, t.hands[seat], True)
        if t.starter:
            memory_updates.see_cards_move(m, m.stock, m.pile, t.rank, 1)
            memory_updates.see_starter(m, t.rank)


@lean
def make_move(t: Table, memories: Any, rank: int, cards: Counts) -> None:
    """Play a move and show it to every seat. A false face-up last play is left for `answer`."""
    mover = t.turn
    if rank != SKIP:
        face_up, t.face_up = t.face_up, 0
        sim.claim(t, rank, cards)
        t.face_up = face_up
        for seat in range(t.players):
            if seat == mover:
                memory_updates.see_my_claim(memories[seat], rank, t.count, t.laid)
            else:
                memory_updates.see_claim(memories[seat], mover, rank, t.count)
    elif t.draws:
        card = sim.draw(t)
        for seat in range(t.players):
            m = memories[seat]
            memory_updates.see_pass(m, mover)
            if seat == mover:
                memory_updates.see_cards_move(m, m.stock, mover, card, 1)
            else:
                memory_updates.see_hidden_move(m, m.stock, mover, 1)
    else:
        aside = sim.pass_turn(t)
        for seat in range(t.players):
            memory_updates.see_pass(memories[seat], mover)
            if aside:
                memory_updates.see_set_aside(memories[seat])


@lean
def answer(t: Table, styles: Any, memories: Any, caller: int) -> None:
    """Settle the open claim, called by `caller` or by nobody (-1), and show every seat."""
    claimer = t.claimer
    face_up = t.face_up and not t.sizes[claimer]
    shown = caller >= 0 or (face_up and t.lie)
    taker = claimer if t.lie else caller
    for seat in range(t.players):
        m = memories[seat]
        if not face_up:
            memory_updates.see_answers(m, caller)
        if not shown:
            # Guessing at cards is the costly part, and most scripts never use the guess.
            guesses = styles[seat].kind != SCRIPTED or styles[seat].doubt_needed < 1
            memory_updates.see_stand(m, seat != claimer and guesses)
            continue
        memory_updates.see_verdict(m, caller, t.lie != 0)
        memory_updates.see_shown(m, t.laid, seat != claimer)
        if seat == taker:
            memory_updates.see_my_pile(m, t.pile)
        memory_updates.see_take(m, taker)
    if caller >= 0:
        sim.call(t, caller)
    elif shown:
        sim.pick_up(t, claimer, sim.left_of(t, claimer))
    else:
        sim.settle(t)


@compiled
def _play_game(
    t: Table, styles: Any, memories: Any, plan: Plan, nets: tuple[Network, Network], b: Batch, live: Any
) -> tuple[int, int]:
    """Play for first place. Gives the winner (-1 if the game was capped) and the number of moves."""
    cards = np.zeros(RANK_COUNT, np.int32)
    sim.deal(t, sim.below(t, t.players))
    show_deal(t, memories)
    for move in range(MAX_MOVES):
        seat = claimer = t.turn
        if styles[seat].kind == SCRIPTED:
            rank = scripted_play(t, styles[seat], memories[seat], plan, cards)
        else:
            option = _choose(t, styles, memories[seat], plan, nets, b, live)
            rank = plan.ranks[option]
            for each in range(RANK_COUNT):
                cards[each] = plan.laid[option][each]
        make_move(t, memories, rank, cards)
        if rank == SKIP:
            continue
        caller = -1
        for _ in range(0 if t.face_up and not t.sizes[claimer] else 1 if t.next_only else t.players - 1):
            seat = sim.left_of(t, seat)
            if styles[seat].kind == SCRIPTED:
                calls = scripted_call(t, styles[seat], memories[seat])
            else:
                calls = _choose(t, styles, memories[seat], plan, nets, b, live) == 1
            if calls:
                caller = seat
                break
        answer(t, styles, memories, caller)
        if t.gone_out:
            return claimer, move + 1
    return -1, MAX_MOVES


@compiled
def play_games(
    tables: Any,
    blanks: Any,
    games: NDArray[np.int64],
    styles: Any,
    memories: Any,
    plans: Any,
    nets: tuple[Network, Network],
    b: Batch,
    wanted: int,
    results: NDArray[np.int64],
) -> int:
    """Play `games` (indices of tables) until the batch holds `wanted` decisions. Gives how many."""
    live, latest = np.zeros(1024, np.int64), np.zeros(10, np.int64)
    b.used[0] = b.used[1] = 0
    for game in range(len(games)):
        t, start = tables[games[game]], b.used[0]
        if start >= wanted or b.used[1] + MAX_OPTIONS * (MAX_MOVES + 1) > len(b.option):
            return game
        for seat in range(t.players):
            memories[seat] = blanks[games[game]]
            latest[seat] = -1
        winner, moves = _play_game(t, styles[game], memories, plans[0], nets, b, live)
        results[game, 0], results[game, 1] = winner, moves
        if winner >= 0:
            latest[winner] = -2
        for row in range(b.used[0] - 1, start - 1, -1):
            b.following[row], latest[b.seat[row]] = latest[b.seat[row]], row
    return len(games)
