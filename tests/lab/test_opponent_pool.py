"""Which of its old opponents the learner goes on meeting."""

from idoubtit.lab.training.opponent_pool import Opponent


def after(wins, of, players):
    opponent = Opponent({}, 0)
    for game in range(40 * of):
        opponent.note(game % of < wins, players)
    return opponent


def test_one_that_still_wins_is_met_more_and_a_beaten_one_is_not_forgotten():
    beaten, even, winning = (after(wins, 10, players=2) for wins in (0, 5, 9))
    assert 0 < beaten.threat < even.threat < Opponent({}, 0).threat < winning.threat


def test_wins_are_measured_against_a_fair_share():
    assert after(2, 5, players=2).edge < 0 < after(2, 5, players=4).edge
