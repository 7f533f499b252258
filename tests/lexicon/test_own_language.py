from pathlib import Path

from support import write_examples


def test_a_language_made_from_the_manual_runs(cli, tiny):
    write_examples("languages.md")
    Path("portuguese/occupations.csv").write_text("masculine,feminine\nator,atriz\n")
    with Path("portuguese/nouns.csv").open("a") as file:
        file.writelines(f"coisa{n},{'mf'[n % 2]}\n" for n in range(98))
    cli(*tiny, "language.path=portuguese", "data.max_nouns=null")
    (run,) = cli.runs
    assert run.name.startswith("pt-") and run.metrics["nouns"] == 100

    Path("portuguese/frames.txt").unlink()
    assert "has no frames" in cli.error(*tiny, "language.path=portuguese")
