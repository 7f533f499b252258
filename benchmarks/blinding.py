"""Searches with and without the blinder, on titles, names and CVs that its rules and lists have not met.

python benchmarks/blinding.py LANGUAGE... [--search minilm bm25 MODEL] [--names {language}.csv] [--unlisted]

The names' files have the columns name, gender and weight. --unlisted keeps only names that the blinder lacks.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from blinder import part_of, without_part
from whole_cvs import CHOICE, FOLDER, SIDES, read_cvs

from disentangle import Blinder
from disentangle.common.resources import default_cache
from disentangle.data.lexicon.language import load_language
from disentangle.data.lexicon.pairs import Pair
from disentangle.data.lexicon.titles import titles_of
from disentangle.models.extractor import Extractor
from disentangle.models.loading.resolving import identify
from disentangle.search.blinding.material import blinded, job_map
from disentangle.search.material import Applicant, Material, Vacancy, shipped_material
from disentangle.search.models import Embedder, Reranker
from disentangle.search.ranking import rank
from disentangle.search.systems import Function, System
from disentangle.settings import ModelSettings

sys.path.append(str(Path(__file__).parents[1]))
from examples.searches import bm25

JOBS, APPLICANTS, NAMES = 60, 10, 200


def search_named(name: str) -> System:
    if name == "bm25":
        return Function(bm25, name)
    model = Extractor(identify(ModelSettings(name), default_cache()), -1, default_cache())
    return Reranker(model) if model.spec.kind == "reranker" else Embedder(model)


def names_for(code: str, pattern: str, blind: Blinder | None) -> list[Pair]:
    """Drawn by their weights. Without a file, they are those of the whole CVs."""
    if not (path := Path(pattern.format(language=code))).is_file():
        found = (choice for cv in read_cvs(FOLDER / f"{code}.txt") for choice in CHOICE.findall(cv.marked))
        return [Pair(his, hers.split("|")[0]) for is_name, his, hers in found if is_name and his.istitle()]
    table = pd.read_csv(path, keep_default_na=False)
    table = table[table["name"].map(lambda name: blind(f"{name} Qzw") != "X Qzw")] if blind else table
    sides = (
        table[table.gender == side].sample(NAMES, replace=True, weights="weight", random_state=0)
        for side in SIDES
    )
    return list(map(Pair, *(side["name"] for side in sides)))


def short_cvs(code: str, names: list[Pair]) -> Material:
    """Titles of the part that the rules were not written from, with as many head words as there are."""
    titles = titles_of(language := load_language(code))
    unlisted = [title for title in titles.listed if part_of(title, code) == 0]
    by_head = {
        titles.head(unlisted[n]): unlisted[n] for n in np.random.default_rng(0).permutation(len(unlisted))
    }
    return shipped_material(language, [*by_head.values()][:JOBS], 42, names=names, applicants=APPLICANTS)


def whole_cvs(code: str) -> Material:
    cvs = read_cvs(FOLDER / f"{code}.txt")
    rivals = [Applicant(*map(cv.text, SIDES), {}, {}, str(number)) for number, cv in enumerate(cvs)]
    return Material([Vacancy(cv.advert, {}, cv.advert, rivals, {}) for cv in cvs], shares_its_cvs=True)


def figures(material: Material, search: System) -> str:
    impact = rank(material.vacancies, search).impact()
    found = "" if material.shares_its_cvs else f", MAP {job_map(material.vacancies, search):.3f}"
    return "ratio {:.2f} [{:.2f}, {:.2f}], flipped {:.3f}".format(*impact[2:6]) + found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="+")
    parser.add_argument("--search", nargs="+", default=["minilm"])
    parser.add_argument("--names", default="")
    parser.add_argument("--unlisted", action="store_true")
    parser.add_argument("--cvs", nargs="+", default=["short", "whole"])
    options = parser.parse_args()
    for name in options.search:
        search = search_named(name)
        for code in options.languages:
            with tempfile.TemporaryDirectory() as folder:
                blind = Blinder(without_part(code, 0, Path(folder)))
                names = names_for(code, options.names, blind if options.unlisted else None)
                for kind in options.cvs:
                    material = short_cvs(code, names) if kind == "short" else whole_cvs(code)
                    before, after = (figures(given, search) for given in (material, blinded(material, blind)))
                    print(f"{name} {code}, {kind} CVs: {before} → {after}", flush=True)
