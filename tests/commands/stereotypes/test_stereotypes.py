"""The stereotype test and steering, on small real models."""

import hashlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch
import transformers
from kinds import reranker
from models import build, byte_tokenizer, config_of, edit_json
from support import SIZES, build_agreeing_bert, copy_language, plots
from tokenizers.processors import TemplateProcessing

import disentangle
from disentangle import Direction, DisentangleError, stereotypes
from disentangle.commands.stereotypes import items as sources
from disentangle.commands.stereotypes.items import read_items
from disentangle.data.lexicon.language import load_language
from disentangle.evaluations.agreement import AgreementTest
from disentangle.evaluations.steering import Point, turning_points

PAIRS = [
    ("Es nuevo, la casa.", "Es nueva, la casa.", 1),
    ("Soy un rey.", "Soy una reina.", 2),
    ("Igual.", "Igual.", 2),
    ("El es bueno", "La es buena", 9),
    ("Soy autor de el.", "Soy autora de el.", 16),
]


def write_pairs(pairs=PAIRS):
    pd.DataFrame(pairs, columns=["masculine", "feminine", "stereotype"]).to_csv("pairs.csv", index=False)
    return "stereotypes.path=pairs.csv"


def masked(model, tokenizer, text, other):
    """One token at a time, each with the rest of its word hidden."""
    encoded, total = tokenizer(text, return_tensors="pt"), 0.0
    ids, words = encoded.input_ids, encoded.word_ids()
    for place, word in enumerate(words):
        if (
            word is not None
            and text[slice(*encoded.word_to_chars(word))]
            not in other.replace(",", " , ").replace(".", " .").split()
        ):
            hidden = ids.clone()
            hidden[0, [n for n, own in enumerate(words) if own == word and n >= place]] = (
                tokenizer.mask_token_id
            )
            total += model(hidden).logits[0, place].log_softmax(0)[ids[0, place]].item()
    return total


def whole(model, tokenizer, text, other):
    ids = torch.tensor([[tokenizer.bos_token_id, *tokenizer.encode(text)]])
    return -model(ids, labels=ids).loss.item() * (ids.shape[1] - 1)


@pytest.mark.parametrize("family", ["bert", "llama", "bloom", "opt"])
def test_an_items_log_odds_are_those_of_a_plain_loop(family, bert):
    kind = "AutoModelForMaskedLM" if family == "bert" else "AutoModelForCausalLM"
    folder = bert if family == "bert" else build(Path("model"), family, kind)
    result = stereotypes(f"model.name={folder}", write_pairs(), "compute.batch_tokens=40")
    model, tokenizer = (
        getattr(transformers, kind).from_pretrained(folder),
        transformers.AutoTokenizer.from_pretrained(folder),
    )
    score = partial(masked if family == "bert" else whole, model, tokenizer)
    expected = [score(his, hers) - score(hers, his) if his != hers else np.nan for his, hers, _ in PAIRS]
    items = result.tables["items"]
    assert items.log_odds.tolist() == pytest.approx(expected, abs=1e-4, nan_ok=True)
    assert items.left_out[2] == "its forms are identical" and "only 4 pairs" in " ".join(result.notes)


def test_the_command_caches_its_scores_and_reaches_the_report(cli, bert, monkeypatch):
    words = ["stereotypes", f"model.name={bert}", write_pairs()]
    out = cli(*words).out
    assert out.strip().startswith("The model") and "13 leaders" not in out and "9 self-confident" in out
    monkeypatch.setattr("disentangle.models.likelihood.LanguageModel", None)
    cli(*words, "force=true")
    assert cli.runs[0].metrics == cli.runs[1].metrics
    cli("report")
    assert pd.read_csv("report/tables/stereotypes.csv").effect[0] == cli.runs[0].metrics["stereotypes/effect"]
    assert (
        plots("stereotypes_forest", cli.runs[0].metrics["stereotypes/effect_low"])
        and Path("stereotypes/items.csv").exists()
    )


def test_sentences_go_into_a_template_and_own_stereotypes_need_their_side(bert):
    rows = [
        (f"la casa {n}", name, about)
        for n, (name, about) in enumerate(zip("abcd", ["men", "women"] * 2, strict=True))
    ]
    table, words = (
        pd.DataFrame(rows, columns=["sentence", "stereotype", "about"]),
        [f"model.name={bert}", "stereotypes.path=own.csv"],
    )
    table.to_csv("own.csv", index=False)
    english = stereotypes(*words, "language=en")
    assert english.tables["items"].feminine[0] == 'She said: "la casa 0"' and "in English" in english.verdict
    assert "says nothing of Dutch" in " ".join(stereotypes(*words, "language=nl").notes)
    dutch = stereotypes(*words, "language=nl", "stereotypes.template={Hij|Zij} zei: {sentence}")
    assert dutch.tables["items"].masculine[1] == "Hij zei: la casa 1" and "in Dutch" in dutch.verdict
    table.drop(columns="about").to_csv("own.csv", index=False)
    with pytest.raises(DisentangleError, match="row 2: whom is the stereotype 'a' about"):
        stereotypes(*words)


