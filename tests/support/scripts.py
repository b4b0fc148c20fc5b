"""The pages' own modules in Node.js, for comparing what needs no page with what Python says."""

import json
import shutil
import subprocess
from pathlib import Path

import msgspec
import pytest

from idoubtit.words.for_scripts import for_scripts


def run_script(function, argument, tag="en", elements=None):
    """What a JavaScript function makes of `argument`. It gets a module by `await from("common/words.js")`.

    `elements` is the data that a page would hold as JSON, by the id of the element.
    """
    if not (node := shutil.which("node")):
        pytest.skip("the pages' scripts need Node.js")
    asked = {"source": function, "argument": argument, "catalogue": for_scripts(tag), "elements": elements}
    command = [node, Path(__file__).with_suffix(".js")]
    done = subprocess.run(command, input=msgspec.json.encode(asked), stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)
