"""One reading of the beliefs from the start, which judges each claim and points out what does not fit."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from msgspec.structs import replace

from idoubtit.game import Rank, View
from idoubtit.game.cards import Cards
from idoubtit.game.events import (
    Claims,
    Discards,
    GoesOut,
    Has,
    Holds,
    Jumps,
    Missed,
    Reshuffles,
    SetAside,
    Shows,
    Starter,
    Takes,
)
from idoubtit.tracker.beliefs import Belief
from idoubtit.tracker.deal import read_deal, unknown_sizes
from idoubtit.tracker.layouts import OutOfTime
from idoubtit.tracker.misfits import misfit
from idoubtit.tracker.packets import NoLayout
from idoubtit.tracker.reasons import Reasons
from idoubtit.tracker.results import Contradiction, Judgement, Verdict
from idoubtit.tracker.whereabouts import Span, Whereabouts
from idoubtit.words import Message, message

_PAUSED = message("proof_paused")


class Prover:
    """`view` gives the rules and the players, and `lines` the line of each event that has one."""

    def __init__(self, view: View, lines: Mapping[int, int], seconds: float) -> None:
        self._view, self._lines, self._seconds = view, lines, seconds
        self.judgements: list[Judgement] = []
        self.contradictions: list[Contradiction] = []
        self.misfits = 0
        """How often an entry has not fitted, whether that was pointed out or taken as a correction."""
        self.cards: Whereabouts | None = None
        """`None` while the entries contradict each other."""
        self._proved: dict[int, bool] = {}
        """The judgements that rest on the present `cards`, and for each whether my hand alone proves it."""
        self._in_pile: list[Claims] = []
        self._discarded: Cards = ()
        self._dealing: list[Belief] | None = []
        self._start(read_deal(view, []).sizes)

    def see(self, belief: Belief) -> None:
        if isinstance(belief.event, Jumps):
            return  # It moves no card, and does not end the deal.
        if self._dealing is not None and isinstance(belief.event, Holds | Has | Starter | Discards | GoesOut):
            self._dealing.append(belief)
            self._deal(self._dealing)
        else:
            self._dealing = None
            self._play(belief)
        self._learn(belief, lambda cards: cards.layouts.tighten())

    def rule_out_fours(self, move: Belief) -> None:
        """Take it that every discard due before this move was made and entered."""
        self._learn(move, Whereabouts.rule_out_fours)

    def point_out(self, belief: Belief, problem: Message, fix: Message) -> None:
        found = Contradiction(
            belief.number, str(problem), str(fix), self._lines.get(belief.number), problem, fix
        )
        # A corrected hand stands before each move that it bears on, and is still one entry.
        if found not in self.contradictions[-1:]:
            self.contradictions.append(found)

    def _play(self, belief: Belief) -> None:
        event = belief.event
        if isinstance(event, Claims):
            self._in_pile.append(event)
        elif isinstance(event, Takes | SetAside | Missed | Reshuffles):
            self._in_pile = self._in_pile[-1:] if isinstance(event, Reshuffles) else []
        elif isinstance(event, Discards):
            self._discarded += event.cards
        if isinstance(event, Missed):
            self._proved = {}
            self._start()
        elif isinstance(event, Holds):
            self._hold(belief, event)
        elif isinstance(event, Has):
            self._count(belief, event)
        elif isinstance(event, Claims) and event.seat != self._view.me:
            self._judge(belief, event)
        else:
            self._follow(belief)

    def _deal(self, beliefs: list[Belief]) -> None:
        """Until the first move, each entry may replace an earlier one, so all are read anew."""
        deal, last, me = read_deal(self._view, beliefs), beliefs[-1], self._view.me
        self.contradictions.clear()
        self.cards, self._discarded = None, ()
        if deal.doubt:
            self.point_out(last, deal.doubt, message("misfit_fix_deal"))
        if deal.trusted:
            try:
                self._start(deal.sizes).includes(me, deal.hand)
            except (NoLayout, OutOfTime):
                if self.cards is None:
                    self.point_out(last, message("misfit_hands"), message("misfit_fix_deal"))
                else:
                    self._pause(last._replace(event=Holds(me, deal.hand)))
        for belief in beliefs:
            if isinstance(belief.event, Starter | Discards):
                self._play(last._replace(event=belief.event, unsure=0))

    def _start(self, sizes: list[Span] | None = None) -> Whereabouts:
        """Forget where the cards are, but for the discards."""
        sizes = sizes or unknown_sizes(self._view)
        self.cards = Whereabouts(self._view.rules, sizes, self._discarded, self._seconds)
        return self.cards

    def _hold(self, belief: Belief, holds: Holds) -> None:
        """A hand that fits adds to what is known. With one that does not, the cards start afresh."""
        sizes = None
        if (cards := self.cards) is not None:
            least, most = cards.hand(holds.seat).sizes
            if least <= len(holds.cards) + belief.unsure <= most:
                sizes = cards.sizes()
            with suppress(OutOfTime):
                with suppress(NoLayout):
                    cards.follow(holds, belief.unsure)
                    return
                self.misfits += 1
        self._withdraw(lambda judged: self._hand_refutes(holds.cards, judged.count, judged.rank))
        self._start(sizes)
        self._follow(belief)

    def _count(self, belief: Belief, has: Has) -> None:
        """A count outranks the entries that it does not fit. Only my hand is kept of them."""
        if (cards := self.cards) is None:
            return
        with suppress(NoLayout, OutOfTime):
            cards.follow(has, belief.unsure)
            return
        self.misfits += 1
        self._withdraw(lambda _: has.seat != self._view.me)
        try:
            cards = self._start()
            cards.includes(self._view.me, belief.hand)
            cards.follow(has, belief.unsure)
        except (NoLayout, OutOfTime):
            self._pause(belief)
        else:
            problem = misfit(has, self._view.players, self._view.me, None)
            self.point_out(belief, problem, message("misfit_fix_count"))

    def _hand_refutes(self, hand: Cards, count: int, rank: Rank) -> bool:
        deck = self._view.deck
        return count + len(deck.matching(rank, hand)) > len(deck.matching(rank, deck.cards))

    def _withdraw(self, hand_stands: Callable[[Judgement], bool]) -> None:
        """Some entry was wrong, so take back the proofs, but for those from my hand if that still stands."""
        for at, by_hand in self._proved.items():
            judged = self.judgements[at]
            if not (by_hand and hand_stands(judged)):
                self.judgements[at] = _unproved(judged, message("proof_withdrawn"))
        self._proved = {}

    def _follow(self, belief: Belief) -> None:
        self._learn(belief, lambda cards: cards.follow(belief.event, belief.unsure))

    def _learn(self, belief: Belief, add: Callable[[Whereabouts], None]) -> None:
        if self.cards is None:
            return
        try:
            add(self.cards)
        except NoLayout:
            self._pause(belief)
        except OutOfTime:
            self._start()

    def _pause(self, belief: Belief) -> None:
        event, view = belief.event, self._view
        self.point_out(belief, misfit(event, view.players, view.me, self.cards), message("misfit_fix"))
        self.cards = None
        self.misfits += 1
        if isinstance(event, Shows) and event.seat != view.me:
            # The cards on the table outrank a proof from entries that have turned out wrong.
            last = self.judgements[-1]
            if last.verdict == ("certain" if event.lie else "impossible"):
                self.judgements[-1] = _unproved(last, _PAUSED)

    def _judge(self, belief: Belief, claim: Claims) -> None:
        verdict: Verdict = "possible"
        reason, note = _PAUSED, None
        if (cards := self.cards) is not None:
            reasons = Reasons(cards, self._view.players, self._view.me, claim)
            if cards.may_have(claim.seat, claim.count, claim.rank):
                reason = reasons.possible()
            else:
                cards.has_fewer(claim.seat, claim.count, claim.rank)
                verdict, reason = "impossible", reasons.impossible()
            self._follow(belief)
            if self.cards is None:
                verdict, reason = "possible", _PAUSED
            elif self.cards is cards and verdict == "possible":
                note = reasons.somebody_bluffed(self._in_pile)
                if not cards.may_be_false(claim):
                    verdict, reason = "certain", reasons.certain()
            if verdict != "possible":
                self._proved[len(self.judgements)] = self._hand_refutes(belief.hand, claim.count, claim.rank)
        said = belief.number, claim.seat, claim.rank, claim.count
        line, note_text = self._lines.get(belief.number), None if note is None else str(note)
        self.judgements.append(Judgement(*said, verdict, str(reason), note_text, line, reason, note))


def _unproved(judged: Judgement, why: Message) -> Judgement:
    return replace(judged, verdict="possible", reason=str(why), words=why)
