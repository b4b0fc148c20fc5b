"""Templates to pages, in the reader's language."""

from functools import cache
from pathlib import Path
from types import CodeType
from typing import get_args

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup, escape

from idoubtit.bots import LEVELS
from idoubtit.bots.rivals.cast import CAST, GENTLE_COMPANY, RATINGS, USUAL_COMPANY
from idoubtit.bots.rivals.talk import BIG_PILE
from idoubtit.game.describe import choice
from idoubtit.game.rules import PRESETS, SETTINGS
from idoubtit.game.suits import RANK_OF
from idoubtit.tables.ladder.rungs import RUNGS
from idoubtit.tables.seating import AVATARS
from idoubtit.tables.settings import Shout
from idoubtit.tables.talk import Remark
from idoubtit.web.addresses import Addresses
from idoubtit.words.catalogue import language
from idoubtit.words.message import Message, Value

DEALT_HERE = {"last-call": "free"}
"""What the pages add to every preset, so that following our advice never costs a place."""
_GROUPS = {
    group: [key for key, setting in SETTINGS.items() if setting.group == group]
    for group in dict.fromkeys(setting.group for setting in SETTINGS.values())
}
_COMPANY = {
    "cast": {key: {"name": rival.name, "avatar": rival.avatar} for key, rival in CAST.items()},
    "order": list(CAST),
    "usual": USUAL_COMPANY,
    "gentle": GENTLE_COMPANY,
    "ratings": RATINGS,
    "bigPile": BIG_PILE,
}


class _Words:
    """A template's `w`: `w.key`, `w("key", count=2)`, or `w(message)`."""

    def __init__(self, tag: str, kids: bool) -> None:
        self._language, self._kids = language(tag), kids

    def __call__(self, key: str | Message, /, **values: Value) -> str:
        return self._language.say(Message(key, values) if isinstance(key, str) else key, self._kids)

    __getitem__ = __call__


class _Compiled(BytecodeCache):
    """A template is compiled once, whatever its language and its place in the site."""

    def __init__(self) -> None:
        self._code: dict[str, CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get(bucket.key)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.code


_COMPILED = _Compiled()


@cache
def templates(tag: str, kids: bool, offered: frozenset[str], site: Addresses) -> Environment:
    """`offered` are the languages of the switch."""
    words = _Words(tag, kids)

    def rich(key: str, /, **values: Value) -> Markup:
        """For a message that holds tags of its own. Its values are still only text."""
        safe = {name: escape(value) if isinstance(value, str) else value for name, value in values.items()}
        return Markup(words(key, **safe))

    made = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        bytecode_cache=_COMPILED,
        auto_reload=False,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    made.globals.update(w=words, rich=rich, language=tag, kids=kids, rank_of=RANK_OF, release=site.release)
    made.globals.update(site=site, link=site.link, no_server=site.no_server, friends=site.friends)
    made.globals.update(presets=PRESETS, settings=SETTINGS, setting_groups=_GROUPS, choice=choice)
    made.globals.update(static=site.static, levels=LEVELS, company=_COMPANY, avatars=AVATARS, rungs=RUNGS)
    made.globals.update(shouts=get_args(Shout), remarks=get_args(Remark), dealt_here=DEALT_HERE)
    made.globals.update(language_names=[(each, language(each).name) for each in sorted(offered)])
    return made
