"""Photographs three moments of a real game for the manual: python -m docs.pictures.screenshot."""

import base64
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from docs.pictures.film import BLUFF, seated, to_a_big_pile
from idoubtit.bots import Bot
from tests.support.browser import launch
from tests.support.driver import READY, act, look, room_of, stop_clock, tap, until, wind
from tests.support.seats import deal
from tests.support.site import Site

PICTURE = Path(__file__).parents[1] / "screenshot.webp"
PHONE = {"width": 376, "height": 690}
SIDE_BY_SIDE = """async shots => {
  const blobs = await Promise.all(shots.map(async shot => (await fetch(shot)).blob()));
  const images = await Promise.all(blobs.map(blob => createImageBitmap(blob)));
  const { width, height } = images[0], gap = 36;
  const canvas = Object.assign(document.createElement("canvas"), {width: 3 * width + 2 * gap, height});
  const pen = canvas.getContext("2d");
  images.forEach((image, at) => pen.roundRect(at * (width + gap), 0, width, height, 36));
  pen.clip();
  images.forEach((image, at) => pen.drawImage(image, at * (width + gap), 0));
  return canvas.toDataURL("image/webp", 0.74);
}"""


def a_bluff(site, page):
    """A rival wavers over it, and then it gets through. If it is called, the next is photographed."""
    while True:
        round = to_a_big_pile(site, page)
        stop_clock(page, after_ms=4000)
        for control in BLUFF:
            tap(page, control)
            page.clock.run_for(400)
        until(lambda: round.game.open_claim, page)  # noqa: B023
        while not page.locator(".wavering").count():
            wind(site, [page], 200)
        wavering = page.screenshot()
        while round.game.open_claim:
            wind(site, [page], 100)
        page.clock.resume()
        if round.game.pile_size:
            page.wait_for_selector("#secret")
            return [wavering, page.screenshot()]


def a_showdown(site, page):
    while not page.locator(".showdown #call" + READY).count():
        if (now := look(page)) == "over":
            deal(site, page)
        elif now == "call" and room_of(site, page).table.round.game.sizes.count(0):
            continue
        elif act(site, page, False, now) == "wait":
            wind(site, [page], 400)
    return page.screenshot()


def main():
    Bot.random = Random(1)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = Site(Path(folder, "tables.db")), launch(playwright)

        def new_page(**options):
            return browser.new_page(device_scale_factor=1.5, reduced_motion="reduce", **options)

        page = seated(site, new_page, PHONE)
        shots = [*a_bluff(site, page), a_showdown(site, page)]
        addresses = [f"data:image/png;base64,{base64.b64encode(shot).decode()}" for shot in shots]
        joined = browser.new_page().evaluate(SIDE_BY_SIDE, addresses)
        PICTURE.write_bytes(base64.b64decode(joined.partition(",")[2]))
        site.close()


if __name__ == "__main__":
    main()
