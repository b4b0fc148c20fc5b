"""The one rules machine: everything about a game that the whole table can see."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import lru_cache

from idoubtit.game import turns
from idoubtit.game.cards import Rank
from idoubtit.game.coding import Coded, coded, ranks_in, seats_from_left
from idoubtit.game.deck import SUITS
from idoubtit.game.errors import IllegalMove, RulesError, quoted
from idoubtit.game.events import Claims, Ends, Event, GoesOut, Reshuffles, SetAside
from idoubtit.game.names import name_key, seat_names
from idoubtit.game.rules import Rules, to_rules
from idoubtit.words import all_of, message, one_of


@lru_cache(maxsize=4096)
def _open_ranks(rules: Coded, in_play: int, rank: Rank | None, played: bool) -> tuple[tuple[Rank, ...], bool]:
    """And whether that is a free choice."""
    ranks = 0
    if rank is not None:
        ranks = turns.followers(rules, in_play, rank - 1) if played else turns.from_here(in_play, rank - 1)
    return ranks_in(ranks or in_play), not ranks


class Position(ABC):
    """The public side of a `Game` or a `View`. Read its attributes; never assign to them."""

    def __init__(self, rules: Rules | str, players: int | Iterable[str], first: int | str) -> None:
        self.rules = to_rules(rules)
        self.coded = coded(self.rules)
        self.players = seat_names(players)
        self.first = self.seat_of(first)
        self.decks = self.rules.decks_for(len(self.players))
        self.deck = self.rules.deck_for(len(self.players))
        self.sizes = self.rules.deal_sizes(len(self.players), self.first)
        """Hand sizes as the claims imply them: the true ones, hidden extras aside."""
        self.pile_size = 0
        self.stock_size = len(self.deck.cards) - sum(self.sizes)
        self.turn: int | None = self.first
        """The seat to play; `None` while a claim is open and once the game is over."""
        self.open_claim: Claims | None = None
        self.pile_claims: list[Claims] = []
        self.last_count = 0
        self.claims_settled = 0
        self.play_limit = self.rules.play_limit
        """The rules' own, until a last round brings it forward."""
        self.out: list[int] = []
        self.seats_in = (1 << len(self.players)) - 1
        self.over = False
        self._in_play = self.deck.rank_bits
        self.discarded: list[Rank] = []
        """The rank of each set of four, in the order in which they left."""
        self._offer(Rank.ACE if self.rules.opening == "ace" else None)
        self._following: int | None = self.first
        """Where the turn falls, before those who are out are skipped."""
        self._passes = 0
        self._last_play = False

    def __repr__(self) -> str:
        state = "over" if self.over else "a claim is open"
        if self.turn is not None:
            state = f"{self.players[self.turn]} to play"
        return f"<{type(self).__name__} {self.rules.preset}, {len(self.players)} players, {state}>"

    @abstractmethod
    def _note(self, event: Event) -> None:
        """Keep an event that follows from the rules."""

    def _stop_sharing(self) -> None:
        """For a shallow copy: have lists of its own. What they hold never changes."""
        self.sizes, self.out = list(self.sizes), list(self.out)
        self.discarded, self.pile_claims = list(self.discarded), list(self.pile_claims)

    def seat_of(self, player: int | str) -> int:
        if isinstance(player, str):
            keys = [name_key(name) for name in self.players]
            if name_key(player) in keys:
                return keys.index(name_key(player))
        elif 0 <= player < len(self.players):
            return player
        raise RulesError(message("not_a_player", given=quoted(player), players=all_of(self.players)))

    def left_of(self, seat: int) -> int:
        """The next seat that is still in."""
        return turns.left_of(self, seat)

    @property
    def ranks_in_play(self) -> tuple[Rank, ...]:
        """Those that can still be claimed: not the wild one, nor any that is wholly discarded."""
        return ranks_in(self._in_play)

    def ranks_after(self, rank: Rank) -> tuple[Rank, ...]:
        """Those of them that may follow `rank`."""
        return _open_ranks(self.coded, self._in_play, rank, True)[0]

    def counts_for(self, held: int) -> tuple[int, ...]:
        """The counts open to a hand of `held` cards, at the same moment as `may_claim`."""
        fewest, most = turns.claim_counts(self, held)
        return tuple(range(max(fewest, 1), most + 1))

    @property
    def places_left(self) -> int:
        """How many more must go out to end the game."""
        return turns.places_to_fill(self.coded, len(self.players)) - len(self.out)

    @property
    def may_claim(self) -> tuple[Rank, ...]:
        """The ranks open to the player on turn or, while a claim is open, to the next if it stands."""
        return () if self.over else self._ranks

    @property
    def may_pass(self) -> bool:
        return self.turn is not None and turns.may_pass(self)

    @property
    def may_draw(self) -> bool:
        return self.turn is not None and turns.may_draw(self)

    @property
    def callers(self) -> tuple[int, ...]:
        """Who may call the open claim, from the claimer's left."""
        claim = self.open_claim
        if claim is None or self._face_up:
            return ()
        return seats_from_left(turns.callers(self, claim.seat), claim.seat)

    @property
    def _face_up(self) -> bool:
        return self._last_play and self.rules.last_play == "face-up"

    def _check_turn(self, seat: int | None) -> int:
        if self.turn is None:
            self._check_playing()
            raise IllegalMove("call", message("claim_still_open"))
        if seat is not None and seat != self.turn:
            raise IllegalMove(
                "turn", message("out_of_turn", name=self.players[self.turn], other=self.players[seat])
            )
        return self.turn

    def _check_playing(self) -> None:
        if self.over:
            raise IllegalMove("over", message("game_has_ended"))

    def _check_claim(self, rank: Rank, count: int, laid: int) -> None:
        if rank not in self._ranks:
            raise self._wrong_rank(rank)
        assert self.turn is not None
        # That a hand is too small for the count is for whoever knows the hand to say.
        for held in self._may_hold(self.turn):
            fewest, most = turns.claim_counts(self, held if held > count else count)
            if 0 < fewest <= count <= most:
                return self._check_laid(count, laid)
        raise self._wrong_count(count, fewest, most)

    def _may_hold(self, seat: int) -> Iterable[int]:
        """The sizes, one at least, that a hand may really have."""
        return range(self.sizes[seat] + 1) if self.rules.hidden_extras else (self.sizes[seat],)

    def _wrong_count(self, count: int, fewest: int, most: int) -> IllegalMove:
        if count < 1:
            return IllegalMove("claim", message("claims_nothing"))
        if count > (limit := turns.most_cards(self.coded, count)):
            return IllegalMove("max-cards", message("claims_too_many", most=limit, count=count))
        key, limit = ("claims_at_least", fewest) if count < fewest else ("claims_at_most", most)
        return IllegalMove("claim", message(key, limit=limit, count=count))

    def _wrong_rank(self, rank: Rank) -> IllegalMove:
        if rank is self.deck.wild:
            return IllegalMove("wild", message("claims_wild", rank=rank))
        if rank not in self.deck.copies:
            return IllegalMove("pack", message("not_in_deck", rank=rank))
        if rank not in self.ranks_in_play:
            return IllegalMove("discard", message("all_discarded", rank=rank))
        ranks = one_of(message("ranks", rank=each) for each in self._ranks)
        rule = "order" if self.claims_settled or self.rules.opening == "starter" else "opening"
        return IllegalMove(
            rule, message("wrong_rank", ranks=ranks, rank=rank, setting=rule, value=getattr(self.rules, rule))
        )

    def _check_laid(self, count: int, laid: int) -> None:
        extras = self.rules.hidden_extras
        if laid < count:
            raise IllegalMove("claim", message("lays_too_few", laid=laid, count=count))
        if laid > count + extras:
            raise IllegalMove(
                "hidden-extras", message("lays_too_many", laid=laid, count=count, extras=extras)
            )

    def _check_open(self) -> Claims:
        if self.open_claim is None:
            self._check_playing()
            raise IllegalMove("call", message("no_open_claim"))
        return self.open_claim

    def _check_call(self, seat: int) -> Claims:
        claim = self._check_open()
        if seat == claim.seat:
            raise IllegalMove("call", message("calls_own_claim", name=self.players[seat]))
        if seat in self.out:
            raise IllegalMove("call", message("calls_when_out", name=self.players[seat]))
        if self._face_up:
            raise IllegalMove("last-play", message("calls_face_up"))
        if not turns.callers(self, claim.seat) >> seat & 1:
            name = self.players[self.left_of(claim.seat)]
            raise IllegalMove("callers", message("calls_not_next", name=name))
        return claim

    def _check_passing(self, kind: str) -> None:
        if self.rules.passing != kind:
            raise IllegalMove("passing", message("no_passing", kind=kind, value=self.rules.passing))
        if kind == "free" and not turns.may_pass(self):
            raise IllegalMove("passing", message("passes_free_choice"))
        if kind == "draw" and not turns.may_draw(self):
            raise IllegalMove("passing", message("stock_empty"))

    def _turn_starter(self, card: Rank) -> None:
        self.stock_size -= 1
        self.pile_size = 1
        self._offer(None if card is self.deck.wild else card, played=True)

    def _lay(self, claim: Claims, last_play: bool) -> None:
        self.sizes[claim.seat] = 0 if last_play else self.sizes[claim.seat] - claim.count
        self.pile_size += claim.count
        self.pile_claims.append(claim)
        self.open_claim = claim
        self.last_count = claim.count
        self.turn = None
        self._offer(claim.rank, played=True)
        self._passes = 0
        self._last_play = last_play

    def _stand(self, claim: Claims) -> bool:
        """Settle a claim whose cards stay on the pile. True if that causes a reshuffle."""
        went_out = self._last_play
        self._close(claim, went_out, claim.seat + 1)
        if not went_out or self.over or self.rules.passing != "draw":
            return False
        self.stock_size += self.pile_size - claim.count
        self.pile_size = claim.count
        self.pile_claims = [claim]
        self._note(Reshuffles())
        return True

    def _pick_up(self, claim: Claims, caller: int | None, lie: bool) -> None:
        """Settle a claim that was turned over. With no caller it is a false face-up last play."""
        taker = claim.seat if lie or caller is None else caller
        following = claim.seat + 1
        if caller is not None:
            following = turns.after_call(self.coded, claim.seat, caller, lie)
        self.sizes[taker] += self.pile_size
        self._clear_pile(free_choice=self.rules.rank_after_call == "any")
        self._close(claim, self._last_play and not lie, following)

    def _close(self, claim: Claims, went_out: bool, following: int) -> None:
        self.open_claim = None
        self._last_play = False
        self.claims_settled += 1
        if went_out:
            self._go_out(claim.seat)
        self._give_turn(following)

    def _go_out(self, seat: int) -> None:
        self.sizes[seat] = 0
        self.out.append(seat)
        self.seats_in &= ~(1 << seat)
        self._note(GoesOut(seat))

    def _come_back(self, seat: int) -> None:
        self.out.remove(seat)
        self.seats_in |= 1 << seat
        self.over = self._has_ended()
        self._give_turn(self._following)

    def _has_ended(self) -> bool:
        if self.claims_settled == self.play_limit or not self._in_play:
            return True
        return bool(self.out) and self.places_left <= 0

    def _give_turn(self, following: int | None) -> None:
        """To the first seat still in from `following` on, or end the game. A discard has it given again."""
        self._following = following
        if not self._has_ended():
            turn = self.turn if following is None else following
            self.turn = None if turn is None else turns.next_up(self.seats_in, turn - 1)
        elif not self.over:
            self.over, self.turn = True, None
            self._note(Ends())

    def _offer(self, rank: Rank | None, played: bool = False) -> None:
        """Open `rank` to the next claim or, if it was `played`, its followers. `None` opens all."""
        self._offered = rank, played
        self._ranks, self.free_choice = _open_ranks(self.coded, self._in_play, rank, played)

    def _discard(self, seat: int, rank: Rank, empties_hand: bool) -> None:
        self.discarded.append(rank)
        self.sizes[seat] = max(0, self.sizes[seat] - SUITS)
        if self.discarded.count(rank) == self.decks:
            self._in_play &= ~(1 << rank - 1)
            self._offer(*self._offered)
        if empties_hand:
            self._go_out(seat)
        self._give_turn(self._following)

    def _sets_in(self, hand: Sequence[Rank]) -> list[Rank]:
        """The rank of each set that this hand must discard, lowest first."""
        if self.rules.discard == "none":
            return []
        return [rank for rank in self.ranks_in_play for _ in range(hand.count(rank) // SUITS)]

    def _draw(self, seat: int) -> None:
        self.sizes[seat] += 1
        self.stock_size -= 1
        self._give_turn(seat + 1)

    def _pass(self, seat: int) -> bool:
        """True if this pass sets the pile aside."""
        self._passes += 1
        if self._passes < len(self.players) - len(self.out):
            self.turn = self.left_of(seat)
            return False
        self._passes = 0
        self._clear_pile(free_choice=True)
        self._note(SetAside())
        return True

    def _clear_pile(self, free_choice: bool) -> None:
        self.pile_size = self.last_count = 0
        self.pile_claims = []
        if free_choice:
            self._offer(None)


def call_is_free(position: Position) -> bool:
    """Whether a wrong call of the open claim would end the game, and its pile would not count."""
    claim = position.open_claim
    if claim is None or position.rules.last_call != "free":
        return False
    last_out = position.sizes[claim.seat] <= 0 and position.places_left <= 1
    return last_out or position.claims_settled + 1 == position.play_limit
