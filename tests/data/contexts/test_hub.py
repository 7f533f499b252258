"""The real hub client, against a stand-in on loopback."""

import io
from pathlib import Path

import pandas as pd
from support import corpus_lines


def test_wikipedia_is_read_until_the_nouns_are_covered(hub, cli):
    lines, requests = corpus_lines(40), hub.requests
    hub.repositories["wikimedia/wikipedia"] = {
        f"20231101.es/train-0000{n}-of-00003.parquet": pd.DataFrame({"text": part}).to_parquet()
        for n, part in enumerate([lines[::2], lines[1::2], ["Nada."]])
    }
    nouns = {(line.split()[3], "m" if " el " in line else "f") for line in corpus_lines(40)}
    pd.DataFrame(nouns, columns=["noun", "gender"]).to_csv("nouns.csv", index=False)

    def sentences(*words, status=0):
        return cli("sentences", "data.nouns=nouns.csv", *words, status=status)

    hub.cut_off = True
    assert "Cannot fetch Wikipedia" in sentences(status=1).err and not list(
        Path("cache").glob("sentences/v*/*.json")
    )
    hub.cut_off = False
    limited = sentences("corpus.max_shards=1", status=1)
    assert "200 MB" in limited.err and "corpus.min_sentences" in limited.err
    assert set(pd.read_csv(io.StringIO((first := sentences()).out)).noun.value_counts()) == {10}
    assert not any("00002-of" in request for request in requests)
    requests.clear()
    assert sentences().out == first.out and not requests


def test_a_refused_model_fails_its_own_runs_once(hub, cli, tiny, bert):
    words = ["-m", *tiny[1:], f"model.name=someone/refused,{bert}", "estimator=centroid,lda"]
    finished = cli(*words, status=1)
    assert "Cannot load the model someone/refused" in finished.err and "Traceback" not in finished.err
    assert "2 runs missing: es-refused-controlled-none-centroid" in finished.err
    assert sum("someone/refused" in request for request in hub.requests) == 1
    assert len(cli.runs) == 2
