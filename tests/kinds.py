"""One small model of each kind that sentence-transformers or transformers can save."""

import torch
import transformers
from models import build, build_embedder, edit_json
from sentence_transformers import SentenceTransformer, SparseEncoder
from sentence_transformers.sentence_transformer.modules import Pooling, Router, StaticEmbedding, Transformer
from support import bert_tokenizer, build_bert


def embedder_of(folder, *modules, **options):
    SentenceTransformer(modules=list(modules), **options).save(str(folder), create_model_card=False)
    return folder


def decoder(folder, bert):
    """As GPT-2 is published, with no padding token; and set to pad on the left."""
    edit_json(build(folder, "gpt2") / "tokenizer_config.json", pad_token=None, padding_side="left")
    return folder


def nested(folder, bert):
    """As the library's first versions saved a model."""
    module = Transformer(str(bert))
    module.save_in_root = False
    return embedder_of(folder, module, Pooling(32))


def static(folder, bert):
    torch.manual_seed(0)
    return embedder_of(folder, StaticEmbedding(bert_tokenizer().backend_tokenizer, embedding_dim=32))


def two_towers(folder, bert):
    other = build_bert(folder.with_name("other"), do_lower_case=True)
    towers = ([Transformer(str(path)), Pooling(32, mode)] for path, mode in ((other, "cls"), (bert, "mean")))
    return embedder_of(folder, Router.for_query_document(*towers))


def reranker(folder, bert, labels=1):
    torch.manual_seed(0)
    transformers.AutoModelForSequenceClassification.from_pretrained(bert, num_labels=labels).save_pretrained(
        folder
    )
    bert_tokenizer().save_pretrained(folder)
    return folder


def sparse(folder, bert):
    SparseEncoder(str(bert), local_files_only=True).save(str(folder), create_model_card=False)
    return folder


BUILDERS = {
    "encoder": lambda folder, bert: bert,
    "decoder": decoder,
    "sentence embedder": lambda folder, bert: build_embedder(folder, bert),
    "nested embedder": nested,
    "static embedder": static,
    "two towers": two_towers,
    "reranker": reranker,
    "sparse encoder": sparse,
}
