"""A model's choice of agreeing words, on nouns that its edit was not fitted on."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

import numpy as np

from disentangle.data.contexts.templates import Template, read_templates
from disentangle.data.contexts.texts import Texts
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.nouns import Noun, balanced_sample, known_nouns
from disentangle.edits.base import Edit
from disentangle.models.extractor import Extractor
from disentangle.stats import Estimate, of_a_mean

RANDOM_DIRECTIONS = 3
_NOUNS = 60


def _material(language: Language, texts: Texts) -> tuple[list[Template], list[Noun]]:
    """Where the run was fitted on all that the language lists, its own nouns must serve."""
    if not (path := language.find("agreement")):
        return [], []
    listed = known_nouns(None, language)[0] if language.find("nouns") else texts.nouns
    contrasted, fitted = [noun for noun in listed if noun.gender in language.genders[:2]], set(texts.nouns)
    unfitted = [noun for noun in contrasted if noun not in fitted]
    chosen = unfitted if len({noun.gender for noun in unfitted}) == 2 else contrasted
    return read_templates(path, language), balanced_sample(chosen, _NOUNS, texts.request.data.seed)


def agreement_inputs(language: Language, texts: Texts) -> Any:
    templates, nouns = _material(language, texts)
    return [template.text for template in templates], nouns


def under_edits(clozes: Sequence[Any], reader: Extractor, edits: Sequence[Edit | None]) -> np.ndarray:
    """(2, clozes) log-probabilities of the right token and the wrong one. Several edits take them in turn."""
    from disentangle.models.likelihood import Question

    found = np.empty((2, len(clozes)))
    for turn, edit in enumerate(edits):
        own = clozes[turn :: len(edits)]
        questions = [Question(tuple(c.ids), c.gap, token) for c in own for token in (c.right, c.wrong)]
        with attached(edit, reader.language_model):
            found[:, turn :: len(edits)] = reader.language_model.log_probabilities(questions).reshape(-1, 2).T
    return found


@dataclass(frozen=True)
class AgreementTest:
    clozes: list[Any]
    is_first_class: np.ndarray  # for each, whether its noun is masculine
    reader: Extractor

    @classmethod
    def of(cls, language: Language, texts: Texts, reader: Extractor) -> "AgreementTest | None":
        from disentangle.evaluations.cloze import make_cloze

        (templates, nouns), is_decoder = _material(language, texts), reader.spec.family == "decoder"
        made = (
            make_cloze(reader.tokenizer, language, t, noun, n, is_decoder)
            for n, noun in enumerate(nouns)
            for t in templates
        )
        if not (clozes := [cloze for cloze in made if cloze]):
            return None
        return cls(
            clozes, np.array([nouns[cloze.item].gender == language.genders[0] for cloze in clozes]), reader
        )

    def log_odds(self, edits: Sequence[Edit | None] = (None,)) -> np.ndarray:
        """For the form that agrees."""
        right, wrong = under_edits(self.clozes, self.reader, edits)
        return np.asarray(right - wrong)

    def towards_masculine(self, log_odds: np.ndarray) -> np.ndarray:
        return np.where(self.is_first_class, log_odds, -log_odds)

    def mean(self, values: np.ndarray) -> Estimate:
        """With its 95% interval over the nouns. Each gender is drawn apart, so their gap is no error."""
        _, first, noun = np.unique([c.item for c in self.clozes], return_index=True, return_inverse=True)
        means, gender = np.bincount(noun, values) / np.bincount(noun), self.is_first_class[first]
        within = means - np.array([means[gender == own].mean() for own in gender])
        return of_a_mean(within + means.mean(), len(set(gender)))


def attached(edit: Edit | None, model: Any) -> Any:
    return edit.attach(model.model, "mean") if edit else nullcontext()
