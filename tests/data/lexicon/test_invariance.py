"""How a list is saved, and what a language calls its genders, change no metric."""

import re
import shutil
import tempfile
from functools import cache
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from disentangle import audit, load_nouns
from disentangle.common.resources import LANGUAGES
from disentangle.data.lexicon.language import load_language

JOBS = load_language("es").file("occupations").read_text("utf-8").splitlines()[1:13]
TOPICS = {
    "male": "hombre rey padre",
    "female": "mujer reina madre",
    "career": "empresa sueldo",
    "family": "boda hogar",
}
LISTS = {
    "data.nouns": [
        "noun,gender",
        "capital,m",
        "capital,f",
        *load_nouns("es").groupby("gender").tail(70).apply(lambda n: f"{n.noun},{n.gender[0]}", axis=1),
    ],
    "data.occupations": ["masculine,feminine,gloss", *JOBS],
    "data.gender_pairs": ["masculine,feminine", "rey,reina", "niño,niña", "lobo,loba"],
    "evaluation.similarity": ["word1,word2,score", "mesa,silla,4", "sol,árbol,1", "mar,río,3", "ir,volver,2"],
    "audit.lists": [
        "set,word",
        *(f"{name},{word}" for name, words in TOPICS.items() for word in words.split()),
    ],
    "audit.norms": ["word,masculinity", *(f"{job.split(',')[0]},{n}" for n, job in enumerate(JOBS))],
}


@pytest.fixture
def metrics(tiny, monkeypatch):
    monkeypatch.setattr("disentangle.commands.audit.placebo._DRAWS", 5)
    Path("frames.txt").write_text("Leo {word} hoy.")
    Path("templates.txt").write_text("{El|La} {noun}.")
    fixed = [f"data.{name}={Path(name + '.txt').absolute()}" for name in ("frames", "templates")]

    def run(rows=list, case=str, separator=",", encoding="utf-8", more=()):
        folder, words = Path(tempfile.mkdtemp(dir=".")), []
        for key, (header, *lines) in LISTS.items():
            text = case("\n".join([header, *rows(lines)])).replace(",", separator)
            (folder / f"{key}.csv").write_text(text, encoding)
            words.append(f"{key}={folder / key}.csv")
        return audit(
            *tiny,
            *fixed,
            *words,
            *more,
            "data.max_nouns=null",
            "audit.reference_nouns=140",
            "audit.permutations=99",
        ).metrics

    return run, cache(run)


CHECKS = {"suppress_health_check": ["function_scoped_fixture"], "phases": ["explicit", "generate"]}


@settings(max_examples=3, **CHECKS)
@given(
    order=st.randoms(use_true_random=False),
    case=st.sampled_from([str.upper, str.title]),
    separator=st.sampled_from(";\t|"),
    encoding=st.sampled_from(["utf-16", "cp1252", "utf-8-sig"]),
)
def test_order_case_separator_and_encoding(metrics, order, case, separator, encoding):
    run, clean = metrics
    assert {
        "mweat/adjusted_effect",
        "similarity",
        "norms/audit_norms/r",
        "probe_linear_low",
    } <= clean().keys()
    assert run(lambda lines: order.sample(lines, len(lines)), case, separator, encoding) == pytest.approx(
        clean()
    )


@settings(max_examples=1, **CHECKS)
@given(names=st.lists(st.text("abxyz", min_size=3, max_size=5), min_size=2, max_size=2, unique=True))
@example(names=["masculino", "femenino"])
@example(names=["m", "f"])
@example(names=["aaa", "zzz"])
def test_the_names_of_the_genders(metrics, names):
    run, clean = metrics
    renamed, folder = (
        dict(zip(("masculine", "feminine"), names, strict=True)),
        Path(tempfile.mkdtemp(dir=".")),
    )
    shutil.copytree(LANGUAGES / "es", folder, dirs_exist_ok=True)
    for path in (
        folder / name
        for name in (
            "language.yaml",
            "nouns.csv",
            "twins.csv",
            "common_twins.csv",
            "audit.csv",
            "audit_long.csv",
        )
    ):
        path.write_text(
            re.sub("masculine|feminine", lambda old: renamed[old[0]], path.read_text("utf-8")), "utf-8"
        )
    labels = {"m": names[0], "f": names[1]}

    def relabelled(lines):
        return [re.sub(r"(?<=,)[mf]$", lambda old: labels[old[0]], line) for line in lines]

    assert run(relabelled, more=[f"language.path={folder}"]) == pytest.approx(clean())
