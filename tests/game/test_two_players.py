"""The rules that two players are offered."""

from statistics import median

import pytest

from idoubtit import Game, Rules
from idoubtit.bots.playing import play_out
from idoubtit.bots.registry import built_in
from idoubtit.game.rules import PRESETS
from idoubtit.game.two_players import for_two, in_a_line


@pytest.mark.parametrize("preset", PRESETS)
def test_hands_are_hidden_and_the_winner_of_a_call_leads_any_rank(preset):
    for lie in (True, False):
        rules = for_two(preset)
        game = next(g for seed in range(99) if (g := Game(rules, 2, seed=seed)).may_claim[0] in g.hand(0))
        rank, hand = game.may_claim[0], game.hand(0)
        assert game.stock_size >= 20 and rules.preset == preset
        game.claim(rank, [next(card for card in hand if (card != rank) == lie and card != game.deck.wild)])
        game.call(1)
        assert (game.turn, game.may_claim) == (lie, game.view(0).ranks_in_play)


def test_house_rules_stand_and_the_line_says_only_what_changes():
    def line(rules, *chosen):
        return str(in_a_line(rules, for_two(rules, chosen)))

    lead, limit = "Whoever wins a call leads any rank.", "After 100 claims, the fewest cards wins."
    assert line(Rules()) == f"9 cards each. {lead} {limit}"
    assert (
        line(Rules(hand_size=13)) == line(Rules(), "hand-size") == line(Rules("dynamic")) == f"{lead} {limit}"
    )
    assert line(Rules(next_after_call="loser")) == line(Rules("verish")) == f"9 cards each. {limit}"
    assert for_two(Rules(next_after_call="loser", play_limit=9)).changes().keys() == {
        "next-after-call",
        "play-limit",
        "hand-size",
    }
    assert line(Rules("same-rank", hand_size=5, play_limit=60)) == "None"


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("pair", [("sharp", "sharp"), ("always-calls", "casual"), ("always-calls", "expert")])
def test_games_are_short_without_the_limit_even_when_one_side_calls_everything(preset, pair):
    lengths = []
    for seed in range(11):
        game = Game(for_two(preset, ("play-limit",)), 2, first=seed % 2, seed=seed)
        bots = [built_in(name, own) for own, name in enumerate(pair, 2 * seed)]
        lengths.append(len(list(play_out(game, bots, 200))))
    assert median(lengths) < 50 and sorted(lengths)[-2] < 200
