import pytest
import torch
from torch import nn
from transformers.pytorch_utils import Conv1D

from disentangle.models.forward import products
from disentangle.models.forward.products import Product, prepack


@pytest.fixture(autouse=True, params=["oneDNN", "NumPy", "torch"])
def back_end(request, monkeypatch):
    """Each way of multiplying, whichever this processor would pick."""
    if request.param == "oneDNN" and not products.can_prepack():
        pytest.skip("this processor has no oneDNN")
    capability = {"oneDNN": "AVX512", "NumPy": "AVX2", "torch": "DEFAULT"}[request.param]
    monkeypatch.setattr(torch.backends.cpu, "get_cpu_capability", lambda: capability)
    with torch.no_grad():
        product = Product(nn.Linear(4, 4))
    assert (product.prepacked, product.by_numpy) == (request.param == "oneDNN", request.param == "NumPy")
    torch.manual_seed(0)
    with torch.no_grad():
        yield


def test_a_prepacked_model_gives_the_same_states():
    model, x = nn.Sequential(nn.Linear(500, 400), Conv1D(30, 400)), torch.randn(2, 7, 500)
    nn.init.normal_(model[1].bias)
    expected = model(x)
    prepack(model, rounded=False)
    assert torch.allclose(model(x), expected, atol=1e-5)


def test_a_huge_term_does_not_swallow_the_rest_of_a_long_sum():
    model, x = nn.Sequential(nn.Linear(960, 64, bias=False)), torch.ones(64, 960)
    model[0].weight.fill_(1)
    x[:, 0] = 2**24  # adding 1 to it changes nothing in float32
    prepack(model, rounded=False)
    assert (model(x) - 2**24).min() >= 768


@pytest.mark.parametrize(("rounded", "tolerance"), [(False, 1e-5), (True, 3e-2)])
def test_the_fused_gelu_is_the_exact_one(rounded, tolerance):
    layer, x = nn.Linear(64, 96), 2 * torch.randn(9, 64)
    found = Product(layer, rounded=rounded).with_gelu(x).float()
    assert torch.allclose(found, nn.functional.gelu(layer(x)), atol=tolerance)
