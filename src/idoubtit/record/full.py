"""Refereeing a full record."""

from idoubtit.game import Draw, Game, IllegalMove, Rank, RulesError
from idoubtit.game.cards import Cards, spell
from idoubtit.game.events import (
    Calls,
    Claims,
    Discards,
    Draws,
    Event,
    Has,
    Holds,
    Jumps,
    Missed,
    Passes,
    Shows,
    Starter,
    Takes,
)
from idoubtit.game.referee import EarlyEnd, deal_from, facts
from idoubtit.game.secrets import Drawn, Laid, face_up
from idoubtit.record import last_round
from idoubtit.record.errors import NotFull, Unreadable, at_line
from idoubtit.record.header import Header
from idoubtit.record.reader import Reader
from idoubtit.record.source import content, split_lines
from idoubtit.record.suits import NAMING, Suits, fit
from idoubtit.record.words import faces_ending
from idoubtit.words import all_of, message


class _Deal:
    """The hands and the starter, each checked on its own line."""

    def __init__(self, header: Header) -> None:
        self._header = header
        self._deck = header.rules.deck_for(len(header.players))
        self.sizes = header.rules.deal_sizes(len(header.players), header.first)
        self._undealt = list(self._deck.cards)
        self._hands: dict[int, Cards] = {}
        self._starter: Rank | None = None

    def add(self, event: Holds | Starter) -> None:
        if isinstance(event, Holds):
            name = self._header.players[event.seat]
            if event.seat in self._hands:
                raise RulesError(message("record_hand_twice", name=name))
            self._undealt = deal_from(self._undealt, event.cards, name, self.sizes[event.seat], self._deck)
            self._hands[event.seat] = event.cards
        elif self._header.rules.opening != "starter" or self._starter is not None:
            raise RulesError(message("starter_once"))
        else:
            self._undealt = deal_from(self._undealt, [event.card], "starter", 1, self._deck)
            self._starter = event.card

    def game(self) -> Game:
        rules, players, first, _ = self._header
        if missing := [name for seat, name in enumerate(players) if seat not in self._hands]:
            raise Unreadable(message("record_hands_missing", names=all_of(missing)))
        if rules.opening == "starter" and self._starter is None:
            raise Unreadable(message("record_no_starter"))
        hands = [self._hands[seat] for seat in range(len(players))]
        return Game(rules, players, first=first, hands=hands, starter=self._starter)


class _FullReader(Reader):
    def __init__(self) -> None:
        super().__init__()
        self._game: Game | None = None
        self._checked = self._moved = 0
        self._discards: list[Discards] = []
        """Those written since the last move."""
        self._last_round: EarlyEnd | None = None

    def read(self, source: str | bytes) -> Game:
        for line in split_lines(source):
            self._last_round = self._last_round or last_round.read_comment(line)
            self.feed(line)
        with at_line(max(self.line, 1)):
            self._moves()
            game = self._game or self._deal.game()
        game.settle()
        last_round.note_if_it_fits(game, self._last_round)
        return game

    def _begin(self, header: Header) -> None:
        if header.me is not None:
            raise NotFull(self._header.lines["me"], message("record_one_seat"), "unreadable")
        self._deal = _Deal(header)

    def _follow(self, event: Event) -> None:
        if isinstance(event, Holds | Starter):
            if self._game is not None:
                raise RulesError(message("record_deal_too_late"))
            self._deal.add(event)
            return
        if isinstance(event, Missed | Jumps):
            raise Unreadable(message("record_gap"))
        game = self._game = self._game or self._deal.game()
        if isinstance(event, Shows | Takes):
            self._check(game, event)
        elif isinstance(event, Discards):
            self._check_discards(game, event)
        elif isinstance(event, Has):
            self._check_size(game, event)
        else:
            self._checked = self._moved = len(facts(game))
            self._discards = []
            _play(game, event)

    def _check_size(self, game: Game, written: Has) -> None:
        # The deal is counted before its discards, and a pick-up after them.
        as_dealt = not self._moved and not self._discards
        size = self._deal.sizes[written.seat] if as_dealt else len(game.hand(written.seat))
        if size != written.size:
            name = game.players[written.seat]
            raise IllegalMove(
                "hand", message("record_wrong_size", name=name, size=size, given=str(written.size))
            )

    def _check_discards(self, game: Game, written: Discards) -> None:
        self._discards.append(written)
        if self._discards.count(written) > facts(game)[self._moved :].count(written):
            name = game.players[written.seat]
            key = "no_discards" if game.rules.discard == "none" else "no_such_discard"
            raise IllegalMove("discard", message(key, name=name, rank=written.rank))

    def _check(self, game: Game, written: Shows | Takes) -> None:
        """Compare an optional line with what the last move brought about."""
        log = facts(game)
        for index in range(self._checked, len(log)):
            happened = face_up(log[index])
            if isinstance(happened, Shows | Takes) and type(happened) is type(written):
                self._checked = index + 1
                return _compare(game, written, happened)
        if isinstance(written, Shows):
            raise IllegalMove("call", message("shown_once"))
        raise IllegalMove("call", message("record_taken_once"))


