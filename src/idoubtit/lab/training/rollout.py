"""Whole games in compiled code, keeping what the learners saw and did."""

from math import exp
from typing import Any

import numpy as np

from idoubtit.bots.expert.network import CALL
from idoubtit.bots.reasoning import drafts
from idoubtit.bots.reasoning.features import describe_position
from idoubtit.bots.reasoning.judgement import best_option, worth_calling
from idoubtit.bots.reasoning.memory import KINDS, Memory
from idoubtit.bots.reasoning.option_features import describe_option
from idoubtit.bots.reasoning.plans import SKIP, list_options
from idoubtit.game.turns import claim_counts
from idoubtit.lab.training import thinking
from idoubtit.lab.training.batches import (
    CALLS,
    DECISIONS,
    LEARNERS,
    MOST_OPTIONS,
    OPTIONS,
    PARTS,
    PLAYS,
    Batches,
    judge,
)
from idoubtit.lab.training.compiling import DRAFT, PLAN, SURVEY, lean
from idoubtit.lab.training.following import copy_sizes, follow, follow_deal, swap_wild
from idoubtit.lab.training.scripts import SCRIPTED, SHARP, TRICK, luck, scripted_call, scripted_play
from idoubtit.lab.training.secrets import describe_secrets
from idoubtit.lab.training.tricks import trick_call, trick_play
from idoubtit.sim import events as sim_events
from idoubtit.sim.moves import SimTable

WORK = np.dtype(
    [
        ("thought", thinking.THOUGHT),
        ("plan", PLAN),
        ("draft", DRAFT),
        ("survey", SURVEY),
        ("news", sim_events.NEWS),
        ("cards", np.int32, KINDS),
        ("steps", np.int64),
    ],
    align=True,
)
GAME = np.dtype([(name, np.int64) for name in ("kind_of_table", "max_moves", "winner", "moves", "decisions")])
"""What to play, and then how it went. A game that reaches `max_moves`, or is tied, has the winner -1."""


@lean
def _look(style: Any, m: Memory, w: Any, b: Batches, work: Any, kind: int) -> Any:
    """Have the network read the position, in the next free row."""
    batch = LEARNERS if style.learner < 0 else int(style.learner)
    row = b.rows[batch, kind, b.used[batch, kind]]
    row.position.fill(0)
    describe_position(m, work.plan, work.survey, row.position)
    thinking.read(w, row.position, work.thought)
    return row


@lean
def _keep(
    t: SimTable, styles: Any, m: Memory, w: Any, b: Batches, work: Any, kind: int, share: float
) -> None:
    """Note a learner's decision. Only a `share` of such rows are kept, and those count for the rest."""
    learner, step = int(styles[m.me].learner), b.trail[work.steps]
    row = b.rows[learner, kind, b.used[learner, kind]]
    row.secrets.fill(0)
    describe_secrets(t, styles, m, work.plan, work.survey, row.secrets)
    step.seat, step.kind, step.row, step.moves = m.me, kind, -1, m.moves
    step.value = thinking.value(w, row.secrets, work.thought)
    work.steps += 1
    b.used[learner, DECISIONS] += 1
    if luck(t) < share:
        step.row, row.weight = b.used[learner, kind], 1 / share
        b.used[learner, kind] += 1


@lean
def network_call(t: SimTable, styles: Any, m: Memory, w: Any, b: Batches, work: Any) -> bool:
    row = _look(styles[m.me], m, w, b, work, CALLS)
    # Only first place counts, so nothing is lost by always calling a last play.
    row.free = t.sizes[m.claimer] > 0
    odds = min(max(thinking.verdict(w, work.thought, CALL), -30.0), 30.0)
    chance = 1 / (1 + exp(-odds)) if row.free else 1.0
    calls = luck(t) < chance
    if styles[m.me].learner >= 0:
        row.called, row.lie = calls, t.lie
        # A choice that was all but certain teaches little.
        _keep(t, styles, m, w, b, work, CALLS, min(0.3 + 2 * abs(calls - chance), 1.0))
    return calls


@lean
def network_play(t: SimTable, styles: Any, m: Memory, w: Any, b: Batches, work: Any) -> None:
    style, d, thought = styles[m.me], work.draft, work.thought
    row = _look(style, m, w, b, work, PLAYS)
    thinking.find_context(w, thought)
    room = style.learner >= 0 and b.used[int(style.learner), OPTIONS] + 4 * MOST_OPTIONS < b.options.shape[1]
    batch = int(style.learner) if room else LEARNERS
    used = b.used[batch]
    while d.part != drafts.DONE:
        for index in range(d.options):
            option = b.options[batch, used[OPTIONS] + index]
            option.features.fill(0)
            describe_option(m, work.plan, work.survey, d, index, option.features)
            option.chosen, option.part, option.row = 0, used[PARTS], used[PLAYS]
            thought.odds[index] = exp(min(max(thinking.score(w, option.features, thought), -60.0), 60.0))
        chosen = _draw(t, thought.odds, d.options)
        if room:
            b.options[batch, used[OPTIONS] + chosen].chosen = 1
            used[OPTIONS] += d.options
            used[PARTS] += 1
        drafts.choose(m, d, chosen)
    if style.learner >= 0:
        row.options_end = used[OPTIONS]
        _keep(t, styles, m, w, b, work, PLAYS, 1.0 * room)


