"""Draws the home screen's icons from icon.svg. From the top folder: python -m docs.pictures.icons"""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.browser import launch

STATIC = Path(__file__).parents[2] / "src/idoubtit/web/static"
# iOS and Android cut their own shape from a full square, and Android may cut up to a tenth from each side.
ICONS = {"192": (192, 0), "512": (512, 0), "180": (180, 4), "512-maskable": (512, 12)}


def main():
    drawing = (STATIC / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for name, (pixels, margin) in ICONS.items():
            page.set_viewport_size({"width": pixels, "height": pixels})
            ground = "#14523d" if margin else "none"
            page.set_content(
                f'<body style="margin: {margin}vw; background: {ground}; line-height: 0">{drawing}'
            )
            page.screenshot(path=STATIC / "icons" / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
