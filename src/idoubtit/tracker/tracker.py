"""Keeping up with one seat's view, and telling what follows from it."""

from collections.abc import Mapping

from msgspec.structs import replace

from idoubtit.game import Rank, View
from idoubtit.game.cards import RankLike, to_rank
from idoubtit.tracker.beliefs import MOVES, Belief, Beliefs
from idoubtit.tracker.misfits import kept_four
from idoubtit.tracker.packets import lane_of
from idoubtit.tracker.prover import Prover
from idoubtit.tracker.results import Contradiction, Judgement, RankCount
from idoubtit.tracker.whereabouts import Whereabouts
from idoubtit.words import message


class Tracker:
    """All that one seat can count and prove. It keeps up with its `view` whenever it is asked something.

    `seconds` limits each run of the solver. A claim that it cannot settle in time is `possible`.
    `lines` has the line of each event that was read from a record.
    """

    def __init__(self, view: View, *, seconds: float = 1.0, lines: Mapping[int, int] | None = None) -> None:
        self.view = view
        self._seconds = seconds
        self._lines = {} if lines is None else lines
        self._beliefs = Beliefs(view)
        self._begin()

    @property
    def judgements(self) -> tuple[Judgement, ...]:
        """Every claim by another player, in order."""
        self._catch_up()
        return tuple(map(self._judgement, range(len(self._wary.judgements))))

    @property
    def latest(self) -> Judgement | None:
        """The last of `judgements`."""
        self._catch_up()
        return self._judgement(-1) if self._wary.judgements else None

    @property
    def contradictions(self) -> tuple[Contradiction, ...]:
        self._catch_up()
        return tuple(self._wary.contradictions)

    @property
    def paused(self) -> bool:
        """True from a contradiction until my hand is entered again. Every claim is `possible` meanwhile."""
        return self._cards() is None

    @property
    def ranks(self) -> dict[Rank, RankCount]:
        """A row for each kind of card in the deck, as of now."""
        view, cards = self.view, self._cards()

        def row(rank: Rank) -> RankCount:
            claimed = sum(claim.count for claim in view.pile_claims if claim.rank == rank)
            if cards is None:
                return RankCount(claimed, view.hand.count(rank), 0)
            mine = cards.hand(view.me).low[lane_of(rank)]
            known = sum(packet.low[lane_of(rank)] for place in cards.at.values() for packet in place)
            return RankCount(claimed, mine, known - mine)

        return {rank: row(rank) for rank in view.deck.copies}

    def most(self, player: int | str, rank: RankLike) -> int:
        """The most that a player can lay of a rank, wild cards included: a larger claim is `impossible`."""
        seat, rank, cards, deck = self.view.seat_of(player), to_rank(rank), self._cards(), self.view.deck
        if rank not in (*self.view.ranks_in_play, deck.wild):
            return 0
        if cards is None:
            return len(deck.matching(rank, deck.cards))
        # Whoever has just picked up may have discards to come, so only the claim is held to fewer than four.
        no_four = self._trusting is not None and rank is not deck.wild
        most = 0
        while cards.may_have(seat, most + 1, rank, no_four):
            most += 1
        return most

    def _cards(self) -> Whereabouts | None:
        self._catch_up()
        return self._wary.cards and (self._trusting or self._wary).cards

    def _catch_up(self) -> None:
        beliefs = self._beliefs
        corrections = sum(beliefs.add(event) for event in self.view.events[beliefs.read :])
        if corrections:
            self._begin()
        while self._followed < len(beliefs.all):
            self._see(beliefs.all[self._followed])
            self._followed += 1

    def _begin(self) -> None:
        """All that is known follows from the beliefs, so after a correction they are simply read again."""
        self._followed = 0
        self._wary = Prover(self.view, self._lines, self._seconds)
        """Allows that a real table may have forgotten a discard."""
        self._trusting: Prover | None = None
        """Takes it that nobody keeps four of a rank, for as long as the entries bear that out."""
        if self.view.rules.discard != "none":
            self._trusting = Prover(self.view, self._lines, self._seconds)

    def _see(self, belief: Belief) -> None:
        if (
            self._trusting
            and isinstance(belief.event, MOVES)
            and belief.number > self._beliefs.last_late_discard
        ):
            self._trusting.rule_out_fours(belief)
            self._check_trust(belief)
        self._wary.see(belief)
        if self._trusting:
            self._trusting.see(belief)
            self._check_trust(belief)

    def _check_trust(self, belief: Belief) -> None:
        wary = self._wary
        if self._trusting and self._trusting.misfits > wary.misfits:
            self._trusting = None
            wary.point_out(belief, kept_four(self.view.players, wary.cards), message("misfit_fix_discard"))

    def _judgement(self, at: int) -> Judgement:
        """A proof that needs every discard to have been made says so."""
        wary = self._wary.judgements[at]
        trusting = (self._trusting or self._wary).judgements[at]
        if wary.verdict != "possible" or trusting.verdict == "possible":
            return wary
        note = message("proof_if_discarded")
        return replace(trusting, note=str(note), note_words=note)
