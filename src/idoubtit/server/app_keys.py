"""What every handler can find on the application."""

from aiohttp import web

from idoubtit.live.clock import Clock
from idoubtit.server.config import Config
from idoubtit.server.load import Load

CLOCK = web.AppKey("clock", Clock)
CONFIG = web.AppKey("config", Config)
LANGUAGES = web.AppKey("languages", frozenset[str])
LOAD = web.AppKey("load", Load)