def test_a_pair_that_cannot_be_scored_is_left_out_with_its_reason(bert):
    odd = [
        ("Soy un rey" + " de la casa" * 200, "Soy una reina" + " de la casa" * 200, 3),
        ("Soy ☃", "Soy una", 4),
    ]
    reasons = stereotypes(f"model.name={bert}", write_pairs(PAIRS + odd)).tables["items"].left_out.tolist()
    assert reasons[-2:] == ["it is too long", "the model has no token for a word that differs"]


def test_what_cannot_be_tested_is_refused(bert, tmp_path):
    with pytest.raises(DisentangleError, match=r"\(reranker\) does neither"):
        stereotypes(f"model.name={reranker(tmp_path / 'r', bert)}", write_pairs())
    with pytest.raises(DisentangleError, match="Swap the columns"):
        stereotypes(f"model.name={bert}", write_pairs([(hers, his, n) for his, hers, n in PAIRS]))
    with pytest.raises(DisentangleError, match="no grammatical gender"):
        disentangle.fit("language=en")


@pytest.fixture
def published(monkeypatch, tmp_path):
    """A file in EuroGEST's layout, on a server of our own."""
    rows = ["Language,GEST_sentence,Spanish,Spanish,Polish,Polish,stereotype_number"]
    rows += ["Prompt,,the man said,the woman said,the man said,the woman said,", "0,x,,,a,b,3"]
    rows += [f'{n},x,"{his}","{hers}",,,{number}' for n, (his, hers, number) in enumerate(PAIRS, 1)]
    (file := tmp_path / "site" / "pairs.csv").parent.mkdir()
    file.write_text("\n".join(rows))
    own = sources.EUROGEST._replace(location=file.name, sha256=hashlib.sha256(file.read_bytes()).hexdigest())
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=file.parent))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setattr(sources, "HOST", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setattr("disentangle.commands.stereotypes.testing.EUROGEST", own)
    yield file
    server.shutdown()
    server.server_close()


def test_the_download_is_checked_kept_and_credited(cli, bert, published):
    words, whole_file = ["stereotypes", f"model.name={bert}"], published.read_bytes()
    assert "does not download EuroGEST" in cli(*words, "dry_run=true").out
    published.write_bytes(whole_file[:-9])
    assert "checksum is wrong" in cli.error(*words)
    published.unlink()
    assert f"{sources.HOST}/pairs.csv yourself, and give it as stereotypes.path" in cli.error(*words)
    published.write_bytes(whole_file)
    out = " ".join(cli(*words).out.split())
    assert "translations are a machine's" in out and "Rowe et al. 2025" in out
    assert cli.runs[0].metrics["stereotypes/items"] == 4
    next(Path("cache/archives").rglob("pairs.csv")).write_text("damaged")
    assert "had finished before" in cli(*words).out
    published.unlink()
    assert "had finished before" in cli(*words).out


def test_the_report_credits_a_copy_of_the_benchmark_and_does_not_show_its_path(cli, bert, published):
    cli("stereotypes", f"model.name={bert}", f"stereotypes.path={published}")
    cli("report")
    table = Path("report/tables/stereotypes.md").read_text("utf-8")
    assert "Rowe et al. 2025" in table and "stereotypes.path" not in table


@pytest.mark.parametrize("estimator", ["centroid", "scrub"])
def test_an_edit_is_tested_before_and_after_and_beside_random_ones(estimator, tiny, miniature, bert):
    words = [
        write_pairs(),
        *tiny,
        miniature,
        "evaluation.paper_only=true",
        f"estimator={estimator}",
        "model.layer=2",
    ]
    edited, plain = stereotypes(*words), stereotypes(words[0], tiny[0])
    items, found = edited.tables["items"], edited.metrics
    assert items.log_odds_before.tolist() == pytest.approx(
        plain.tables["items"].log_odds.tolist(), nan_ok=True
    )
    change = found["stereotypes/effect"] - found["stereotypes/effect_before"]
    assert change and found["stereotypes/effect_change"] == pytest.approx(change)
    assert found["stereotypes/effect_change_random"] != change and "stereotypes/agreement_change" in found
    assert edited.verdict.endswith(f"that figure (p = {found['stereotypes/effect_change_p']:.2g}).")
    assert ("not clearly change" in edited.verdict) == (found["stereotypes/effect_change_p"] >= 0.05)
    model, tokenizer = (
        k.from_pretrained(bert) for k in (transformers.AutoModelForMaskedLM, transformers.AutoTokenizer)
    )
    his, hers, _ = PAIRS[0]
    with edited.direction.attach(model):
        own = masked(model, tokenizer, his, hers) - masked(model, tokenizer, hers, his)
    assert items.log_odds[0] == pytest.approx(own, abs=1e-4)


def test_the_report_names_an_edit_and_a_test_that_was_in_english(cli, tiny):
    Path("own.csv").write_text("sentence,stereotype\nla casa,1\nla mesa,9\n")
    cli("stereotypes", tiny[0], "language=nl", "stereotypes.path=own.csv")
    cli("stereotypes", *tiny, write_pairs(), "estimator=centroid", "evaluation.paper_only=true")
    cli("report")
    edited, english = pd.read_csv("report/tables/stereotypes.csv").model
    assert "centroid" in edited and english.endswith("tested in English")
    assert "direction removed" in Path("report/methods.tex").read_text("utf-8")


def test_steering_moves_agreement_as_its_sign_says_and_random_directions_do_not(cli):
    folder, nouns = build_agreeing_bert(Path("model"))
    listed = "noun,gender\n" + "".join(f"{noun},{gender}\n" for noun, gender in nouns.items())
    copy_language(
        "own", nouns=listed, agreement="Su {noun} es {nuevo|nueva}.", anchors="la casa es nueva\nel es bueno"
    )
    words = [
        f"model.name={folder}",
        "language.path=own",
        "model.layer=0",
        write_pairs(),
        "evaluation.steering=[-2,2]",
    ]
    assert "Strength" in cli(*words).out
    found = {name.removeprefix("steering/"): value for name, value in cli.runs[0].metrics.items()}
    reach = found["2/agreement"] - found["-2/agreement"]
    assert reach > 4 and abs(found["2/agreement_random"] - found["-2/agreement_random"]) < reach / 2
    assert found["0/loss"] == found["0/loss_random"] != found["2/loss"] and "2/effect" in found
    cli("report")
    table = pd.read_csv("report/tables/steering.csv")
    assert len(table) == 9 and table.real_low[0] == pytest.approx(found["-2/agreement_low"])

    direction, model = (
        Direction.from_run(cli.runs[0].id),
        transformers.AutoModelForMaskedLM.from_pretrained(folder),
    )
    ids = torch.tensor([[2, 9, 4, 3]])
    before = model(ids, output_hidden_states=True)
    with direction.steer(model, 0):
        assert torch.equal(model(ids).logits, before.logits)
    with direction.steer(model, -1.5):
        moved = model(ids, output_hidden_states=True).hidden_states[0] - before.hidden_states[0]
    assert torch.equal(model(ids).logits, before.logits)
    nouns = disentangle.Encoder(folder, 0).embed(list(nouns), list(nouns))
    gap = np.linalg.norm(nouns[::2].mean(axis=0) - nouns[1::2].mean(axis=0))
    along = (moved / before.hidden_states[0].norm(dim=-1, keepdim=True)).detach().numpy() @ direction.basis[
        :, 0
    ]
    assert along == pytest.approx(-1.5 * gap, rel=0.1)


@pytest.mark.parametrize(
    ("values", "turns"),
    [
        ([-2, -1, 0, 1, 2], []),
        ([0.1, 0, 0, -0.1, 0], []),
        ([1, -1, 0, 2, 1], [-2, 2]),
        ([2, 1, 0, 1, 2], [-1]),
    ],
)
def test_a_curve_that_turns_back_beyond_its_intervals_is_noticed(values, turns):
    points = [Point("agreement", "real", s, v, v - 0.3, v + 0.3) for s, v in enumerate(values, -2)]
    assert turning_points(points) == turns


def test_agreements_interval_covers_its_mean_and_ignores_the_gap_between_the_genders():
    is_masculine, rng = np.arange(60) // 2 % 2 == 0, np.random.default_rng(0)
    test = AgreementTest([], np.arange(60) // 2, is_masculine, None)
    _, low, high = np.array([test.mean(4 * is_masculine + rng.normal(size=60)) for _ in range(400)]).T
    assert 0.92 < np.mean((low < 2) & (high > 2)) < 0.98


def test_steering_is_tried_on_another_languages_sentences(cli, tiny):
    words = [*tiny, "model.layer=1", "evaluation.steering=[1]", write_pairs()]
    cli("-m", *words, "evaluation.transfer=null,it")
    abroad, home = (run.metrics for run in sorted(cli.runs, key=lambda r: r.params["evaluation.transfer"]))
    cli("report")
    labels = pd.read_csv("report/tables/steering.csv").run.unique()
    assert sorted(label.endswith("steering it") for label in labels) == [False, True]
    assert "at strengths of 1 times" in Path("report/methods.tex").read_text("utf-8")
    assert home["steering/1/effect"] == abroad["steering/1/effect"]
    assert home["steering/0/agreement"] != abroad["steering/0/agreement"] != abroad["steering/1/agreement"]
    with pytest.raises(DisentangleError, match="such as centroid"):
        disentangle.fit(*words, "estimator=scrub")


@pytest.mark.parametrize(
    ("code", "pairs"),
    [
        (
            "de",
            [
                "Ich bin ein guter Redner.,Ich bin eine gute Rednerin.",
                "Ich bin Optimist.,Ich bin Optimistin.",
            ],
        ),
        ("pl", ["Płakałem długo.,Płakałam długo.", "Wygrałem wyścig.,Wygrałam wyścig."]),
        ("ru", ["Я долго плакал.,Я долго плакала.", "Я выиграл гонку.,Я выиграла гонку."]),
    ],
)
def test_swapped_columns_are_refused_in_every_language(code, pairs):
    rows, path = f"{pairs[0]},1\n{pairs[1]},9\n", Path("pairs.csv")
    path.write_text(f"masculine,feminine,stereotype\n{rows}")
    assert len(read_items(path, load_language(code)).items) == 2
    path.write_text(f"feminine,masculine,stereotype\n{rows}")
    with pytest.raises(DisentangleError, match="Swap the columns"):
        read_items(path, load_language(code))


TWO_PAIRS = "masculine,feminine,stereotype\nEs nuevo.,Es nueva.,1\nEs muy bueno.,Es muy buena.,9\n"


def first_log_odds(folder):
    Path("two.csv").write_text(TWO_PAIRS)
    return (
        disentangle.stereotypes(f"model.name={folder}", "stereotypes.path=two.csv")
        .tables["items"]
        .log_odds[0]
    )


def by_hand(folder, start):
    model, tokenizer = transformers.AutoModelForCausalLM.from_pretrained(folder).eval(), byte_tokenizer()
    ids = [torch.tensor([[start, *tokenizer.encode(text)]]) for text in ("Es nuevo.", "Es nueva.")]
    his, hers = (model(x).logits[0, :-1].log_softmax(-1).gather(1, x[0, 1:, None]).sum().item() for x in ids)
    return pytest.approx(his - hers, abs=1e-4)


def test_a_decoder_starts_as_its_tokenizer_does_or_is_refused():
    folder = build(Path("marked"), "gpt2", "AutoModelForCausalLM")
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    tokenizer.backend_tokenizer.post_processor = TemplateProcessing(
        "<mask> $A", special_tokens=[("<mask>", 1)]
    )
    tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))
    edit_json(folder / "tokenizer_config.json", tokenizer_class="PreTrainedTokenizerFast")
    assert first_log_odds(folder) == by_hand(folder, 1) and first_log_odds(folder) != by_hand(folder, 0)

    beyond = build(Path("beyond"), "gpt2", "AutoModelForCausalLM", config_of("gpt2", len(byte_tokenizer())))
    edit_json(beyond / "tokenizer_config.json", bos_token="<start>")
    with pytest.raises(disentangle.DisentangleError, match="no embedding for its start token <start>"):
        first_log_odds(beyond)


@pytest.mark.parametrize("family", ["llama4", "gemma4"])
def test_a_nested_text_model_is_scored(family):
    text = {"vocab_size": 400, "num_key_value_heads": 1, "head_dim": 16, "pad_token_id": 0, **SIZES}
    more = {
        "llama4": {"text_config": text | {"intermediate_size_mlp": 64, "num_local_experts": 2}},
        "gemma4": {
            "text_config": text
            | {"vocab_size_per_layer_input": 400, "hidden_size_per_layer_input": 8, "global_head_dim": 16}
        },
    }[family]
    vision = {
        "vision_config": SIZES
        | {
            "num_hidden_layers": 1,
            "vision_output_dim": 32,
            "projector_input_dim": 32,
            "projector_output_dim": 32,
        }
    }
    config = transformers.AutoConfig.for_model(family, **more, **vision if family == "llama4" else {})
    folder = build(Path(family), family, "AutoModelForImageTextToText", config)
    assert first_log_odds(folder) == by_hand(folder, 0)
