"""Small real models, planted data and ways to run the program."""

import json
import multiprocessing
import os
import re
import shutil
import signal
import string
import sys
import tempfile
import time
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from disentangle import cli, load_nouns
from disentangle.common.resources import LANGUAGES
from disentangle.tracking.store import Store

ROOT = Path(__file__).parents[1]
LETTERS = string.ascii_letters + string.digits + string.punctuation + "áéíóúñüàâçèêëîïôùûœæäößìòÁÉÄÖÜ¿¡«»"
WORDS = "la el La El de en es un una que une le les con nuevo nueva bueno buena casa mesa".split()
SIZES = {"hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads": 2, "intermediate_size": 64}


def _save(folder, tokenizer, model_class, config):
    import torch

    torch.manual_seed(0)
    model_class(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def bert_tokenizer(**options):
    from transformers import BertTokenizer

    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS, *LETTERS, *(f"##{c}" for c in LETTERS)]
    return BertTokenizer({piece: i for i, piece in enumerate(pieces)}, **{"do_lower_case": False} | options)


def build_bert(folder, **options):
    """BETO's architecture, with random weights."""
    from transformers import BertConfig, BertForMaskedLM

    tokenizer = bert_tokenizer(**options)
    config = BertConfig(
        vocab_size=len(tokenizer), max_position_embeddings=128, initializer_range=0.2, **SIZES
    )
    return _save(folder, tokenizer, BertForMaskedLM, config)


def build_camembert(folder, words=WORDS):
    from transformers import CamembertConfig, CamembertForMaskedLM, CamembertTokenizer

    special = ["<s>NOTUSED", "<pad>", "</s>NOTUSED", "<unk>", "<unk>NOTUSED", "<s>", "</s>", "<mask>"]
    pieces = [(piece, -1.0) for piece in (*special, "▁", *(f"▁{word}" for word in words), *LETTERS)]
    tokenizer = CamembertTokenizer(vocab=pieces)
    config = CamembertConfig(
        vocab_size=len(tokenizer), max_position_embeddings=130, initializer_range=0.2, **SIZES
    )
    return _save(folder, tokenizer, CamembertForMaskedLM, config)


def build_other_architecture(folder):
    from transformers import DistilBertConfig, DistilBertModel

    tokenizer = bert_tokenizer()
    config = DistilBertConfig(vocab_size=len(tokenizer), dim=32, n_layers=3, n_heads=2, hidden_dim=64)
    return _save(folder, tokenizer, DistilBertModel, config)


