"""Refereeing a full record."""

from idoubtit.game import Draw, Game, IllegalMove, Rank, RulesError
from idoubtit.game.cards import Cards, card_count, listing, spell
from idoubtit.game.events import (
    Calls,
    Claims,
    Discards,
    Draws,
    Event,
    Has,
    Holds,
    Missed,
    Passes,
    Shows,
    Starter,
    Takes,
)
from idoubtit.game.referee import deal_from, facts
from idoubtit.game.secrets import Drawn, Laid, face_up
from idoubtit.record.errors import NotFull, Unreadable, at_line
from idoubtit.record.header import Header
from idoubtit.record.reader import Reader
from idoubtit.record.source import split_lines
from idoubtit.words import message


class _Deal:
    """The hands and the starter, each checked on its own line."""

    def __init__(self, header: Header) -> None:
        self._header = header
        self._deck = header.rules.deck_for(len(header.players))
        self._sizes = header.rules.deal_sizes(len(header.players), header.first)
        self._undealt = list(self._deck.cards)
        self._hands: dict[int, Cards] = {}
        self._starter: Rank | None = None

    def add(self, event: Holds | Starter) -> None:
        if isinstance(event, Holds):
            name = self._header.players[event.seat]
            if event.seat in self._hands:
                raise RulesError(f"{name}'s hand is given twice")
            self._undealt = deal_from(self._undealt, event.cards, name, self._sizes[event.seat], self._deck)
            self._hands[event.seat] = event.cards
        elif self._header.rules.opening != "starter" or self._starter is not None:
            raise RulesError("a starter is turned up once, and only under opening: starter")
        else:
            self._undealt = deal_from(self._undealt, [event.card], "the starter", 1, self._deck)
            self._starter = event.card

    def game(self) -> Game:
        rules, players, first, _ = self._header
        if missing := [name for seat, name in enumerate(players) if seat not in self._hands]:
            raise Unreadable(f"a full record gives every hand, and none is given for {listing(missing)}")
        if rules.opening == "starter" and self._starter is None:
            raise Unreadable("the starter is missing: add a line such as 'starter 7'")
        hands = [self._hands[seat] for seat in range(len(players))]
        return Game(rules, players, first=first, hands=hands, starter=self._starter)


class _FullReader(Reader):
    def __init__(self) -> None:
        super().__init__()
        self._game: Game | None = None
        self._checked = self._moved = 0
        self._discards: list[Discards] = []
        """Those written since the last move."""

    def _begin(self, header: Header) -> None:
        if header.me is not None:
            cause = "this is one seat's record, and a full one is needed: try idoubtit track"
            raise NotFull(self._header.lines["me"], cause, "unreadable")
        self._deal = _Deal(header)

    def finish(self) -> Game:
        with at_line(max(self.line, 1)):
            self._moves()
            game = self._game or self._deal.game()
        game.settle()
        return game

    def _follow(self, event: Event) -> None:
        if isinstance(event, Holds | Starter):
            if self._game is not None:
                raise RulesError("in a full record the deal stands before the moves")
            self._deal.add(event)
            return
        if isinstance(event, Missed):
            raise Unreadable("a full record has no gaps: only a seat's record may miss moves")
        game = self._game = self._game or self._deal.game()
        if isinstance(event, Shows | Takes):
            self._check(game, event)
        elif isinstance(event, Discards):
            self._check_discards(game, event)
        elif isinstance(event, Has):
            if (size := len(game.hand(event.seat))) != event.size:
                raise IllegalMove(
                    "hand", f"{game.players[event.seat]} has {card_count(size)}, not {event.size}"
                )
        else:
            self._checked = self._moved = len(facts(game))
            self._discards = []
            _play(game, event)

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
            raise IllegalMove("call", "cards are shown once, after a call or as a face-up last play")
        raise IllegalMove("call", "the pile is taken once, after a call or a false face-up last play")


def _play(game: Game, event: Event) -> None:
    if isinstance(event, Calls):
        if not game.over and _just_shown_face_up(game):
            raise IllegalMove("last-play", "a last play is shown, not called (last-play: face-up)")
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
        raise Unreadable(f"a full record gives the cards, as in '{example}'")


def _just_shown_face_up(game: Game) -> bool:
    for fact in reversed(facts(game)):
        if isinstance(fact, Laid):
            return game.open_claim is None
        if isinstance(fact, Calls | Drawn | Passes):
            break
    return False


def _compare(game: Game, written: Shows | Takes, happened: Shows | Takes) -> None:
    name = game.players[happened.seat]
    verb = "shows" if isinstance(written, Shows) else "takes"
    if written.seat != happened.seat:
        raise IllegalMove("call", f"it is {name} who {verb} the cards, not {game.players[written.seat]}")
    if written.cards is not None and written.cards != happened.cards:
        raise IllegalMove("call", f"{name} {verb} {spell(happened.cards or ())}, not {spell(written.cards)}")
    shown_wrongly = isinstance(written, Shows) and isinstance(happened, Shows) and written.lie != happened.lie
    if written.cards is None and shown_wrongly:
        raise IllegalMove("call", f"{name} shows {spell(happened.cards or ())}, which says otherwise")


def read_game(source: str | bytes) -> Game:
    """Referee a full record. A fault raises `RecordError`."""
    reader = _FullReader()
    for line in split_lines(source):
        reader.feed(line)
    return reader.finish()
