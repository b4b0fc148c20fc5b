"""The other tests here would notice a fault in each engine."""

import pytest

from tests.browsers import faults
from tests.browsers.engines import ENGINES

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("engine", ENGINES)
def test_script_errors_and_csp_violations_are_noted(page_in, engine):
    page = page_in(engine)
    page.open("/page/offline")
    page.run("""
      document.body.setAttribute("style", "color: red");
      const wrongPage = { type: "module", src: "/static/js/family/page.js" };
      document.body.append(Object.assign(document.createElement("script"), wrongPage));
    """)
    page.until(lambda: page.run("return sessionStorage.faults?.includes('The page has no')"), "the error")
    page.open("/page/offline")
    noted = " ".join(faults.noted(page))
    assert "style-src" in noted
    assert "The page has no" in noted
