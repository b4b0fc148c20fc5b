"""A catalogue as plain data, for `js/common/words.js`. The page needs no parser and no connection."""

from functools import cache
from typing import TypeAlias

from fluent.syntax import ast, parse

from idoubtit.words.catalogue import ENGLISH, FUNCTIONS, GRAMMAR, language

Part: TypeAlias = "str | float | list[Part] | dict[str, Part]"

NOT_FOR_SCRIPTS = ("manual", "terminal")
"""The English files whose messages only the server and the commands say."""
ANNEXES = {"study": ("habits", "quick", "record", "review", "tracker"), "party": ("stage",)}
"""Files that stay off the way to the first card. A page that needs them sets `annex` in its template."""


def for_scripts(tag: str) -> dict[str, object]:
    messages = _messages(tag)
    return {"locale": language(tag).locale, "functions": FUNCTIONS, "grammar": GRAMMAR, "messages": messages}


@cache
def _messages(tag: str) -> dict[str, Part]:
    """Each message and attribute, under its key: a string, or a list of parts."""
    english = language().sources
    wanted = _patterns([text for name, text in english.items() if name not in NOT_FOR_SCRIPTS])
    if tag != ENGLISH:
        own = _patterns(list(language(tag).sources.values()))
        unwanted = _patterns([english[name] for name in NOT_FOR_SCRIPTS if name in english])
        wanted |= {key: pattern for key, pattern in own.items() if key not in unwanted}
    return wanted


def messages_in(tag: str, annex: str | None) -> dict[str, Part]:
    """Those of one annex or, with `None`, of none."""
    english = language().sources
    homes = {key: name for name in ANNEXES for key in _keys(*(english[file] for file in ANNEXES[name]))}
    return {key: pattern for key, pattern in _messages(tag).items() if homes.get(key.split(".")[0]) == annex}


@cache
def _keys(*sources: str) -> list[str]:
    return [key.split(".")[0] for key in _patterns(list(sources))]


def _patterns(sources: list[str]) -> dict[str, Part]:
    found: dict[str, Part] = {}
    for entry in parse("\n".join(sources), with_spans=False).body:
        if isinstance(entry, ast.Message | ast.Term):
            key = "-" * isinstance(entry, ast.Term) + entry.id.name
            found |= {key: _pattern(entry.value)} if entry.value else {}
            found |= {f"{key}.{each.id.name}": _pattern(each.value) for each in entry.attributes}
    return found


def _pattern(pattern: ast.Pattern) -> Part:
    parts = [_part(element) for element in pattern.elements]
    return parts[0] if len(parts) == 1 and isinstance(parts[0], str) else parts


def _part(node: ast.SyntaxNode) -> Part:
    match node:
        case ast.TextElement():
            return node.value
        case ast.StringLiteral() | ast.NumberLiteral():
            return node.parse()["value"]
        case ast.Placeable():
            return _part(node.expression)
        case ast.VariableReference():
            return {"value": node.id.name}
        case ast.MessageReference():
            return {"message": _name(node)}
        case ast.TermReference():
            return {"message": f"-{_name(node)}", "named": _named(node.arguments)}
        case ast.FunctionReference():
            given = [_part(each) for each in node.arguments.positional]
            return {"call": node.id.name, "given": given, "named": _named(node.arguments)}
        case ast.SelectExpression():
            names = [
                each.key.name if isinstance(each.key, ast.Identifier) else each.key.value
                for each in node.variants
            ]
            return {
                "select": _part(node.selector),
                "variants": {
                    name: _pattern(each.value) for name, each in zip(names, node.variants, strict=True)
                },
                "otherwise": next(
                    name for name, each in zip(names, node.variants, strict=True) if each.default
                ),
            }
    raise TypeError(f"a catalogue cannot hold a {type(node).__name__}")


def _name(reference: ast.MessageReference | ast.TermReference) -> str:
    return reference.id.name + (f".{reference.attribute.name}" if reference.attribute else "")


def _named(arguments: ast.CallArguments | None) -> Part:
    return {each.name.name: _part(each.value) for each in arguments.named} if arguments else {}
