"""Addresses as people type and paste them."""

import pytest


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("/rules/", "/rules"),
        ("/Rules/?kids=1", "/rules?kids=1"),
        ("/tracker.", "/tracker"),
        ("/family//", "/family"),
        ("/t/otter-lemon-drum/", "/t/otter-lemon-drum"),
        ("/T/Otter-Lemon-Drum/Watch/).", "/t/otter-lemon-drum/watch"),
        ("/t/", "/"),
    ],
)
async def test_a_page_is_found(http, server, given, meant):
    response = await http.get(server.url + given)
    assert (response.status, response.url.path_qs) == (200, meant)


@pytest.mark.parametrize("given", ["/nowhere/", "//example.invalid/", "/%5Cexample.invalid/", "/t/a/b/c/"])
async def test_nothing_else_is_sent_anywhere(http, server, given):
    assert (await http.get(server.url + given, allow_redirects=False)).status == 404
