"""Photographs three moments of a real game for the README: python -m docs.pictures.screenshot."""

import base64
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from idoubtit.bots import Bot
from idoubtit.bots.rivals.cast import USUAL_COMPANY
from idoubtit.game.suits import ranks_of
from tests.support.browser import launch
from tests.support.driver import act, look, room_of, wind
from tests.support.seats import sit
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
  return canvas.toDataURL("image/webp", 0.85);
}"""


def moments(site, page):
    """A rival's claim with a remark, a lie turned over, and the results."""
    round, shots = room_of(site, page).table.round, []
    while (now := look(page)) != "over":
        claim = round.game.open_claim
        telling = now == "call" and round.remark and claim.count > 1 and round.game.pile_size > 6
        if telling and not shots and round.game.deck.is_lie(claim.rank, claim.count, ranks_of(round.laid)):
            wind(site, [page], 900)
            shots.append(page.screenshot())
            act(site, page, True, now)
            page.wait_for_selector("#moment.judged")
            shots.append(page.screenshot())
        elif act(site, page, False, now) == "wait":
            wind(site, [page], 400)
    page.clock.run_for(1000)
    return [*shots, page.screenshot()]


def main():
    Bot.random = Random(1)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = Site(Path(folder, "tables.db")), launch(playwright)

        def new_page(**options):
            return browser.new_page(device_scale_factor=1.5, reduced_motion="reduce", **options)

        players = [{"name": "Ann", "avatar": "tiger"}, *({"bot": rival} for rival in USUAL_COMPANY[:3])]
        shots = moments(site, sit(site, new_page, "solo", players, viewport=PHONE, match=3))
        addresses = [f"data:image/png;base64,{base64.b64encode(shot).decode()}" for shot in shots]
        joined = browser.new_page().evaluate(SIDE_BY_SIDE, addresses)
        PICTURE.write_bytes(base64.b64decode(joined.partition(",")[2]))
        site.close()


if __name__ == "__main__":
    main()
