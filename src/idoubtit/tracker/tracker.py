"""Following one seat's view, and judging each claim as it is made."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec.structs import replace

from idoubtit.game import RANKS, Rank, View
from idoubtit.game.cards import RankLike, to_rank
from idoubtit.game.events import (
    Claims,
    Event,
    Has,
    Holds,
    Missed,
    Reshuffles,
    SetAside,
    Shows,
    Starter,
    Takes,
)
from idoubtit.tracker import reasons
from idoubtit.tracker.deal import read_deal
from idoubtit.tracker.layouts import OutOfTime
from idoubtit.tracker.packets import NoLayout
from idoubtit.tracker.results import Contradiction, Judgement, RankCount, Verdict
from idoubtit.tracker.whereabouts import Span, Whereabouts

_DEAL_FIX = "Enter your hand again or, if the deal fell otherwise, say how many cards the others have."


class Tracker:
    """All that one seat can count and prove. It keeps up with its `view` whenever it is asked something.

    `seconds` limits each run of the solver. A claim that it cannot settle in time is `possible`.
    """

    def __init__(self, view: View, *, seconds: float = 1.0) -> None:
        self.view = view
        self._seconds = seconds
        self._lines: Mapping[int, int] = {}
        self._read = 0
        self._judgements: list[Judgement] = []
        self._contradictions: list[Contradiction] = []
        self._in_pile: list[Claims] = []
        self._dealing: dict[tuple[type, int], Event] | None = {}
        self._cards: Whereabouts | None = None
        """`None` while the entries contradict each other."""
        self._deal()

    @property
    def judgements(self) -> tuple[Judgement, ...]:
        """Every claim by another player, in order."""
        self._catch_up()
        return tuple(self._judgements)

    @property
    def latest(self) -> Judgement | None:
        """The last of `judgements`."""
        self._catch_up()
        return self._judgements[-1] if self._judgements else None

    @property
    def contradictions(self) -> tuple[Contradiction, ...]:
        self._catch_up()
        return tuple(self._contradictions)

    @property
    def paused(self) -> bool:
        """True from a contradiction until my hand is entered again. Every claim is `possible` meanwhile."""
        self._catch_up()
        return self._cards is None

    @property
    def ranks(self) -> dict[Rank, RankCount]:
        """The table of thirteen ranks, as of now."""
        self._catch_up()
        view, cards = self.view, self._cards
        mine, known = [view.hand.count(rank) for rank in RANKS], [0] * len(RANKS)
        if cards is not None:
            mine = cards.hands[view.me].low
            places = [*cards.hands, *cards.pile, cards.stock, cards.aside]
            known = [sum(place.low[rank - 1] for place in places) - mine[rank - 1] for rank in RANKS]
        return {
            rank: RankCount(
                sum(claim.count for claim in view.pile_claims if claim.rank == rank),
                mine[rank - 1],
                known[rank - 1],
            )
            for rank in RANKS
        }

    def most(self, player: int | str, rank: RankLike) -> int:
        """The most cards of a rank that a player can hold now: a larger claim would be `impossible`."""
        self._catch_up()
        seat, rank, cards = self.view.seat_of(player), to_rank(rank), self._cards
        if cards is None:
            return 4 * self.view.decks
        most = cards.hands[seat].held[rank - 1]
        while cards.may_have(seat, most + 1, rank):
            most += 1
        return most

    def _catch_up(self) -> None:
        events = self.view.events
        while self._read < len(events):
            self._see(events[self._read])
            self._read += 1
        if self._cards is not None:
            self._cards.layouts.tighten()

    def _see(self, event: Event) -> None:
        if self._dealing is not None and isinstance(event, Holds | Has | Starter):
            self._dealing[type(event), getattr(event, "seat", 0)] = event
            self._deal()
            return
        self._dealing = None
        if isinstance(event, Claims):
            self._in_pile.append(event)
        elif isinstance(event, Takes | SetAside | Missed | Reshuffles):
            self._in_pile = self._in_pile[-1:] if isinstance(event, Reshuffles) else []
        if isinstance(event, Missed):
            self._start(self._unknown_sizes())
        elif isinstance(event, Holds):
            self._correct(event)
        elif isinstance(event, Claims) and event.seat != self.view.me:
            self._judge(event)
        else:
            self._follow(event)

    def _deal(self) -> None:
        """Until the first move, each entry may replace an earlier one, so all are read anew."""
        events = list((self._dealing or {}).values())
        deal = read_deal(self.view, events)
        self._contradictions.clear()
        self._cards = None
        if deal.doubt:
            self._point_out(deal.doubt, _DEAL_FIX)
        if not deal.trusted:
            return
        try:
            cards = self._start(deal.sizes)
        except NoLayout:
            self._point_out("The hands do not add up to the cards in the game.", _DEAL_FIX)
            return
        try:
            cards.includes(self.view.me, deal.hand)
        except (NoLayout, OutOfTime):
            self._pause(Holds(self.view.me, deal.hand))
        for event in events:
            if isinstance(event, Starter):
                self._follow(event)

    def _start(self, sizes: list[Span]) -> Whereabouts:
        self._cards = Whereabouts(self.view.rules, sizes, self._seconds)
        return self._cards

    def _unknown_sizes(self) -> list[Span]:
        rules, anything = self.view.rules, (0, 52 * self.view.decks)
        stock = (0, 0) if rules.hand_size == "all" else anything
        aside = anything if rules.passing == "free" else (0, 0)
        return [*[anything] * len(self.view.players), stock, aside, anything]

    def _correct(self, event: Holds) -> None:
        """A hand that fits adds to what is known. One that does not shows that earlier entries were wrong."""
        sizes = self._unknown_sizes()
        if (cards := self._cards) is not None:
            least, most = cards.hands[event.seat].sizes
            if least <= len(event.cards) <= most:
                sizes = cards.sizes()
            with suppress(NoLayout, OutOfTime):
                cards.follow(event)
                return
        self._start(sizes)
        self._follow(event)

    def _follow(self, event: Event) -> None:
        if self._cards is None:
            return
        try:
            self._cards.follow(event)
        except NoLayout:
            self._pause(event)
        except OutOfTime:
            self._start(self._unknown_sizes())

    def _pause(self, event: Event) -> None:
        problem = reasons.contradiction(event, self.view.players, self.view.me, self._cards)
        self._point_out(problem, reasons.FIX)
        self._cards = None
        if isinstance(event, Shows) and event.seat != self.view.me:
            # The cards on the table outrank a proof from entries that have turned out wrong.
            last = self._judgements[-1]
            if last.verdict == ("certain" if event.lie else "impossible"):
                self._judgements[-1] = replace(last, verdict="possible", reason=reasons.PAUSED)

    def _point_out(self, problem: str, fix: str) -> None:
        self._contradictions.append(Contradiction(self._read, problem, fix, self._lines.get(self._read)))

    def _judge(self, claim: Claims) -> None:
        verdict: Verdict = "possible"
        reason, note = reasons.PAUSED, None
        if (cards := self._cards) is not None:
            words = reasons.Reasons(cards, self.view.players, self.view.me)
            if cards.may_have(claim.seat, claim.count, claim.rank):
                cards.layouts.tighten()
                reason = words.possible(claim)
            else:
                verdict, reason = "impossible", words.impossible(claim)
            self._follow(claim)
            if self._cards is None:
                verdict, reason = "possible", reasons.PAUSED
            elif self._cards is cards and verdict == "possible":
                note = self._note(claim, cards)
                if not cards.may_be_false(claim):
                    verdict, reason = "certain", words.certain(claim)
        line = self._lines.get(self._read)
        self._judgements.append(
            Judgement(self._read, claim.seat, claim.rank, claim.count, verdict, reason, note, line)
        )

    def _note(self, claim: Claims, cards: Whereabouts) -> str | None:
        me, rank = self.view.me, claim.rank
        laid = sum(each.cards.count(rank) for each in self._in_pile if each.seat == me and each.cards)
        mine = cards.hands[me].low[rank - 1] + laid
        same = [each for each in self._in_pile if each.rank == rank]
        return reasons.somebody_bluffed(same, me, mine, cards.each, self.view.players[claim.seat])
