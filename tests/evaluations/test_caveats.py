"""A score that means nothing says so, wherever it is shown."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from support import write_vectors

from disentangle import fit


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    return write_vectors(tmp_path_factory.mktemp("large"), nouns=400)


def blank(folder, *names):
    """A copy in which these sets hold noise alone."""
    shutil.copytree(folder, "noise")
    generator = np.random.default_rng(1)
    for name in names:
        path = f"noise/{name}.npy"
        np.save(path, generator.normal(size=np.load(path).shape))
    return "embeddings.path=noise"


def test_clear_data_gives_no_note(large):
    assert fit(f"embeddings.path={large}").notes == []


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("occupation_pairs", "occ_preservation and the trade-offs are undefined"),
        ("controlled_nouns", "no gap to reduce"),
        ("gender_pairs", "the semantic axis may be noise"),
    ],
)
def test_a_gap_near_zero_is_named(large, name, cause):
    assert any(cause in note for note in fit(blank(large, name), "evaluation.paper_only=true").notes)


def test_a_warning_stands_everywhere(cli, vectors):
    path, cause = blank(vectors, "controlled_nouns"), "no gap to reduce"
    assert cause in cli(path).out and cause in cli.runs[0].tags["notes"]
    assert cause in cli("report").out and cause in Path("report/index.html").read_text("utf-8")


def test_intervals_on_noise_hold_zero_and_stay_in_range(vectors):
    metrics = fit(blank(vectors, "controlled_nouns", "occupation_pairs")).metrics
    assert metrics["tradeoff_harm_low"] == metrics["tradeoff_geo_low"] == metrics["occ_preservation_low"] == 0
    assert metrics["noun_reduction_high"] == 1 and 0 <= metrics["probe_linear_low"] <= 0.5


def test_genders_out_of_balance(large):
    shutil.copytree(large, "skewed")
    meta = pd.read_csv("skewed/controlled_nouns.meta.csv")
    kept = (meta.gender == "masculine") | (meta.index < 3 * 64)
    meta[kept].to_csv("skewed/controlled_nouns.meta.csv", index=False)
    np.save("skewed/controlled_nouns.npy", np.load("skewed/controlled_nouns.npy")[kept])
    assert any("32 feminine, 200 masculine" in note for note in fit("embeddings.path=skewed").notes)


def test_a_small_probe_shows_its_size(cli, vectors):
    out = cli(f"embeddings.path={vectors}").out
    assert "trained on only 16 nouns" in out and out.strip().splitlines()[2].endswith(" 16")
