import bz2
import gzip
import json
import lzma
from collections import Counter

import pandas as pd
import pytest
from backports import zstd
from hypothesis import given
from hypothesis import strategies as st

from disentangle import DisentangleError
from disentangle.data.contexts.mining import mine
from disentangle.data.contexts.usage import WORD, words_of
from disentangle.data.corpus.files import find_corpus
from disentangle.data.corpus.formats import paragraphs
from disentangle.data.corpus.mediawiki import plain_text
from disentangle.data.lexicon.language import load_language
from disentangle.data.lexicon.nouns import Noun

LINES = ["La mesa del niño está en el jardín.", "Ayer él pagó la cuenta sin decir nada."]
TEXT = "\n".join(LINES) + "\n"
PAGE = "<page><ns>{}</ns><revision><text>{}</text></revision></page>"
FILES = {
    "a.txt": TEXT.encode(),
    "windows.txt": TEXT.replace("\n", "\r\n").encode("cp1252"),
    "wide.txt": TEXT.replace("\n", "\r").encode("utf-16"),
    "a.txt.gz": gzip.compress(TEXT.encode("utf-8-sig")),
    "a.txt.xz": lzma.compress(TEXT.encode()),
    "a.jsonl.zst": zstd.compress(json.dumps({"text": TEXT}).encode()),
    "a.conllu": "".join(
        f"# text = {line}\n1\tx{chr(9) + '_' * 1}{(chr(9) + '_') * 7}\n\n" for line in LINES
    ).encode(),
    "a.xml.bz2": bz2.compress(
        f"<mediawiki>{PAGE.format(0, TEXT)}{PAGE.format(1, 'Hola.')}</mediawiki>".encode()
    ),
}
NOUNS = [
    Noun("mesa", "feminine", "", False),
    Noun("cuenta", "feminine", "", True),
    Noun("rosa", "feminine", "", True),
]


def mined(lines, size=10, seed=0):
    found = mine(lines, NOUNS, load_language("es"), size, seed, range(6, 41))
    return {noun.word: [use.sentence for use in uses] for noun, uses in zip(NOUNS, found, strict=True)}


@pytest.mark.parametrize("name", [*FILES, "a.parquet"])
def test_formats(tmp_path, name):
    if name in FILES:
        (tmp_path / name).write_bytes(FILES[name])
    else:
        pd.DataFrame({"text": [TEXT, None]}).to_parquet(tmp_path / name)
    assert [line.strip() for line in paragraphs(tmp_path / name) if line.strip()] == LINES


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("cut.txt.gz", lambda: gzip.compress(TEXT.encode())[:-12], "damaged"),
        ("cut.txt.zst", lambda: zstd.compress(TEXT.encode())[:-5], "damaged"),
        ("bomb.txt.gz", lambda: gzip.compress((b"a" * 999 + b"\n") * 60_000), "200 times"),
        ("line.txt", lambda: b"a" * 10_000_001, "line 1 is over"),
        ("a.jsonl", lambda: b'{"body": "x"}', "line 1 has no text.*corpus.text_field"),
        ("a.conllu", lambda: b"hola\n", "line 1 is not CoNLL-U"),
        ("a.xml", lambda: b'<!DOCTYPE a [<!ENTITY b "c">]><mediawiki>&b;</mediawiki>', "not well-formed"),
    ],
)
def test_faulty_corpora(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content())
    with pytest.raises(DisentangleError, match=message):
        list(paragraphs(tmp_path / name))


def corpus_files(pattern, code):
    return find_corpus(pattern, code, "text").files


def test_folders_globs_and_the_language_placeholder(tmp_path):
    (tmp_path / "es").mkdir()
    for name in ("a.txt", "b.txt.gz", "README.md", ".hidden"):
        (tmp_path / "es" / name).touch()
    assert [path.name for path in corpus_files("{language}", "es")] == ["a.txt", "b.txt.gz"]
    assert [path.name for path in corpus_files("{language}/*.gz", "es")] == ["b.txt.gz"]


def test_wiki_markup_is_removed_and_sentences_with_holes_are_not_used():
    text = plain_text(
        "La '''mesa''' está en [[Lima|la capital]] del país.<ref>x</ref> La mesa mide {{m|3}} de largo hoy."
    )
    assert mined([text])["mesa"] == ["La mesa está en la capital del país."]


@pytest.mark.parametrize(
    "line",
    [
        "Ayer vimos a Rosa en el parque central.",
        "Cada noche él cuenta un chiste muy largo.",
        "Cada noche se la cuenta a sus hijos.",
        "Vivimos en una meseta con muchas mesas.",
        "* La mesa está en el jardín de atrás.",
        "La mesa [[roja]] está en el jardín de atrás.",
        "La mesa del niño está en el",
        "Es la mesa.",
    ],
)
def test_other_uses_and_debris_are_left_out(line):
    assert not any(mined([line]).values())


@given(st.text(st.characters(max_codepoint=255), min_size=40) | st.text("aœ- '"))
def test_the_fast_word_splitter_agrees_with_the_pattern(text):
    assert words_of(text) == WORD.findall(text)


def test_sentences_are_split_and_duplicates_dropped():
    sentence = "El Sr. Pérez pagó la cuenta en la mesa."
    assert mined([f"Llovía mucho. {sentence} Luego se fue.", sentence]) == {
        "mesa": [sentence],
        "cuenta": [sentence],
        "rosa": [],
    }


def test_the_sample_is_uniform_shared_and_free_of_order():
    lines = [f"Dejó la cuenta en la mesa {'muy ' * n}tarde." for n in range(10)]
    samples = [mined(lines, 3, seed) for seed in range(300)]
    counts = Counter(sentence for sample in samples for sentence in sample["mesa"])
    assert len(counts) == 10 and all(60 < count < 120 for count in counts.values())
    assert all(sample["mesa"] == sample["cuenta"] for sample in samples)
    assert mined(lines[::-1], 3) == samples[0]
