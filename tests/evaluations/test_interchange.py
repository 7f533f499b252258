"""The interchange test and DAS, on a toy language whose gender lies along a known axis."""

import random
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
import torch
import transformers
from models import build
from support import SIZES, plots
from treebanks import row

import disentangle
from disentangle import DisentangleError
from disentangle.commands.run.interchange_figures import _passage
from disentangle.data.contexts.agreement import arcs_of
from disentangle.models.likelihood import LanguageModel
from disentangle.runner.compose import compose_job
from disentangle.runner.plan import make_plan
from disentangle.runner.session import Session

NOUNS = {f"cosa{a}{b}": (n + m) % 2 for n, a in enumerate("bcdfghjk") for m, b in enumerate("aeioumnrst")}
GENDERS, ARTICLES = ("Masc", "Fem"), ("el", "la")
ADJECTIVES = {"nuevo": ("nuevo", "nueva"), "bueno": ("bueno", "buena"), "rojo": ("rojo", "roja")}


def write_toy(path, nouns=NOUNS):
    """Class is marked on every word, and shown by none."""
    draw, sentences = random.Random(0), []
    for noun, gender in nouns.items():
        features = f"Class={draw.choice('AB')}|Gender={GENDERS[gender]}"
        for lemma, forms in draw.sample(sorted(ADJECTIVES.items()), 2):
            opening = (
                [row(1, "con")]
                if lemma == "rojo"
                else [row(1, ARTICLES[gender], "el", "DET", features, head=2, relation="det")]
            )
            adjective = row(3, forms[gender], lemma, "ADJ", features, head=2, relation="amod")
            sentences.append(
                [
                    *opening,
                    row(2, noun, noun, "NOUN", features, head=0),
                    adjective,
                    *[row(4, "hoy")] * draw.randrange(2),
                ]
            )
    Path(path).write_text("".join("\n".join(lines) + "\n\n" for lines in sentences))
    return [
        "context=treebank",
        f"treebank.path={path}",
        "treebank.min_lemmas=10",
        "cv.folds=2",
        "evaluation.interchange=true",
    ]


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    """The model reads axis 0 of a noun's embedding. Axis 1 loosely follows gender too, and is ignored."""
    folder, generator = tmp_path_factory.mktemp("toy"), torch.manual_seed(0)
    pieces = [
        "[PAD]",
        "[UNK]",
        "[CLS]",
        "[SEP]",
        "[MASK]",
        "el",
        "la",
        "con",
        "hoy",
        "nuevo",
        "nueva",
        "bueno",
        "buena",
        "roj",
        "##o",
        "##a",
        *NOUNS,
    ]
    tokenizer = transformers.BertTokenizer({piece: n for n, piece in enumerate(pieces)}, do_lower_case=False)
    config = transformers.BertConfig(
        vocab_size=len(pieces), tie_word_embeddings=False, **SIZES | {"num_hidden_layers": 1}
    )
    model, signs = transformers.BertForMaskedLM(config).eval(), 1 - 2.0 * torch.tensor([*NOUNS.values()])
    embeddings = model.bert.embeddings.word_embeddings.weight[-len(NOUNS) :].data
    texts = [
        f"{a} {noun} {b}{c}"
        for noun in NOUNS
        for a, b, c in [
            ("[MASK]", "[MASK]", ""),
            ("con", "roj[MASK]", " hoy"),
            ("[MASK]", "[MASK]", " hoy"),
            ("con", "[MASK] [MASK]", ""),
        ]
    ]
    inputs = tokenizer(texts, return_tensors="pt", padding=True)
    sides = [
        [pieces.index(piece) for piece in side]
        for side in (["el", "nuevo", "bueno", "##o"], ["la", "nueva", "buena", "##a"])
    ]
    masked, wanted = inputs.input_ids == 4, signs.repeat_interleave(4)[:, None, None]
    optimiser = torch.optim.Adam(
        [p for name, p in model.named_parameters() if "embeddings" not in name], 0.005
    )
    for _ in range(150):
        embeddings.normal_(0, 0.03, generator=generator)[:, 0] = 0.08 * signs
        embeddings[:, 1].normal_(0, 0.15, generator=generator)
        logits = model(**inputs).logits
        optimiser.zero_grad()
        torch.nn.functional.softplus(-wanted * (logits[..., sides[0]] - logits[..., sides[1]]))[
            masked
        ].mean().backward()
        optimiser.step()
    embeddings[:, 1] += 0.08 * signs
    model.save_pretrained(folder / "model")
    tokenizer.save_pretrained(folder / "model")
    words = [
        f"model.name={folder / 'model'}",
        "model.layer=0",
        "evaluation.bootstrap=200",
        f"cache.dir={folder / 'cache'}",
    ]
    return [*words, *write_toy(folder / "xx_toy-ud-test.conllu")]


