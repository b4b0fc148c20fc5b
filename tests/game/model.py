"""A second referee, written straight from docs/rules.md, and the random games that it plays.

Its cards are numbered, so it knows which of them each seat has seen.
"""

from random import Random

from hypothesis import strategies as st

from idoubtit import RANKS, Claim, Draw, Game, Pass, Rank, Rules, RulesError
from idoubtit.game.rules import PRESETS, SETTINGS

STEPS = {"up": [1], "down": [-1], "up-down": [-1, 1], "up-down-same": [-1, 0, 1], "same": [0]}
LEFT_OUT = {52: [], 40: [8, 9, 10], 36: [2, 3, 4, 5], 32: [2, 3, 4, 5, 6]}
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


def two_or_three(position, held):
    """A rule that no setting has, to put in the place of `turns.claim_counts`."""
    return min(2, held), min(3, held)


class Model:
    def __init__(self, rules, players, random):
        self.rules, self.count, self.random = rules, players, random
        two_decks = players >= rules.second_deck_from
        decks = 1 + two_decks if rules.decks == "auto" else rules.decks
        self.wild = {"jokers": Rank.JOKER, "twos": Rank.TWO}.get(rules.wild)
        pack = [rank for rank in RANKS if rank not in LEFT_OUT[rules.pack]]
        self.rank_of = (pack * 4 + [Rank.JOKER] * (2 if rules.wild == "jokers" else 0)) * decks
        random.shuffle(self.rank_of)
        total = len(self.rank_of)
        self.stock = list(range(total))
        self.first = self.turn = random.randrange(players)
        self.hands = [[] for _ in range(players)]
        for dealt in range(
            {"all": total, "all-but-one": total - 1}.get(rules.hand_size) or rules.hand_size * players
        ):
            self.hands[(self.first + dealt) % players].append(self.stock.pop())
        self.deal = [list(hand) for hand in self.hands]
        self.starter = [self.stock.pop()] if rules.opening == "starter" else []
        self.seen = [{*hand, *self.starter} for hand in self.hands]
        self.pile, self.aside, self.discards, self.out, self.script = list(self.starter), [], [], [], []
        self.settled = self.passes = 0
        self.forgiven = [0] * players
        self.after = "ace" if rules.opening == "ace" else None
        """The rank that the next claim follows; `None` for a free choice."""
        if self.starter and self.rank_of[self.starter[0]] != self.wild:
            self.after = self.rank_of[self.starter[0]]
        for step in range(players):
            self._discard((self.first + step) % players)
        self._give_turn(self.first)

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
        return self.rules.passing == "free" and bool(self._following())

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

    @property
    def in_play(self):
        return sorted(
            {rank for card, rank in enumerate(self.rank_of) if card not in self.discards} - {self.wild}
        )

    @property
    def wanted(self):
        return [] if self.turn is None else self._following() or self.in_play

    def _following(self):
        ranks = self.in_play
        if self.after in (None, "ace"):
            return ranks[:1] if self.after else []
        up = next((rank for rank in ranks if rank > self.after), ranks[0])
        down = next((rank for rank in reversed(ranks) if rank < self.after), ranks[-1])
        return sorted(
            {{1: up, -1: down, 0: self.after}[step] for step in STEPS[self.rules.order]} & set(ranks)
        )

    @property
    def over(self):
        return (
            len(self.out) in (self.rules.places, self.count - 1)
            or self.settled == self.rules.play_limit
            or not self.in_play
        )

    def _give_turn(self, seat):
        self.turn = None if self.over else self._still_in(seat - 1)[0]

    def _discard(self, seat):
        if self.rules.discard == "none" or self.over:
            return
        hand = self.hands[seat]
        for rank in self.in_play:
            while len(cards := [card for card in hand if self.rank_of[card] == rank][:4]) == 4:
                hand[:] = [card for card in hand if card not in cards]
                self.discards += cards
                for seen in self.seen:
                    seen.update(cards)
        if not hand:
            self.out.append(seat)

    def _draw(self):
        card = self.stock.pop(self.random.randrange(len(self.stock)))
        self.script.append(("draw", card))
        self.hands[self.turn].append(card)
        self.seen[self.turn].add(card)
        self._discard(self.turn)
        self._give_turn(self.turn + 1)

    def _pass(self):
        self.script.append(("pass",))
        self.passes += 1
        if self.passes == self.count - len(self.out):
            self.aside += self.pile
            self.pile, self.passes, self.after = [], 0, None
        else:
            self.turn = self._still_in(self.turn)[0]

    @property
    def counts(self):
        held = len(self.hands[self.turn])
        return range(1, 1 + (held if self.rules.max_cards == "any" else min(held, self.rules.max_cards)))

    def _choose(self, hand):
        random, rules, counts = self.random, self.rules, self.counts[:6]
        rank = random.choice([r for r in self.wanted if r in self.ranks(hand)] or self.wanted)
        true = [card for card in hand if self.rank_of[card] in (rank, self.wild)][: counts[-1]]
        if len(true) in counts and random.random() < 0.6:
            return rank, true, len(true)
        count = random.choice(counts)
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
        self.after = rank
        lie = len(cards) != count or not set(self.ranks(cards)) <= {rank, self.wild}
        face_up = not hand and rules.last_play == "face-up"
        others = self._still_in(seat)[:-1]
        caller = taker = following = None
        if face_up:
            taker = seat if lie else None
        elif self.random.random() < 0.2:
            caller = others[0] if rules.callers == "next" else self.random.choice(others)
            self.script.append(("call", caller))
            taker, winner = (seat, caller) if lie else (caller, seat)
            following = {
                "caller-if-right": caller if lie else None,
                "winner": winner,
                "loser": taker,
                "after-loser": taker + 1,
            }.get(rules.next_after_call)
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
            taken, self.pile = len(self.pile), []
            if rules.rank_after_call == "any":
                self.after = None
        self.settled += 1
        if not self.hands[seat]:
            self.out.append(seat)
        if self.over and taker not in (None, seat) and rules.last_call == "free":
            self.forgiven[taker] = taken
        if taker is not None:
            self._discard(taker)
        if not self.over and not self.hands[seat] and self.pile and rules.passing == "draw":
            self.stock += [card for card in self.pile if card not in cards]
            self.pile = list(cards)
        self._give_turn(seat + 1 if following is None else following)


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
    names += " discarded ranks_in_play"
    return {name: getattr(position, name) for name in [*names.split(), "may_claim", "may_pass", "callers"]}


def wild_move(random):
    """A move made with no regard for the rules."""
    cards = random.choices(RANKS, k=random.randrange(4))
    claim = Claim(random.choice(RANKS), cards, random.choice([None, None, -1, 0, 1, 2, 5]))
    return random.choice([claim, claim, claim, Draw(), Pass()])
