"""Every file of an exported site.

English pages lie at the top and each other language in a folder. Every address in them is relative.
"""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from idoubtit.web import files
from idoubtit.web.addresses import Addresses
from idoubtit.web.offline import Kept, page_files, service_worker
from idoubtit.web.pages import ANY_TABLE, PAGES
from idoubtit.web.policy import policy
from idoubtit.web.templating import templates
from idoubtit.words.catalogue import ENGLISH, languages

_PAGES = PAGES | {"/table": ANY_TABLE}
_MANIFEST = "site.webmanifest"


def contents(runtime: Path, friends: str | None = None) -> dict[str, bytes]:
    """By path, and each after those that it names, which is the order to write them in."""
    release, offered = files.release(), frozenset(languages())
    site = Addresses(release, no_server=True, friends=friends, runtime=runtime.name)
    static = {name: files.content(name.split("/", 2)[2]) for name in page_files(release, offered)}
    static |= {f"static/{name}": files.content(name) for name in files.ICONS}
    pages: dict[str, bytes] = {}
    for tag in sorted(offered):
        home = "" if tag == ENGLISH else f"{tag}/"
        manifest = templates(tag, False, offered, _seen_from(home, home, site)).get_template(_MANIFEST)
        static[home + _MANIFEST] = manifest.render().encode()
        pages |= _pages_in(tag, home, offered, site)
    kept = Kept(
        name=sha256(b"".join([*pages.values(), *static.values()])).hexdigest()[:10],
        release=release,
        runtime=runtime.name,
        pages=list(pages),
        files=list(static),
        marks=[f"static/{release}/", runtime.name],
    )
    return {
        **{f"runtime/{runtime.name}/{file.name}": file.read_bytes() for file in sorted(runtime.iterdir())},
        **static,
        **{f"{folder}index.html": page for folder, page in pages.items()},
        "worker.js": service_worker(kept),
        "release.txt": release.encode(),
    }


def _seen_from(folder: str, home: str, site: Addresses) -> Addresses:
    root = "../" * folder.count("/") or "./"
    return site._replace(root=root, home=root + home)


def _pages_in(tag: str, home: str, offered: frozenset[str], site: Addresses) -> dict[str, bytes]:
    """By folder."""
    script = f"(() => {{{files.joined('js/offline/arriving.js').decode()}}})()"
    allowed = policy(f"'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'")
    made = {}
    for path, page in _PAGES.items():
        usual = f"{path}/".lstrip("/")
        for kids, folder in zip(page.kids, (home + usual, f"{home}{usual}kids/"), strict=False):
            facts = {"page": usual, "languages": " ".join(sorted(offered)), "either": len(page.kids) > 1}
            template = templates(tag, kids, offered, _seen_from(folder, home, site)).get_template(
                page.template
            )
            arriving = {"script": script, "policy": allowed, **facts}
            made[folder] = template.render(page.context(kids, offered), origin="", arriving=arriving).encode()
    return made
