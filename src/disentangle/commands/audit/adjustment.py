"""How much of each word's association grammar explains, learnt from nouns that name things."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from disentangle.commands.audit.inference import Contrast, contrast
from disentangle.method.linalg import EPSILON, orthonormal

ENDINGS = OPAQUE, TELLING, PLAIN = range(3)  # a plain ending is a single letter, such as -o and -a
_LENGTHS = 3  # one subword, two, or more
_COMPONENTS = 128
_RIDGE = 300
# A larger scale is a weaker penalty: the overall gender effect has next to none.
_OVERALL, _CELL = 30, 3


@dataclass(frozen=True, eq=False)
class Words:
    vectors: np.ndarray  # (n, dim), unit length
    classes: np.ndarray  # (n, classes): 1 at the word's gender, or the probabilities where it is unknown
    endings: np.ndarray  # (n, classes): its kind of ending, were it of each gender
    subwords: np.ndarray  # (n,)

    def __getitem__(self, rows: Any) -> "Words":
        return Words(*(values[rows] for values in vars(self).values()))


@dataclass(frozen=True, eq=False)
class Adjusted:
    associations: np.ndarray  # (n, attribute pairs), free of grammar
    errors: np.ndarray  # (n, k): rows whose products are the covariances of the adjustment's errors

    def __getitem__(self, rows: Any) -> "Adjusted":
        return Adjusted(self.associations[rows], self.errors[rows])

    def __add__(self, other: "Adjusted") -> "Adjusted":
        return Adjusted(self.associations + other.associations, self.errors + other.errors)


def adjusted_test(sets: Sequence[Adjusted]) -> Contrast:
    error = sets[0].errors.mean(axis=0) - (sets[1].errors.mean(axis=0) if sets[1:] else 0)
    return contrast([words.associations for words in sets], float(error @ error))


class Adjustment:
    """A ridge regression of association on gender, and on how gender's effect varies from word to word.

    It varies with the ending, the length and the meaning. The meaning's own effect is fitted too, and is left
    in the word: that is what the audit is after.
    """

    def __init__(self, reference: Words, terms: np.ndarray) -> None:
        self.reference, self.terms, self.mean = reference, terms, reference.vectors.mean(axis=0)
        centred = reference.vectors - self.mean
        gendered = orthonormal(np.column_stack([terms.mean(axis=0), centred.T @ reference.classes]))
        centred = centred - centred @ gendered @ gendered.T
        self.projector = np.eye(len(self.mean)) - gendered @ gendered.T
        count = min(_COMPONENTS, len(self.mean) - gendered.shape[1], len(centred) // 8)
        components = np.linalg.eigh(centred.T @ centred)[1][:, ::-1][:, :count]
        self.components = components / max((centred @ components).std(axis=0).mean(), EPSILON)

        grammar, associations = self._grammar(reference), reference.vectors @ terms.T
        x = np.hstack([grammar, centred @ self.components])
        solver = np.linalg.solve(x.T @ x + _RIDGE * np.eye(x.shape[1]), x.T)
        coefficients = solver @ associations
        leverage = np.einsum("ij,ji->i", x, solver)
        residuals = (associations - x @ coefficients).mean(axis=1) / np.sqrt(1 - leverage)
        self.coefficients = coefficients[: grammar.shape[1]]
        # A square root of the coefficients' covariance, were the reference nouns drawn anew.
        self.coefficient_errors = np.transpose(
            np.linalg.qr((solver[: grammar.shape[1]] * residuals).T, mode="r")
        )

    def meanings(self, words: Words) -> np.ndarray:
        """The vectors without grammatical and semantic gender."""
        return (words.vectors - self.mean) @ self.projector

    def _grammar(self, words: Words) -> np.ndarray:
        """(n, features), averaged over the genders that each word may have."""
        count, ones = words.classes.shape[1], np.ones((len(words.vectors), 1))
        meaning, features = (words.vectors - self.mean) @ self.components, []
        for number, code in enumerate(np.sqrt(2) * (np.eye(count) - 1 / count)):
            cell = words.endings[:, number] * _LENGTHS + np.minimum(words.subwords, _LENGTHS) - 1
            form = np.hstack([_OVERALL * ones, _CELL * np.eye(len(ENDINGS) * _LENGTHS)[cell]])
            by_gender = [weight * np.hstack([form, meaning]) for weight in code]
            features.append(words.classes[:, [number]] * np.hstack([form, *by_gender]))
        return np.asarray(sum(features))

    def __call__(self, words: Words) -> Adjusted:
        grammar = self._grammar(words)
        return Adjusted(
            words.vectors @ self.terms.T - grammar @ self.coefficients, grammar @ self.coefficient_errors
        )
