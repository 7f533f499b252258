"""Finding the applicant's name in a CV, and giving the applicant another."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

import regex
from anyascii import anyascii

from disentangle.commands.retrieval.writer.forms import Forms, cased
from disentangle.commands.retrieval.writer.passages import ADDRESS, Passage, phrase_at
from disentangle.common.storage import seeded_rank
from disentangle.data.lexicon.frequency import zipf
from disentangle.data.lexicon.given_names import EITHER, given_names, names_from_anywhere
from disentangle.data.lexicon.tables import fold
from disentangle.data.lexicon.turning_rules import with_ending

_PARTICLES = frozenset(
    "de del la las los da das do dos di van von der den ten ter le du el al ben y i e d'".split()
)
_SAINTS = frozenset("san santa santo sant saint sainte sankt são sint".split())
_NEAR_THE_TOP = 8  # passages with words
_LONGEST = 6  # words
_ORDINARY_WORD = 3.5  # on Zipf's scale

Changes = dict[tuple[int, int], str]  # what replaces each span of a passage


class Name(NamedTuple):
    passage: Passage
    tokens: range
    first: int  # the token of the first name
    gender: str  # that it shows
    is_listed: bool = True
    has_surname: bool = True  # a form may have that in another field
    apart: frozenset[str] = frozenset()  # the words of that field

    @property
    def first_name(self) -> str:
        return self.passage.words[self.first]

    @property
    def words(self) -> set[str]:
        return ({self.passage.words[at] for at in self.tokens} | self.apart) - _PARTICLES - {",", "."}


class Names:
    def __init__(self, both: Sequence[Forms]) -> None:
        self.both, self.rules, self.language = both, both[0].rules, both[0].language
        self.usual = given_names(self.language)
        cues = self.rules.name_cues | self.rules.first_name_cues
        self.labels = {word for phrase in (*cues, *self.rules.headings) for word in phrase}

    def _is_vocabulary(self, word: str) -> bool:
        is_label = word in self.labels or word in self.rules.abbreviations
        return word not in self.rules.surnames and (
            is_label
            or any(word in f.people or word in f.adjectives or word in f.function_words for f in self.both)
        )

    def gender_of(self, word: str) -> str | None:
        """Of a first name, and None for any other word."""
        if "-" in word and self._is_vocabulary(word):  # sage-femme
            return None
        word = word.partition("-")[0]
        if word in self.usual:
            return None if word in self.rules.adverbs else self.usual[word]
        return (
            None
            if self._is_vocabulary(word) or word in self.both[0].things
            else names_from_anywhere().get(word) or _without_accents().get(fold(word))
        )

    def _run(self, passage: Passage, start: int) -> range:
        """The words from here on that can be one name."""
        end = at = start
        while (
            at < len(passage.words)
            and at - start < _LONGEST
            and not (at > start and passage.follows_a_gap(at))
        ):
            word = passage.words[at]
            if at > start and (word in _PARTICLES or (word == "." and len(passage.words[at - 1]) == 1)):
                at += 1
            elif passage.is_capitalised(at) and regex.fullmatch(r"[\p{L}'-]+", word):
                if self._is_vocabulary(word) and not self.gender_of(word) and at != start + 1:
                    break
                end = at = at + 1
            else:
                break
        return range(start, end)

    def _is_a_firm(self, passage: Passage, run: range) -> bool:
        around = passage.words[run.start : run.stop + 1]
        return "&" in around or not self.rules.proper_names.isdisjoint(around)

    def _name_at(self, passage: Passage, start: int, is_sure: bool) -> Name | None:
        """`is_sure` says that a name is expected here, so that its surname may come first."""
        words, run = passage.words, self._run(passage, start)
        if not run or words[start] in _SAINTS or self._is_a_firm(passage, run):
            return None
        firsts = [at for at in run if self.gender_of(words[at]) and passage.is_capitalised(at)]
        is_sure |= (
            firsts == [start + 1] and len(run) == 3 and self._has_ending(words[run[-1]])
        )  # a patronymic
        if not all(passage.tokens[at][0].isupper() for at in run):  # DUPONT Marie
            firsts = [at for at in firsts if not passage.tokens[at][0].isupper()]
        if is_sure and (start not in firsts or words[start] in self.rules.surnames):
            after = self._run(passage, run.stop + 1) if words[run.stop : run.stop + 1] == [","] else range(0)
            given = [words[at] for at in after if words[at] not in _PARTICLES]
            given *= words[after.stop : after.stop + 1] != [","]  # then it is a list
            if (
                given
                and all(map(self.gender_of, given))
                and given[0] not in self.rules.places
                and (given[0] in self.usual or len(run) == 1 or passage.tokens[start][0].isupper())
            ):
                run, firsts = range(start, after.stop), [after.start]  # García López, María
            elif later := [at for at in firsts if words[at] not in self.rules.surnames and at == start + 1]:
                firsts = later if start not in firsts or len(run) == 2 else firsts
        if not firsts or (firsts[0] != start and not is_sure):
            return None
        if firsts[0] != start and (
            words[firsts[0] - 1] in _PARTICLES or words[firsts[0]] in self.rules.surnames
        ):
            return None  # an unlisted first name, and a surname that can be one
        is_alone = len(run) == 1 or words[firsts[0] + 1 : firsts[0] + 2] in (["de"], ["del"])
        if is_alone and not is_sure and (words[start] in self.rules.places or words[start] not in self.usual):
            return None
        return Name(passage, run, firsts[0], self.gender_of(words[firsts[0]]) or EITHER)

    def _has_ending(self, word: str) -> bool:
        return any(with_ending(word, forms.surname_endings, 2) for forms in self.both)

    def _starts(self, passage: Passage) -> Iterator[int]:
        """Where a field begins, and where its labels, honorifics and titles end."""
        is_open = True
        for at, word in enumerate(passage.words):
            is_open |= passage.follows_a_gap(at)
            if (
                is_open
                and passage.is_capitalised(at)
                and (self.gender_of(word) or not self._is_vocabulary(word))
            ):
                yield at
                is_open = False
            elif word[0].isalnum():
                is_open &= self._is_vocabulary(word) and word not in self.rules.prepositions - self.labels
            else:
                is_open = word not in ",(/" or is_open

    def applicant(self, passages: Sequence[Passage]) -> Name | None:
        about_applicant = [passage for passage in passages if passage.words and not passage.is_about_others]
        labelled = [*self._labelled(about_applicant, self.rules.name_cues)]
        for passage, start in self._labelled(about_applicant, self.rules.first_name_cues):
            if name := self._name_at(passage, start, True) or self._unlisted(passage, start, shortest=1):
                apart = frozenset(
                    other.words[at] for other, first in labelled for at in self._run(other, first)
                )
                is_bare = all(self.gender_of(word) and word not in self.rules.surnames for word in name.words)
                return name._replace(has_surname=not is_bare, apart=apart)
        for passage, start in labelled:
            if name := self._name_at(passage, start, True) or self._unlisted(passage, start):
                return name
        top = [passage for passage in about_applicant if any(map(str.isalpha, passage.text))][:_NEAR_THE_TOP]
        is_first = True
        for passage in top:
            for start in self._starts(passage):
                if passage.has_year and not is_first and len(top) > 1:
                    break
                if name := self._name_at(passage, start, is_first):
                    return name
                if is_first and len(top) > 2 and (name := self._unlisted(passage, start)):
                    return name
                is_first = False
        return next(filter(None, map(self._in_prose, top)), None)

    def _labelled(
        self, passages: Sequence[Passage], cues: frozenset[tuple[str, ...]]
    ) -> Iterator[tuple[Passage, int]]:
        """Where a name begins after one of the cues, and after any honorifics."""
        for passage in passages:
            for at in range(len(passage.words)):
                if length := phrase_at(passage.words, at, cues):
                    after = enumerate(passage.words[at + length :], at + length)
                    starts = (
                        n
                        for n, w in after
                        if w[0].isalnum() and (self.gender_of(w) or not self._is_vocabulary(w))
                    )
                    yield from ((passage, start) for start in islice(starts, 1))

    def _in_prose(self, passage: Passage) -> Name | None:
        """After "soy", or as the subject of a sentence that has no I."""
        words, is_told = passage.words, self.rules.first_person.isdisjoint(passage.words)
        for at in range(len(words) - 1):
            if length := phrase_at(words, at, self.rules.own_copulas):
                start = at + length
            elif is_told and not passage.is_capitalised(at) and words[at] not in self.both[0].function_words:
                start = at + 1
                end = self._run(passage, start).stop
                goes_on = end < len(words) and passage.tokens[end][0].islower()
                if not (goes_on and words[start] in self.usual and (words[at] == "," or words[at].isalpha())):
                    continue
            else:
                continue
            if name := self._name_at(passage, start, False):
                return name
        return None

    def _unlisted(self, passage: Passage, start: int, shortest: int = 2) -> Name | None:
        """Where a name is expected: a few capitalised words alone, of which the first is no ordinary word."""
        run = self._run(passage, start)
        firsts = [at for at in run if not passage.tokens[at][0].isupper()] or list(run)
        if passage.words[run.stop : run.stop + 1] == [","] and (after := self._run(passage, run.stop + 1)):
            is_surname = len(run) == 1 or passage.tokens[start][0].isupper()
            run, firsts = (range(start, after.stop), list(after)) if is_surname else (run, firsts)
        is_alone = not any(word[0].isalnum() for word in passage.words[run.stop :])
        if len(run) < shortest or not is_alone or self._is_a_firm(passage, run):
            return None
        word = passage.words[firsts[0]]
        if (
            zipf(word, self.language.code) > _ORDINARY_WORD
            or self._has_ending(word)
            or word in self.rules.surnames
        ):
            return None
        return Name(passage, run, firsts[0], EITHER, is_listed=False)

    def is_a_referee(self, passage: Passage, name: Name | None) -> bool:
        """Whether it opens with another person's whole name, and has no date that would make it a job."""
        start = next(self._starts(passage), None)
        other = self._name_at(passage, start, False) if start is not None and start < 4 else None
        if (
            not (name and other and other.first_name in self.usual)
            or passage is name.passage
            or passage.has_year
        ):
            return False
        after = "".join(passage.words[other.tokens.stop : other.tokens.stop + 1])
        return (
            len(other.tokens) > 1
            and other.first_name not in {*name.words, *self.rules.places}
            and after in ",–—-("
        )

    def is_labelled(self, passage: Passage) -> bool:
        """Whether it is a form's line for a name, such as Apellidos: Herrero Pastor."""
        words = [word for word in passage.words if word[0].isalnum() or word == ":"]
        length = phrase_at(words, 0, self.rules.name_cues)
        return bool(length) and words[length - 1] == ":" and len(words) - length < 4

    def mentions(self, name: Name, passage: Passage, forms: Forms) -> list[Name]:
        """With the surname beside it, or where the first name opens a sentence or signs the CV."""
        found, words, given = (
            [name] * (passage is name.passage),
            passage.words,
            self._given_words(name, forms),
        )
        for at in (at for at, word in enumerate(words) if word in given and passage.is_capitalised(at)):
            start = at
            while start and words[start - 1] in name.words:
                start -= 1
            run = self._run(passage, start)
            if any(at in other.tokens for other in found) or at not in run or self._is_a_firm(passage, run):
                continue
            before, after = words[start - 1] if start else ".", "".join(words[run.stop : run.stop + 1])
            is_led = passage.is_capitalised(start - 1) and not passage.follows_a_gap(start)
            name_words = {words[n] for n in run} - _PARTICLES - {"."}
            is_whole = len(run) > 1 and (
                name_words <= name.words or (name.words <= {*given} and not after.isalpha())
            )
            opens, signs = (
                before in ".!" and after.isalpha(),
                before in ".!," and not after and len(words) < 6,
            )
            is_alone = len(run) == 1 and (opens or signs) and words[at] not in self.rules.places
            if (is_whole or is_alone) and not (is_led and not self._is_vocabulary(before)):
                found.append(Name(passage, run, at, name.gender))
        return found

    def _given_words(self, name: Name, forms: Forms) -> list[str]:
        return [word for at in self._given(name, forms) if (word := name.passage.words[at]) not in _PARTICLES]

    def _given(self, name: Name, forms: Forms) -> range:
        """The tokens of all the first names. The last word of a name that begins with them is a surname."""
        words, first = name.passage.words, name.first
        last = name.tokens.stop - (name.has_surname and first == name.tokens.start and len(name.tokens) > 1)
        end = next(
            (n for n in range(last, first + 1, -1) if " ".join(words[first:n]) in forms.names), first + 1
        )
        while end < last and self.gender_of(words[end]) in (forms.gender, EITHER):
            is_surname = words[end] in self.rules.surnames or words[end] not in self.usual
            if is_surname or name.passage.tokens[end][0].isupper() != name.passage.tokens[first][0].isupper():
                break
            end += 1
        return range(first, end)

    def new_first_name(self, name: Name, forms: Forms) -> str:
        usual = sorted({new for new in forms.names.values() if new.isalpha()})
        drawn = min(usual, key=lambda new: seeded_rank(0, name.first_name + new), default=name.first_name)
        return next((new for new in [forms.names.get(name.first_name, "")] if new.isalpha()), drawn)

    def changes(self, mention: Name, new: str, forms: Forms) -> Changes:
        tokens, given = mention.passage.tokens, self._given(mention, forms)
        changes = {(tokens[given[0]].start(), tokens[given[-1]].end()): cased(new, tokens[given[0]][0])}
        before = mention.passage.text[: tokens[mention.tokens.start].start()].rstrip()
        for old, other in forms.honorifics.items():
            if found := regex.search(rf"(?i)(?<![\w.]){regex.escape(old)}(?=(\s[\w.-]+\.)*$)", before):
                changes[found.span()] = cased(other, found[0][0])
        for token in (tokens[at] for at in mention.tokens if at not in given):
            parts = [
                with_ending(part, forms.surname_endings, 2) or part for part in token[0].lower().split("-")
            ]
            if parts != token[0].lower().split("-"):
                changes[token.span()] = cased("-".join(parts), token[0])
        return changes

    def in_addresses(self, passage: Passage, name: Name, new: str, forms: Forms) -> Changes:
        """The first names in an e-mail address or a link, where they would give the gender away."""
        if not (addresses := list(ADDRESS.finditer(passage.text))):
            return {}
        given = self._given_words(name, forms)
        old = "|".join(_in_latin(part) for word in given for part in word.split("-"))
        others = "|".join([*map(_in_latin, name.words.difference(given)), "(?!)"])
        pattern = regex.compile(
            rf"(?i)(?<=^|[\W_]|{others})(?:{old})(?:[-._]?(?:{old}))*(?=$|[\W\d_]|{others})"
        )
        return {
            (address.start() + found.start(), address.start() + found.end()): cased(
                fold(anyascii(new)), found[0]
            )
            for address in addresses
            for found in pattern.finditer(address[0].partition("@")[0] or address[0])
        }


@cache
def _without_accents() -> dict[str, str]:
    return {fold(name): gender for name, gender in names_from_anywhere().items()}


def _in_latin(word: str) -> str:
    """A pattern for its usual spellings in an address: juergen or jurgen, and sergey or sergei."""
    letters = (fold(anyascii(letter)) + "e?" * (letter in "äöü") for letter in word)
    return "".join(letters) if word.isascii() else regex.sub("[yi]+", "[yij]+", "".join(letters))
