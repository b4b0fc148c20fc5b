"""An ES module, parsed and rewritten as the body of a function, so that many can share a file.

Whatever would then mean something else is refused, with its file and line.
"""

import posixpath
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_PARTS = """
[(import_statement) (export_statement)] @link
[(comment) (hash_bang_line)] @comment
(string) @literal
(template_string [(string_fragment) (escape_sequence)] @literal)
((meta_property) @meta (#match? @meta "^import"))
[(await_expression) (for_in_statement "await")] @waiting
[(assignment_expression left: (_) @assigned) (augmented_assignment_expression left: (_) @assigned)]
[(update_expression argument: (_) @assigned) (for_in_statement !kind left: (_) @assigned)]
(program [(lexical_declaration "const") @constant (export_statement (lexical_declaration "const") @constant)])
[(import) (import_attribute) (import_clause (identifier))] @unjoinable
[(export_statement "default") (export_statement source: (_))] @unjoinable
((identifier) @unjoinable (#any-of? @unjoinable "$modules" "$url" "__proto__"))
[(ERROR) (MISSING)] @unjoinable
"""
_LINE_BREAK = re.compile("[\n\r\u2028\u2029]".encode())
_INDENTATION = re.compile(rb"[ \t]*\n\s*")


class Module(NamedTuple):
    body: str
    """Without comments and indentation. It reads its imports from `$modules`, and its address from `$url`."""
    needs: list[str]
    exports: str
    """The inside of an object literal."""
    waits: bool
    """Whether it has an `await` outside any function."""


@cache
def parsed(path: str, source: bytes) -> Module:
    found = QueryCursor(_query()).captures(Parser(_JAVASCRIPT).parse(source).root_node)
    exports: dict[str, str] = {}
    imports, needs, edits = [], [], []

    def parts(name: str) -> list[Node]:
        return sorted(found.get(name, ()), key=lambda node: node.start_byte)

    def refusal(node: Node, why: str) -> SyntaxError:
        return SyntaxError(f"{path}, line {node.start_point.row + 1}: {_text(node)[:60]!r} {why}")

    for node in parts("unjoinable"):
        # A blob's address means the same from any file.
        if node.type != "import" or not _text(node.parent).startswith("import(URL.createObjectURL("):
            raise refusal(node, "cannot be joined into a page's script")
    for node in parts("link"):
        declaration = node.child_by_field_name("declaration")
        edits.append((node.start_byte, declaration.start_byte if declaration else node.end_byte, b";"))
        if declaration:
            exports |= {name: name for name in _bound(declaration)}
        elif node.type == "export_statement":
            exports |= {alias: name for name, alias in _specifiers(node)}
        elif (target := _text(node.child_by_field_name("source"))[1:-1]).startswith(("./", "../")):
            needs.append(posixpath.normpath(posixpath.join(posixpath.dirname(path), target)))
            imports += [f'const {names} = $modules["{needs[-1]}"];' for names in _taken(node)]
        else:
            raise refusal(node, "needs a relative path")
    changing = {*exports.values()} - {name for node in parts("constant") for name in _bound(node)}
    for node in parts("assigned"):
        if changing.intersection(_bound(node)):
            raise refusal(node, "is exported, so it must not be assigned")
    for node in parts("meta"):
        if not node.parent or _text(node.parent) != "import.meta.url":
            raise refusal(node, "may be used only as import.meta.url")
        edits.append((node.start_byte, node.parent.end_byte, b"$url"))
    for node in parts("comment"):
        # A line break may end a statement, even from inside a comment.
        edits.append((*node.byte_range, b"\n" if _LINE_BREAK.search(node.text or b"") else b" "))
    edits += [(*node.byte_range, node.text or b"") for node in parts("literal")]
    body = "".join(imports) + _edited(source, edits)
    listed = ",".join(_pair(name, exports[name]) for name in sorted(exports, key=lambda n: n.strip("'\"")))
    return Module(body, needs, listed, waits=any(map(_at_top, parts("waiting"))))


@cache
def _query() -> Query:
    return Query(_JAVASCRIPT, _PARTS)


def _text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def _at_top(node: Node) -> bool:
    if (around := node.parent) is None:
        return True
    is_function = "function" in around.type or around.type == "method_definition"
    return not (is_function and node == around.child_by_field_name("body")) and _at_top(around)


def _bound(node: Node) -> Iterator[str]:
    """The variables that a declaration makes, or that the left of an assignment sets."""
    if node.type in ("identifier", "shorthand_property_identifier_pattern"):
        yield _text(node)
    elif node.type not in ("member_expression", "subscript_expression"):
        one = next(filter(None, map(node.child_by_field_name, ("name", "left", "value"))), None)
        for child in [one] if one else node.named_children:
            yield from _bound(child)


def _specifiers(node: Node) -> Iterator[tuple[str, str]]:
    """Each `name as alias` in it."""
    if name := node.child_by_field_name("name"):
        yield _text(name), _text(node.child_by_field_name("alias") or name)
    for child in node.named_children:
        yield from _specifiers(child)


def _pair(key: str, value: str) -> str:
    return key if key == value else f"{key}:{value}"


def _taken(statement: Node) -> Iterator[str]:
    """What an import binds, as patterns."""
    for clause in statement.named_children:
        for part in clause.named_children if clause.type == "import_clause" else ():
            if part.type == "named_imports":
                yield "{" + ",".join(_pair(*each) for each in _specifiers(part)) + "}"
            elif part.type == "namespace_import":
                yield from _bound(part)


def _edited(source: bytes, edits: list[tuple[int, int, bytes]]) -> str:
    """Each edit is a start, an end and what goes there. One that lies within another is not made."""
    pieces, done = [], 0
    for start, end, text in sorted(edits):
        if start >= done:
            pieces += [_INDENTATION.sub(b"\n", source[done:start]), text]
            done = end
    return b"".join([*pieces, _INDENTATION.sub(b"\n", source[done:])]).decode()
