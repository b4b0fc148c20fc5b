"""What the package imports it declares, and does not count on some other package to bring."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from idoubtit.web.runtime.pins import PINS

ROOT = Path(__file__).parents[1]


def project_name(requirement):
    return re.sub(r"[-_.]+", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


def imported_by(path):
    """Top-level names, also of imports inside functions."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_every_third_party_import_is_declared_and_nothing_else():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    declared = {project_name(requirement) for group in groups for requirement in group}
    modules = {module for path in (ROOT / "src").rglob("*.py") for module in imported_by(path)}
    from_npm = {pin.name for pin in PINS.values() if pin.client == "npm"}
    providers = packages_distributions()
    needed = {
        # A package for another platform is not installed here, and goes by its module's name.
        project_name(provider)
        for module in modules - sys.stdlib_module_names - {"idoubtit"} - from_npm
        for provider in providers.get(module, [module])
    }
    assert needed == declared
