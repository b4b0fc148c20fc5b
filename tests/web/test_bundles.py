"""Joined modules do what they did apart, or are refused with the cause."""

import json
import shutil
import subprocess

import pytest

from idoubtit.web import bundles, files

SHOW = 'import * as lib from "./lib.js";\nsee(Object.entries(lib));'
LIBRARIES = {
    "two names in one export": "export const a = 1, b = 2;",
    "a comment in a template": "export const a = `x\n/* kept */\n   // kept\n\n  ${1 /* gone */}  \n y`;",
    "quoted exports": 'export const a = `\nexport const b = 1;\nimport { c } from "./c.js";\n${`\n  c`}`;',
    "quoted comments": "export const a = '/* a */', b = \"// b\", c = /[/*]\\/*/.source, d = 4 /2/ 1;",
    "escapes": "export const a = 'x\\\n   y', b = String.raw`x \\\n   y \n z`, c = `$\n  $`;",
    "comments after a value": "export const a = `/* a */${1}/* b */${2}// c\n ${3}\n  ${4}\\n//`;",
    "a line end in a comment": "const f = () => { return /*\n*/ 1 }, g = () => { return /* */ 2 };\n"
    "export const a = f(), b = g(), c = 1 +/**/+ 2, d = typeof/**/a; // the end",
    "no semicolons": "const a = 1\nexport { a }\nsee(2)\nexport const b = a\nexport function c() {}",
    "patterns": "const z = 9; export const { a, b: [c = z, ...d], [z]: e, f = z } = { b: [, 2], 9: 3 };",
    "aliases": 'const a = 1, b = 2;\nexport { a as b, /* c, */ b as a, a as "b c", b as default };',
    "all declarations": "export let a = 1; export var b = 2;\n  export async function* c() {}\n"
    "export/**/class D {}\nexport const $é = 3, then = 4;",
    "a constant's name used again": "export const a = (() => { let a = 1; a += 1; return a; })();",
    "inner awaits": "export const a = async () => await 1, b = { async c() { for await (a.b of []); } };",
    "its address": "const URL = 1;\nexport const a = `${import.meta.url.split('/').slice(-2)}`, "
    "b = 'import.meta.url', c = typeof import.meta.url;",
    "no this": "#!/bin/x\nexport const a = this, b = (function () { return this ?? new.target; })();",
    "Windows' line ends": "\ufeffexport const a = `x\r\n  y`; // one\r\n  export const b = 2;\r\n",
}
PROGRAMS = {name: {"lib": source, "main": SHOW} for name, source in LIBRARIES.items()} | {
    "imports are hoisted, and run once and in order": {
        "main": "see(c, d);\nimport './a.js'\nimport { b as c, /* e, */ b as d } from \"./in/b.js\";",
        "a": "import {} from './shared.js'; see('a');",
        "in/b": "import * as all from '../shared.js'; see('b'); export const b = all.toString ?? all.x;",
        "shared": "see('shared'); export const x = 1;",
    },
    "each has its own names": {
        "main": "import './a.js'; const mine = 2; see(mine, typeof hers, await Promise.resolve(3));",
        "a": "var hers = 1; const mine = 1; see(mine);",
    },
}
RUN = """
const seen = {};
for (const path of process.argv.slice(1)) {
  globalThis.see = (...values) => (seen[path] ??= []).push(values);
  await import(`./${path}`);
}
console.log(JSON.stringify(seen));
"""


def sources(modules):
    return {f"js/{name}.js": text.encode() for name, text in modules.items()}


def joined(**modules):
    return bundles.scripts(["js/main.js"], sources(modules))


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    """What each program shows, apart and joined, from one run of Node.js."""
    node = shutil.which("node") or pytest.skip("Node.js is not installed")
    folder = tmp_path_factory.mktemp("programs")
    (folder / "package.json").write_text('{"type": "module"}')
    for name, modules in PROGRAMS.items():
        for path, source in (sources(modules) | {"pages/main.js": joined(**modules).encode()}).items():
            (folder / name / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / name / path).write_bytes(source)
    paths = [f"{name}/{form}/main.js" for name in PROGRAMS for form in ("js", "pages")]
    return json.loads(subprocess.check_output([node, "--input-type=module", "-e", RUN, *paths], cwd=folder))


@pytest.mark.parametrize("name", PROGRAMS)
def test_joined_modules_do_what_they_do_apart(seen, name):
    assert seen[f"{name}/pages/main.js"] == seen[f"{name}/js/main.js"] != [[[]]]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("\nexport default 1;", "line 2: 'export default 1;' cannot be joined"),
        ('export * from "./main.js";', "cannot be joined"),
        ('import a from "./main.js";', "cannot be joined"),
        ('import("./main.js");', "cannot be joined"),
        ('import * as a from "./main.js" with { type: "json" };', "cannot be joined"),
        ("const $modules = 1;", "cannot be joined"),
        ("const a = (1;", "cannot be joined"),
        ("export let a = 0; export const b = () => a++;", "'a' is exported, so it must not be assigned"),
        ("let a; export { a as b }; setTimeout(() => ({ c: [a] } = d));", "must not be assigned"),
        ("export function a() { for (a of b); }", "must not be assigned"),
        ("export var a; export const b = () => ((a) ||= 1);", "must not be assigned"),
        ('import.meta.resolve("./a.js");', "only as import.meta.url"),
        ('import "left-pad";', "needs a relative path"),
        ('import "./main.js";', "js/main.js imports js/lib.js imports js/main.js: a cycle"),
        ('import "./lost.js";', "imports js/lost.js: no such file"),
        ("if (a) { await a; }", "awaits outside a function"),
        ("for await (const a of b);", "awaits outside a function"),
    ],
)
def test_what_would_mean_something_else_is_refused(source, cause):
    with pytest.raises(SyntaxError, match=r"js/lib\.js") as refusal:
        joined(main=SHOW, lib=source)
    assert cause in str(refusal.value)


def test_comments_and_indentation_are_not_sent():
    assert "secret" not in (text := joined(main="// secret\nif (a) {\n    b(/* secret */);\n}"))
    assert "\nb(" in text


def test_styles_are_joined_unchanged():
    sheets = {"a": b'a { content: "\\\n/* kept */"; fill: url("#pip") }', "b": b"b { mask: url(../b.svg) }"}
    assert bundles.styles("ba", sheets).encode() == sheets["b"] + b"\n" + sheets["a"]


@pytest.mark.parametrize("sheet", [b'@import "b.css";', b"@namespace a 'b';", b"a { mask: URL('b.svg') }"])
def test_a_style_that_needs_its_own_file_is_refused(sheet):
    with pytest.raises(SyntaxError, match=r"a\.css: .* cannot be joined"):
        bundles.styles(["a.css"], {"a.css": sheet})


def test_every_file_can_be_made():
    names = files.names(frozenset({"fr"}))
    assert {"pages/table.js", "words/fr.js", "faces.svg"} < names
    assert all(map(files.content, names))
