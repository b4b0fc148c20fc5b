"""A party's logic, with no server."""

import csv
import io
import itertools
from pathlib import Path
from random import Random

import pytest

from idoubtit.parties import commands, deadlines, entries, steering
from idoubtit.parties.decide import MAX_CHANGES, MAX_PEOPLE, decide, open_party
from idoubtit.parties.party import Party
from idoubtit.parties.plan import Plan
from idoubtit.parties.points import outcomes, standing
from idoubtit.parties.seating import table_sizes
from idoubtit.parties.spreadsheet import standings_csv
from idoubtit.server.parties.replay import fold
from idoubtit.tables.members import hash_token
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.settings import Settings

HOST = "h" * 22


class Evening:
    def __init__(self, people=0, seed=1, **plan):
        self.random, self.now, self._numbers = Random(seed), 1000, itertools.count()
        self.party = Party(open_party(commands.NewParty(HOST, plan=Plan(**plan)), self.now, "en"))
        for number in range(people):
            self.ask(f"guest {number}", commands.Join, f"Guest {number}")

    def new_code(self):
        return str(next(self._numbers))

    def add(self, entry):
        entry.at = self.now
        self.party.apply(entries.decode(entries.encode(entry)))

    def ask(self, token, kind, *fields, **named):
        command = kind(self.new_code(), *fields, **named)
        try:
            self.add(decide(self.party, hash_token(token), command, self.now, self.random, self.new_code))
        except Refusal as refusal:
            return refusal.code
        return "ok"

    def person(self, token):
        return self.party.person(hash_token(token))

    def start(self):
        assert self.ask(HOST, commands.Start, len(self.party.rounds) + 1) == "ok"
        return self.party.round

    def score(self, played_for=()):
        round = self.party.round
        for index, table in enumerate(round.tables):
            seats = len(table.people) + len(table.rivals)
            places = self.random.sample(range(1, seats + 1), seats)
            cards = [(place - 1) * self.random.randint(2, 3) for place in places]
            covered = [each in played_for for each in table.people] + [False] * len(table.rivals)
            self.add(entries.Scored(index, outcomes(places, cards, covered, round.final)))

    def wait(self, ms, stalled=()):
        for _ in range(ms // 500):
            self.now += 500
            if entry := deadlines.due(self.party, self.now, stalled, self.random, self.new_code):
                self.add(entry)


@pytest.mark.parametrize("wanted", [3, 4, 5, 6])
def test_any_number_of_people_sit_at_tables_of_three_to_six(wanted):
    for people in range(3, MAX_PEOPLE + 1):
        sizes = table_sizes(people, wanted)
        assert sum(sizes) == people and 3 <= sizes[-1] <= sizes[0] <= min(6, sizes[-1] + 1)
    assert table_sizes(60, wanted) == [wanted] * (60 // wanted)


@pytest.mark.parametrize(("people", "rivals", "final"), [(1, 2, 1), (2, 1, 2), (7, 0, 4), (200, 0, 6)])
def test_everybody_sits_once_and_the_best_reach_the_final(people, rivals, final):
    evening = Evening(people)
    party = evening.party
    for _ in range(2):
        round = evening.start()
        assert sorted(each.id for table in round.tables for each in table.people) == list(party.people)
        assert sum(len(table.rivals) for table in round.tables) == rivals
        evening.score()
    before = dict(standing(party))
    (table,) = evening.start().tables
    assert len(table.people) == final and max(before[each] for each in table.people) <= final
    evening.score(played_for=table.people[:1])
    assert party.phase == "over" and {each for each, _ in standing(party)[:final]} == set(table.people)
    assert evening.ask("late", commands.Join) == evening.ask(HOST, commands.Start, 4) == "over"


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_a_seat_is_worth_fifty_points_on_average_however_a_game_ends(seats):
    for cards in itertools.combinations_with_replacement(range(seats), seats):
        places = [1 + sum(other < own for other in cards) for own in cards]
        points = [each.points for each in outcomes(places, cards, [False] * seats, final=False)]
        assert abs(sum(points) / seats - 50) <= 0.5 and points == sorted(points, reverse=True)


def test_points_by_hand():
    def points(places, played_for=(), final=False):
        covered = [seat in played_for for seat in range(len(places))]
        return [each.points for each in outcomes(places, [0] * len(places), covered, final)]

    assert points([1, 2, 3, 4]) == [100, 67, 33, 0]
    assert points([2, 1, 2]) == [25, 100, 25]
    assert points([1, 2, 3], played_for=[0], final=True) == [0, 100, 0]
    assert [each.lead for each in outcomes([1, 2, 3], [0, 2, 10], [False] * 3, False)] == [6, 3, -9]


@pytest.mark.parametrize(("people", "most_repeats"), [(16, 4), (30, 0), (200, 0)])
def test_people_are_reseated_by_standing_with_new_faces(people, most_repeats):
    evening = Evening(people, rounds=4)
    for _ in range(3):
        before = dict(standing(evening.party))
        round = evening.start()
        evening.score()
    places = [sum(before[each] for each in table.people) / len(table.people) for table in round.tables]
    half = len(places) // 2
    assert sum(places[:half]) < sum(places[-half:]) and places[0] <= 8
    repeats = sum(count - 1 for each in evening.party.people.values() for count in each.met.values()) // 2
    assert repeats <= most_repeats


def test_latecomers_leavers_and_the_absent():
    evening = Evening(6, rounds=5)
    evening.start()
    assert evening.ask("late", commands.Join, "Late") == evening.ask("guest 0", commands.Leave) == "ok"
    late, left, absent = map(evening.person, ("late", "guest 0", "guest 1"))
    evening.score(played_for=[absent])
    evening.start()
    assert (list(late.tables), list(left.tables), list(absent.tables)) == ([2], [1], [1])
    assert left in dict(standing(evening.party))
    evening.score()
    evening.add(entries.Present("node", [absent.id]))
    assert evening.ask(HOST, commands.Lock, True) == evening.ask("guest 0", commands.Join) == "ok"
    evening.start()
    assert (list(left.tables), list(absent.tables), left.name) == ([1, 3], [1, 3], "Guest 0")


def test_names_are_unlike_and_the_host_has_the_last_word():
    evening = Evening()
    for number in range(40):
        assert evening.ask(f"nameless {number}", commands.Join, avatar="fox") == "ok"
    assert [(each.name, each.named) for each in evening.party.guests[:2]] == [("Fox", False), ("Fox 2", True)]
    assert len({each.look for each in evening.party.guests}) == 40
    assert evening.ask("ann", commands.Join, "Ann") == "ok"
    assert (
        evening.ask("other", commands.Join, "АNN") == evening.ask("other", commands.Join, "x" * 25) == "name"
    )
    ann = evening.person("ann")
    assert evening.ask("nameless 0", commands.Rename, "Bo", person=ann.id) == "not-host"
    assert evening.ask(HOST, commands.Rename, "Anna", person=ann.id) == "ok"
    assert evening.ask("ann", commands.Rename, "Ann") == "name"
    assert evening.ask("ann", commands.Leave) == evening.ask("ann", commands.Join, "Ann") == "ok"
    assert ann.name == "Anna"
    assert evening.ask(HOST, commands.Remove, ann.id) == evening.ask("other", commands.Join, "Anna") == "ok"
    assert evening.ask("ann", commands.Join, "Zoe") == "removed"
    assert evening.ask(HOST, commands.Readmit, ann.id) == "ok"
    assert ann.former is None and ann.look not in [
        each.look for each in evening.party.guests if each is not ann
    ]


def test_a_table_can_be_dealt_though_a_name_has_changed_hands_since_the_start():
    evening = Evening(3)
    round = evening.start()
    assert evening.ask(HOST, commands.Remove, evening.person("guest 0").id) == "ok"
    assert evening.ask("guest 1", commands.Rename, "Guest 0") == "ok"
    log = steering.opening(evening.party, "code", round, round.tables[0], 0, evening.random)
    assert len(log[-1].hands) == 3


def test_limits():
    evening = Evening(MAX_PEOPLE)
    assert evening.ask("one more", commands.Join) == "full"
    assert evening.ask("guest 0", commands.Leave) == evening.ask("one more", commands.Join) == "ok"
    answers = [evening.ask("guest 1", commands.Rename, f"Name {each}") for each in range(MAX_CHANGES)]
    assert answers == ["ok"] * (MAX_CHANGES - 1) + ["worn-out"]


def test_what_cannot_be_asked_for():
    evening = Evening()
    assert evening.ask(HOST, commands.Start, 1) == "invalid"
    assert evening.ask(HOST, commands.Pause, True) == evening.ask(HOST, commands.Finish) == "late"
    assert evening.ask(HOST, commands.Configure, Settings(rules={"hand-size": 10}), Plan()) == "invalid"
    assert evening.ask(HOST, commands.Join) == "ok"
    assert evening.ask(HOST, commands.Remove, evening.person(HOST).id) == "invalid"
    for _ in range(2):
        number = evening.start().number
        assert {evening.ask(HOST, commands.Start, each) for each in (number, number + 1)} == {"late"}
        assert evening.ask(HOST, commands.Finish) == "playing"
        evening.score()
    assert evening.ask(HOST, commands.Configure, Settings(), Plan(rounds=2)) == "invalid"
    assert evening.ask(HOST, commands.Finish) == "ok" and evening.party.phase == "over"


@pytest.mark.parametrize("gap", [3_600_000, -3_600_000])
def test_a_round_loses_no_time_to_a_pause_an_outage_or_a_new_date(gap):
    evening = Evening(3, minutes=1)
    round = evening.start()
    evening.wait(20_000)
    evening.ask(HOST, commands.Pause, True)
    evening.wait(100_000)
    evening.ask(HOST, commands.Pause, False)
    evening.wait(20_000)
    evening.now += gap
    evening.wait(20_000)
    assert round.time_up_at is None
    evening.wait(500)
    assert round.time_up_at == 60_000


def test_nobody_waits_for_tables_that_have_stalled_unless_all_have():
    evening = Evening(8)
    round = evening.start()
    evening.wait(1000, stalled={0, 1})
    assert round.time_up_at is None
    evening.add(entries.Scored(0, outcomes([1, 2, 3, 4], [0, 1, 2, 3], [False] * 4, False)))
    evening.wait(500, stalled={1})
    assert round.time_up_at is not None


def test_the_next_round_starts_by_itself_only_once_the_host_has_long_gone():
    evening = Evening(3)
    evening.add(entries.Present("node", [entries.HOST, *evening.party.people]))
    evening.start()
    evening.score()
    for change in ({"went": [entries.HOST]}, {"came": [entries.HOST]}, {}, {"went": [entries.HOST]}):
        evening.add(entries.Present("node", **change))
        evening.wait(deadlines.HOST_AWAY_MS - 500)
        assert evening.party.phase == "between"
    evening.wait(500)
    assert evening.party.playing.number == 2


def test_names_stay_text_in_a_spreadsheet():
    evening = Evening()
    names = ["=1+1", "+49", "-A1", "@SUM(A1)", "007", "＝1", "TRUE", "a;=1", 'Zoë "Z"', "Иван", "🦊; Al"]
    for name in names:
        assert evening.ask(name, commands.Join, name) == "ok"
    sheet = standings_csv(evening.party, str)
    cells = [row[1] for row in csv.reader(io.StringIO(sheet.decode("utf-8-sig")))]
    assert sheet.startswith(b"\xef\xbb\xbf")
    assert cells == ["Name", *(f"'{name}" for name in names[:7]), "a;'=1", *names[8:]]


async def test_a_log_of_the_first_format_opens():
    party = await fold((Path(__file__).parent / "party-1.log.jsonl").read_text(encoding="utf-8").splitlines())
    assert party.phase == "over"
    assert [(each.name, each.points, place) for each, place in standing(party)] == [
        ("Guest 5", 200, 1),
        ("Guest 4", 142, 2),
        ("Zoë", 125, 3),
        ("Guest 6", 83, 4),
        ("Guest 3", 50, 5),
        ("Guest 1", 0, 6),
    ]
