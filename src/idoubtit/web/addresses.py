"""Where a page's links lead: on a server, or in a folder of files that may lie under any path."""

from typing import NamedTuple
from urllib.parse import urlsplit


class Addresses(NamedTuple):
    """As seen from one page. js/common/addresses.js does the same for scripts."""

    release: str
    root: str = "/"
    home: str = "/"
    """The home page in this page's language."""
    no_server: bool = False
    friends: str | None = None
    """The server that an exported site sends people to, for a game with others."""
    runtime: str | None = None
    """The name of the runtime's folder, if there is one."""

    @property
    def static(self) -> str:
        return f"{self.root}static/{self.release}"

    @property
    def runtime_folder(self) -> str | None:
        return self.runtime and f"{self.root}runtime/{self.runtime}/"

    def link(self, path: str) -> str:
        """For a page's address on a server, such as `/rules?kids=1`. An exported page is a folder."""
        page = urlsplit(path).path
        folder = "/" if self.no_server and page != "/" else ""
        return f"{self.home}{page[1:]}{folder}{path.removeprefix(page)}"
