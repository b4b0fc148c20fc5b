"""Each language has every message that English has, and says each with the same values and tags."""

import re
from collections import Counter
from functools import cache

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from idoubtit.words import Message
from idoubtit.words.catalogue import ENGLISH, FUNCTIONS, GRAMMAR, language, languages
from tests.words.pseudo import pseudo_catalogue

OTHERS = sorted(set(languages()) - {ENGLISH})
FORMS = ("you", "kids", "kids-you")
PLURALS = {"zero", "one", "two", "few", "many", "other"}


class Uses(Visitor):
    """What one pattern draws on. A message that it mentions shares its values, so that one counts too."""

    def __init__(self, pattern, patterns):
        self.patterns, self.values, self.shown, self.choices, self.tags = patterns, set(), set(), set(), set()
        self.visit(pattern)

    def visit_TextElement(self, node):
        self.tags |= set(re.findall(r'</?\w+|(?:href|class|id)="[^"]*"', node.value))

    def visit_VariableReference(self, node):
        self.values.add(node.id.name)
        self.shown.add(node.id.name)

    def visit_MessageReference(self, node):
        self.visit(self.patterns[node.id.name + (f".{node.attribute.name}" if node.attribute else "")])

    def visit_SelectExpression(self, node):
        if isinstance(node.selector, ast.VariableReference):
            name = node.selector.id.name
            named = {each.key.name for each in node.variants if isinstance(each.key, ast.Identifier)}
            self.values.add(name)
            self.choices |= {(name, choice) for choice in named - PLURALS if name not in GRAMMAR}
        self.visit(node.variants)


@cache
def entries_in(text):
    return parse(text, with_spans=False).body


def patterns_in(text):
    found = {}
    for entry in entries_in(text):
        if isinstance(entry, ast.Message):
            found |= {entry.id.name: entry.value} if entry.value else {}
            found |= {f"{entry.id.name}.{each.id.name}": each.value for each in entry.attributes}
    return found


def whole(tag):
    return "\n".join(language(tag).sources.values())


def faults(english, other):
    entries = entries_in(other)
    found = [f"cannot be read: {each.content}" for each in entries if isinstance(each, ast.Junk)]
    keys = Counter(each.id.name for each in entries if isinstance(each, ast.Message))
    found += [f"{key} stands twice" for key, times in keys.items() if times > 1]
    ours, theirs = patterns_in(english), patterns_in(other)
    # The commands speak English alone, so a language may have their messages or not.
    found += [f"{key} is missing" for key in ours if key not in theirs and not key.startswith("terminal_")]
    for key, pattern in theirs.items():
        base, _, attribute = key.partition(".")
        like = key if key in ours or attribute not in FORMS else base
        if like not in ours:
            found.append(f"{key} is not a message")
            continue
        wanted, used = Uses(ours[like], ours), Uses(pattern, theirs)
        family = [base, *(f"{base}.{form}" for form in FORMS)] if attribute in ("", *FORMS) else [key]
        given = {name for each in family if each in ours for name in Uses(ours[each], ours).values}
        given |= {*GRAMMAR, *FUNCTIONS.get(base.upper(), ())}
        found += [f"{key} is not given ${name}" for name in used.values - given]
        if like == key:
            found += [f"{key} leaves out ${name}" for name in wanted.shown - used.values]
            found += [
                f"{key} has no [{choice}] for ${name}" for name, choice in wanted.choices - used.choices
            ]
        found += [f"{key} differs in {tag}" for tag in wanted.tags ^ used.tags]
    return found


@pytest.mark.parametrize("tag", OTHERS)
def test_a_language_matches_english(tag):
    found = faults(whole(ENGLISH), whole(tag))
    assert not found, "\n".join(found)


@pytest.mark.parametrize("tag", OTHERS)
def test_every_message_can_be_said(tag):
    patterns = patterns_in(whole(tag))
    for key, pattern in patterns.items():
        names = Uses(pattern, patterns).values - {"you", *GRAMMAR}
        for number in (0, 1, 2, 5, 21):
            assert "{" not in language(tag).say(Message(key, dict.fromkeys(names, number)))


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("", "won is missing"),
        ("won = <b>{ $nombre }</b>{ $name }", "won is not given $nombre"),
        ("won = <b>Gana</b>", "won leaves out $name"),
        ("won = { $name } gana<b>", "won differs in </b"),
        ("won = <b>{ $name }</b>\nlost = Pierde", "lost is not a message"),
    ],
)
def test_a_slip_is_named(translation, fault):
    assert faults("won = <b>{ $name }</b> wins", translation) == [fault]


def test_a_language_may_be_begun_from_the_english_files_joined_together():
    assert faults(whole(ENGLISH), pseudo_catalogue()) == []
