"""CoNLL-U sentences, with the place of each word in its sentence's text.

The `conllu` package reads them five times more slowly, which is too slow for mining.
"""

from collections.abc import Iterator
from typing import NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.data.corpus.streams import Stream

Span = tuple[int, int]


class Word(NamedTuple):
    form: str
    lemma: str
    tag: str
    features: str  # as the file has them
    token: int  # the number of the written token that it is, or is a part of
    head: int = -1  # its place among the words; −1 for the root, or where the file has none
    relation: str = ""

    @property
    def values(self) -> dict[str, str]:
        return dict(pair.partition("=")[::2] for pair in self.features.split("|") if "=" in pair)


class Sentence(NamedTuple):
    stated: str  # its `# text` line, if it has one
    tokens: list[tuple[str, bool]]  # each with whether a space follows
    words: list[Word]

    @property
    def built(self) -> str:
        return "".join(form + " " * is_spaced for form, is_spaced in self.tokens)

    def _token_spans(self, text: str) -> list[Span] | None:
        spans, end = [], 0
        for form, _ in self.tokens:
            start = text.find(form, end)
            if start < 0 or text[end:start].strip():
                return None
            spans.append((start, end := start + len(form)))
        return spans

    def token_spans(self, text: str) -> list[Span]:
        """In the text that `located` gives."""
        return self._token_spans(text) or []

    def located(self) -> tuple[str, list[Span | None]]:
        """The text, and each word's span. A word that its multiword token does not spell out has none."""
        text = self.stated.strip()
        if (tokens := self._token_spans(text)) is None:
            tokens = self._token_spans(text := self.built.rstrip(" ")) or []
        spans: list[Span | None] = []
        reached = 0
        forms = [word.form.strip("_") for word in self.words]  # בית_ is joined to a suffix
        for number, (word, form) in enumerate(zip(self.words, forms, strict=True)):
            start, end = tokens[word.token]
            found = text.find(form, start := max(start, reached), end) if form else -1
            if number + 1 < len(forms) and self.words[number + 1].token == word.token:
                # An unwritten word, such as Hebrew's ה_, must not take a letter of the next one.
                following = forms[number + 1]
                if len(following) > len(form) and 0 <= text.rfind(following, start, end) < found + len(form):
                    found = -1
            spans.append(None if found < 0 else (found, reached := found + len(form)))
        return text, spans


def sentences(stream: Stream) -> Iterator[Sentence]:
    stated, tokens, words, covered = "", list[tuple[str, bool]](), list[Word](), 0
    for number, line in enumerate(stream.lines(), 1):
        if line.isspace():
            yield Sentence(stated, tokens, words)
            stated, tokens, words, covered = "", [], [], 0
        elif line.startswith("#"):
            key, _, value = line[1:].partition("=")
            stated = value if key.strip() == "text" else stated
        else:
            fields = line.rstrip("\n").split("\t")
            first, _, last = fields[0].partition("-")
            if len(fields) != 10 or not (first + last).replace(".", "").isdecimal():
                raise DisentangleError(
                    f"{stream.name}, line {number} is not CoNLL-U. It needs ten tab-separated fields."
                )
            if first == "1" and words:
                raise DisentangleError(
                    f"{stream.name}, line {number} begins a sentence. Put a blank line before it."
                )
            if not first.isdecimal():  # an empty node, such as 5.1, stands for nothing in the text
                continue
            if int(first) > covered or not tokens:  # "del" stands for the "de" and "el" after it
                tokens.append((fields[1], "SpaceAfter=No" not in fields[9].split("|")))
                covered = int(last or first)
            if not last:
                head = int(fields[6]) - 1 if fields[6].isdecimal() else -1
                words.append(
                    Word(fields[1], fields[2], fields[3], fields[5], len(tokens) - 1, head, fields[7])
                )
    yield Sentence(stated, tokens, words)