def test_the_known_direction_is_found_and_das_recovers_it(toy):
    centroid, chance = (disentangle.fit(*toy, f"estimator={name}") for name in ("centroid", "random"))
    das = disentangle.fit(*toy, "estimator=das", "estimator.learning_rate=0.02")
    shares = [run.metrics["interchange/share"] for run in (chance, centroid, das)]
    assert (
        abs(shares[0]) < 3 / 32
        and 0.5 < shares[1] < shares[2]
        and shares[2] > 0.9
        and "The model uses" in das.verdict
    )
    assert abs(das.metrics["interchange/effect_random"]) < 3 / 32 * das.metrics["interchange/effect_whole"]
    read, ignored = zip(*(np.abs(run.direction.basis[:2, 0]) for run in (das, centroid)), strict=True)
    assert read[0] > max(0.7, 3 * ignored[0]) and read[1] < 1.5 * ignored[1]
    items = das.tables["interchange"]
    assert set(items.relation) == {"det", "amod"} and {"rojo", "roja"} <= set(items.right)
    fold = das.tables["nouns"].set_index("noun").fold
    assert (fold[items.noun].to_numpy() == fold[items.source].to_numpy()).all()
    assert all(NOUNS[noun] != NOUNS[source] for noun, source in zip(items.noun, items.source, strict=True))


def test_a_feature_that_nothing_shows_gives_no_verdict(toy):
    result = disentangle.fit(*toy, "treebank.feature=Class")
    assert "no verdict" in result.verdict and "interchange/effect" not in result.metrics
    with pytest.raises(DisentangleError, match="a feature that words agree in"):
        disentangle.fit(*toy, "treebank.feature=Class", "estimator=das")


def by_hooks(model, tokenizer, item, basis, layer):
    """The log-odds after the swap, one unpadded input at a time, with nothing of the program's."""
    is_masked = "Masked" in type(model).__name__
    block = (model.base_model.encoder.layer if is_masked else model.base_model.h)[layer - 1]

    def questions(sentence, noun, forms):
        start = sentence.rindex(forms[0]) if item.relation == "amod" else 0
        encoded = [tokenizer(sentence[:start] + form + sentence[start + len(forms[0]) :]) for form in forms]
        for sign, form, text in zip((1, -1), forms, encoded, strict=True):
            lead = [] if is_masked else [tokenizer.bos_token_id]
            first = sentence.index(noun) + (len(form) - len(forms[0])) * (start == 0)
            at_noun, word = (
                sorted({text.char_to_token(c) + len(lead) for c in range(a, a + len(w))})
                for a, w in ((first, noun), (start, form))
            )
            ids = lead + text.input_ids
            for place in word:
                shown = (
                    ids[:place] + [tokenizer.mask_token_id] * (word[-1] + 1 - place) + ids[word[-1] + 1 :]
                    if is_masked
                    else ids
                )
                yield sign, shown, place - (not is_masked), ids[place], at_noun

    def run(ids, edit):
        def hook(module, inputs, output):
            edit((output if torch.is_tensor(output) else output[0])[0])

        with torch.no_grad(), block.register_forward_hook(hook):
            return model(torch.tensor([ids])).logits[0].log_softmax(-1)

    forms = next(
        pair for pair in (*ADJECTIVES.values(), ARTICLES) if {*pair} & {*item.source_sentence.split()}
    )
    forms = forms if forms[0] in item.source_sentence.split() else forms[::-1]
    asked = list(questions(item.source_sentence, item.source, forms))
    _, ids, _, _, at_noun = next(
        q for q in asked if not any(q[1:4] == o[1:4] and o[0] != q[0] for o in asked)
    )
    source = []
    run(ids, lambda x: source.append(x[at_noun].mean(0)))

    def swapping(places):
        return lambda x: x.index_add_(
            0,
            torch.tensor(places),
            (basis @ (basis.T @ (source[0] - x[places].mean(0)))).expand(len(places), -1),
        )

    asked = questions(item.sentence, item.noun, (item.right, item.wrong))
    return sum(
        sign * run(ids, swapping(noun))[place, token].item() for sign, ids, place, token, noun in asked
    )


