"""The search among tricks, against made-up odds, so that nothing is compiled."""

from random import Random

from idoubtit.lab.training.trick_dials import DIALS, PLAIN, STARTS, in_words, turned
from idoubtit.lab.training.trick_search import Entry, TrickSearch


def tune(search, random, wanted, games):
    for _ in range(games):
        entry = search.choose()
        right = sum(getattr(entry.trick, dial) == value for dial, value in wanted.items())
        search.note(entry, 0 if random.random() < 0.1 + 0.8 * right / len(wanted) else 1)
    return {dial: getattr(search.best(1)[0].trick, dial) for dial in wanted}


def test_it_finds_a_trick_that_it_did_not_begin_with_and_follows_a_rival_that_changes():
    random = Random(0)
    search = TrickSearch(random)
    for wanted in (
        {"bluff_cards": 3, "calls_singles": 1, "earns_trust": 6},
        {"bluff_cards": 2, "calls_singles": 0, "wavers": 0.5},
    ):
        assert tune(search, random, wanted, 20_000) == wanted


def test_every_trick_can_be_put_in_words_and_each_setting_reads_differently():
    assert all(in_words(trick) for trick in STARTS)
    told = turned(PLAIN, relents=4, finish_ranks=2)
    for dial, values in DIALS.items():
        assert len({tuple(in_words(turned(told, **{dial: value}))) for value in values}) == len(values)


def test_a_trick_from_another_search_is_played_and_comes_back_after_it_has_stopped_winning():
    random, found = Random(0), turned(PLAIN, bluff_cards=3, wavers=0.75, earns_trust=6, calls_part=1)
    search = TrickSearch(random)
    search.admit([Entry(found, 90, 100)])
    assert search.best(1)[0].trick == found
    for beats_it in (False, True):
        for _ in range(20_000):
            entry = search.choose()
            search.note(entry, int(random.random() > (0.3 if entry.trick != found else 0.9 * beats_it)))
        assert (search.best(1)[0].trick == found) == beats_it
