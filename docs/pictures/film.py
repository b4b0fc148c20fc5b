"""Films a bluff that gets through in a real game, for the README: python -m docs.pictures.film."""

import io
import tempfile
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import sync_playwright

from idoubtit.bots import Bot
from idoubtit.bots.rivals.cast import USUAL_COMPANY
from idoubtit.web.templating import DEALT_HERE
from tests.support.browser import launch
from tests.support.driver import act, look, room_of, stop_clock, tap, wind
from tests.support.seats import deal, sit
from tests.support.site import Site

FILM = Path(__file__).parents[1] / "film.webp"
PHONE = {"width": 375, "height": 639}
FRAME_MS = 80
LAST_FRAME_MS = 2000
BLUFF = (*['#hand [aria-pressed="false"]'] * 2, "#add-remark", '#remark-keys [value="call-it"]', "#play")
# The page's own animations ignore a wound clock, so each is held and moved on by hand.
STEP = """ms => document.getAnimations().forEach(animation => {
  animation.pause();
  animation.currentTime += ms;
  if (animation.currentTime >= animation.effect.getComputedTiming().endTime) animation.finish();
})"""


class Camera:
    def __init__(self, site, page):
        self.site, self.page, self.frames = site, page, []

    def roll(self, ms):
        for _ in range(ms // FRAME_MS):
            wind(self.site, [self.page], FRAME_MS)
            self.page.evaluate(STEP, FRAME_MS)
            self.frames.append(Image.open(io.BytesIO(self.page.screenshot())))


def seated(site, new_page, viewport):
    """At the table of "Play now", as somebody who has played before."""
    players = [{"name": "Ann", "avatar": "tiger"}, *({"bot": rival} for rival in USUAL_COMPANY[:3])]
    page = sit(site, new_page, "solo", players, viewport=viewport, window=0, rules=DEALT_HERE)
    page.evaluate("localStorage['idoubtit.1.returning'] = true")
    page.reload()
    return page


def to_a_big_pile(site, page):
    """Plays on until it is our turn on a big pile, with no true card to lay."""
    table = room_of(site, page).table
    while True:
        now, game = look(page), table.round.game
        ours = now == "turn" and game.turn == 0 and game.pile_size >= 9
        if ours and len(game.hand(0)) > 5 and game.may_claim[0] not in game.hand(0):
            return table.round
        if now == "over":
            deal(site, page)
        elif act(site, page, False, now) == "wait":
            wind(site, [page], 400)


def film(site, page):
    """A dare on a big pile. If it is called, the next is filmed."""
    while True:
        round, camera = to_a_big_pile(site, page), Camera(site, page)
        stop_clock(page, after_ms=4000)
        camera.roll(480)
        for control in BLUFF:
            tap(page, control)
            camera.roll(480)
        while round.game.open_claim:
            camera.roll(FRAME_MS)
        if round.game.pile_size:
            camera.roll(800)
            return camera.frames
        page.clock.resume()


def main():
    Bot.random = Random(1)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = Site(Path(folder, "tables.db")), launch(playwright)

        def new_page(**options):
            return browser.new_page(device_scale_factor=4 / 3, **options)

        first, *rest = film(site, seated(site, new_page, PHONE))
        site.close()
    times = [FRAME_MS] * len(rest) + [LAST_FRAME_MS]
    first.save(FILM, save_all=True, append_images=rest, duration=times, loop=0, quality=85, method=6, kmax=0)


if __name__ == "__main__":
    main()
