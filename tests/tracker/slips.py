"""The mistakes that people make while entering a game."""

from msgspec.structs import replace

from idoubtit.game import IllegalMove, View
from idoubtit.game.events import Claims, Draws, Holds, Takes
from idoubtit.game.view import settled
from idoubtit.record.lines import write_line


def entries_of(view):
    return [event for event in view.events if write_line(event, view.players)]


def view_of(game, entries):
    view = View(game.rules, game.players, game.me, first=game.first)
    for event in entries:
        view.see(event)
    return view


def wrong_card(game, before, event, random):
    """An entry about my own cards with one of them mistaken, or `None`."""
    if not isinstance(event, Holds | Claims | Takes | Draws) or event.seat != game.me:
        return None
    view = view_of(game, before)
    # The page has no key for a rank that has gone.
    copies = {
        kind: count
        for kind, count in game.deck.copies.items()
        if kind in (*view.ranks_in_play, game.deck.wild)
    }
    if isinstance(event, Draws):
        return Draws(event.seat, random.choice([rank for rank in copies if rank != event.card]))
    cards = list(event.cards)
    right = cards.pop(random.randrange(len(cards)))
    hand = view.hand
    if isinstance(event, Claims):
        others = [rank for rank in copies if hand.count(rank) > cards.count(rank)]
    else:
        others = [rank for rank in copies if (*hand, *cards).count(rank) < copies[rank]]
    others = [rank for rank in others if rank != right]
    return replace(event, cards=tuple(sorted([*cards, random.choice(others)]))) if others else None


def wrong_count(game, event, random):
    if not isinstance(event, Claims) or event.seat == game.me:
        return None
    return replace(event, count=random.choice([count for count in (1, 2, 3, 4) if count != event.count]))


def discards_due(view):
    ranks = view.ranks_in_play if view.rules.discard == "fours" else ()
    return [rank for rank in ranks for _ in range(view.hand.count(rank) // 4)]


def unnoticed(game, entered, true):
    """Whether play goes on from the entries as it does at the table, so that nothing stops the player."""
    try:
        views = [settled(view_of(game, entries)) for entries in (entered, true)]
    except IllegalMove:
        return False
    seen = [(view.turn, view.out, view.open_claim is None, discards_due(view)) for view in views]
    return seen[0] == seen[1]
