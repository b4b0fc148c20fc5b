"""Files of kept games, for the pages that read the browser's store."""

import json
from pathlib import Path

FIXTURE = Path(__file__).parent / "kept" / "games-1.json"


def saved(games=None):
    """The first version's file or, with `games`, so many copies of its games, an hour apart."""
    file = json.loads(FIXTURE.read_text(encoding="utf-8"))
    if games is not None:
        counted = {"provable": {"seen": 2, "caught": 1}}
        pairs = [(each, record) for each, record in zip(file["games"], file["records"], strict=True)]
        copies = [(str(number), *pairs[number % len(pairs)]) for number in range(games)]
        file["games"] = [
            game | counted | {"id": id, "at": game["at"] + int(id) * 3_600_000} for id, game, _ in copies
        ]
        file["records"] = [record | {"id": id} for id, _, record in copies]
    return file


def load(page, file):
    """Gives what the page says of it."""
    body = file if isinstance(file, bytes) else json.dumps(file).encode()
    page.evaluate("document.getElementById('tended').replaceChildren()")
    page.set_input_files("#file", {"name": "games.json", "mimeType": "application/json", "buffer": body})
    return page.wait_for_selector("#tended:not(:empty)").inner_text()


def exported(page):
    with page.expect_download() as download:
        page.click("#export")
    return json.loads(Path(download.value.path()).read_text(encoding="utf-8"))
