"""A model's choice of agreeing words, on nouns that its edit was not fitted on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from disentangle.data.contexts.templates import Template, read_templates
from disentangle.data.contexts.texts import Texts
from disentangle.data.lexicon.language import Language
from disentangle.data.lexicon.nouns import Noun, balanced_sample, known_nouns
from disentangle.edits.base import Edit
from disentangle.models.cloze import Change, Choice, by_one_token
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


def _everywhere(edit: Edit) -> Change:
    return Change(edit.layer, lambda item, question, states: edit.remove(states))


def under_edits(choices: Sequence[Choice], model: Extractor, edits: Sequence[Edit | None]) -> np.ndarray:
    """The log-odds with an edit on every token. Several, such as random ones, take the choices in turn."""
    engine, found = model.language_model, np.empty(len(choices))
    for turn, edit in enumerate(edits):
        part = slice(turn, None, len(edits))
        if edit is None:
            found[part] = engine.log_odds(choices[part])
        elif edit.inner:
            with edit.attach(engine.model, "mean"):
                found[part] = engine.log_odds(choices[part], is_attached=True)
        else:
            found[part] = engine.log_odds(choices[part], _everywhere(edit))
    return found


def agreement_choice(model: Extractor, language: Language, template: Template, noun: Noun) -> Choice | None:
    """The two forms of the template's last choice, if one token tells them apart."""
    first, second = language.genders[:2]
    texts = [
        template.fill_noun(noun, language, last)
        for last in (noun.gender, second if noun.gender == first else first)
    ]
    return by_one_token(texts, model.tokenizer, model.spec.family == "decoder")


@dataclass(frozen=True)
class AgreementTest:
    choices: Sequence[Choice]
    nouns: Sequence[int]  # the number of each one's noun
    is_first_class: np.ndarray  # for each, whether that is masculine
    model: Extractor

    @classmethod
    def of(cls, language: Language, texts: Texts, model: Extractor) -> "AgreementTest | None":
        templates, nouns = _material(language, texts)
        made = [
            (choice, number, noun.gender == language.genders[0])
            for number, noun in enumerate(nouns)
            for template in templates
            if (choice := agreement_choice(model, language, template, noun))
        ]
        if not made:
            return None
        choices, numbers, is_first_class = zip(*made, strict=True)
        return cls(choices, numbers, np.array(is_first_class), model)

    def log_odds(self, edits: Sequence[Edit | None] = (None,)) -> np.ndarray:
        """For the form that agrees."""
        return under_edits(self.choices, self.model, edits)

    def towards_masculine(self, log_odds: np.ndarray) -> np.ndarray:
        return np.where(self.is_first_class, log_odds, -log_odds)

    def mean(self, values: np.ndarray) -> Estimate:
        """With its 95% interval over the nouns. Each gender is drawn apart, so their gap is no error."""
        _, first, noun = np.unique(self.nouns, return_index=True, return_inverse=True)
        means, gender = np.bincount(noun, values) / np.bincount(noun), self.is_first_class[first]
        within = means - np.array([means[gender == side].mean() for side in gender])
        return of_a_mean(within + means.mean(), len(set(gender)))
