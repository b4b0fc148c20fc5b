"""`idoubtit replay`: referee full records."""

from collections.abc import Iterator

from idoubtit.cli.files import AsJson, Files, report_files
from idoubtit.game import Game, events
from idoubtit.game.cards import card_count, spell
from idoubtit.game.describe import in_english, title
from idoubtit.game.referee import facts
from idoubtit.game.secrets import face_up
from idoubtit.study.story import ranks_open, sentence, standings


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
    for event in map(face_up, facts(game)):
        if event is None or (said := sentence(event, game.players)) is None:
            continue
        if isinstance(event, events.Claims | events.Draws | events.Passes):
            if not moves:
                yield ""
            moves += 1
            yield f"{moves:>4}. {said}"
        else:
            yield f"      {said}" if moves else said
    yield ""
    if game.turn is None:
        yield "The game is over."
        yield from standings(game)
        return
    yield f"The game is not over: {game.players[game.turn]} is to claim {ranks_open(game.may_claim)}."
    for seat, name in enumerate(game.players):
        hand = game.hand(seat)
        yield f"  {name} has {card_count(len(hand))}: {spell(hand)}" if hand else f"  {name} is out"
    yield f"  The pile has {card_count(len(game.pile))} and the stock {len(game.stock)}."