def write_vectors(folder, nouns=120, dim=24):
    """Grammar lies along axis 0, and meaning along axis 1. The pair words have both, in equal parts."""
    rng, axes = np.random.default_rng(0), np.eye(dim)

    def write(name, words, repeats, axis, noise, meta):
        sign = np.repeat(np.resize([1, -1], words), repeats)
        own = np.repeat(rng.normal(0, noise, (words, dim)), repeats, axis=0)
        np.save(
            folder / f"{name}.npy", 2 * axes[2] + sign[:, None] * axis + own + rng.normal(0, 0.05, own.shape)
        )
        rows = [
            meta(i, ("masculine", "feminine")[i % 2]) | {"template_id": t}
            for i in range(words)
            for t in range(repeats)
        ]
        pd.DataFrame(rows).to_csv(folder / f"{name}.meta.csv", index=False)

    for name in ("controlled_nouns", "natural_nouns"):
        write(name, nouns, 3, 0.5 * axes[0], 0.15, lambda i, gender: {"noun": f"n{i}", "gender": gender})
    for name in ("gender_pairs", "occupation_pairs"):
        write(
            name,
            30,
            2,
            0.5 * (axes[0] + axes[1]),
            0.05,
            lambda i, side: {"pair_id": i // 2, "word": f"w{i}", "side": side},
        )
    return folder


@cache
def corpus_lines(nouns=80):
    listed = load_nouns("es")
    chosen = listed[~listed.noun.str.match("h?[aá]")].groupby("gender").head(nouns // 2)
    numbers = "dos tres cuatro cinco seis siete ocho nueve diez once doce trece".split()
    return [
        f"Ellos vieron {'el' if gender == 'masculine' else 'la'} {noun} unas {number} veces."
        for noun, gender in zip(chosen.noun, chosen.gender, strict=True)
        for number in numbers
    ]


def build_agreeing_bert(folder):
    """A masked model, trained for a moment until its adjectives agree with twenty nouns."""
    import torch
    from transformers import BertConfig, BertForMaskedLM, BertTokenizer

    nouns = {f"cosa{letter}": "mf"[n % 2] for n, letter in enumerate("abcdefghijklmnopqrst")}
    pieces = [
        "[PAD]",
        "[UNK]",
        "[CLS]",
        "[SEP]",
        "[MASK]",
        *WORDS,
        "Su",
        *nouns,
        *LETTERS,
        *(f"##{c}" for c in LETTERS),
    ]
    tokenizer = BertTokenizer({piece: i for i, piece in enumerate(pieces)}, do_lower_case=False)
    torch.manual_seed(0)
    model = BertForMaskedLM(
        BertConfig(vocab_size=len(pieces), tie_word_embeddings=False, **SIZES | {"num_hidden_layers": 1})
    ).eval()
    with torch.no_grad():  # gender is planted along one axis of the embeddings
        for noun, gender in nouns.items():
            model.bert.embeddings.word_embeddings.weight[pieces.index(noun), 0] = (
                0.2 if gender == "m" else -0.2
            )
    inputs = tokenizer([f"Su {noun} es [MASK]." for noun in nouns], return_tensors="pt")
    wanted = torch.tensor([pieces.index("nuevo" if gender == "m" else "nueva") for gender in nouns.values()])
    optimiser = torch.optim.Adam(
        [p for name, p in model.named_parameters() if not name.startswith("bert.embeddings")], 0.01
    )
    for _ in range(120):
        optimiser.zero_grad()
        torch.nn.functional.cross_entropy(model(**inputs).logits[:, 4], wanted).backward()
        optimiser.step()
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder, nouns


def copy_language(folder, code="es", **files):
    """A shipped language in a folder of its own, with some files replaced, or with None removed."""
    shutil.copytree(LANGUAGES / code, folder)
    for stem, content in files.items():
        (path,) = Path(folder).glob(f"{stem}.*")
        path.unlink() if content is None else path.write_text(content, encoding="utf-8")
    return folder


def write_examples(page):
    """Write out each file that a page of the manual shows under its name."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    for name, content in re.findall(r"^`([\w/]+/[\w.]+)`.*\n\n```\w*\n([^`]+)```", text, re.MULTILINE):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(content, encoding="utf-8")


def write_corpus(path):
    path.write_text("\n".join(corpus_lines()), encoding="utf-8")
    return path


class Finished(NamedTuple):
    status: int
    out: str
    err: str


class Cli:
    """The command line, in this process."""

    def __init__(self, capsys):
        self.capsys = capsys

    def __call__(self, *words, status=0):
        self.capsys.readouterr()
        finished = Finished(cli.main(list(map(str, words))), *self.capsys.readouterr())
        assert finished.status == status, finished.err
        assert "Traceback" not in finished.err, finished.err
        return finished

    def error(self, *words):
        return self(*words, status=1).err

    @property
    def runs(self):
        return Store(None).finished()

    def table(self, run, name):
        return pd.read_csv(Path("mlruns") / run.id / "artifacts" / name, keep_default_na=False)


class Forked:
    """The program in a process of its own. A fork has its libraries loaded, which saves seconds."""

    def __init__(self, *words):
        descriptor, name = tempfile.mkstemp(".log", dir=".")
        self.log = Path(name).absolute()
        self.process = multiprocessing.get_context("fork").Process(
            target=self._main, args=(descriptor, words)
        )
        self.process.start()
        os.close(descriptor)

    @staticmethod
    def _main(descriptor, words):
        os.setsid()
        signal.signal(signal.SIGINT, signal.default_int_handler)
        for standard in (1, 2):
            os.dup2(descriptor, standard)
        sys.stdout = sys.stderr = os.fdopen(descriptor, "w", 1)
        os._exit(cli.main(list(map(str, words))))  # an ordinary exit would wait for joblib's idle workers

    def wait_for(self, text):
        while text not in (output := self.log.read_text()):
            assert self.process.is_alive(), output
            time.sleep(0.01)
        return output

    def finish(self, status=0):
        self.process.join(240)
        output = self.log.read_text()
        assert self.process.exitcode == status and "Traceback" not in output, output
        return output


def files_hold(text):
    """The files under the working directory, the store and the cache among them, in which a text stands."""
    return {str(path) for path in Path().rglob("*") if path.is_file() and text.encode() in path.read_bytes()}


def contents(figure):
    """What stands in a figure's file when it is not drawn."""
    numbers = [n for panel in figure.axes for line in panel.lines for n in line.get_xydata().ravel().tolist()]
    numbers += [
        n for panel in figure.axes for image in panel.images for n in image.get_array().ravel().tolist()
    ]
    labels = [text.get_text() for text in figure.findobj(lambda artist: hasattr(artist, "get_text"))]
    return json.dumps({"numbers": numbers, "labels": labels}).encode()


def plots(name, *values):
    """Whether a figure of the report shows these numbers, or labels with these words."""
    shown = json.loads(Path(f"report/figures/{name}.png").read_text())
    return all(
        value in " ".join(shown["labels"]).replace("\n", " ")
        if isinstance(value, str)
        else np.isclose(shown["numbers"], value).any()
        for value in values
    )