@lean
def _draw(t: SimTable, odds: Any, options: int) -> int:
    total = 0.0
    for index in range(options):
        total += odds[index]
    left = luck(t) * total
    for index in range(options):
        left -= odds[index]
        if left < 0:
            return index
    return options - 1


@lean
def sharp_play(t: SimTable, m: Memory, work: Any, may_skip: bool) -> None:
    plan, d = work.plan, work.draft
    list_options(m, plan, may_skip)
    option = best_option(m, plan, luck(t))
    d.rank, d.count = plan.ranks[option], plan.counts[option]
    for kind in range(KINDS):
        d.laid[kind] = plan.laid[option][kind]


@lean
def sharp_call(t: SimTable, m: Memory, work: Any) -> bool:
    return m.sizes[m.claimer] == 0 or worth_calling(m, work.plan, luck(t))


@lean
def take_turn(t: SimTable, styles: Any, memories: Any, networks: Any, b: Batches, work: Any) -> None:
    m, style, d, news = memories[t.turn], styles[t.turn], work.draft, work.news
    may_skip = sim_events.may_skip(t, news)
    copy_sizes(news, m)
    m.allowed = t.allowed
    m.min_count, m.max_count = claim_counts(t, t.sizes[t.turn])
    drafts.begin(m, d, may_skip)
    if d.part == drafts.DONE:
        pass
    elif style.kind == SCRIPTED:
        scripted_play(t, style, m, work.plan, d, may_skip)
    elif style.kind == TRICK:
        trick_play(t, style, m, work.plan, d, may_skip)
    elif style.kind == SHARP:
        sharp_play(t, m, work, may_skip)
    else:
        network_play(t, styles, m, networks[int(style.network)], b, work)
    if d.rank == SKIP:
        sim_events.skip(t, news)
    else:
        for kind in range(KINDS):
            work.cards[kind] = d.laid[kind]
        swap_wild(t, work.cards)
        sim_events.claim(t, news, d.rank, work.cards, d.count)
    follow(t, news, styles, memories)


@lean
def answer_claim(t: SimTable, styles: Any, memories: Any, networks: Any, b: Batches, work: Any) -> None:
    seat = sim_events.next_caller(t, t.claimer)
    while seat >= 0:
        m, style = memories[seat], styles[seat]
        copy_sizes(work.news, m)
        if style.kind == SCRIPTED:
            calls = scripted_call(t, style, m)
        elif style.kind == TRICK:
            calls = trick_call(t, style, m)
        elif style.kind == SHARP:
            calls = sharp_call(t, m, work)
        else:
            calls = network_call(t, styles, m, networks[int(style.network)], b, work)
        if calls:
            break
        seat = sim_events.next_caller(t, seat)
    close_claim(t, styles, memories, work, seat)


@lean
def close_claim(t: SimTable, styles: Any, memories: Any, work: Any, caller: int) -> None:
    if caller < 0:
        sim_events.settle(t, work.news)
    else:
        sim_events.call(t, work.news, caller)
    follow(t, work.news, styles, memories)


@lean
def _leader(t: SimTable) -> int:
    """Whoever went out first or else has the fewest cards; -1 for a tie."""
    leader, fewest = -1, t.total + 1
    for seat in range(t.players):
        cards = -1 if t.place[seat] == 1 else t.sizes[seat] - t.forgiven[seat]
        if cards <= fewest:
            leader, fewest = seat if cards < fewest else -1, cards
    return leader


@lean
def play_game(
    t: SimTable, game: Any, styles: Any, memories: Any, networks: Any, b: Batches, work: Any
) -> None:
    """Play for first place, with memories that are blank."""
    sim_events.deal(t, work.news)
    follow_deal(t, work.news, styles, memories)
    work.steps, game.moves, game.winner = 0, 0, -1
    while game.moves < game.max_moves and not t.gone_out and not t.over:
        take_turn(t, styles, memories, networks, b, work)
        if t.claimer >= 0:
            answer_claim(t, styles, memories, networks, b, work)
        game.moves += 1
    game.decisions = work.steps
    if t.gone_out or t.over:
        game.winner = _leader(t)
    for seat in range(t.players):
        if styles[seat].learner >= 0:
            prize = 1.0 * (seat == game.winner) if game.winner >= 0 else styles[seat].stalemate
            judge(b, work.steps, seat, styles[seat], game.kind_of_table, prize, game.moves)
