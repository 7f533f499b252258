"""The running text of the articles in a MediaWiki XML export."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import mwparserfromhell
from defusedxml import DefusedXmlException, ElementTree
from mwparserfromhell import nodes

from disentangle.common.errors import DisentangleError, first_line
from disentangle.contexts.corpus.streams import MAX_LINE_CHARACTERS, open_bytes

# Stands where a template would have put words, so that the sentence is rejected and not kept with a hole.
_HOLE = "{}"
_INLINE_TAGS = {"b", "i", "u", "em", "strong", "span", "small", "big", "abbr", "nowiki"}
_SILENT_TAGS = {"ref", "references", "table", "gallery"}
_NOT_AN_ARTICLE = re.compile(r"[\w-]+:(\S|.*\.\w{3,4}\s*$)")


def articles(path: Path) -> Iterator[str]:
    try:
        with open_bytes(path) as file:
            events = ElementTree.iterparse(file, events=("start", "end"))
            _, root = next(events)
            if not root.tag.endswith("mediawiki"):
                raise DisentangleError(f"{path} is XML but no MediaWiki export. Convert it to plain text.")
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
            f"{path} is not well-formed XML: {first_line(error)}. Export it again."
        ) from error


def plain_text(wikitext: str) -> str:
    return _render(mwparserfromhell.parse(re.sub(r"'{2,5}", "", wikitext), skip_style_tags=True))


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
            # One that clings to a word, or follows a full stop, is a footnote or a box.
            if re.search(r"[^.!?\s] +$|['(]$", text[-20:]) or not _is_block(node, text):
                text += _HOLE
        elif not (tag in _SILENT_TAGS or isinstance(node, nodes.Comment | nodes.Heading)):
            text += _HOLE  # list bullets, formulas, bare links
    return text


def _is_block(template: Any, before: str) -> bool:
    opens_sentence = not before or before[-1].isspace()
    return not opens_sentence or "\n" in str(template)
