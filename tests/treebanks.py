"""Small treebanks, in which a noun's ending shows its features."""

import random
import string
from pathlib import Path


def row(number, form, lemma="_", tag="X", features="_", misc="_", head="_", relation="_"):
    return "\t".join(map(str, [number, form, lemma, tag, "_", features, head, relation, "_", misc]))


def write_treebank(name="xx_made-ud-test.conllu", lemmas=160, more=()):
    """Number and Gender are spelt out. Class is drawn at random for each lemma, and nothing shows it."""
    draw, sentences = random.Random(0), []
    for number in range(lemmas):
        stem, gender = "".join(draw.choices(string.ascii_lowercase, k=3)), number % 2
        own = f"Class={draw.choice('ABC') if number > 2 else 'Rare'}|Gender={('Masc', 'Fem')[gender]}"
        for value, ending in (("Sing", ""), ("Plur", "ss"), ("Sing", "")):
            noun = row(
                2, stem + "oa"[gender] * 2 + ending, stem + "oa"[gender], "NOUN", f"{own}|Number={value}"
            )
            sentences.append([row(1, draw.choice(["de", "con", "en"])), noun])
    Path(name).write_text("".join("\n".join(lines) + "\n\n" for lines in (*sentences, *more)), "utf-8")
    return name
