"""Script errors and CSP violations, noted by the page itself: WebKit's driver has no console to read."""

from aiohttp import web

from idoubtit.server.app import make_app

_PATH = "/note-faults.js"
_CHARSET = b'<meta charset="utf-8">'
# Session storage outlives the page, so a fault just before a navigation is not lost.
SCRIPT = """{
  const note = (text) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${text}\\n`);
  addEventListener("error", (event) => {
    note(event.message ? `${event.message} at ${event.filename}:${event.lineno}`
                       : `could not load ${event.target.src ?? event.target.href}`);
  }, true);
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective} forbids it`));
}"""


@web.middleware
async def _add_script(request, handler):
    if request.path == _PATH:
        return web.Response(text=SCRIPT, content_type="text/javascript")
    response = await handler(request)
    if isinstance(response, web.Response) and response.content_type == "text/html":
        response.body = response.body.replace(
            _CHARSET, _CHARSET + f'<script src="{_PATH}"></script>'.encode()
        )
    return response


def make_noting_app(*arguments):
    """The real site under its real policy, with one more script at the top of each page."""
    app = make_app(*arguments)
    app.middlewares.append(_add_script)
    return app


def noted(page):
    """Takes the faults that the tab has met so far."""
    take = "const { faults } = sessionStorage; delete sessionStorage.faults; return faults ?? ''"
    return page.run(take).splitlines()


def note_on(host):
    """The same for a `StaticHost`. The script is inline, above the page's policy, so that it runs offline."""
    host.rewrite = lambda file: file.replace(_CHARSET, _CHARSET + f"<script>{SCRIPT}</script>".encode())
