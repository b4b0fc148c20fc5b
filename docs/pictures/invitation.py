"""Draws the link preview from the site's own art. From the top folder: python -m docs.pictures.invitation"""

import struct
import tempfile
import zlib
from base64 import b64decode, b64encode
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

from tests.support.browser import launch
from tests.support.site import Site

PICTURE = Path(__file__).parents[2] / "src/idoubtit/web/static/invitation.png"
WIDTH, HEIGHT = 1200, 630
COLOURS = 160

# Flat colours only, which pack well. Some apps crop to the middle square, so the name keeps within it.
SCENE = """async () => {
    const { face, facePicture } = await import("/static/js/common/faces.js");
    const { back, card } = await import("/static/js/common/cards.js");
    await facePicture("fox");
    for (const part of document.querySelectorAll("header, main")) part.remove();
    document.body.style.cssText = "background: #0c3628; overflow: hidden";
    const put = (part, x, y, style) => {
        part.style.cssText = `position: fixed; left: ${x}px; top: ${y}px; translate: -50% -50%; ${style}`;
        return document.body.appendChild(part);
    };
    const block = (x, y, style) => put(document.createElement("div"), x, y, style);
    block(600, 520, `width: 1240px; height: 740px; border-radius: 370px; background: #14523d;
        border: 20px solid #6b4527; box-shadow: inset 0 0 0 5px #d19a1c`);
    for (const [animal, mood, x, y, tilt] of [
        ["owl", "doubting", 375, 128, -6], ["fox", "sly", 600, 112, 0], ["rabbit", "glad", 825, 118, 7],
        ["frog", "shocked", 150, 235, -12], ["cat", "doubting", 1050, 230, 11],
    ]) put(face(animal, mood), x, y, `font-size: 162px; rotate: ${tilt}deg`);
    block(600, 305, "font: 700 124px var(--serif); color: #f4c95d").textContent = "idoubtit";
    const edge = "box-shadow: 0 0 0 2px #0c3628";
    ["AS", "JC", "QH", "KS", "7D"].forEach((name, index) => {
        const step = index - 2;
        const style = `--card: 136px; rotate: ${step * 6}deg; ${edge}`;
        put(card(name), 600 + step * 134, 486 + step ** 2 * 7, style);
    });
    for (const [x, y, tilt] of [[130, 480, -24], [168, 472, 4], [1036, 470, -8], [1074, 482, 20]]) {
        put(back(), x, y, `--card: 92px; rotate: ${tilt}deg; ${edge}`);
    }
}"""

PIXELS = """async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), byte => byte.charCodeAt(0))]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    return btoa(Array.from(data, byte => String.fromCharCode(byte)).join(""));
}"""


def photograph():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Site(Path(folder) / "tables.db")
        try:
            size = {"width": WIDTH, "height": HEIGHT}
            page = launch(playwright).new_page(viewport=size, reduced_motion="reduce")
            page.goto(f"{site.url}/rules")
            page.evaluate(SCENE)
            pixels = page.evaluate(PIXELS, b64encode(page.screenshot()).decode())
        finally:
            site.close()
    return np.frombuffer(b64decode(pixels), np.uint8).reshape(-1, 4)[:, :3]


def with_palette(pixels):
    """A PNG of few colours, which packs far smaller. Each new colour is the one that is most missed."""
    colours, where, counts = np.unique(pixels, axis=0, return_inverse=True, return_counts=True)
    palette, nearest, error = [], np.zeros(len(colours), np.uint8), np.full(len(colours), 1e6)
    for index in range(COLOURS):
        palette.append(colours[np.argmax(error * counts)])
        distance = ((colours.astype(int) - palette[-1]) ** 2).sum(axis=1)
        nearest[distance < error] = index
        error = np.minimum(error, distance)
    rows = b"".join(b"\0" + row.tobytes() for row in nearest[where].reshape(HEIGHT, WIDTH))
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", WIDTH, HEIGHT, 8, 3, 0, 0, 0),
        b"PLTE" + np.array(palette).tobytes(),
        b"IDAT" + zlib.compress(rows, 9),
        b"IEND",
    ]
    framed = (
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


if __name__ == "__main__":
    PICTURE.write_bytes(with_palette(photograph()))
