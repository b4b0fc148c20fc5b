"""The browser's Python, built once for each state of the source and kept in the user's cache."""

import shutil

import pytest

from idoubtit.web.runtime import build, built


def runtime_folder():
    if not built() and not (shutil.which("npm") and shutil.which("node")):
        pytest.skip("the browser's Python is not built: it needs Node.js")
    return build()
