"""The interchange: one direction of a noun's states is swapped for that of a noun of another class."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import combinations, islice, zip_longest
from typing import Any, NamedTuple

from disentangle.common.errors import DisentangleError
from disentangle.common.storage import seeded_rank
from disentangle.data.contexts.agreement import Arc
from disentangle.data.contexts.occurrence import Occurrence
from disentangle.models.cloze import Change, Choice, Question, compare
from disentangle.models.extractor import Extractor
from disentangle.models.forward.tokens import unknown_token
from disentangle.models.loading.spec import ModelSpec

NOUN, TARGET = "noun", "target"
_MOST_TOKENS = 4  # of a form; each costs a pass


class Item(NamedTuple):
    arc: Arc
    value: str  # that of the wrong form
    shown: Occurrence  # as the model reads it, with the right form
    choice: Choice
    unrelated: Choice | None = None

    @property
    def question(self) -> Question:
        return self.choice.right[0]


def require_a_swap(spec: ModelSpec, layer: int, site: str, purpose: str) -> None:
    spec.require_a_head(purpose)
    if spec.pooling == "sentence":
        raise DisentangleError(f"{purpose} swaps the states of words. Drop model.pooling=sentence.")
    if layer == spec.layers and site == NOUN:
        raise DisentangleError(
            f"{purpose}: no later layer reads the last one, so a swap at the noun changes nothing there. "
            f"Choose a middle layer, such as model.layer={spec.layers * 5 // 12}."
        )


def _choice(
    arc: Arc, forms: Sequence[str], tokenizer: Any, is_decoder: bool
) -> tuple[Occurrence, Choice] | None:
    mask = None if is_decoder else tokenizer.mask_token
    right, wrong = (arc.written(form, mask) for form in forms)
    if not (right and wrong):
        return None
    choice = compare([right, wrong], tokenizer, mask is None).choice
    unread = {unknown_token(tokenizer), tokenizer.mask_token_id}
    is_read = all(q.noun and unread.isdisjoint(q.ids[n] for n in q.noun) for q in choice.questions)
    return (right, choice) if is_read and all(0 < len(side) <= _MOST_TOKENS for side in choice) else None


def _items(arcs: Sequence[Arc], tokenizer: Any, is_decoder: bool, seed: int) -> Iterator[Item]:
    """Every lemma comes once before any comes twice."""
    by_lemma = defaultdict(list)
    for arc in sorted(arcs, key=lambda arc: seeded_rank(seed, f"{arc.text} {arc.target}")):
        by_lemma[arc.lemma].append(arc)
    for arc in (arc for turn in zip_longest(*by_lemma.values()) for arc in turn if arc):
        value = min(arc.wrong, key=lambda value: seeded_rank(seed, arc.text + value))
        if made := _choice(arc, [arc.right, arc.wrong[value]], tokenizer, is_decoder):
            yield Item(arc, value, *made)


def sample(arcs: Sequence[Arc], tokenizer: Any, is_decoder: bool, size: int, seed: int) -> list[Item]:
    """The relations and the classes take turns, for as long as each has items."""
    cells = defaultdict(list)
    for arc in arcs:
        cells[arc.relation, arc.value].append(arc)
    turns = zip_longest(*(_items(cells[cell], tokenizer, is_decoder, seed) for cell in sorted(cells)))
    return list(islice((item for turn in turns for item in turn if item), size))


def unrelated_choice(item: Item, tokenizer: Any, is_decoder: bool) -> Choice | None:
    """Between two words of the right class, each one token, at the target's place."""
    for forms in islice(combinations([item.arc.right, *item.arc.unrelated], 2), 30):
        made = _choice(item.arc, forms, tokenizer, is_decoder)
        if made and len(made[1].questions) == 2 and not made[1].needs_all_logits:
            return made[1]
    return None


def source_for(item: Item, candidates: Sequence[Item], seed: int) -> Item | None:
    """Another lemma's item of the wrong form's class, and as far as possible like it in all else."""

    def unlikeness(source: Item) -> tuple[bool, bool, bytes]:
        draw = seeded_rank(seed, item.shown.sentence + source.shown.sentence)
        return source.arc.others != item.arc.others, source.arc.relation != item.arc.relation, draw

    fitting = (
        other for other in candidates if other.arc.value == item.value and other.arc.lemma != item.arc.lemma
    )
    return min(fitting, key=unlikeness, default=None)


def _places(question: Question, site: str) -> list[int]:
    return list(question.noun) if site == NOUN else [question.place]


def swap(
    model: Extractor,
    sources: Sequence[Item],
    site: str,
    part: Callable[[int, Any], Any],
    key: Hashable = None,
) -> Change:
    """For each item, `part` takes the source's mean state less the item's, and gives what is added to it."""
    states = model.language_model.states([source.question.ids for source in sources], model.layer)
    means = [
        x[_places(source.question, site)].float().mean(dim=0)
        for x, source in zip(states, sources, strict=True)
    ]

    def apply(item: int, question: Question, x: Any) -> Any:
        places, changed = _places(question, site), x.float().clone()
        changed[places] += part(item, means[item] - x[places].float().mean(dim=0))
        return changed

    return Change(model.layer, apply, key)
