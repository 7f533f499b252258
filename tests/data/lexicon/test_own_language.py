from pathlib import Path

import pandas as pd
from support import plots, write_examples


def test_a_language_made_from_the_manual_runs(cli, tiny):
    write_examples("languages.md")
    with Path("danish/nouns.csv").open("a") as file:
        file.writelines(f"ting{n},{('common', 'neuter')[n % 2]}\n" for n in range(98))
    assert len(list(Path("danish").iterdir())) == 5
    out = cli("-m", *tiny, "language.path=danish", "data.max_nouns=100").out
    run = cli.runs[0]
    assert run.name.startswith("da-") and run.metrics["nouns"] == 100 and "noun_reduction" in run.metrics
    assert "cannot give occ_preservation" in out and "tradeoff_harm" not in run.metrics
    assert set(cli.table(run, "nouns.csv").gender) == {"common", "neuter"}

    cli(*tiny, "data.max_nouns=100")
    cli("report")
    shares = pd.read_csv("report/tables/languages.csv", index_col="language")
    assert shares.removed_by_da["da"] > 0.999 > shares.removed_by_da["es"]
    assert plots("languages", shares.removed_by_da["es"], *shares.cos_semantic_grammatical)

    Path("danish/frames.txt").unlink()
    assert "has no frames" in cli.error(*tiny, "language.path=danish")
