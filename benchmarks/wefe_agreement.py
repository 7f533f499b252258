"""Our WEAT against the wefe package's, on random vectors: pip install wefe"""

import numpy as np
from gensim.models import KeyedVectors
from wefe.metrics import WEAT
from wefe.query import Query
from wefe.word_embedding_model import WordEmbeddingModel

from disentangle.commands.audit.association import attribute_terms, weat
from disentangle.method.linalg import unit


def difference(seed: int, size: int = 8) -> float:
    x, y, male, female = sets = np.random.default_rng(seed).normal(size=(4, size, 50))
    names = [[f"w{s}x{n}" for n in range(size)] for s in range(4)]
    vectors = KeyedVectors(50)
    vectors.add_vectors([word for words in names for word in words], np.vstack(sets))
    theirs = WEAT().run_query(Query(names[:2], names[2:]), WordEmbeddingModel(vectors))["effect_size"]
    axis = attribute_terms(male, female).mean(axis=0)
    ours = weat(unit(x) @ axis, unit(y) @ axis, 1, 0).effect_size
    return abs(ours - theirs * np.sqrt(1 - 1 / (2 * size)))  # theirs has the population standard deviation


if __name__ == "__main__":
    print(f"Largest difference in effect size over 20 tests: {max(map(difference, range(20))):.1e}")
