"""What a person at the table keeps in mind: who was caught, who picked up what, and who called whom."""

from collections import Counter

from idoubtit.game import Rank, View, events
from idoubtit.game.cards import Cards

FADING = 0.85
"""What is left of a player's name for bluffing after each new claim of theirs."""
JUNK_FADING = 0.92
USUAL_HEAT = 0.22
COOLING = 0.85
HEALING = 0.97
GRUDGE_CLAIMS = 3
MAX_BACKLOG = 400


class Noticed:
    def __init__(self, players: int) -> None:
        self.in_pile: Counter[Rank] = Counter()
        """The cards that I laid in this pile, and those that were turned over."""
        self.picked_up = [Counter[Rank]() for _ in range(players)]
        """Cards that I saw go to each hand, and that its claims have not accounted for since."""
        self.well_known: Counter[Rank] = Counter()
        """Cards of each rank claimed in this pile, or in one that somebody else picked up and still holds."""
        self._claimed_here: Counter[Rank] = Counter()
        self.caught = [0.0] * players
        """How often each has been caught lately, less the times that they were doubted wrongly."""
        self.junk = [0.0] * players
        """How often each has lately been found to have laid not one true card."""
        self.unchecked = [0] * players
        """How many claims in a row each has made with nobody turning them over."""
        self.lone_cards = [0] * players
        """How many claims in a row each has made of one card."""
        self.exposed = [0] * players
        """How many times running each has been turned over and had not one true card."""
        self.heat = USUAL_HEAT
        """The share of recent claims that were called."""
        self.burnt = 0.0
        """How often my own calls have been wrong lately."""
        self.grudge: int | None = None
        """Whoever last called me, for their next few claims."""
        self._grudge_left = 0
        self._caller: int | None = None
        self._claimed = Rank.ACE
        self._stood: list[tuple[int, Rank]] = []
        self._read = 0

    def follow(self, view: View) -> None:
        for event in view.events[max(self._read, len(view.events) - MAX_BACKLOG) :]:
            self._see(view, event)
        self._read = len(view.events)

    def _see(self, view: View, event: events.Event) -> None:
        me = view.me
        match event:
            case events.Claims(seat, rank, count, cards):
                self._claimed_here[rank] += count
                self.well_known[rank] = max(self.well_known[rank], self._claimed_here[rank])
                self.in_pile.update(cards or ())
                self.caught[seat] *= FADING
                self.junk[seat] *= JUNK_FADING
                self.lone_cards[seat] = (count == 1) * (self.lone_cards[seat] + 1)
                self._caller = None
                if seat == self.grudge:
                    self._grudge_left -= 1
                    self.grudge = seat if self._grudge_left >= 0 else None
                self._claimed = rank
            case events.Stands(seat):
                self.picked_up[seat].pop(self._claimed, None)
                self.unchecked[seat] += 1
                self._stood.append((seat, self._claimed))
                self.heat *= COOLING
                self.burnt *= HEALING
            case events.Calls(seat):
                self._caller = seat
                self.heat = COOLING * self.heat + 1 - COOLING
            case events.Shows(seat, cards, lie):
                self.caught[seat] += 1 if lie else -1
                junk = bool(cards) and not view.deck.matching(self._claimed, cards or ())
                self.unchecked[seat], self.exposed[seat] = 0, junk * (self.exposed[seat] + 1)
                if junk:
                    self.junk[seat] += _blame(view)
                elif not lie:
                    self.junk[seat] /= 2
                if self._caller == me:
                    self.burnt = self.burnt / 2 if lie else self.burnt + 1
                if seat != me:
                    self.in_pile.update(cards or ())
                    self.picked_up[seat] -= Counter(cards or ())
                elif self._caller is not None:
                    self.grudge, self._grudge_left = self._caller, GRUDGE_CLAIMS
            case events.Takes(seat, cards):
                self._look_through(view, cards or ())
                self.picked_up[seat] += self.in_pile
                for rank in self._claimed_here if seat == me else ():
                    del self.well_known[rank]
                self._new_pile()
            case events.SetAside() | events.Reshuffles():
                self._new_pile()
            case events.Starter(card):
                self.in_pile[card] += 1
            case events.Discards(seat, rank):
                del self.picked_up[seat][rank]

    def _look_through(self, view: View, pile: Cards) -> None:
        """A pile that I pick up shows who claimed a rank that is not in it at all."""
        theirs = list((Counter(pile) - self.in_pile).elements())
        for seat, rank in self._stood if pile else ():
            if seat != view.me:
                self.junk[seat] += -self.junk[seat] / 4 if view.deck.matching(rank, theirs) else _blame(view)

    def _new_pile(self) -> None:
        self.in_pile, self._claimed_here, self._stood = Counter(), Counter(), []


def _blame(view: View) -> float:
    """Junk says less of a player where the rules often leave nothing else to lay."""
    return 0.65 if view.rules.passing == "no" else 1.0
