"""Whether each rung teaches: python bench/ladder.py [RUNG...] [--games N] [--json].

At a real table, on the same deals, it seats a player who applies the lesson, one who goes for the goal
without it, and one who only tells the truth and counts to four.
The numbers of claims are those of the first one's games.
"""

import argparse
import json
from random import Random
from statistics import fmean, median, quantiles

from common.learners import LEARNERS, PLAIN, Learner, Seen

from idoubtit.bots.players.yardsticks import Remembers
from idoubtit.game import Claim
from idoubtit.tables import commands, entries
from idoubtit.tables.deadlines import next_deadline, on_deadline
from idoubtit.tables.decide import decide
from idoubtit.tables.ladder.goals import ME
from idoubtit.tables.members import hash_token
from idoubtit.tables.moves import entry_for
from idoubtit.tables.round import Round
from idoubtit.tables.seating import open_table
from idoubtit.tables.table import Table

TOKEN = "t" * 22


def attempt(rung: str, learner: Learner, seed: int) -> Round:
    random, now, memory = Random(f"{rung} {seed}"), 0, Remembers()
    request = commands.NewTable(TOKEN, [commands.NewPlayer("Ann")], mode="solo", challenge=rung)
    opened, *rest = open_table(request, now, random)
    assert isinstance(opened, entries.Opened)
    table = Table(opened)
    for entry in rest:
        table.apply(entry)
    round = table.round
    assert round is not None and round.attempt is not None
    table.apply(entries.Here(round.seats[ME].id, "bench"))
    for seat in range(1, len(round.seats)):
        round.bot(seat).random = Random(random.random())
    while not (game := round.game).over:
        seen = Seen(game.view(ME), round.attempt, round.remark, random, memory)
        if game.turn == ME:
            move = learner.play(seen)
            entry = entry_for(round, ME, move, random)
            if isinstance(move, Claim) and isinstance(entry, entries.Claimed):
                entry.remark = None if game.deck.is_lie(move.rank, move.count, move.cards) else learner.says
            entry.at = now
        elif ME in round.waiting():
            answer = commands.Call if learner.call(seen) else commands.LetGo
            entry = decide(table, hash_token(TOKEN), answer(str(table.seq), round.prompt), now, random)
        else:
            now = max(now, next_deadline(table) or 0)
            due = on_deadline(table, now, random)
            assert due is not None
            entry = due
        table.apply(entry)
    return round


def measure(rung: str, seeds: range) -> dict[str, float]:
    learners = dict(zip(("applied", "ignored", "plain"), (*LEARNERS[rung], PLAIN), strict=True))
    played = {each: [attempt(rung, each, seed) for seed in seeds] for each in set(learners.values())}
    claims = [each.game.claims_settled for each in played[learners["applied"]]]
    return {
        name: round(
            fmean(bool(each.attempt and each.attempt.verdict == "met") for each in played[learner]), 3
        )
        for name, learner in learners.items()
    } | {"median_claims": median(claims), "p90_claims": round(quantiles(claims, n=10)[-1])}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rungs", nargs="*", metavar="RUNG", help="by default all")
    parser.add_argument("--games", type=int, default=400, help="for each player")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if unknown := set(options.rungs) - set(LEARNERS):
        parser.error(f"{min(unknown)} is not a rung: use {', '.join(LEARNERS)}")
    seeds, found = range(options.seed * options.games, (options.seed + 1) * options.games), {}
    for rung in options.rungs or LEARNERS:
        found[rung] = measure(rung, seeds)
        print(f"{rung:10}", *(f"{key} {value:<6g}" for key, value in found[rung].items()), flush=True)
    if options.json:
        print(json.dumps(found))


if __name__ == "__main__":
    main()
