"""What a repair's ties make a tokenizer read, and what its training may see."""

import json
import unicodedata
from functools import cache

import pytest
from tokenizers import Tokenizer, models

from disentangle.commands.repair.settings import Settings as RepairSettings
from disentangle.commands.repair.training.repairing import Repair
from disentangle.commands.repair.training.syllabus import syllabus
from disentangle.commands.repair.training.ties import as_read, normalisers, ties_for
from disentangle.data.lexicon.language import load_language, shipped_codes
from disentangle.data.lexicon.nouns import shipped_nouns
from disentangle.data.lexicon.person_frames import read_frames
from disentangle.data.lexicon.titles import WORD, titles_of


@cache
def reader(*codes):
    others = ["en", "ca", "it"] if "ca" not in codes else ["en"]
    steps = normalisers(ties_for([titles_of(load_language(code)) for code in codes], others).ties)
    content = json.loads(Tokenizer(models.BPE()).to_str()) | {
        "normalizer": {"type": "Sequence", "normalizers": steps}
    }
    return Tokenizer.from_str(json.dumps(content)).normalizer.normalize_str


@pytest.mark.parametrize("code", shipped_codes())
def test_every_tied_head_word_is_read_as_its_masculine(code):
    ties = ties_for([titles_of(load_language(code))], [])
    assert as_read([tie.word for tie in ties.heads], ties.ties) == [tie.reading for tie in ties.heads]


@pytest.mark.parametrize(
    ("code", "given", "read"),
    [
        ("es", "Abogada e INGENIERA mecánica", "Abogado e INGENIERO mecánico"),
        ("es", "técnico/a, enfermero(a), actor/actriz", "técnico, enfermero, actor"),
        (
            "es",
            "analista financiera ante la crisis financiera",
            "analista financiero ante la crisis financiera",
        ),
        ("de", "Bankangestellte, FACHANGESTELLTE", "Bankangestellter, FACHANGESTELLTER"),
        ("es", *(unicodedata.normalize("NFD", word) for word in ("geóloga", "geólogo"))),
        ("es", "La técnica del pintor y la política fiscal", None),
        ("es", "madre, abuela, cartera, ingeniería, directora", None),  # the last is Catalan too
        (
            "de",
            "Zahnärztin, Ärzt:in, Ingenieur*in, Quantenlehrerin",
            "Zahnarzt, Arzt, Ingenieur, Quantenlehrer",
        ),
        ("de", "Benzin, Medizin, Königin, Berlin", None),
        ("fr", "l'avocate, ingénieur·e, vendeuse", "l'avocat, ingénieur, vendeur"),
        ("fr", "cuisinière, perceuse, agente", None),  # the last is Italian too
    ],
)
def test_ties_read_titles_as_the_masculine_and_leave_other_words(code, given, read):
    assert reader(code)(given) == (read or given)


def test_a_title_that_two_repaired_languages_share_is_tied():
    assert reader("es", "ca")("pintora") == "pintor"


@pytest.mark.parametrize("code", ["es", "de", "fr"])
def test_no_noun_for_a_thing_is_tied(code):
    text = "\n".join([*shipped_nouns(code), *titles_of(load_language(code)).homographs])
    assert reader(code)(text) == text


@pytest.mark.parametrize("code", shipped_codes())
def test_training_never_sees_what_the_proof_uses(code):
    own = syllabus(language := load_language(code), [], 42)
    batches = Repair(RepairSettings(steps=60, ties=False), [own], [], 42).batches()
    texts = {
        text for b in batches for text in (*b.anchors, *(t for pair in (*b.pairs, *b.people) for t in pair))
    }
    words, unseen = {word for text in texts for word in WORD.findall(text.lower())}, own.unseen
    heads = [title.word_pairs[titles_of(language).head_place(title)] for title in unseen.held_out]
    assert len(heads) >= 40 and len(unseen.covered) >= 40 and len(unseen.people) >= 8
    assert not {word.lower() for pair in (*heads, *unseen.people, *unseen.names) for word in pair[:2]} & words
    assert not texts & {*unseen.text, *(form for title in unseen.covered for form in title[:2])}
    assert not set(own.frames) & set(read_frames(language, "cvs", "title", "name"))
