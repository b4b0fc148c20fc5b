"""One game at the terminal: a person in seat 0, and bots in the rest."""

import time
from collections.abc import Mapping
from pathlib import Path

from idoubtit.bots.playing import Player, blaming
from idoubtit.cli.kept_games import KeptGame, games_folder, is_piped
from idoubtit.cli.position_words import standings
from idoubtit.cli.screen import Screen
from idoubtit.cli.typed import typed_move
from idoubtit.game import CheatError, Claim, Move, events
from idoubtit.game.describe import in_english, title
from idoubtit.lab.outputs import holds_something, numbered
from idoubtit.record import write
from idoubtit.record.errors import Unreadable
from idoubtit.record.words import tokens
from idoubtit.study.story import story

ME = 0
QUIT = {"quit", "exit", "leave", "stop", "resign", "give up", "bye"}
_USUAL_FILE = "cheat.txt"
_YES = {"y", "yes"}
_CALL = {
    "c", "call", "calls", "i call", "call it", "cheat", "doubt", "doubt it", "i doubt it", "challenge",
    "bluff", "a bluff", "lie", "a lie", "liar", "false", "bs", "bullshit", *_YES,
}  # fmt: skip
_BELIEVE = {
    "n", "no", "ok", "okay", "b", "believe", "believes", "believe it", "i believe it", "i believe you",
    "accept", "true", "truth", "the truth", "let go", "let it go",
}  # fmt: skip
_LET_GO = {"", "p", "pass", "skip", *_BELIEVE}


class Quit(Exception):
    """The player has had enough."""


