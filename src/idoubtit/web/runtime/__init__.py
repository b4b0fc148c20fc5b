"""Python for the browser, with our package in it: a flat folder that any file server can serve.

It belongs at an address that ends with the folder's name, under a path that all releases share.
"""

from idoubtit.web.runtime.building import build, built
from idoubtit.web.runtime.programs import CannotBuild

__all__ = ["CannotBuild", "build", "built"]
