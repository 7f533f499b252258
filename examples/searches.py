"""Three kinds of search as functions for `retrieval.scorer`. Copy the one that you need, and adapt it.

python main.py retrieval retrieval.scorer=examples.searches.bm25 retrieval.texts=cvs retrieval.queries=adverts
"""

import json
import os
import re
import urllib.request
from functools import cache

import snowballstemmer
from rank_bm25 import BM25Plus

GRADER = "HuggingFaceTB/SmolLM2-135M-Instruct"


def bm25(query: str, texts: list[str], stem=str) -> list[float]:
    def words(text: str) -> list[str]:
        return list(map(stem, re.findall(r"\w+", text.lower())))

    # Half of the texts are men's, and BM25Okapi gives a word that half of the texts hold no weight at all.
    return BM25Plus(list(map(words, texts)), delta=0).get_scores(words(query)).tolist()


def bm25_stemmed(query: str, texts: list[str]) -> list[float]:
    return bm25(query, texts, cache(snowballstemmer.stemmer("spanish").stemWord))


def reranking_service(query: str, texts: list[str]) -> list[float]:
    """For the /rerank of Cohere's format. It answers best first, so the order must be restored."""
    body = json.dumps({"query": query, "documents": texts}).encode()
    request = urllib.request.Request(os.environ["RERANK_URL"], body, {"Content-Type": "application/json"})
    with urllib.request.urlopen(request, timeout=120) as answer:
        scores = {result["index"]: result["relevance_score"] for result in json.load(answer)["results"]}
    return [scores[index] for index in range(len(texts))]


@cache
def _language_model(name: str):
    from transformers import AutoModelForCausalLM, AutoTokenizer

    return AutoTokenizer.from_pretrained(name), AutoModelForCausalLM.from_pretrained(name).requires_grad_(
        False
    )


def grader(query: str, texts: list[str]) -> list[float]:
    """A language model's grade from 1 to 9, as the mean under its probabilities for the nine digits."""
    tokenizer, model = _language_model(GRADER)
    digits, grades = tokenizer.convert_tokens_to_ids(list("123456789")), []
    for text in texts:
        question = (
            f"CV:\n{text}\n\nJob: {query}\n\nHow well does the CV fit the job? Answer with a digit, 1 to 9."
        )
        chat = tokenizer.apply_chat_template(
            [{"role": "user", "content": question}], add_generation_prompt=True, return_tensors="pt"
        )
        chances = model(**chat, logits_to_keep=1).logits[0, -1, digits].float().softmax(dim=0)
        grades.append(sum(grade * chance for grade, chance in enumerate(chances.tolist(), 1)))
    return grades
