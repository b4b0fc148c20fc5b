"""`idoubtit replay`: referee full records."""

from collections.abc import Iterator

from idoubtit.cli.files import AsJson, Files, report_files
from idoubtit.cli.position_words import ranks_discarded, ranks_open, standings
from idoubtit.game import Game, events
from idoubtit.game.cards import spell
from idoubtit.game.describe import in_english, title
from idoubtit.game.referee import facts
from idoubtit.game.secrets import face_up
from idoubtit.study.story import story
from idoubtit.words import message


def replay(files: Files, as_json: AsJson = False) -> None:
    """Referee full records, and tell each game with every card showing."""
    from idoubtit.record import read_game

    report_files(files, as_json, read_game, _position, _account)


def _position(game: Game) -> dict[str, object]:
    return {
        "hands": {name: [str(card) for card in game.hand(seat)] for seat, name in enumerate(game.players)},
        "pile": len(game.pile),
        "stock": len(game.stock),
        "turn": None if game.turn is None else game.players[game.turn],
        "may_claim": [str(rank) for rank in game.may_claim],
        "out": [game.players[seat] for seat in game.out],
        "over": game.over,
    }


def _account(game: Game) -> Iterator[str]:
    yield f"{title(game.rules.preset)}, {len(game.players)} players."
    yield in_english(game.rules, len(game.players))
    yield ""
    moves = 0
    for happened, said in story(filter(None, map(face_up, facts(game))), game):
        if isinstance(happened[0], events.Claims | events.Draws | events.Passes):
            if not moves:
                yield ""
            moves += 1
            yield f"{moves:>4}. {said}"
        else:
            yield f"      {said}" if moves else str(said)
    yield ""
    if game.turn is None:
        yield "The game is over."
        yield from standings(game)
        return
    yield str(message("terminal_not_over", name=game.players[game.turn], ranks=ranks_open(game)))
    for seat, name in enumerate(game.players):
        hand = game.hand(seat)
        has = message("terminal_has", name=name, count=len(hand), cards=spell(hand))
        yield f"  {has}" if hand else f"  {name} is out"
    yield f"  {message('terminal_pile_and_stock', pile=len(game.pile), stock=len(game.stock))}"
    if game.discarded:
        yield f"  {message('terminal_discarded', ranks=ranks_discarded(game))}"
