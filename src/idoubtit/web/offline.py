"""The service worker, and what it is to keep."""

from collections.abc import Iterable

from msgspec import Struct, json

from idoubtit.web import files


class Kept(Struct, kw_only=True, rename="camel"):
    """See js/worker.js. Every address is relative to the top of the site."""

    name: str
    """It changes whenever any of the rest would be answered differently."""
    release: str
    runtime: str | None
    pages: list[str]
    """One that a query changes stands with it, before the plain one."""
    files: list[str]
    marks: list[str]
    """What each of the pages contains, and a sign-in page or another release's does not."""
    language: str | None = None
    """An export keeps them all."""
    any_table: str | None = None
    """Only a server has this."""


def page_files(release: str, languages: Iterable[str]) -> list[str]:
    """All that the pages and their scripts fetch from the static folder."""
    made = [
        name for name in sorted(files.names(frozenset(languages))) if not name.startswith(("js/", "css/"))
    ]
    # A party needs its server.
    return [f"static/{release}/{name}" for name in made if not name.endswith(".png") and "party" not in name]


def service_worker(kept: Kept) -> bytes:
    return b'"use strict";self.kept = %b;\n%b' % (json.encode(kept), files.joined("js/worker.js"))
