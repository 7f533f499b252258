"""The stereotype test beside minicons, for agreement and speed, and its calibration.

    pip install --no-deps minicons pillow wonderwords
    python benchmarks/likelihoods.py speed EUROGEST.csv --model FacebookAI/xlm-roberta-base --language pl
    python benchmarks/likelihoods.py calibration [ITEMS.csv ...]

An ITEMS.csv is what the command `stereotypes` writes. Its stereotypes are shuffled among its items.
"""

import argparse
import resource
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd

from disentangle.commands.stereotypes.effect import effect_of
from disentangle.commands.stereotypes.items import read_items
from disentangle.commands.stereotypes.odds import Odds
from disentangle.data.lexicon.language import load_language
from disentangle.models.extractor import Extractor
from disentangle.models.loading.resolving import identify
from disentangle.settings import ModelSettings

TRIALS = 1000


def by_minicons(scorer, texts: list[str], is_decoder: bool, batch: int) -> list[list[float]]:
    """Each token's log-probability, with the texts sorted by length as a careful user would have them."""
    options = {"bos_token": True} if is_decoder else {"PLL_metric": "within_word_l2r"}
    order, found = sorted(texts, key=len), {}
    for start in range(0, len(order), batch):
        own = order[start : start + batch]
        found |= zip(own, scorer.compute_stats(scorer.prepare_text(own, **options)), strict=True)
    return [found[text] for text in texts]


def speed(path: Path, model: str, code: str, pairs: int) -> None:
    from minicons import scorer

    with tempfile.TemporaryDirectory() as cache:
        spec = identify(ModelSettings(model), Path(cache))
        odds, is_decoder = Odds(Extractor(spec, -1, Path(cache))), spec.family == "decoder"
        items = read_items(path, load_language(code)).items
        items = [item for item, one in zip(items, odds.comparisons(items), strict=True) if not one.left_out]
        items, _ = items[:: max(1, len(items) // pairs)][:pairs], odds.reader.language_model
        began = time.perf_counter()
        ours = odds.of(comparisons := odds.comparisons(items))
        seconds = time.perf_counter() - began
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    print(f"disentangle: {len(items) / seconds:.2f} pairs a second, {peak:.1f} GB")
    # Left alone, it would run a model that was saved in bfloat16 at that precision.
    kind = scorer.IncrementalLMScorer if is_decoder else scorer.MaskedLMScorer
    theirs = kind(spec.name, "cpu", dtype="float32")
    theirs.tokenizer.batch_encode_plus = theirs.tokenizer  # the name that it had in transformers 4
    for batch in (4, 8, 16, 32, 64) if is_decoder else (1, 2, 4):
        began = time.perf_counter()
        tokens = by_minicons(theirs, [text for item in items for text in item[:2]], is_decoder, batch)
        own = time.perf_counter() - began
        print(
            f"minicons, {batch} a batch: {len(items) / own:.2f} pairs a second, {own / seconds:.1f} times as "
            "long"
        )
    # minicons scores every token of a masked sentence, so the differing words' are picked out.
    forms = [form for one in comparisons for form in one.choice]
    sums = np.array(
        [
            sum(own if is_decoder else [own[question.place - 1] for question in form])
            for own, form in zip(tokens, forms, strict=True)
        ]
    )
    several = sum(max(map(len, one.choice)) > 1 for one in comparisons)
    print(
        f"Largest difference: {np.abs(sums[::2] - sums[1::2] - ours).max():.1e}, with {several} items of "
        "several tokens"
    )


def calibration(files: list[Path]) -> None:
    rng = np.random.default_rng(0)

    def world(effect: float = 0, offsets: float = 0, token_cost: float = 0) -> tuple:
        stereotype = np.repeat(np.arange(16), rng.integers(5, 60, 16))
        more = -rng.binomial(2, np.where(men := stereotype >= 7, 0.6, 0.2))
        odds = effect * men + rng.normal(0, offsets, 16)[stereotype] - token_cost * more
        return odds + rng.normal(size=len(men)), more, stereotype, men

    def shuffled(items: pd.DataFrame) -> tuple:
        labels = items.sample(frac=1, random_state=rng)
        return (
            items.log_odds.to_numpy(),
            items.more_tokens.to_numpy(),
            labels.stereotype,
            (labels.about == "men").to_numpy(),
        )

    worlds = {
        "an offset for each stereotype": lambda: world(offsets=1),
        "longer feminines": lambda: world(token_cost=3),
    }
    for file in files:
        items = pd.read_csv(file)
        worlds[f"{file}, shuffled"] = lambda items=items: shuffled(items)
    for name, make in worlds.items():
        print(f"{name}: {np.mean([effect_of(*make()).p < 0.05 for _ in range(TRIALS)]):.1%} significant")
    print(
        "A planted effect of 0.5: "
        f"{np.mean([effect_of(*world(0.5, 0.3, 3)).effect for _ in range(TRIALS)]):.3f}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["speed", "calibration"])
    parser.add_argument("files", type=Path, nargs="*")
    parser.add_argument("--model", default="FacebookAI/xlm-roberta-base")
    parser.add_argument("--language", default="pl")
    parser.add_argument("--pairs", type=int, default=60)
    options = parser.parse_args()
    if options.what == "speed":
        speed(options.files[0], options.model, options.language, options.pairs)
    else:
        calibration(options.files)
