"""Following one seat's view, and judging each claim as it is made."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from msgspec.structs import replace

from idoubtit.game import RANKS, Rank, View
from idoubtit.game.cards import RankLike, to_rank
from idoubtit.game.events import (
    Claims,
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
from idoubtit.tracker.facts import Fact, Facts
from idoubtit.tracker.layouts import OutOfTime
from idoubtit.tracker.packets import NoLayout
from idoubtit.tracker.results import Contradiction, Judgement, RankCount, Verdict
from idoubtit.tracker.whereabouts import Span, Whereabouts
from idoubtit.words import Message, message

_DEAL_FIX = message("misfit_fix_deal")


class Tracker:
    """All that one seat can count and prove. It keeps up with its `view` whenever it is asked something.

    `seconds` limits each run of the solver. A claim that it cannot settle in time is `possible`.
    """

    def __init__(self, view: View, *, seconds: float = 1.0) -> None:
        self.view = view
        self._seconds = seconds
        self._lines: Mapping[int, int] = {}
        self._facts = Facts(view)
        self._begin()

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
                mine[rank - 1] if rank in RANKS else view.hand.count(rank),
                known[rank - 1] if rank in RANKS else 0,
            )
            for rank in view.deck.copies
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
        facts = self._facts
        corrections = sum(facts.add(event) for event in self.view.events[facts.read :])
        if corrections:
            self._begin()
        while self._followed < len(facts.all):
            self._see(facts.all[self._followed])
            self._followed += 1

    def _begin(self) -> None:
        """All that is known follows from the facts, so after a correction they are simply read again."""
        self._followed = 0
        self._judgements: list[Judgement] = []
        self._proved: dict[int, bool] = {}
        """The judgements that rest on the present `_cards`, and for each whether my hand alone proves it."""
        self._contradictions: list[Contradiction] = []
        self._in_pile: list[Claims] = []
        self._dealing: dict[tuple[type, int], Fact] | None = {}
        self._cards: Whereabouts | None = None
        """`None` while the entries contradict each other."""
        self._start(read_deal(self.view, []).sizes)

    def _see(self, fact: Fact) -> None:
        event = fact.event
        if self._dealing is not None and isinstance(event, Holds | Has | Starter):
            self._dealing[type(event), getattr(event, "seat", 0)] = fact
            self._deal(list(self._dealing.values()), fact)
        else:
            self._dealing = None
            self._play(fact)
        if self._cards is not None:
            try:
                self._cards.layouts.tighten()
            except NoLayout:
                self._pause(fact)

    def _play(self, fact: Fact) -> None:
        event = fact.event
        if isinstance(event, Claims):
            self._in_pile.append(event)
        elif isinstance(event, Takes | SetAside | Missed | Reshuffles):
            self._in_pile = self._in_pile[-1:] if isinstance(event, Reshuffles) else []
        if isinstance(event, Missed):
            self._proved = {}
            self._start(self._unknown_sizes())
        elif isinstance(event, Holds):
            self._hold(fact, event)
        elif isinstance(event, Has):
            self._count(fact, event)
        elif isinstance(event, Claims) and event.seat != self.view.me:
            self._judge(fact, event)
        else:
            self._follow(fact)

    def _deal(self, facts: list[Fact], last: Fact) -> None:
        """Until the first move, each entry may replace an earlier one, so all are read anew."""
        deal = read_deal(self.view, facts)
        self._contradictions.clear()
        self._cards = None
        if deal.doubt:
            self._point_out(last, deal.doubt, _DEAL_FIX)
        if not deal.trusted:
            return
        try:
            cards = self._start(deal.sizes)
        except NoLayout:
            self._point_out(last, message("misfit_hands"), _DEAL_FIX)
            return
        try:
            cards.includes(self.view.me, deal.hand)
        except (NoLayout, OutOfTime):
            self._pause(last._replace(event=Holds(self.view.me, deal.hand)))
        for fact in facts:
            if isinstance(fact.event, Starter):
                self._follow(last._replace(event=fact.event))

    def _start(self, sizes: list[Span]) -> Whereabouts:
        self._cards = Whereabouts(self.view.rules, sizes, self._seconds)
        return self._cards

    def _unknown_sizes(self) -> list[Span]:
        rules, anything = self.view.rules, (0, 52 * self.view.decks)
        stock = (0, 0) if rules.hand_size == "all" else anything
        aside = anything if rules.passing == "free" else (0, 0)
        return [*[anything] * len(self.view.players), stock, aside, anything]

    def _hold(self, fact: Fact, holds: Holds) -> None:
        """A hand that fits adds to what is known. With one that does not, the cards start afresh."""
        sizes = self._unknown_sizes()
        if (cards := self._cards) is not None:
            least, most = cards.hands[holds.seat].sizes
            if least <= len(holds.cards) + fact.unsure <= most:
                sizes = cards.sizes()
            with suppress(NoLayout, OutOfTime):
                cards.follow(holds, fact.unsure)
                return
        each = 4 * self.view.decks
        self._withdraw(lambda judged: judged.count + holds.cards.count(judged.rank) > each)
        self._start(sizes)
        self._follow(fact)

    def _count(self, fact: Fact, has: Has) -> None:
        """A count outranks the entries that it does not fit. Only my hand is kept of them."""
        if (cards := self._cards) is None:
            return
        with suppress(NoLayout, OutOfTime):
            cards.follow(has)
            return
        self._withdraw(lambda _: has.seat != self.view.me)
        try:
            cards = self._start(self._unknown_sizes())
            cards.includes(self.view.me, fact.hand)
            cards.follow(has)
        except (NoLayout, OutOfTime):
            self._pause(fact)
        else:
            self._point_out(fact, reasons.recounted(has, self.view.players), reasons.RECOUNTED)

    def _withdraw(self, hand_stands: Callable[[Judgement], bool]) -> None:
        """Some entry was wrong, so take back the proofs, but for those from my hand if that still stands."""
        for at, by_hand in self._proved.items():
            judged = self._judgements[at]
            if not (by_hand and hand_stands(judged)):
                self._judgements[at] = _unproved(judged, reasons.WITHDRAWN)
        self._proved = {}

    def _follow(self, fact: Fact) -> None:
        if self._cards is None:
            return
        try:
            self._cards.follow(fact.event, fact.unsure)
        except NoLayout:
            self._pause(fact)
        except OutOfTime:
            self._start(self._unknown_sizes())

    def _pause(self, fact: Fact) -> None:
        event = fact.event
        problem = reasons.contradiction(event, self.view.players, self.view.me, self._cards)
        self._point_out(fact, problem, reasons.FIX)
        self._cards = None
        if isinstance(event, Shows) and event.seat != self.view.me:
            # The cards on the table outrank a proof from entries that have turned out wrong.
            last = self._judgements[-1]
            if last.verdict == ("certain" if event.lie else "impossible"):
                self._judgements[-1] = _unproved(last, reasons.PAUSED)

    def _point_out(self, fact: Fact, problem: Message, fix: Message) -> None:
        found = Contradiction(fact.number, str(problem), str(fix), self._lines.get(fact.number), problem, fix)
        # A corrected hand stands before each move that it bears on, and is still one entry.
        if found not in self._contradictions[-1:]:
            self._contradictions.append(found)

    def _judge(self, fact: Fact, claim: Claims) -> None:
        verdict: Verdict = "possible"
        reason, note = reasons.PAUSED, None
        if (cards := self._cards) is not None:
            words = reasons.Reasons(cards, self.view.players, self.view.me)
            if cards.may_have(claim.seat, claim.count, claim.rank):
                reason = words.possible(claim)
            else:
                cards.has_fewer(claim.seat, claim.count, claim.rank)
                verdict, reason = "impossible", words.impossible(claim)
            self._follow(fact)
            if self._cards is None:
                verdict, reason = "possible", reasons.PAUSED
            elif self._cards is cards and verdict == "possible":
                note = self._note(claim, cards)
                if not cards.may_be_false(claim):
                    verdict, reason = "certain", words.certain(claim)
            if verdict != "possible":
                self._proved[len(self._judgements)] = claim.count + fact.hand.count(claim.rank) > cards.each
        line = self._lines.get(fact.number)
        self._judgements.append(
            Judgement(
                fact.number,
                claim.seat,
                claim.rank,
                claim.count,
                verdict,
                str(reason),
                None if note is None else str(note),
                line,
                reason,
                note,
            )
        )

    def _note(self, claim: Claims, cards: Whereabouts) -> Message | None:
        me, rank = self.view.me, claim.rank
        laid = sum(each.cards.count(rank) for each in self._in_pile if each.seat == me and each.cards)
        mine = cards.hands[me].low[rank - 1] + laid
        same = [each for each in self._in_pile if each.rank == rank]
        return reasons.somebody_bluffed(same, me, mine, cards.each, self.view.players[claim.seat])


def _unproved(judged: Judgement, why: Message) -> Judgement:
    return replace(judged, verdict="possible", reason=str(why), words=why)
