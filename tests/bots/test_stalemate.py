"""Against a table that calls everything, however it chooses between equal ranks."""

import pytest

from idoubtit import Claim, Game
from idoubtit.bots import Bot, make_bot
from idoubtit.bots.stalemate import Stalemate
from idoubtit.lab.playing import play_out


class CallsEverything(Bot):
    def __init__(self, prefer):
        super().__init__(0)
        self.prefer = prefer

    def play(self, view):
        rank = max(view.may_claim[:: self.prefer], key=view.hand.count)
        return Claim(rank, [card for card in view.hand if card == rank] or view.hand[:1])

    def call(self, view):
        return True


@pytest.mark.parametrize("prefer", [1, -1])
def test_the_rank_does_not_stay_locked(prefer):
    winners = []
    for seed in range(8):
        game = Game("adjacent", 4, seed=seed, first=seed % 4)
        bots = [make_bot("expert", seed), *(CallsEverything(prefer) for _ in range(3))]
        list(play_out(game, bots, 600))
        winners += game.out
    assert len(winners) >= 7
    assert winners.count(0) >= 5


def test_a_claim_that_stands_ends_it():
    game, watcher = Game("adjacent", 2, hands=["A 2 3 4 5 6 7 8 9 10 J Q K " * 2] * 2), Stalemate()
    while watcher.play(game.view(0)) is None or game.turn != 0:
        game.claim("7", "K")
        game.call(1 - game.open_claim.seat)
        assert game.claims_settled < 20
    game.claim("7", "K")
    game.settle()
    assert watcher.play(game.view(0)) is None
