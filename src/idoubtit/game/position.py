"""The one rules machine: everything about a game that the whole table can see."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from idoubtit.game.cards import RANKS, Rank, card_count, listing
from idoubtit.game.errors import IllegalMove, RulesError, quoted
from idoubtit.game.events import Claims, Ends, Event, GoesOut, Reshuffles, SetAside
from idoubtit.game.names import name_key, seat_names
from idoubtit.game.rules import Rules, to_rules


class Position(ABC):
    """The public side of a `Game` or a `View`. Read its attributes; never assign to them."""

    def __init__(self, rules: Rules | str, players: int | Iterable[str], first: int | str) -> None:
        self.rules = to_rules(rules)
        self.players = seat_names(players)
        self.first = self.seat_of(first)
        self.decks = self.rules.decks_for(len(self.players))
        self.sizes = self.rules.deal_sizes(len(self.players), self.first)
        """Hand sizes as the claims imply them: the true ones, hidden extras aside."""
        self.pile_size = 0
        self.stock_size = 52 * self.decks - sum(self.sizes)
        self.turn: int | None = self.first
        """The seat to play; `None` while a claim is open and once the game is over."""
        self.open_claim: Claims | None = None
        self.pile_claims: list[Claims] = []
        self.claims_settled = 0
        self.out: list[int] = []
        self.over = False
        self._ranks: tuple[Rank, ...] = (Rank.ACE,) if self.rules.opening == "ace" else RANKS
        self._passes = 0
        self._last_play = False
        self._most = 52 * self.decks if self.rules.max_cards == "any" else self.rules.max_cards

    def __repr__(self) -> str:
        state = "over" if self.over else "a claim is open"
        if self.turn is not None:
            state = f"{self.players[self.turn]} to play"
        return f"<{type(self).__name__} {self.rules.preset}, {len(self.players)} players, {state}>"

    @abstractmethod
    def _note(self, event: Event) -> None:
        """Keep an event that follows from the rules."""

    def seat_of(self, player: int | str) -> int:
        if isinstance(player, str):
            keys = [name_key(name) for name in self.players]
            if name_key(player) in keys:
                return keys.index(name_key(player))
        elif 0 <= player < len(self.players):
            return player
        raise RulesError(f"{quoted(player)} is not at this table: the players are {listing(self.players)}")

    def left_of(self, seat: int) -> int:
        """The next seat that is still in."""
        seat = (seat + 1) % len(self.players)
        while seat in self.out:
            seat = (seat + 1) % len(self.players)
        return seat

    @property
    def may_claim(self) -> tuple[Rank, ...]:
        """The ranks open to the player on turn or, while a claim is open, to the next if it stands."""
        return () if self.over else self._ranks

    @property
    def may_pass(self) -> bool:
        return self.turn is not None and self.rules.passing == "free" and len(self._ranks) < 13

    @property
    def may_draw(self) -> bool:
        return self.turn is not None and self.rules.passing == "draw" and self.stock_size > 0

    @property
    def callers(self) -> tuple[int, ...]:
        """Who may call the open claim, from the claimer's left."""
        claim = self.open_claim
        if claim is None or self._face_up:
            return ()
        if self.rules.callers == "next":
            return (self.left_of(claim.seat),)
        count = len(self.players)
        seats = (*range(claim.seat + 1, count), *range(claim.seat))
        return tuple(seat for seat in seats if seat not in self.out) if self.out else seats

    @property
    def _face_up(self) -> bool:
        return self._last_play and self.rules.last_play == "face-up"

    def _check_turn(self, seat: int | None) -> int:
        if self.turn is None:
            self._check_playing()
            raise IllegalMove("call", "the last claim is still open: it must be called or settled first")
        if seat is not None and seat != self.turn:
            raise IllegalMove("turn", f"it is {self.players[self.turn]}'s turn, not {self.players[seat]}'s")
        return self.turn

    def _check_playing(self) -> None:
        if self.over:
            raise IllegalMove("over", "the game is over, and no move follows the end")

    def _check_claim(self, rank: Rank, count: int, laid: int) -> None:
        if rank not in self._ranks:
            ranks = listing((each.plural for each in self._ranks), "or")
            rule = "order" if self.claims_settled or self.rules.opening == "starter" else "opening"
            setting = f"{rule}: {getattr(self.rules, rule)}"
            raise IllegalMove(rule, f"the claim must be {ranks}, not {rank.plural} ({setting})")
        if count < 1:
            raise IllegalMove("claim", "a claim is of at least one card")
        if count > self._most and self.rules.max_cards != "any":
            raise IllegalMove(
                "max-cards", f"a claim is of at most {card_count(self._most)}, not {count} (max-cards)"
            )
        if laid < count:
            raise IllegalMove("claim", f"fewer cards laid than claimed: {laid} for a claim of {count}")
        if laid > count + self.rules.hidden_extras:
            raise IllegalMove(
                "hidden-extras",
                f"more cards laid than claimed: {laid} for a claim of {count} "
                f"(hidden-extras: {self.rules.hidden_extras})",
            )

    def _check_open(self) -> Claims:
        if self.open_claim is None:
            self._check_playing()
            raise IllegalMove("call", "there is no open claim")
        return self.open_claim

    def _check_call(self, seat: int) -> Claims:
        claim = self._check_open()
        if seat == claim.seat:
            raise IllegalMove("call", f"{self.players[seat]} cannot call their own claim")
        if seat in self.out:
            raise IllegalMove("call", f"{self.players[seat]} is out and cannot call")
        if self._face_up:
            raise IllegalMove("last-play", "a last play is shown, not called (last-play: face-up)")
        if self.rules.callers == "next" and seat != self.left_of(claim.seat):
            name = self.players[self.left_of(claim.seat)]
            raise IllegalMove("callers", f"only the next player, {name}, may call (callers: next)")
        return claim

    def _check_passing(self, kind: str) -> None:
        if self.rules.passing != kind:
            verb = "draw" if kind == "draw" else "pass"
            raise IllegalMove("passing", f"these rules let nobody {verb} (passing: {self.rules.passing})")
        if kind == "free" and len(self._ranks) == 13:
            raise IllegalMove("passing", "a player with a free choice of rank cannot pass")
        if kind == "draw" and self.stock_size <= 0:
            raise IllegalMove("passing", "the stock is empty, so there is no card to draw")

    def _turn_starter(self, card: Rank) -> None:
        self.stock_size -= 1
        self.pile_size = 1
        self._ranks = self.rules.ranks_after(card)

    def _lay(self, claim: Claims, last_play: bool) -> None:
        self.sizes[claim.seat] = 0 if last_play else self.sizes[claim.seat] - claim.count
        self.pile_size += claim.count
        self.pile_claims.append(claim)
        self.open_claim = claim
        self.turn = None
        self._ranks = self.rules.ranks_after(claim.rank)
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
        taker, following = claim.seat, claim.seat + 1
        if caller is not None:
            taker, winner = (claim.seat, caller) if lie else (caller, claim.seat)
            rule = self.rules.next_after_call
            if rule == "loser":
                following = taker
            elif rule == "winner" or (rule == "caller-if-right" and lie):
                following = winner
        self.sizes[taker] += self.pile_size
        self._clear_pile(free_choice=self.rules.rank_after_call == "any")
        self._close(claim, self._last_play and not lie, following)

    def _close(self, claim: Claims, went_out: bool, following: int) -> None:
        self.open_claim = None
        self._last_play = False
        self.claims_settled += 1
        if went_out:
            self.out.append(claim.seat)
            self._note(GoesOut(claim.seat))
        if self.claims_settled == self.rules.play_limit or (
            went_out and len(self.out) >= min(self.rules.places, len(self.players) - 1)
        ):
            self.over = True
            self._note(Ends())
        else:
            self.turn = self.left_of(following - 1)

    def _draw(self, seat: int) -> None:
        self.sizes[seat] += 1
        self.stock_size -= 1
        self.turn = self.left_of(seat)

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
        self.pile_size = 0
        self.pile_claims = []
        if free_choice:
            self._ranks = RANKS
