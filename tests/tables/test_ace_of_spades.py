"""Whoever is dealt the Ace of Spades begins."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

from idoubtit import Rank, Rules, record
from idoubtit.game.shuffling import shuffle_and_deal
from idoubtit.game.suits import with_suits
from idoubtit.tables import commands, entries
from idoubtit.tables.table import Table
from idoubtit.tracker import Tracker
from tests.tables.evening import Evening, told
from tests.tables.test_evening import command, play_out


class Stacked(Random):
    """Its shuffle leaves the Aces of Spades at these places, counted from the first card dealt."""

    def __init__(self, *places):
        super().__init__(0)
        self.places = places

    def shuffle(self, deck):
        super().shuffle(deck)
        deck[:] = [card for card in deck if card != "AS"]
        for place in self.places:
            deck.insert(place, "AS")


@pytest.mark.parametrize(
    ("rules", "players"),
    [(Rules(), 3), (Rules(), 6), (Rules("verish"), 4), (Rules("dynamic"), 3), (Rules(wild="jokers"), 5)],
)
def test_wherever_the_ace_lies_its_holder_begins_and_the_extra_cards_count_from_there(rules, players):
    deck = with_suits(rules.deck_for(players))
    for place in range(len(deck)):
        first = place // 2 % players
        deal = shuffle_and_deal(rules, players, first, Stacked(place), ace_begins=True)
        sizes, dealt = rules.deal_sizes(players, first), [card for hand in deal.hands for card in hand]
        assert list(map(len, deal.hands)) == sizes
        assert Counter([*dealt, *filter(None, [deal.starter])]) <= Counter(deck)
        assert ("AS" in deal.hands[first]) == ("AS" in dealt) == (place < sum(sizes))
        assert deal.by_the_ace() == ("ace-of-spades" if "AS" in dealt else "no-ace")


@pytest.mark.parametrize(
    ("places", "holders"), [((3, 4), [2, 3]), ((6, 11), [2, 2]), ((9, 12), [0, 2]), ((102, 103), [0, 2])]
)
def test_of_two_aces_the_first_dealt_counts(places, holders):
    deal = shuffle_and_deal(Rules(decks=2), 5, 2, Stacked(*places), ace_begins=True)
    assert [seat for seat, hand in enumerate(deal.hands) for card in hand if card == "AS"] == holders


def test_every_game_of_an_evening_goes_by_the_ace_or_else_by_lot():
    evening = Evening(0, 3, first="ace-of-spades", turn_clock=10, rules={"hand-size": 8, "play-limit": 1})
    begun = set()
    for number in range(2, 32):
        round = evening.table.round
        holders = [seat for seat, hand in enumerate(round.hands) if "AS" in hand]
        assert holders == {"ace-of-spades": [round.game.turn], "no-ace": []}[round.why_first]
        begun.add((round.why_first, round.game.first))
        play_out(evening)
        command(evening, commands.Deal, number)
    assert len(begun) == 2 * 3
    assert told(evening.reloaded()) == told(evening.table)
    assert Evening(0, 3).table.round.why_first is None


def test_the_ace_counts_though_it_is_discarded_at_the_deal():
    rounds = (Evening(seed, 2, preset="mentiroso", first="ace-of-spades").table.round for seed in range(99))
    round = next(each for each in rounds if Rank.ACE in each.game.discarded)
    assert (round.why_first, round.game.turn) == ("ace-of-spades", round.game.first)


@pytest.mark.parametrize("preset", ["classic", "dynamic", "mentiroso"])
def test_a_practice_round_shows_the_rule(preset):
    round = Evening(0, 3, preset=preset, first="ace-of-spades", practice=True).table.round
    assert (round.why_first, round.game.first, "AS" in round.hands[2]) == ("ace-of-spades", 2, True)


def test_a_record_only_names_the_player_so_nothing_is_proved_from_it():
    game = Evening(0, 4, first="ace-of-spades").table.round.game
    me, other = (game.first + 1) % 4, (game.first + 2) % 4
    text = record.write(game.view(me))
    assert f"first: {game.players[game.first]}\n" in text
    assert "spades" not in text
    assert Tracker(record.read_view(text)).most(other, "A") == 4 - game.hand(me).count(Rank.ACE)


def test_a_stored_log_with_the_rule_still_opens():
    """Never regenerate the file."""
    log = Path(__file__).with_name("ace-of-spades.log.jsonl").read_text(encoding="utf-8")
    opened, *rest = map(entries.decode, log.splitlines())
    table = Table(opened)
    for entry in rest:
        table.apply(entry)
    game = table.round.game
    assert (table.round.why_first, game.first, game.decks) == ("ace-of-spades", 1, 2)
    assert (game.over, game.claims_settled, game.places) == (True, 4, (2, 1, 2))
