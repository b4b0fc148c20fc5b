"""What the tracker page works out for itself, against the library, under rules of every kind."""

import json
import os
from random import Random

import msgspec
import pytest

from bench.common.tracker_games import TABLES, leave_out, play
from idoubtit.api.proposals import Proposal, try_proposal
from idoubtit.api.tracking import for_script, read_entries
from idoubtit.game import IllegalMove, View
from idoubtit.game.events import Claims, Discards, Missed
from idoubtit.game.rules import PRESETS, SETTINGS
from idoubtit.game.view import settled
from idoubtit.record import write
from tests.game.model import random_table
from tests.support.scripts import run_script
from tests.tracker.slips import entries_of, view_of

GAMES = int(os.environ.get("IDOUBTIT_PAGE_GAMES", "150"))
"""Set it to compare more."""

_FOLLOW = """async (games) => {
  const { Table } = await from("tracker/table.js");
  return JSON.stringify(JSON.parse(games).map(({ setup, entries }) => {
    const table = new Table(setup);
    return entries.map((entry) => {
      table.see(entry);
      const after = table.settled();
      const { turn, over, ranks, freeChoice, ranksInPlay, sizes, spare, hand, handKnown, out } = after;
      const next = over ? [] : ranks.toSorted((a, b) => a - b);
      return [turn, next, freeChoice, ranksInPlay, sizes, spare, handKnown && hand, out];
    });
  }));
}"""
_COUNT = """async (games) => {
  const { count } = await from("tracker/counting.js");
  const { revise } = await from("tracker/revising.js");
  const { put } = await from("common/words.js");
  return JSON.parse(games).map(({ setup, entries }) => {
    const claims = [...entries.keys()].filter((at) => entries[at].type === "claims" && entries[at].seat);
    const judged = claims.map((at) => count(setup, entries.slice(0, at + 1), null).analysis.claim);
    const again = revise(setup, [], { at: 0, drop: 0 }, entries);
    return {
      verdicts: judged.map((each) => each && put(each.words) && each.verdict),
      refused: again.misfit ?? null,
      contradictions: count(setup, entries, null).analysis.contradictions,
    };
  });
}"""
_TRY = """async ([drafts, listed, presets]) => {
  const { tryOffline } = await from("tracker/offline-trial.js");
  const { put } = await from("common/words.js");
  return drafts.map((proposal) => tryOffline(proposal, presets, listed)).map(({ clash, undealable }) => [
    clash && put(clash.words),
    Object.entries(undealable).flatMap(([key, why]) => Object.keys(why).map((each) => `${key} ${each}`)),
  ]);
}"""


def in_node(function, argument):
    return run_script(function, argument, elements={"decks": for_script(frozenset({"en"}))})


@pytest.fixture(scope="module")
def games():
    """Each as a seat's view, every other one with cards left out, and which claims were lies."""
    tables = [*TABLES, *(random_table(Random(seed)) for seed in range(GAMES))]
    played = [play(*table, seed, 40) for seed, table in enumerate(tables)]
    return [(leave_out(view, seed, 0.3 * (seed % 2)), lies) for seed, (view, lies) in enumerate(played)]


def as_kept(views):
    return json.dumps([json.loads(read_entries(write(view).encode())) for view in views])


def with_a_gap(view):
    if not view.over:
        view, rank = settled(view), view.ranks_in_play[-1]
        view.see(Missed(view.turn, rank))
        view.see(Claims(view.turn, rank, 1))
    return view


def with_a_late_discard(view, random):
    """One of the others' discards, some entries later, if the game can still be read."""
    entries = entries_of(view)
    theirs = [at for at, event in enumerate(entries) if isinstance(event, Discards) and event.seat != view.me]
    if theirs:
        at = random.choice(theirs)
        entries.insert(at + random.randint(1, 8), entries.pop(at))
    try:
        return view_of(view, entries)
    except IllegalMove:
        return view


def states_of(view):
    live = View(view.rules, view.players, view.me, first=view.first)
    for event in entries_of(view):
        live.see(event)
        after = settled(live)
        ranks = [after.may_claim, after.free_choice, after.ranks_in_play]
        yield json.loads(
            json.dumps(
                [after.turn, *ranks, after.sizes, after.spare, after.hand_known and after.hand, after.out]
            )
        )


def test_the_page_follows_every_rule_set_as_the_library_does(games):
    views = [
        with_a_late_discard(view, Random(seed)) if seed % 3 else with_a_gap(view)
        for seed, (view, _) in enumerate(games)
    ]
    for view, states in zip(views, json.loads(in_node(_FOLLOW, as_kept(views))), strict=True):
        assert states == list(states_of(view)), view.rules


def test_counting_accuses_no_true_claim_and_doubts_no_true_entry(games):
    proved = 0
    for (view, lies), found in zip(games, in_node(_COUNT, as_kept(view for view, _ in games)), strict=True):
        accused = [lie for lie, verdict in zip(lies, found["verdicts"], strict=True) if verdict != "possible"]
        assert (all(accused), found["refused"], found["contradictions"]) == (True, None, []), view.rules
        proved += len(accused)
    assert proved > 40


def test_the_form_refuses_offline_what_the_server_would():
    random, listed = Random(1), {key: list(map(str, setting.choices)) for key, setting in SETTINGS.items()}
    drafts = [
        Proposal(
            preset,
            {key: random.choice(listed[key]) for key in random.sample(list(listed), 5)},
            random.randint(2, 10),
        )
        for preset in list(PRESETS) * 10
    ]
    listed["players"] = list(map(str, range(2, 11)))
    found = in_node(_TRY, [msgspec.to_builtins(drafts), listed, PRESETS])
    for trial, (clash, undealable) in zip(map(try_proposal, drafts), found, strict=True):
        assert clash == (trial.clash and str(trial.clash.words))
        assert set(undealable) == {
            f"{key} {each}" for key, values in trial.undealable.items() for each in values
        }
    assert 5 < sum(clash is not None for clash, _ in found) < 50
