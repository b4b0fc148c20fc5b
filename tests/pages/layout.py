"""What is wrong with a table's layout, as it stands on screen."""

import os
import re
from pathlib import Path

from idoubtit.words.catalogue import language, languages
from tests.support.browser import SHOTS


def _entries(text):
    """Each message's source, by its key."""
    return dict(re.findall(r"^([\w-]+) *=(.*(?:\n[ }].*)*)", text, re.MULTILINE))


def _letters_at_a_table(tag):
    """By key, since a language may be one file."""
    own = _entries("\n".join(language(tag).sources.values()))
    return sum(sum(map(str.isalpha, own.get(key, ""))) for key in _entries(language().sources["table"]))


LANGUAGE = os.environ.get("IDOUBTIT_LANGUAGE") or max(languages(), key=_letters_at_a_table)

SIZES = {
    "small phone": (360, 560),
    "phone": (390, 750),
    "zoomed phone, sideways": (492, 246),
    "phone, sideways": (740, 340),
    "tablet": (820, 1180),
    "720p": (1280, 720),
    "desktop at 200%": (640, 400),
}
TVS = {"1080p": (1920, 1080), "720p": (1280, 720), "4K": (3840, 2160), "projector": (1024, 768)}

_FAULTS = (Path(__file__).parent / "layout_faults.js").read_text(encoding="utf-8")
_TV_FAULTS = (Path(__file__).parent / "tv_faults.js").read_text(encoding="utf-8")


def resize(page, size):
    width, height = SIZES[size]
    page.set_viewport_size({"width": width, "height": height})
    # Rather than wait for the next frame.
    page.evaluate("dispatchEvent(new Event('resize'))")


def faults(page):
    return page.evaluate(_FAULTS)


def scrolls(page):
    return page.evaluate("document.documentElement.scrollHeight - innerHeight")


def survey(page, name):
    """What could not be read from the sofa, by the size of the TV."""
    found = {}
    for size, (width, height) in TVS.items():
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("dispatchEvent(new Event('resize'))")
        if SHOTS:
            page.screenshot(path=f"{SHOTS}/{name} {size}.png", animations="disabled")
        found[f"{name} {size}"] = page.evaluate(_TV_FAULTS)
    return {where: wrong for where, wrong in found.items() if wrong}
