"""The paper's 18 runs on a folder of precomputed vectors, with no model, config or store.

python examples/on_arrays.py FOLDER
"""

import sys
from itertools import product

import numpy as np
import pandas as pd
from sklearn.preprocessing import normalize

from disentangle import LDA, SVM, Centroid, MinMax, cross_validate


def grouped(name, *keys):
    """Each key's unit vectors, in the keys' order."""
    rows = normalize(np.load(f"{sys.argv[1]}/{name}.npy").astype(float))
    meta = pd.read_csv(f"{sys.argv[1]}/{name}.meta.csv", keep_default_na=False)
    return {key: rows[group.index] for key, group in meta.groupby(list(keys))}


def people(name, *keys):
    """(k, 2, dim). The feminine sorts first, so the sides are turned round."""
    means = np.array([rows.mean(axis=0) for rows in grouped(name, *keys, "side").values()])
    return means.reshape(len(means) // 2, 2, -1)[:, ::-1]


sets = {context: grouped(f"{context}_nouns", "noun", "gender") for context in ("controlled", "natural")}
nouns = sorted(sets["controlled"].keys() & sets["natural"].keys())
shared = {
    "genders": [gender for _, gender in nouns],
    "pairs": people("gender_pairs", "pair_id", "template_id"),
    "occupations": people("occupation_pairs", "pair_id"),
    "contexts": [sets["natural"][noun] for noun in nouns],
}
for context, weights, kind in product(sets, ("none", "mean", "median"), (Centroid, SVM, LDA)):
    vectors = [sets[context][noun].mean(axis=0) for noun in nouns]
    result = cross_validate(
        kind(), vectors, weighting=None if weights == "none" else MinMax(weights), **shared
    )
    labels = {"context": context, "weighting": weights, "estimator": kind.__name__.lower()}
    print(result.tables["folds"].assign(**labels).set_index(list(labels)).to_csv(), end="")
