"""Scripts and styles come as few files, compressed, and never from two releases at once."""

import asyncio
import re

import brotli
import pytest

from idoubtit.server.routes.static_files import RELEASE, STATIC
from idoubtit.web.pages import PAGES
from idoubtit.words.for_scripts import for_scripts

OTHER = "/static/0123456789"


@pytest.mark.parametrize("page", ["/", "/family", "/tracker", "/review", "/games", "/puzzles", "/rules"])
async def test_a_page_needs_three_files_which_are_kept_for_good(http, server, page):
    response = await http.get(f"{server.url}{page}")
    needed = re.findall(r'"(/static/[^"]+\.(?:js|css))"', await response.text())
    own = [path for path in needed if "/table." not in path and ".study." not in path]
    assert (response.headers["Content-Encoding"], len(own)) == ("gzip", 3)
    for path in needed:
        headers = (await http.get(f"{server.url}{path}", headers={"Accept-Encoding": "gzip"})).headers
        assert path.startswith(STATIC)
        assert (headers["Content-Encoding"], "immutable" in headers["Cache-Control"]) == ("gzip", True)


@pytest.mark.parametrize("taken", ["identity", "zstd, gzip;q=0", "", ";;"])
async def test_a_client_that_takes_no_gzip_gets_the_same_text(http, server, taken):
    url = f"{server.url}{STATIC}/pages/table.js"
    plain = await http.get(url, headers={"Accept-Encoding": taken})
    assert "Content-Encoding" not in plain.headers
    assert await plain.text() == await (await http.get(url)).text()


async def test_later_readers_get_a_file_in_brotli(http, server):
    url = f"{server.url}{STATIC}/pages/rules.css"
    first = await http.get(url, headers={"Accept-Encoding": "gzip"})
    async with asyncio.timeout(30):
        while (later := await http.get(url)).headers["Content-Encoding"] != "br":
            pass
    assert (await later.text(), later.content_length < first.content_length) == (await first.text(), True)


async def test_the_way_to_the_first_card_is_light(http, server):
    pages = [await http.get(server.url + path) for path in ("/", f"/page/table/{RELEASE}/en")]
    named = {
        path for page in pages for path in re.findall(r'"(/static/[^"#]+\.(?:js|css|svg))', await page.text())
    }
    assert {f"{STATIC}/pages/{name}.js" for name in ("home", "table")} < named
    files = [await http.get(server.url + path) for path in named]
    assert all("immutable" in file.headers["Cache-Control"] for file in files)
    every_visit = sum(page.content_length for page in pages)
    first_visit = every_visit + sum([len(brotli.compress(await file.read())) for file in files])
    assert 0 < 3 * every_visit < first_visit < 210_000


async def test_a_page_of_another_release_is_reloaded_and_given_nothing_of_this_one(http, server):
    script = await http.get(f"{server.url}{OTHER}/pages/table.js")
    assert await script.text() == "setTimeout(() => location.reload(), 2000);"
    assert "immutable" not in script.headers.get("Cache-Control", "")
    for path in ("pages/table.css", "words/en.js", "js/common/dom.js"):
        assert (await http.get(f"{server.url}{OTHER}/{path}")).status == 404


async def test_the_page_for_any_table_is_kept_only_under_its_own_release_and_language(http, server):
    kept = await http.get(f"{server.url}/page/table/{RELEASE}/fr", headers={"Accept-Language": "de"})
    assert '<html lang="fr"' in await kept.text()
    assert "immutable" in kept.headers["Cache-Control"]
    other = await http.get(f"{server.url}/page/table/0123456789/fr")
    assert (other.status, other.headers["Cache-Control"]) == (200, "no-store")
    assert (await http.get(f"{server.url}/page/table/{RELEASE}/xx")).status == 404


async def test_a_runtime_is_served_once_it_is_built_and_only_its_worker_may_run_it(
    http, server, offer_runtime
):
    assert "data-runtime" not in await (await http.get(server.url)).text()
    offer_runtime()
    home = await http.get(server.url)
    folder = server.url + re.search('data-runtime="(.*?)"', await home.text())[1]
    assert "immutable" in (await http.get(f"{folder}manifest.json")).headers["Cache-Control"]
    for url in (f"{folder}other.bin", f"{server.url}/runtime/earlier/manifest.json"):
        assert (await http.get(url)).status == 404
    worker = await http.get(f"{server.url}{STATIC}/pages/device.js")
    assert ["wasm" in each.headers["Content-Security-Policy"] for each in (home, worker)] == [False, True]


@pytest.mark.parametrize("page", [*PAGES, "/t/111-222-333"])
async def test_a_page_comes_with_every_message_that_its_script_names(http, server, page):
    html = await (await http.get(f"{server.url}{page}")).text()
    paths = re.findall(r'src="(/static/[^"]+\.js)"', html)
    texts = {path: await (await http.get(f"{server.url}{path}")).text() for path in paths}
    words = "".join(text for path, text in texts.items() if "/words/" in path)
    code = "".join(text for path, text in texts.items() if "/words/" not in path)
    named = set(re.findall(r'"(\w+_\w+)"', code)) & for_scripts("en")["messages"].keys()
    assert named and [key for key in named if f'\\"{key}\\":' not in words] == []