class _SuitReader(_FullReader):
    def __init__(self) -> None:
        super().__init__()
        self._text = ""
        self._hands: dict[int, list[str] | None] = {}
        self._later: list[list[str] | None] = []

    @property
    def suits(self) -> Suits:
        """Empty unless every card had one: the rest would have to be made up."""
        named = [*(self._hands[seat] for seat in sorted(self._hands)), *self._later]
        return [] if None in named else [faces for faces in named if faces]

    def feed(self, line: str) -> None:
        self._text = line
        super().feed(line)

    def _follow(self, event: Event) -> None:
        super()._follow(event)
        if isinstance(event, NAMING):
            count = len(event.cards or ()) if isinstance(event, Holds | Claims) else 1
            faces = faces_ending(content(self._text), count)
            if isinstance(event, Holds):
                self._hands[event.seat] = faces
            else:
                self._later.append(faces)


def _play(game: Game, event: Event) -> None:
    if isinstance(event, Calls):
        if not game.over and _just_shown_face_up(game):
            raise IllegalMove("last-play", message("calls_face_up"))
        game.call(event.seat)
        return
    game.settle()
    if isinstance(event, Passes):
        game.pass_turn(by=event.seat)
    elif isinstance(event, Claims) and event.cards is not None:
        game.claim(event.rank, event.cards, event.count, by=event.seat)
    elif isinstance(event, Draws) and event.card is not None:
        game.draw(event.card, by=event.seat)
    else:
        if isinstance(event, Draws):
            game.check(Draw(), by=event.seat)
        example = "claims two Aces with A 7" if isinstance(event, Claims) else "draws 7"
        raise Unreadable(message("record_cards_left_out", example=example))


def _just_shown_face_up(game: Game) -> bool:
    for fact in reversed(facts(game)):
        if isinstance(fact, Laid):
            return game.open_claim is None
        if isinstance(fact, Calls | Drawn | Passes):
            break
    return False


def _compare(game: Game, written: Shows | Takes, happened: Shows | Takes) -> None:
    name, cards = game.players[happened.seat], spell(happened.cards or ())
    verb = "shows" if isinstance(written, Shows) else "takes"
    if written.seat != happened.seat:
        other = game.players[written.seat]
        raise IllegalMove("call", message("record_other_player", verb=verb, name=name, other=other))
    if written.cards is not None and written.cards != happened.cards:
        given = spell(written.cards)
        raise IllegalMove(
            "call", message("record_other_cards", verb=verb, name=name, cards=cards, given=given)
        )
    shown_wrongly = isinstance(written, Shows) and isinstance(happened, Shows) and written.lie != happened.lie
    if written.cards is None and shown_wrongly:
        raise IllegalMove("call", message("record_other_verdict", name=name, cards=cards))


def read_game(source: str | bytes) -> Game:
    """Referee a full record. A fault raises `RecordError`."""
    return _FullReader().read(source)


def read_with_suits(source: str | bytes) -> tuple[Game, Suits]:
    """The same, and the record's suits if it gives them all and they fit together."""
    reader = _SuitReader()
    game, suits = reader.read(source), reader.suits
    return game, suits if suits and fit(game, suits) else []
