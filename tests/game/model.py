"""A second referee, written straight from docs/rules.md, and the random games that it plays.

Its cards are numbered, so it knows which of them each seat has seen.
"""

from random import Random

from hypothesis import strategies as st

from idoubtit import RANKS, Claim, Draw, Game, Pass, Rules, RulesError
from idoubtit.game.rules import PRESETS, SETTINGS

STEPS = {"up": [1], "down": [-1], "up-down": [-1, 1], "up-down-same": [-1, 0, 1], "same": [0]}
NUMBERS = {"max-cards": [1, 2, 4, 6], "hand-size": [1, 2, 3, 5, 7, 13], "play-limit": [1, 7, 40]}


def random_table(random):
    """Any rules and number of players that can be played together."""
    while True:
        settings = {
            key: random.choice([*setting.words, *NUMBERS.get(key, setting.numbers)])
            for key, setting in SETTINGS.items()
            if random.random() < 0.5
        }
        players = random.choice([2, 3, 3, 4, 4, 5, 6, 7, 8, 9, 10])
        try:
            rules = Rules(random.choice(list(PRESETS)), **settings)
            rules.deal_sizes(players)
        except RulesError:
            continue
        return rules, players


class Model:
    def __init__(self, rules, players, random):
        self.rules, self.count, self.random = rules, players, random
        two_decks = players >= (9 if rules.preset == "classic" else 5)
        decks = 1 + two_decks if rules.decks == "auto" else rules.decks
        self.rank_of = list(RANKS * 4 * decks)
        random.shuffle(self.rank_of)
        self.stock = list(range(52 * decks))
        self.first = self.turn = random.randrange(players)
        self.hands = [[] for _ in range(players)]
        for dealt in range(52 * decks if rules.hand_size == "all" else rules.hand_size * players):
            self.hands[(self.first + dealt) % players].append(self.stock.pop())
        self.deal = [list(hand) for hand in self.hands]
        self.starter = [self.stock.pop()] if rules.opening == "starter" else []
        self.seen = [{*hand, *self.starter} for hand in self.hands]
        self.pile, self.aside, self.out, self.script = list(self.starter), [], [], []
        self.settled = self.passes = 0
        self.wanted = [RANKS[0]] if rules.opening == "ace" else list(RANKS)
        if self.starter:
            self._follow(self.rank_of[self.starter[0]])

    def ranks(self, cards, rank_of=None):
        return tuple(sorted((rank_of or self.rank_of)[card] for card in cards))

    def new_game(self, rank_of=None, names=None):
        hands = [self.ranks(hand, rank_of) for hand in self.deal]
        starter = self.ranks(self.starter, rank_of)[0] if self.starter else None
        return Game(self.rules, names or self.count, first=self.first, hands=hands, starter=starter)

    def act(self, game, step, rank_of=None):
        """Make one step of the script in a real game."""
        match step:
            case "claim", rank, cards, count:
                game.claim(rank, self.ranks(cards, rank_of), count)
            case "call", seat:
                game.call(seat)
            case "draw", card:
                game.draw(self.ranks([card], rank_of)[0])
            case ("pass",):
                game.pass_turn()
            case ("settle",):
                game.settle()

    @property
    def may_draw(self):
        return self.rules.passing == "draw" and bool(self.stock)

    @property
    def may_pass(self):
        return self.rules.passing == "free" and len(self.wanted) < 13

    def take_turn(self):
        """Play one random turn, with its call if any, and return its steps."""
        start = len(self.script)
        if self.may_draw and self.random.random() < 0.25:
            self._draw()
        elif self.may_pass and self.random.random() < 0.55:
            self._pass()
        else:
            self._claim()
        return self.script[start:]

    def _still_in(self, after):
        seats = [(after + step) % self.count for step in range(1, self.count + 1)]
        return [seat for seat in seats if seat not in self.out]

    def _follow(self, rank):
        self.wanted = sorted(RANKS[(rank - 1 + step) % 13] for step in STEPS[self.rules.order])

    def _draw(self):
        card = self.stock.pop(self.random.randrange(len(self.stock)))
        self.script.append(("draw", card))
        self.hands[self.turn].append(card)
        self.seen[self.turn].add(card)
        self.turn = self._still_in(self.turn)[0]

    def _pass(self):
        self.script.append(("pass",))
        self.passes += 1
        if self.passes == self.count - len(self.out):
            self.aside += self.pile
            self.pile, self.passes, self.wanted = [], 0, list(RANKS)
        else:
            self.turn = self._still_in(self.turn)[0]

    def _choose(self, hand):
        random, rules = self.random, self.rules
        most = min(len(hand), 6 if rules.max_cards == "any" else rules.max_cards)
        rank = random.choice([r for r in self.wanted if r in self.ranks(hand)] or self.wanted)
        true = [card for card in hand if self.rank_of[card] == rank][:most]
        if true and random.random() < 0.6:
            return rank, true, len(true)
        count = random.randint(1, most)
        return (
            rank,
            random.sample(hand, min(len(hand), count + random.randint(0, rules.hidden_extras))),
            count,
        )

    def _claim(self):
        seat, rules = self.turn, self.rules
        hand = self.hands[seat]
        rank, cards, count = self._choose(hand)
        self.script.append(("claim", rank, cards, count))
        hand[:] = [card for card in hand if card not in cards]
        self.pile += cards
        self.passes = 0
        self._follow(rank)
        lie = self.ranks(cards) != (rank,) * count
        face_up = not hand and rules.last_play == "face-up"
        others = self._still_in(seat)[:-1]
        caller = taker = following = None
        if face_up:
            taker = seat if lie else None
        elif self.random.random() < 0.2:
            caller = others[0] if rules.callers == "next" else self.random.choice(others)
            self.script.append(("call", caller))
            taker, winner = (seat, caller) if lie else (caller, seat)
            following = {"caller-if-right": caller if lie else None, "winner": winner, "loser": taker}.get(
                rules.next_after_call
            )
        else:
            self.script.append(("settle",))
        if face_up or caller is not None:
            for seen in self.seen:
                seen.update(cards)
        self._settle(seat, cards, taker, following)

    def _settle(self, seat, cards, taker, following):
        rules = self.rules
        if taker is not None:
            self.hands[taker] += self.pile
            self.seen[taker].update(self.pile)
            self.pile = []
            if rules.rank_after_call == "any":
                self.wanted = list(RANKS)
        self.settled += 1
        if not self.hands[seat]:
            self.out.append(seat)
        if len(self.out) in (rules.places, self.count - 1) or self.settled == rules.play_limit:
            self.turn, self.wanted = None, []
            return
        if not self.hands[seat] and self.pile and rules.passing == "draw":
            self.stock += [card for card in self.pile if card not in cards]
            self.pile = list(cards)
        self.turn = self._still_in(seat if following is None else following - 1)[0]


def random_model(seed):
    random = Random(seed)
    return Model(*random_table(random), random)


models = st.integers(0, 2**32).map(random_model)


def play_on(model, game, turns=80):
    """Play both referees, pausing after each step. Yields whether the turn is complete."""
    for _ in range(turns):
        if model.turn is None:
            return
        steps = model.take_turn()
        for step in steps:
            model.act(game, step)
            yield step is steps[-1]


def played(model, turns=80, names=None):
    game = model.new_game(names=names)
    for _ in play_on(model, game, turns):
        pass
    return game


def public(position):
    names = "rules players first sizes pile_size turn open_claim pile_claims claims_settled out over"
    return {name: getattr(position, name) for name in [*names.split(), "may_claim", "may_pass", "callers"]}


def wild_move(random):
    """A move made with no regard for the rules."""
    cards = random.choices(RANKS, k=random.randrange(4))
    claim = Claim(random.choice(RANKS), cards, random.choice([None, None, -1, 0, 1, 2, 5]))
    return random.choice([claim, claim, claim, Draw(), Pass()])
