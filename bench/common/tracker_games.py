"""Generated games for the tracker, as one seat would record them, and what really happened in each."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from idoubtit.game import Game, Rules, RulesError, View
from idoubtit.game.events import Claims, Draws, Event, Holds, Shows, Takes
from idoubtit.game.rules import PRESETS, SETTINGS

TABLES: list[tuple[Rules, int]] = [
    (Rules("classic"), 2),
    (Rules("classic"), 3),
    (Rules("classic"), 4),
    (Rules("classic"), 6),
    (Rules("classic", max_cards="any", order="down"), 4),
    (Rules("classic", decks=2, max_cards="any"), 3),
    (Rules("classic", hand_size=8, places=2), 4),
    (Rules("classic", hidden_extras=1), 3),
    (Rules("adjacent"), 4),
    (Rules("adjacent"), 5),
    (Rules("adjacent", hidden_extras=2, next_after_call="loser"), 4),
    (Rules("dynamic"), 3),
    (Rules("dynamic"), 4),
    (Rules("dynamic"), 6),
    (Rules("dynamic", hidden_extras=1), 4),
    (Rules("same-rank"), 3),
    (Rules("same-rank", places=3), 4),
    (Rules("same-rank", decks=3), 8),
    (Rules("verish"), 3),
    (Rules("verish", pack=36), 4),
    (Rules("mentiroso"), 3),
    (Rules("mentiroso"), 5),
    (Rules("classic", wild="jokers"), 4),
    (Rules("dynamic", pack=32, wild="jokers", discard="fours", decks=2, hidden_extras=1), 3),
]
_NUMBERS = {"decks": [1, 2], "max-cards": [2, 4], "hand-size": [5, 7, 10], "play-limit": []}
_CHOICES: dict[str, list[int | str]] = {
    key: [*setting.words, *_NUMBERS.get(key, setting.numbers)] for key, setting in SETTINGS.items()
}


def random_table(random: Random) -> tuple[Rules, int]:
    """Any rules that can be played together, by two to seven."""
    while True:
        changes = {key: random.choice(choices) for key, choices in _CHOICES.items() if random.random() < 0.6}
        players = random.randint(2, 7)
        try:
            rules = Rules(random.choice(list(PRESETS)), **changes)
            rules.deal_sizes(players)
        except RulesError:
            continue
        return rules, players


class Played(NamedTuple):
    view: View
    """Seat 0's."""
    lies: list[bool]
    """For each claim by another player."""


def play(rules: Rules, players: int, seed: int, claims: int, *, to_the_end: bool = True) -> Played:
    """Up to `claims` claims by players of seeded habits. Unless `to_the_end`, they feed the short hands."""
    random = Random(seed)
    game = Game(rules, players, seed=seed, first=random.randrange(players))
    calling, padding = random.choice([0.1, 0.25, 0.5]), random.choice([0.1, 0.4])
    lies: list[bool] = []
    while game.turn is not None and game.claims_settled < claims:
        seat, hand = game.turn, list(game.hand(game.turn))
        fits = [rank for rank in game.may_claim if rank in hand]
        if (game.may_draw or game.may_pass) and random.random() < (0.1 if fits else 0.6):
            game.draw() if game.may_draw else game.pass_turn()
            continue
        rank = random.choice(fits or game.may_claim)
        counts = game.counts_for(len(hand))
        random.shuffle(hand)
        hand.sort(key=lambda card: (card != rank, card != game.deck.wild))
        count = random.randint(hand.count(rank), len(game.deck.matching(rank, hand))) if game.deck.wild else 0
        count = count or hand.count(rank) or random.choice([1, 1, 2, 3])
        count = min(counts[-1], max(counts[0], count + (random.random() < padding)))
        laid = hand[: count + random.choice([0, 0, 0, rules.hidden_extras])]
        if not to_the_end and len(laid) == len(hand) > counts[0]:
            count, laid = counts[0], hand[-counts[0] :]
        game.claim(rank, laid, count)
        lie = game.deck.is_lie(rank, count, tuple(laid))
        if seat:
            lies.append(lie)
        short = [] if to_the_end else [each for each in range(players) if len(game.hand(each)) < 4]
        needy = [each for each in game.callers if (seat if lie else each) in short]
        if game.callers and (needy or random.random() < (calling if game.hand(seat) else 0.7)):
            game.call(random.choice(needy or game.callers))
        game.settle()
    return Played(game.view(0), lies)


def leave_out(view: View, seed: int, share: float) -> View:
    """The same game as a busy person records it, without this share of the optional entries."""
    random = Random(seed)
    busy = View(view.rules, view.players, view.me, first=view.first)
    for event in view.events:
        kept = _without_cards(event) if random.random() < share else event
        if kept is not None:
            busy.see(kept)
    return busy


def _without_cards(event: Event) -> Event | None:
    if isinstance(event, Claims | Shows | Takes):
        return replace(event, cards=None)
    if isinstance(event, Draws):
        return Draws(event.seat)
    return None if isinstance(event, Holds) else event
