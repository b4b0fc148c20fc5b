"""The catalogues, in Fluent. A language is one file here, such as `es.ftl`, or a folder of them."""

import re
from functools import cache, partial
from pathlib import Path
from threading import RLock

from idoubtit.words.message import Message, Value

ENGLISH = "en"
FOLDERS = [Path(__file__).parent]
FUNCTIONS = {
    "PHRASE": ("count", "rank"),
    "RANK": ("rank",),
    "RANKS": ("rank",),
    "COUNT": ("count",),
    "CARDS": ("count",),
    "PLACE": ("place",),
}
"""Each is the message of that name in lower case, with these values and any named ones, such as a case."""
GRAMMAR = {"case": "", "gender": ""}
"""The named ones. Left out, they choose a message's default variant."""
SAYINGS_KEPT, LONGEST_KEPT = 4096, 1000
"""The tracker words every claim that it judges, and mostly as it has before."""

_KEY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=", re.MULTILINE)
_MENTION = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")


def languages() -> dict[str, list[Path]]:
    """Each language's files."""
    found: dict[str, list[Path]] = {}
    for folder in FOLDERS:
        for path in sorted([*folder.glob("*.ftl"), *folder.glob("*/*.ftl")]):
            found.setdefault(path.relative_to(folder).parts[0].removesuffix(".ftl"), []).append(path)
    return found


class Language:
    """A file is parsed when one of its messages is first wanted. English supplies any that are missing."""

    def __init__(self, tag: str) -> None:
        # Babel is large, and whoever only passes messages on needs none of it.
        from babel import Locale, lists
        from fluent.runtime import FluentBundle, FluentResource

        self.tag = tag
        self.sources = {path.stem: path.read_text(encoding="utf-8") for path in languages()[tag]}
        self._unread = {key: text for text in self.sources.values() for key in _KEY.findall(text)}
        self.name = self._plain("language_name")
        self.locale = self._plain("locale")
        """Whose plurals, lists and numbers it uses."""
        self._listed = partial(lists.format_list, locale=Locale.parse(self.locale, sep="-"))
        self._parsed = FluentResource
        functions = {name: partial(self._call, name) for name in FUNCTIONS} | {"CAPITAL": _capital}
        self._bundle = FluentBundle([self.locale], functions, use_isolating=False)  # type: ignore[arg-type]
        self._reading = RLock()
        self._sayings: dict[tuple[str, bool], str] = {}

    def say(self, said: Value, kids: bool = False) -> str:
        """`kids`, and a true value for `you`, prefer the attributes of those names."""
        if not isinstance(said, Message):
            return str(said)
        asked = repr(said), kids
        if (text := self._sayings.get(asked)) is None:
            if len(self._sayings) >= SAYINGS_KEPT:
                self._sayings.clear()
            text = self._worded(said, kids)
            if len(asked[0]) <= LONGEST_KEPT:
                self._sayings[asked] = text
        return text

    def _worded(self, said: Message, kids: bool) -> str:
        values = {name: self._value(value, kids) for name, value in {**GRAMMAR, **said.values}.items()}
        if said.key in ("and", "or", "joined"):
            return self._list(said.key, values)
        key, _, attribute = said.key.partition(".")
        if not self._read(key) and self.tag != ENGLISH:
            return language().say(said, kids)
        entry, you = self._bundle.get_message(key), bool(said.values.get("you"))
        preferred = [attribute, kids and you and "kids-you", you and "you", kids and "kids"]
        pattern = next((entry.attributes[name] for name in preferred if name in entry.attributes), None)
        if (pattern is None and attribute) or (pattern := pattern or entry.value) is None:
            raise KeyError(said.key)
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise KeyError(f"{said.key}: {errors[0]}")
        return str(text)

    def read_all(self) -> None:
        """For a server, which cannot stop to parse a file in the middle of other people's games."""
        for key in list(self._unread):
            self._read(key)

    def _plain(self, key: str) -> str:
        """Read without parsing, since every page lists every language."""
        found = re.search(rf"^{key} *= *(.*\S)", self._unread.get(key, ""), re.MULTILINE)
        return found[1] if found else self.tag

    def _read(self, key: str) -> bool:
        """Whether this language has the key."""
        with self._reading:
            if (text := self._unread.get(key)) is not None:
                self._bundle.add_resource(self._parsed(text))
                self._unread = {key: other for key, other in self._unread.items() if other is not text}
                for mentioned in _MENTION.findall(text):
                    self._read(mentioned)
        return self._bundle.has_message(key)

    def _value(self, value: Value, kids: bool) -> str | int | list[str]:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int):
            return int(value)
        if isinstance(value, str | Message):
            return self.say(value, kids)
        return [self.say(item, kids) for item in value]

    def _list(self, kind: str, values: dict[str, str | int | list[str]]) -> str:
        items = values["items"]
        assert isinstance(items, list)
        if kind == "joined":
            return str(values["by"]).join(items)
        return self._listed(items, "standard" if kind == "and" else "or")

    def _call(self, name: str, *values: Value, **named: Value) -> str:
        return self.say(Message(name.lower(), dict(zip(FUNCTIONS[name], values, strict=True)) | named))


def _capital(value: object) -> str:
    text = str(value)
    return text[:1].upper() + text[1:]


@cache
def language(tag: str = ENGLISH) -> Language:
    return Language(tag)


@cache
def has_language(tag: str) -> bool:
    return tag in languages()
