"""The running text of the articles in a MediaWiki XML export."""

import re
from collections.abc import Iterator
from typing import Any

import mwparserfromhell
from defusedxml import DefusedXmlException, ElementTree
from mwparserfromhell import nodes

from disentangle.common.errors import DisentangleError, first_line
from disentangle.data.corpus.plain import HOLE
from disentangle.data.corpus.streams import MAX_LINE_CHARACTERS, Stream

_FOOTNOTE = re.compile(r"(?i)\s*(r[eé]f|sfn|efn|cit|cn\b|not[ae]|harv|rp\b|,|senza fonte|fact)")
_INLINE_TAGS = {"b", "i", "u", "em", "strong", "span", "small", "big", "abbr", "nowiki"}
_SILENT_TAGS = {"ref", "references", "table", "gallery"}
_NOT_AN_ARTICLE = re.compile(r"[\w-]+:(\S|.*\.\w{3,4}\s*$)")


def articles(stream: Stream) -> Iterator[str]:
    try:
        events = ElementTree.iterparse(stream.file, events=("start", "end"))
        _, root = next(events)
        if not root.tag.endswith("mediawiki"):
            raise DisentangleError(f"{stream.name} is XML but no MediaWiki export. Convert it to plain text.")
        latest = ""
        for event, element in events:
            tag = element.tag.rpartition("}")[2] if event == "end" else None
            if tag == "revision":
                latest = element.findtext("{*}text") or ""
                element.clear()
            elif tag == "page":
                is_article = element.findtext("{*}ns", "0") == "0" and element.find("{*}redirect") is None
                if is_article and len(latest) <= MAX_LINE_CHARACTERS:
                    yield plain_text(latest)
                latest = ""
                root.clear()
    except (ElementTree.ParseError, DefusedXmlException) as error:
        raise DisentangleError(
            f"{stream.name} is not well-formed XML: {first_line(error)}. Export it again."
        ) from error


def plain_text(wikitext: str) -> str:
    lines = (_without_emphasis(line) if "''" in line else line for line in wikitext.split("\n"))
    return _render(mwparserfromhell.parse("\n".join(lines), skip_style_tags=True))


def _without_emphasis(line: str) -> str:
    """Two apostrophes mark italics and three bold, but in a word such as l'abbaye one of a run is text."""
    parts = re.split("('{2,})", line)
    runs = [len(run) for run in parts[1::2]]
    kept = [1 if size == 4 else max(size - 5, 0) for size in runs]
    italics, bolds = sum(size == 2 or size >= 5 for size in runs), sum(size >= 3 for size in runs)
    if italics % 2 and bolds % 2:  # then MediaWiki reads one bold mark as an apostrophe and italics
        after_words = [n for n, size in enumerate(runs) if size == 3 and parts[2 * n][-1:].isalpha()]
        after_letters = [n for n in after_words if not parts[2 * n][-2:-1].isalpha()]
        for n in (after_letters or after_words)[:1]:
            kept[n] = 1
    for n, size in enumerate(runs):  # two such words in a line look like bold text between them
        if size == 3 and parts[2 * n][-1:].isalpha() and parts[2 * n + 2].lstrip("[")[:1].isalpha():
            kept[n] = 1
    parts[1::2] = ["'" * count for count in kept]
    return "".join(parts)


def _render(code: Any) -> str:
    text = ""
    for node in code.nodes:
        tag = str(node.tag).lower() if isinstance(node, nodes.Tag) else None
        if isinstance(node, nodes.Text):
            text += node.value
        elif isinstance(node, nodes.HTMLEntity):
            text += node.normalize()
        elif isinstance(node, nodes.Wikilink):
            if not _NOT_AN_ARTICLE.match(str(node.title)):
                text += _render(node.text or node.title)
        elif tag in _INLINE_TAGS:
            text += _render(node.contents)
        elif isinstance(node, nodes.Template):
            text += _in_place_of(node, text[-20:])
        elif not (tag in _SILENT_TAGS or isinstance(node, nodes.Comment | nodes.Heading)):
            text += HOLE  # list bullets, formulas, bare links
    return text


def _in_place_of(template: Any, before: str) -> str:
    """Footnotes and boxes leave nothing. Any other template may have stood for words."""
    name = str(template.name).strip()
    if name in ("'", "’"):
        return "'"
    is_within_sentence = bool(re.search(r"[^.!?\s] *$", before))
    is_box = not is_within_sentence and ("\n" in str(template) or before.endswith((".", "!", "?")))
    return "" if is_box or (_FOOTNOTE.match(name) and re.search(r"[\w.,;:!?)»]$", before)) else HOLE