class TerminalGame:
    def __init__(self, kept: KeptGame, bots: Mapping[int, Player], screen: Screen, pace: float) -> None:
        self._kept, self._game, self._bots = kept, kept.game, bots
        self._levels = ["you", *kept.setup.bots]
        self._screen, self._pace = screen, pace
        self._told = 0
        self._saved: set[Path] = set()
        self._keeping = True

    def play(self) -> None:
        game = self._game
        self._keep()
        self._rules()
        self._screen.say("Type help to see how to play.", "dim")
        seen = game.view(ME).events
        if claims := [number for number, event in enumerate(seen) if isinstance(event, events.Claims)]:
            self._screen.say("Carrying on. These were the last moves, and history shows them all.", "dim")
            self._told = claims[-len(game.players) :][0]
        self._catch_up(pausing=False)
        if not game.over and (game.turn != ME or game.open_claim is not None):
            self._screen.table(game.view(ME), self._levels)
        while not game.over:
            if game.open_claim is not None:
                self._calls(game.open_claim)
            elif game.turn == ME:
                game.play(self._my_move())
            elif game.turn is not None:
                self._pause()
                with blaming(game.turn):
                    game.play(self._bots[game.turn].play(game.view(game.turn)))
            self._keep()
            self._catch_up()
        first = [seat for seat, place in enumerate(game.places) if place == 1]
        self._screen.box("You win!" if first == [ME] else "Game over", *standings(game))

    def again(self) -> bool:
        while True:
            answer = " ".join(tokens(self._ask("Play again? (y, n or save) ")))
            if answer in _YES | {"", "n", "no"}:
                return answer in _YES

    def save(self, wanted: Path) -> bool:
        """Write the record, never over an older file. The full one would give away a game in progress."""
        game = self._game
        try:
            path = next(path for path in numbered(wanted) if path in self._saved or not holds_something(path))
            path.write_text(write(game if game.over else game.view(ME)), encoding="utf-8")
        except (OSError, ValueError) as error:
            self._screen.say(f"Cannot save to {wanted}: {getattr(error, 'strerror', error)}.", "red")
            return False
        self._saved.add(path)
        self._screen.say(f"Saved {'the full record' if game.over else 'what you have seen'} to {path}")
        return True

    def leave(self, wanted: Path | None) -> bool:
        """Put the game away, over or not, so that nothing of it is lost. False if `wanted` was not saved."""
        game, kept = self._game, self._kept
        saved = wanted is not None and self.save(wanted)
        if game.over:
            by_hand = self._screen.live or not is_piped(kept.path)
            record = games_folder() / f"{kept.path.stem.removeprefix('piped-')}.txt"
            if saved or (not by_hand and wanted is None) or self.save(record):
                kept.discard()
        elif self._keeping:
            self._screen.say("The game is kept. To carry on: idoubtit play --resume")
        elif self._screen.live and not saved and self.save(Path(_USUAL_FILE)):
            self._screen.say("To carry on, name that file after idoubtit play.")
        kept.close()
        return saved or wanted is None

    def _keep(self) -> None:
        """Before a move is shown, so that stopping the program cannot take it back."""
        try:
            self._kept.keep()
        except OSError as error:
            if self._keeping:
                self._screen.aside(
                    f"This game cannot be kept in {games_folder()}: {error.strerror}. "
                    "Type save FILE before you leave, and carry on with idoubtit play FILE."
                )
            self._keeping = False
        else:
            self._keeping = True

    def _rules(self) -> None:
        rules = self._game.rules
        self._screen.box(f"Cheat: {title(rules.preset)}", in_english(rules, len(self._game.players)))

    def _pause(self) -> None:
        if ME not in self._game.out:
            time.sleep(self._pace)

    def _catch_up(self, pausing: bool = True) -> None:
        view = self._game.view(ME)
        for line in story(view.events[self._told :], view, ME):
            if pausing and isinstance(line.happened[0], events.Shows):
                self._pause()
            self._screen.tell([line])
        self._told = len(view.events)

    def _ask(self, prompt: str, for_cards: bool = False) -> str:
        """The next line that is not one of the commands, which work at every prompt. `q` may be a Queen."""
        view = self._game.view(ME)
        while True:
            line = self._screen.ask(prompt)
            word, _, rest = line.partition(" ")
            match " ".join(tokens(line)).lstrip("/-").rstrip("?"), word.lower():
                case said, _ if said in QUIT or (said == "q" and not for_cards):
                    raise Quit
                case ("help" | "commands", _) | (_, "help" | "h" | "?"):
                    self._screen.help(view)
                case "hint" | "hints" | "advice" | "coach" | "suggest" | "tip", _:
                    self._screen.hint(view)
                case (
                    "table" | "hand" | "my hand" | "cards" | "show" | "look" | "pile" | "status" | "score",
                    _,
                ):
                    self._screen.table(view, self._levels)
                case "history" | "log" | "moves", _:
                    self._screen.tell(story(view.events, view, ME))
                case "rules", _:
                    self._rules()
                case "undo" | "back", _:
                    self._screen.say("A move cannot be taken back, since the others have seen it.", "red")
                case _, "save":
                    name = rest.strip().strip("'\"") or _USUAL_FILE
                    self.save(Path.home() / name[2:] if name.startswith("~/") else Path(name))
                case _:
                    return line

    def _my_move(self) -> Move:
        game, view = self._game, self._game.view(ME)
        self._screen.table(view, self._levels)
        while True:
            self._screen.options(view, game.may_draw)
            line = self._ask("Your play: ", for_cards=True)
            if not line:
                self._screen.say(f"Type the cards to lay, such as {view.hand[0]}, or help.", "dim")
            elif " ".join(tokens(line)) in _CALL | _BELIEVE:
                self._screen.say("There is no claim to call: it is your turn.", "red")
            else:
                try:
                    game.check(move := typed_move(line, view))
                except CheatError as error:
                    cause = str(error)
                    more = " Type help to see what else you can type." * isinstance(error, Unreadable)
                    more += " Type quit to leave." * (line.lower() == "q")
                    self._screen.say(f"{cause[0].upper()}{cause[1:]}.{more}", "red")
                else:
                    if self._sure_of(move):
                        return move

    def _sure_of(self, move: Move) -> bool:
        game = self._game
        if not isinstance(move, Claim) or move.cards != game.hand(ME) or game.rules.last_play != "face-up":
            return True
        if not game.deck.is_lie(move.rank, move.count, move.cards):
            return True
        self._screen.say("A last play is face up, and this one is false: you will take the pile.", "yellow")
        return " ".join(tokens(self._ask("Play it anyway? (y or n) "))) in _YES

    def _calls(self, claim: events.Claims) -> None:
        """As at a table in the browser, the bots call only once the person has had the chance."""
        game = self._game
        if ME in game.callers and self._i_call(claim):
            game.call(ME)
            return
        for seat in game.callers:
            with blaming(seat):
                calls = seat != ME and self._bots[seat].call(game.view(seat))
            if calls:
                self._pause()
                game.call(seat)
                return
        game.settle()

    def _i_call(self, claim: events.Claims) -> bool:
        self._screen.doubt(self._game.view(ME), claim)
        while True:
            answer = " ".join(tokens(self._ask("  Call? (c, or Enter to let it go) ")))
            if answer in _CALL | _LET_GO:
                return answer in _CALL
            self._screen.say("  Type c to call, or press Enter. There are also hint, help and quit.", "red")
