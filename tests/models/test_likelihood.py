"""The guards of the engine that scores a model's choices."""

from pathlib import Path

import pytest
import torch
import transformers
from models import build

from disentangle import DisentangleError
from disentangle.models.cloze import Choice, Question
from disentangle.models.likelihood import LanguageModel
from disentangle.models.loading.resolving import identify
from disentangle.settings import ComputeSettings, ModelSettings


def test_a_batch_of_choices_is_halved_when_memory_runs_out(bert, monkeypatch):
    model = LanguageModel(identify(ModelSettings(str(bert)), Path("cache")), ComputeSettings())
    choices = [Choice((Question((5, 6, n), 1, 9),), (Question((5, 6, n), 1, 10),)) for n in range(7, 12)]
    expected, logits = model.log_odds(choices), model._logits

    def cramped(inputs, *others):
        if len(inputs) > 2:
            raise torch.OutOfMemoryError("CUDA out of memory")
        return logits(inputs, *others)

    monkeypatch.setattr(model, "_logits", cramped)
    assert model.log_odds(choices) == pytest.approx(expected, abs=1e-6) and len(set(expected)) == 5


def test_a_decoder_that_sees_later_tokens_is_refused():
    config = transformers.XLNetConfig(
        vocab_size=400, d_model=32, n_layer=2, n_head=2, d_inner=64, initializer_range=0.2
    )
    spec = identify(
        ModelSettings(str(build(Path("xlnet"), "xlnet", "AutoModelForCausalLM", config))), Path("cache")
    )
    with pytest.raises(DisentangleError, match="sees later tokens"):
        LanguageModel(spec, ComputeSettings())
