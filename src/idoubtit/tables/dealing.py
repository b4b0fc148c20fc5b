"""Shuffling, and choosing who goes first."""

from random import Random

from idoubtit.game import Rules
from idoubtit.game.shuffling import DealtCards, shuffle_and_deal
from idoubtit.game.suits import ranks_of
from idoubtit.tables import entries
from idoubtit.tables.ladder.daily import luck_of
from idoubtit.tables.ladder.goals import ME, Challenge
from idoubtit.tables.ladder.rungs import RUNGS
from idoubtit.tables.practice import practice_rules, teaches
from idoubtit.tables.table import Table


def deal(table: Table, random: Random) -> entries.Dealt:
    settings, seats = table.settings, [each.id for each in table.lineup]
    rules = settings.rules_for(len(seats))
    if table.challenge is not None:
        # Somebody who has left and come back is last in the lineup.
        seats.sort(key=lambda id: table.members[id].kind == "bot")
        cards = _for_a_goal(table.challenge, rules, len(seats), random)
    elif settings.practice:
        rules = practice_rules(rules, len(seats))
        cards = _for_lessons(table, rules, random)
    else:
        cards = shuffle_and_deal(rules, len(seats), _first(table, random), random, settings.ace_begins)
    face_up = settings.face_up and not settings.practice
    again = table.challenge is not None and table.challenge.again
    return entries.Dealt(seats, rules.preset, rules.settings(), *cards, settings.practice, face_up, again)


def _for_a_goal(challenge: Challenge, rules: Rules, players: int, random: Random) -> DealtCards:
    if challenge.day is not None:
        random = luck_of(challenge.day, "deal")
    rung = RUNGS.get(challenge.rung or "")
    while True:
        cards = shuffle_and_deal(rules, players, ME, random, ace_begins=False)
        suits = rung is None or rung.suits(list(map(ranks_of, cards.hands)))
        if suits and not cards.game(rules, players).over:
            return cards


def _for_lessons(table: Table, rules: Rules, random: Random) -> DealtCards:
    players, ace_begins = len(table.lineup), table.settings.ace_begins
    # The second player gets the forced bluff, and it should be somebody who is here to learn.
    people = [seat for seat, member in enumerate(table.lineup) if member.kind != "bot"]
    while True:
        cards = shuffle_and_deal(rules, players, (people[0] - 1) % players, random, ace_begins)
        # No lot was drawn, so the table must not say that one was.
        if not (ace_begins and cards.by_the_ace() == "no-ace") and teaches(
            cards.game(rules, players), people
        ):
            return cards


def _first(table: Table, random: Random) -> int:
    last, choice, lineup = table.round, table.settings.first, table.lineup
    if last is None or choice in ("random", "ace-of-spades"):
        return 0 if choice == "rotate" else random.randrange(len(lineup))
    count = len(last.seats)
    if choice == "rotate":
        order = [(last.game.first + step) % count for step in range(1, count + 1)]
    else:
        order = sorted(range(count), key=last.game.places.__getitem__, reverse=choice == "loser")
    return next((lineup.index(last.seats[seat]) for seat in order if last.seats[seat] in lineup), 0)