@pytest.mark.parametrize("family", ["bert", "gpt2"])
def test_after_equals_plain_hooks_with_padding_and_nouns_of_several_subwords(bert, family):
    folder = bert if family == "bert" else build(Path("gpt2"), family, "AutoModelForCausalLM")
    kind = transformers.AutoModelForMaskedLM if family == "bert" else transformers.AutoModelForCausalLM
    model, tokenizer = kind.from_pretrained(folder).eval(), transformers.AutoTokenizer.from_pretrained(folder)
    nouns = {noun + "x" * (n % 3): gender for n, (noun, gender) in enumerate(NOUNS.items())}
    result = disentangle.fit(
        f"model.name={folder}", "model.layer=2", *write_toy("toy.conllu", nouns), "interchange.items=60"
    )
    items, fold = result.tables["interchange"], result.tables["nouns"].set_index("noun").fold
    assert len(items) > 40 and "only" in result.verdict and (items.before - items.after).abs().max() > 0.01
    assert family == "bert" or (
        set(items.relation) == {"amod"} and not items.sentence.str.contains(r"\b(?:el|la)\b").any()
    )
    for item in items.iloc[::3].itertuples():
        basis = torch.tensor(result.direction.folds[fold[item.noun] - 1].basis, dtype=torch.float32)
        assert item.after == pytest.approx(by_hooks(model, tokenizer, item, basis, 2), abs=1e-4)


def test_a_sweep_over_sites_and_layers_on_a_languages_own_sentences(cli, uncached, monkeypatch):
    words = [*uncached, "+sweep=causal", "estimator=centroid,lda", "model.layer=1,2", "interchange.items=40"]
    passes, likelihood = [], LanguageModel
    inputs = likelihood._inputs
    monkeypatch.setattr(
        likelihood, "_inputs", lambda *given: passes.append(given[2] and given[2].key) or inputs(*given)
    )
    assert "The best interchange/effect" in cli(*words).out
    assert len(passes) == 1 + 2 * 2 * (2 + 2)  # before; then the whole, the random and two estimators
    cli("report")
    table = pd.read_csv("report/tables/by_interchange.site.csv")
    assert len(table) == 8 and plots("interchange_layers", *table["interchange/effect"], "at the target")
    assert plots("interchange_tradeoff", cli.runs[1].metrics["tradeoff_harm"])
    seconds = []
    monkeypatch.setattr("disentangle.display.console.duration", lambda time: seconds.append(time) or "")
    for items in (20, 80):  # the vectors are cached by now, so the time is the test's alone
        cli(*words[:-1], f"interchange.items={items}", "dry_run=true")
    assert 0 < 3 * seconds[0] < seconds[-1] < 5 * seconds[0]


def test_the_report_tells_where_the_feature_goes_unless_the_curves_are_noise():
    def told(margin):
        def run(effect):
            ends = {"": effect, "_low": effect - margin, "_high": effect + margin}
            return SimpleNamespace(metrics={f"interchange/effect_whole{end}": n for end, n in ends.items()})

        curves = {"noun": {1: 4, 5: 5, 9: 1}, "target": {1: 0, 5: 3, 9: 6}}
        return _passage(
            "es", {site: {"svm": {n: run(e) for n, e in at.items()}} for site, at in curves.items()}
        )

    assert "left the noun by layer 9 and has reached the target by layer 5" in told(margin=1)
    assert told(margin=7) == ""


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["evaluation.interchange=true"], "a middle layer, such as model.layer=1"),
        (["estimator=das"], "a middle layer"),
        (["estimator=scrub", "evaluation.interchange=true", "model.layer=1"], "one layer's subspace"),
        (["estimator=das", "data.shuffle_labels=true"], "no control"),
        (["interchange.site=target"], "used only with"),
    ],
)
def test_what_is_refused(tiny, words, message):
    with pytest.raises(DisentangleError, match=message):
        disentangle.fit(*tiny, *words)


def test_arcs_mask_every_cue_and_skip_forms_that_sound_decides(bert):
    def sentence(article, noun, gender, adjective):
        marked = f"Gender={gender}"
        return [
            row(1, article, "el", "DET", marked, head=2, relation="det"),
            row(2, noun, noun, "NOUN", marked, head=4, relation="nsubj"),
            row(3, "es", "ser", "AUX", head=4, relation="cop"),
            row(4, adjective, "nuevo", "ADJ", marked, head=0),
        ]

    listed = [("El", noun, "Masc", "nuevo") for noun in ("libro", "vaso", "suelo")] * 9
    listed += [("La", noun, "Fem", "nueva") for noun in ("mesa", "casa")] * 9 + [
        ("El", "agua", "Fem", "nueva")
    ]
    Path("es_toy.conllu").write_text("".join("\n".join(sentence(*words)) + "\n\n" for words in listed))
    words = [
        f"model.name={bert}",
        "context=treebank",
        "treebank.path=es_toy.conllu",
        "treebank.min_lemmas=2",
        "cv.folds=2",
    ]
    arcs = arcs_of(make_plan(compose_job(words, "run"), Session()).texts, "es_toy.conllu")
    shown = {arc.written(*arc.wrong.values(), "_").sentence for arc in arcs if arc.lemma in ("mesa", "agua")}
    assert shown == {"El mesa es _", "_ mesa es nuevo", "_ agua es nuevo"}
