"""Answering with a page, in the reader's language."""

import asyncio
from collections.abc import Mapping

from aiohttp import web

from idoubtit.server.app_keys import LANGUAGES
from idoubtit.server.routes.languages import DEPENDS_ON, language_for
from idoubtit.server.routes.static_files import RELEASE, runtime_name
from idoubtit.web.addresses import Addresses
from idoubtit.web.templating import templates

_rendered: set[tuple[str, str, bool, Addresses]] = set()


async def render(
    request: web.Request,
    template: str,
    *,
    status: int = 200,
    kids: bool = False,
    tag: str = "",
    context: Mapping[str, object] = {},
) -> web.Response:
    """In a thread the first time, when the template is compiled, so that no table waits for it."""
    headers = {} if tag else {"Vary": DEPENDS_ON}
    tag, offered = tag or language_for(request), request.config_dict[LANGUAGES]
    site = Addresses(RELEASE, runtime=await runtime_name(request))

    def fill() -> str:
        return templates(tag, kids, offered, site).get_template(template).render(context)

    text = fill() if (template, tag, kids, site) in _rendered else await asyncio.to_thread(fill)
    _rendered.add((template, tag, kids, site))
    return web.Response(text=text, status=status, content_type="text/html", headers=headers)
