"""The exported site as files: where its links lead, and what writing it may replace."""

import re
import shutil
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest
from msgspec import json
from typer.testing import CliRunner

from idoubtit.cli import app
from idoubtit.web.export.folder import LEDGER, CannotWrite, write
from tests.support.static_host import FRIENDS

TOP = "https://host.test/any/path/"
OLD = {"index.html": b"old", "static/old/a.js": b"a", "static/old/b.js": b"b", "gone/index.html": b"c"}
NEW = {"index.html": b"new", "static/new/a.js": b"a"}


def files_in(folder):
    found = [path for path in folder.rglob("*") if path.is_file() and path.name != LEDGER]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def test_every_address_leads_to_a_file_of_the_site_in_the_same_language_or_to_friends(exported):
    pages = {
        path.relative_to(exported).as_posix(): path.read_text("utf-8") for path in exported.rglob("*.html")
    }
    assert {"index.html", "tracker/index.html", "ru/family/index.html", "es/rules/kids/index.html"} < {*pages}
    language = {name: re.search(r'<html lang="(\w+)"', text)[1] for name, text in pages.items()}
    assert {*language.values()} == {"en", "es", "fr", "de", "ru"}
    assert f'href="{FRIENDS}"' in pages["index.html"]
    for name, text in pages.items():
        assert text.index("Content-Security-Policy") < text.index("<script") and "unsafe" not in text
        for address in {*re.findall(r' (?:href|src|action)="([^"#]+)', text)} - {
            FRIENDS,
            urljoin(FRIENDS, "party"),
        }:
            whole = urljoin(TOP + name, address)
            assert whole.startswith(TOP), (name, address)
            target = re.sub(r"/$", "/index.html", urlsplit(whole).path).removeprefix(urlsplit(TOP).path)
            assert (exported / target).is_file(), (name, address)
            assert language.get(target, language[name]) == language[name], (name, address)


def test_a_home_screen_starts_at_the_top_in_any_language(exported):
    manifest = json.decode((exported / "de/site.webmanifest").read_bytes())
    assert {urljoin(f"{TOP}de/", manifest[key]) for key in ("start_url", "scope")} == {TOP}
    assert all((exported / "de" / icon["src"]).is_file() for icon in manifest["icons"])
    assert all((exported / "de" / each["url"] / "index.html").is_file() for each in manifest["shortcuts"])


def test_an_upgrade_removes_only_what_an_export_wrote_and_nobody_changed(tmp_path):
    write(tmp_path, OLD)
    own = {"CNAME": b"mine", "static/old/b.js": b"edited", "static/photo.png": b"mine"}
    for name, content in own.items():
        (tmp_path / name).write_bytes(content)
    write(tmp_path, NEW)
    assert files_in(tmp_path) == NEW | own
    assert not (tmp_path / "gone").exists()


@pytest.mark.parametrize("name", ["index.html", "static"])
@pytest.mark.parametrize("earlier", [{}, {"index.html": b"old"}])
def test_nothing_is_written_if_somebodys_file_is_in_the_way(tmp_path, name, earlier):
    write(tmp_path, earlier)
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(CannotWrite, match=rf"{name}\S* is in the way"):
        write(tmp_path, NEW)
    assert files_in(tmp_path) == earlier | {name: b"mine"}


def test_a_link_out_of_the_folder_is_not_followed(tmp_path):
    write(site := tmp_path / "site", OLD)
    (site / "gone").rename(tmp_path / "elsewhere")
    (site / "gone").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(CannotWrite):
        write(site, OLD)
    write(site, NEW)
    assert files_in(tmp_path / "elsewhere") == {"index.html": b"c"}


def test_an_export_that_was_cut_short_is_finished_by_the_next(tmp_path, monkeypatch):
    write(tmp_path, OLD)
    whole = Path.write_bytes

    def until_full(path, content):
        if content == b"a":
            raise OSError("full")
        whole(path, content)

    with monkeypatch.context() as patch, pytest.raises(OSError, match="full"):
        patch.setattr(Path, "write_bytes", until_full)
        write(tmp_path, NEW | {"index.html": b"between"})
    write(tmp_path, NEW)
    assert files_in(tmp_path) == NEW


def test_the_first_list_of_what_was_written_is_read_and_a_damaged_one_refused(tmp_path):
    (tmp_path / "index.html").write_bytes(b"old")
    (tmp_path / LEDGER).write_bytes(b"{")
    with pytest.raises(CannotWrite, match="damaged"):
        write(tmp_path, NEW)
    shutil.copy(Path(__file__).with_name("ledger-1.json"), tmp_path / LEDGER)
    write(tmp_path, NEW)
    assert files_in(tmp_path) == NEW


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["file"], "is a file"),
        *((["new", "--friends", url], "--friends") for url in ("javascript:1", "a.test")),
    ],
)
def test_bad_arguments_are_named_before_anything_is_fetched(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    result = CliRunner().invoke(app, ["site", *arguments])
    assert (result.exit_code, cause in result.output, [*files_in(tmp_path)]) == (1, True, ["file"])
