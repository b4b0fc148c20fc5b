"""Playing at a table through its page, in any engine."""

from idoubtit.tables.timing import is_showdown
from tests.support.unaided import SHORT_GAME

# A reveal lasts two seconds, which a busy machine could let slip between two looks.
_NOTE_REVEALS = """
  window.reveals = new Set();
  const stage = document.getElementById("moment");
  new MutationObserver(() => {
    if (stage.checkVisibility() && stage.querySelector(".flip")) reveals.add(stage.textContent);
  }).observe(stage, { attributes: true, childList: true });
"""


def room_of(site):
    (room,) = site.server.hub.rooms.values()
    return room


def choose_a_short_game(page, **more):
    """On the home page. Whoever opens the table plays first."""
    page.open(f"/{SHORT_GAME}")
    page.sees("#setup", "first out wins")
    page.choose(first="rotate", pace="fast", window=0, **more)


def take_turn(page, round):
    """Lay a card of the rank that is due; failing that, bluff with one."""
    prompt, game = round.prompt, round.game
    held = game.hand(game.turn)
    rank = next((rank for rank in held if rank in game.may_claim), held[0])
    page.until(lambda: page.count("#me.acting ~ #hand:not(.pending)"), "my turn")
    page.tap(f'#hand [data-rank="{rank}"]', "#play")
    page.until(lambda: round.prompt != prompt, "the play to arrive")


def answer(page, round, seat, button):
    prompt = round.prompt
    if not is_showdown(round):
        page.tap(button)
    elif sum(member.kind == "person" for member in round.seats) == 1:  # In company the page calls by itself.
        page.tap("#call")
    page.until(lambda: round.prompt != prompt or seat not in round.waiting(), "the answer to arrive")


def play_out(site, pages):
    """`pages` are the first seats', and each calls once. Returns the reveals that each of them showed."""
    round, yet_to_call = room_of(site).table.round, set(range(len(pages)))
    for page in pages:
        page.run(_NOTE_REVEALS)
    for _ in range(1000):
        site.advance(0)
        if round.game.over:
            break
        if waiting := round.waiting():
            seat = waiting[0]
            answer(pages[seat], round, seat, "#call" if seat in yet_to_call else "#let-go")
            yet_to_call.discard(seat)
        elif round.game.turn in range(len(pages)):
            take_turn(pages[round.game.turn], round)
        else:
            # Only while nobody is asked, so that a seed gives one game however slow the browser is.
            site.advance(250)
    for page in pages:
        page.sees("#screen-results")
    return [page.run("return [...reveals]") for page in pages]
