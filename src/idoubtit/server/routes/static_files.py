"""Scripts, styles and pictures, at an address that changes with each release.

A browser may therefore keep them for good, and no page can be given the scripts of another release.
"""

from hashlib import sha256
from pathlib import Path

from aiohttp import web

_PACKAGE = Path(__file__).parents[2]
FOLDER = _PACKAGE / "web" / "static"


def _release() -> str:
    digest = sha256()
    for path in sorted(_PACKAGE.rglob("*.*")):
        if path.suffix in (".py", ".ftl") or (path.is_file() and path.is_relative_to(FOLDER.parent)):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


RELEASE = _release()
STATIC = f"/static/{RELEASE}"


async def _describe(request: web.Request, response: web.StreamResponse) -> None:
    if isinstance(response, web.FileResponse) and response.status < 400:
        lasting = request.path.startswith(f"{STATIC}/")
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-cache"
        # aiohttp's guess varies with Python's version, and proxies compress by type.
        if request.path.endswith(".js") and response.status < 300:
            response.content_type = "text/javascript"


def setup(app: web.Application) -> None:
    app.router.add_static(STATIC, FOLDER)
    # For addresses that others keep, such as a link preview's picture.
    app.router.add_static("/static", FOLDER)
    app.on_response_prepare.append(_describe)
