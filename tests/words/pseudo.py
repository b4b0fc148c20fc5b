"""A language made from English by changing every letter, so that a word from anywhere else stands out."""

import re
import string

from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Transformer

from idoubtit.words.catalogue import language

TAG = "qps"
_LETTERS = str.maketrans(string.ascii_letters, "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")


class _Accents(Transformer):
    def visit_TextElement(self, node):
        # Tags and entities stay as they are. A tag may be cut short by a placeable.
        parts = re.split(r"(<[^>]*>?|^[^<]*?>|&\w+;)", node.value)
        return ast.TextElement(
            "".join(part if at % 2 else part.translate(_LETTERS) for at, part in enumerate(parts))
        )


def pseudo_catalogue():
    """As one file. Russian lends it plurals and lists that are not English either."""
    english = "\n".join(language().sources.values())
    return re.sub(r"(?m)^locale = .*", "locale = ru", serialize(_Accents().visit(parse(english))))
