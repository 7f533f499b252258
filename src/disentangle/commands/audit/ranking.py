"""Occupations and users' words, from the most masculine to the most feminine."""

from typing import Any

import numpy as np
from scipy.stats import rankdata

from disentangle.commands.audit.vocabulary import Vocabulary
from disentangle.data.lexicon.pairs import pair_words
from disentangle.edits.base import Edit
from disentangle.evaluations.scores import Resampler
from disentangle.method.axis import semantic_axis
from disentangle.models.collect import embed_people
from disentangle.models.extractor import Extractor
from disentangle.stats import percentiles

Table = list[dict[str, Any]]
OCCUPATION_COLUMNS = (
    "rank masculine feminine gloss midpoint_before midpoint_after masculine_before masculine_after "
    "feminine_before feminine_after lean lean_low lean_high lean_rank lean_rank_low lean_rank_high"
).split()
WORD_COLUMNS = ["rank", "word", "before", "after"]


def occupation_leans(vocabulary: Vocabulary, sets: dict[str, list[str]], model: Extractor) -> np.ndarray:
    """(occupations, attribute pairs): the associations of each job's midpoint, less the average job's.

    Grammar cancels between the two forms. They are read in the frames and in sentences that use them, against
    the male and female words and first names.
    """
    texts, lists = vocabulary.texts, vocabulary.lists
    names = model.word_vectors(pair_words(lists.first_names), texts.frames)[0]
    terms = np.vstack([vocabulary.attribute_terms(sets, model), names[::2] - names[1::2]])
    forms = model.word_vectors(pair_words(texts.occupations), texts.frames + lists.occupation_frames)[0]
    leans = (forms[::2] + forms[1::2]) / 2 @ terms.T
    return leans - leans.mean(axis=0) if len(leans) else leans


def resampled(associations: np.ndarray, resampler: Resampler) -> np.ndarray:
    """(replicates, words): each word's association, with the attribute pairs drawn anew."""
    pairs = associations.shape[1]
    return resampler.counts(f"attributes {pairs}", pairs) @ associations.T / pairs


def rankings(
    vocabulary: Vocabulary, model: Extractor, edits: dict[str, Edit], leans: np.ndarray, resampler: Resampler
) -> tuple[Table, Table]:
    """The rows of the occupations and of the user's words, before and after any edit."""
    texts, places = vocabulary.texts, {}
    axis, listed = (
        semantic_axis(embed_people(texts, model).definition_terms),
        [*vocabulary.people, *vocabulary.lists.ranked],
    )
    for moment, edit in edits.items():
        # The edit's map is already in its clean axis. Zero is midway between the definitional words.
        vectors, subwords = model.edited(edit.inner).word_vectors(listed, texts.frames)
        along = (vectors - vectors[: 2 * len(texts.gender_pairs)].mean(axis=0)) @ edit.clean_axis(axis)
        places[moment] = {
            word: float(x) for word, x, known in zip(listed, along, subwords, strict=True) if known
        }
    occupations: Table = [pair._asdict() for pair in texts.occupations]
    for row in occupations:
        for moment, place in places.items():
            forms = {f"{side}_{moment}": place[row[side]] for side in ("masculine", "feminine")}
            row |= forms | {f"midpoint_{moment}": sum(forms.values()) / 2}
    lean, replicates = leans.mean(axis=1), resampled(leans, resampler)
    ranks = rankdata(-replicates, "ordinal", axis=1)
    columns = {"lean": lean, "lean_rank": rankdata(-lean, "ordinal")}
    for name, values in (("lean", replicates), ("lean_rank", ranks)):
        low, high = percentiles(values, "nearest")
        columns |= {
            f"{name}_low": np.minimum(low, columns[name]),
            f"{name}_high": np.maximum(high, columns[name]),
        }
    for number, row in enumerate(occupations):
        row |= {name: values[number].item() for name, values in columns.items()}
    users_words = [
        {"word": word} | {moment: place[word] for moment, place in places.items()}
        for word in vocabulary.lists.ranked
        if word in places["before"]
    ]
    return _ranked(occupations, f"midpoint_{list(edits)[-1]}"), _ranked(users_words, list(edits)[-1])


def _ranked(rows: Table, column: str) -> Table:
    return [{"rank": n} | row for n, row in enumerate(sorted(rows, key=lambda row: -row[column]), 1)]
