"""The site's pages, for the server, the export and the service worker alike."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from idoubtit.api import review, rules_page, tracking


class Page(NamedTuple):
    template: str
    kids: tuple[bool, ...] = (False,)
    """Whether it is in children's words. With both, the first is usual and `?kids=1` asks for the other."""
    context: Callable[[bool, frozenset[str]], Mapping[str, object]] = lambda kids, languages: {}


_EITHER = (False, True)

PAGES = {
    "/": Page("home.html"),
    "/family": Page("family.html", (True,)),
    "/games": Page("games.html"),
    "/ladder": Page("ladder.html"),
    "/notebook": Page("notebook.html"),
    "/puzzles": Page("puzzles.html"),
    "/review": Page("review.html", _EITHER, lambda *_: {"max_record": review.MAX_RECORD}),
    "/rules": Page("rules.html", _EITHER, lambda kids, _: rules_page.for_template(kids)),
    "/tracker": Page("tracker.html", context=lambda _, languages: {"decks": tracking.for_script(languages)}),
}
ANY_TABLE = Page("table.html", context=lambda *_: {"code": "", "watching": False})
"""It takes the table's code from its address."""
