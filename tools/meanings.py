"""Whether a noun names a being, and its English gloss, from its WordNet senses."""

from collections import Counter
from typing import Any

from nltk.corpus import wordnet

MAX_ANIMATE_SHARE = 0.15
# WordNet's lexicographer files miss gods, germs and most groups of people.
BEINGS = {
    "person.n.01", "animal.n.01", "spiritual_being.n.01", "imaginary_being.n.01", "microorganism.n.01",
    "people.n.01", "animal_group.n.01", "gathering.n.01", "kin.n.02", "force.n.04", "military_unit.n.01",
    "social_class.n.01", "musical_organization.n.01", "team.n.01",
}  # fmt: skip
_TRANSLITERATION = str.maketrans("абвгдезиклмнопрстуфцэ", "abvgdeziclmnoprstufce")


def is_animate(synset: Any) -> bool:
    ancestors = {synset.name(), *(parent.name() for parent in synset.closure(lambda s: s.hypernyms()))}
    return synset.lexname() in ("noun.person", "noun.animal") or bool(ancestors & BEINGS)


def weigh_senses(own: set[int], wiktionary: set[int]) -> Counter[Any]:
    """Senses count by how often English uses them, and triple when Wiktionary confirms them."""
    weights: Counter[Any] = Counter()
    for offset in sorted(own | wiktionary):
        synset = wordnet.synset_from_pos_and_offset("n", offset)
        if synset is not None and not synset.instance_hypernyms():
            uses = sum(lemma.count() for lemma in synset.lemmas())
            weights[synset] = (1 + uses) ** 0.5 * (3 if offset in wiktionary else 1)
    return weights


def names_a_thing(senses: Counter[Any]) -> bool:
    if not senses or is_animate(senses.most_common(1)[0][0]):
        return False
    animate = sum(weight for synset, weight in senses.items() if is_animate(synset))
    return animate <= MAX_ANIMATE_SHARE * senses.total()


def choose_gloss(word: str, senses: Counter[Any], wiktionary: set[int], translations: set[str]) -> str:
    """The English lemma that most senses share, preferring a dictionary's translation and a cognate."""
    votes: dict[str, float] = {}
    for synset in senses:
        for rank, lemma in enumerate(synset.lemma_names()):
            vote = (3 if synset.offset() in wiktionary else 1) / (1 + rank / 2)
            name = lemma.replace("_", " ")
            votes[name] = votes.get(name, 0) + vote

    def merit(name: str) -> float:
        cognate = name[:4].lower() == word.translate(_TRANSLITERATION)[:4].lower()
        return votes[name] * (4 if name in translations else 1) * (3 if cognate else 1)

    return max(votes, key=merit)
