"""Films a few turns of a real game for the README: python -m docs.pictures.film."""

import io
import tempfile
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import sync_playwright

from idoubtit.bots import Bot
from idoubtit.bots.rivals.cast import USUAL_COMPANY
from idoubtit.game.suits import ranks_of
from tests.support.browser import launch
from tests.support.driver import act, look, room_of, tap, wind
from tests.support.seats import sit
from tests.support.site import Site

FILM = Path(__file__).parents[1] / "film.webp"
PHONE = {"width": 376, "height": 640}
FRAME_MS = 60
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

    def roll_until(self, *wanted):
        while (now := look(self.page)) not in wanted:
            self.roll(FRAME_MS)
        return now


def film(site, page):
    """From one of our turns, until we have caught a rival's lie."""
    round, camera = room_of(site, page).table.round, Camera(site, page)
    while (now := look(page)) != "turn" or round.game.pile_size < 3:
        if act(site, page, False, now) == "wait":
            wind(site, [page], 400)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    while True:
        now = camera.roll_until("turn", "call")
        camera.roll(720)
        claim = round.game.open_claim
        if now == "turn":
            for card in ("#hand .wanted, #hand button:last-child", "#play"):
                tap(page, card)
                camera.roll(720)
        elif round.game.deck.is_lie(claim.rank, claim.count, ranks_of(round.laid)):
            camera.roll(600)
            act(site, page, True, now)
            camera.roll_until("moment")
            camera.roll_until("wait", "turn", "call")
            camera.roll(900)
            return camera.frames
        else:
            act(site, page, False, now)
            camera.roll(240)


def main():
    Bot.random = Random(1)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = Site(Path(folder, "tables.db")), launch(playwright)

        def new_page(**options):
            return browser.new_page(device_scale_factor=1.5, **options)

        players = [{"name": "Ann", "avatar": "tiger"}, *({"bot": rival} for rival in USUAL_COMPANY[:3])]
        first, *rest = film(site, sit(site, new_page, "solo", players, viewport=PHONE))
        site.close()
    first.save(FILM, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, quality=80, kmax=0)


if __name__ == "__main__":
    main()
