"""Simulated words whose grammar and bias are known."""

import numpy as np

from disentangle.commands.audit.adjustment import Adjustment, Words, adjusted_test
from disentangle.commands.audit.association import attribute_terms
from disentangle.method.linalg import unit

DIM = 24
SEX, GRAMMAR = np.eye(DIM)[:2]


class World:
    """Grammar's size varies with the ending and the meaning. Lists have topics, and attribute words noise."""

    def __init__(self, seed):
        self.generator = np.random.default_rng(seed)
        people = self.noise(24)
        self.terms = attribute_terms(
            *(people + sign * (SEX + GRAMMAR) + self.noise(24) / 2 for sign in (2, -2))
        )
        self.adjustment = Adjustment(self.words(np.arange(600) % 2), self.terms)

    def noise(self, count):
        return self.generator.normal(size=(count, DIM)) + 4 * np.eye(DIM)[-1]

    def themes(self, count):
        return np.pad(self.generator.normal(size=(count, DIM - 3)), ((0, 0), (2, 1))) / 2

    def words(self, classes, shift=None):
        """Without a shift, each has a theme of its own."""
        vectors = self.noise(len(classes)) + (self.themes(len(classes)) if shift is None else shift)
        endings = self.generator.integers(3, size=len(classes))
        vectors += np.outer((1 - 2 * classes) * (1 + endings / 2 + vectors[:, 5] / 3), GRAMMAR)
        return Words(unit(vectors), np.eye(2)[classes], np.c_[endings, endings], np.ones(len(classes), int))

    def topic(self, classes, bias=0):
        return self.words(classes, self.themes(1) + bias * SEX)

    def test(self, first, second, bias=0):
        return adjusted_test([self.adjustment(self.topic(first, bias)), self.adjustment(self.topic(second))])
