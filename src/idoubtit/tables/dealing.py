"""Shuffling, and choosing who goes first."""

from random import Random

from idoubtit.game import Game, Rules
from idoubtit.game.suits import RANK_OF, in_order, ranks_of, with_suits
from idoubtit.tables import entries
from idoubtit.tables.practice import practice_rules, teaches
from idoubtit.tables.settings import spelled_out
from idoubtit.tables.table import Table


def deal(table: Table, random: Random) -> entries.Dealt:
    rules = table.settings.game_rules()
    if not table.settings.practice:
        dealt = _shuffle(table, rules, _first(table, random), random)
        dealt.face_up = table.settings.face_up
        return dealt
    rules = practice_rules(rules, len(table.lineup))
    # The second player gets the forced bluff, and it should be somebody who is here to learn.
    people = [seat for seat, member in enumerate(table.lineup) if member.kind != "bot"]
    while True:
        dealt = _shuffle(table, rules, (people[0] - 1) % len(table.lineup), random)
        hands, starter = [ranks_of(hand) for hand in dealt.hands], dealt.starter and RANK_OF[dealt.starter]
        if teaches(Game(rules, len(hands), first=dealt.first, hands=hands, starter=starter), people):
            dealt.practice = True
            return dealt


def _shuffle(table: Table, rules: Rules, first: int, random: Random) -> entries.Dealt:
    players = len(table.lineup)
    sizes = rules.deal_sizes(players, first)
    deck = with_suits(rules.deck_for(players))
    random.shuffle(deck)
    hands = [in_order([deck.pop() for _ in range(size)]) for size in sizes]
    starter = deck.pop() if rules.opening == "starter" else None
    seats = [member.id for member in table.lineup]
    return entries.Dealt(seats, rules.preset, spelled_out(rules), first, hands, starter)


def _first(table: Table, random: Random) -> int:
    last, choice, lineup = table.round, table.settings.first, table.lineup
    if last is None or choice == "random":
        return 0 if choice == "rotate" else random.randrange(len(lineup))
    count = len(last.seats)
    if choice == "rotate":
        order = [(last.game.first + step) % count for step in range(1, count + 1)]
    else:
        order = sorted(range(count), key=last.game.places.__getitem__, reverse=choice == "loser")
    return next((lineup.index(last.seats[seat]) for seat in order if last.seats[seat] in lineup), 0)
