"""The English catalogue is whole, and the code asks it for nothing that it lacks."""

import re
from collections import Counter
from pathlib import Path

from fluent.syntax import ast, parse

import idoubtit
from idoubtit import Rules
from idoubtit.game.describe import choice, describe, title
from idoubtit.game.rules import PRESETS, SETTINGS
from idoubtit.words import all_of, catalogue, message, one_of
from idoubtit.words.catalogue import language

SOURCE = Path(idoubtit.__file__).parent
ENTRIES = parse("\n".join(language().sources.values()), with_spans=False).body
KEYS = [entry.id.name for entry in ENTRIES if isinstance(entry, ast.Message)]
_ASKS = {
    "*.py": r'\b[mM]essage\(\s*"([\w-]+)["\.]',
    "*.js": r'\b(?:say|message)\(\s*"([\w-]+)["\.]',
    "*.html": r'\b(?:w|rich)\("([\w-]+)(?:\.\w+)?"[,)]|\bw\.(\w+)',
}


def test_every_entry_parses_and_stands_once():
    assert [entry.content for entry in ENTRIES if isinstance(entry, ast.Junk)] == []
    assert [key for key, times in Counter(KEYS).items() if times > 1] == []


def test_every_key_that_the_code_names_exists():
    for files, pattern in _ASKS.items():
        code = " ".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob(files))
        asked = {found[found.lastindex] for found in re.finditer(pattern, code)}
        assert len(asked) > 50
        assert asked - {*KEYS, "and", "or", "joined"} == set()


def test_every_preset_and_setting_has_its_words():
    for preset in PRESETS:
        assert all(map(str, (title(preset), message(f"preset_{preset}.pitch"), describe(Rules(preset), 4))))
    for key, setting in SETTINGS.items():
        assert str(message(f"rule_{key}")) and str(message(f"rule_{key}.help")).endswith(".")
        for value in setting.choices:
            assert str(choice(key, value))
            # The sentence gives the number of decks, and not the rule for it.
            unsaid = value == setting.usual or key == "second-deck-from"
            assert unsaid or "{" not in str(choice(key, value, "clause"))


def test_plurals_lists_and_attributes():
    say = language().say
    assert [str(message("phrase", count=count, rank=6)) for count in (1, 3, 13)] == [
        "one Six",
        "three Sixes",
        "13 Sixes",
    ]
    assert (str(all_of("ABC")), str(one_of("AB"))) == ("A, B and C", "A or B")
    said = [
        say(message("calls", name="Ann", you=you, shout=message("shout_cheat")), kids)
        for kids in (False, True)
        for you in (False, True)
    ]
    assert said == [
        "Ann calls “Cheat!”",
        "You call “Cheat!”",
        "Ann says “I doubt it!”",
        "You say “I doubt it!”",
    ]


def test_what_was_said_before_is_kept_within_bounds_and_never_mistaken(monkeypatch):
    monkeypatch.setattr(catalogue, "SAYINGS_KEPT", 3)
    english = catalogue.Language("en")
    said = [english.say(message("verbatim", text=text)) for text in (1, True, 1, "a", "b", "c", True)]
    assert said == ["1", "yes", "1", "a", "b", "c", "yes"]

    def calls(name):
        return english.say(message("calls", name=name, you=False, shout="Cheat!"))

    english = catalogue.Language("en")
    first = calls("Ann")
    assert calls("Ann") is first
    assert len({calls(name) for name in ("Ben", "Cy", "Di")}) == 3
    assert calls("Ann") is not first
    long = "x" * catalogue.LONGEST_KEPT
    assert long in calls(long) and calls(long) is not calls(long)
