"""A language made from English by changing every letter, so that a word from anywhere else stands out."""

import re
import string

from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Transformer

from idoubtit.bots.rivals.cast import CAST
from idoubtit.words.catalogue import language

TAG = "qps"
_LETTERS = str.maketrans(string.ascii_letters, "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
# Hidden parts count too. The notation of a record is marked as not for translation.
_ALL_WORDS = r"""() => {
  const texts = [document.querySelector("[name=description]")?.content];
  const skips = node => node.matches?.("script, textarea, [translate=no]") ? NodeFilter.FILTER_REJECT : 1;
  const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT, skips);
  const worded = ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "abbr"];
  for (let node; (node = walker.nextNode()); )
    if (node.nodeType === Node.TEXT_NODE) texts.push(node.data.replace(/<[^>]*>/g, ""));
    else texts.push(...worded.map(name => node.getAttribute(name)));
  return [...new Set(texts)].filter(text => /[a-z]/i.test(text ?? "")).join(" ");
}"""
# Players' names are their own. Unicorn plays in the kept file of games.
_NAMES = {*(rival.name for rival in CAST.values()), "idoubtit", "Ann", "Ben", "Cy", "Di", "Me", "Unicorn"}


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
    return re.sub(
        r"(?m)^locale = .*", "locale = ru", serialize(_Accents().visit(parse(english, with_spans=False)))
    )


def english_on(page):
    """Its English words, and English indices of cards."""
    words = re.findall(r"[^\W\d_]{2,}|\b[AJQK]\b", page.evaluate(_ALL_WORDS))
    return {word for word in words if word.isascii()} - _NAMES
