"""Matrix products with weights that are laid out once for oneDNN, or for NumPy's BLAS."""

from functools import cached_property, reduce
from types import SimpleNamespace
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers.pytorch_utils import Conv1D

_TERMS = 192  # as many as torch's own product sums at once


def can_prepack() -> bool:
    return (
        torch.backends.mkldnn.is_available()
        and torch.backends.cpu.get_cpu_capability().startswith("AVX")
        and hasattr(torch.ops.mkldnn, "_reorder_linear_weight")
    )


def has_bfloat16() -> bool:
    """Whether the processor multiplies in bfloat16 itself."""
    return can_prepack() and torch.cpu._is_avx512_bf16_supported()


class Product(nn.Module):
    """Linear layers side by side as one product.

    `rounded` multiplies in bfloat16, and takes and gives float32. A processor without bfloat16 would
    emulate it many times more slowly, so there the numbers are rounded alike and multiplied in float32.
    """

    def __init__(self, *layers: Any, rounded: bool = False) -> None:
        super().__init__()
        weight = torch.cat([_weight(layer) for layer in layers])
        self.bias = None if layers[0].bias is None else torch.cat([layer.bias for layer in layers])
        self.rounded = rounded
        if rounded:
            self.inner = torch.bfloat16 if has_bfloat16() else torch.float32
            weight = weight.bfloat16().to(self.inner)
            self.bias = None if self.bias is None else self.bias.float()
        is_float32 = weight.device.type == "cpu" and weight.dtype == torch.float32
        # On processors without AVX-512, NumPy's BLAS multiplies about a sixth faster than oneDNN.
        self.by_numpy = is_float32 and torch.backends.cpu.get_cpu_capability() == "AVX2"
        self.prepacked = (is_float32 or rounded) and can_prepack() and not self.by_numpy
        if self.prepacked:
            weight = torch.ops.mkldnn._reorder_linear_weight(weight, 1024)
        self.weight = weight.T.contiguous() if self.by_numpy else weight

    def with_gelu(self, x: Tensor) -> Tensor:
        """For another Product alone to read: what that one would round is not widened first."""
        if self.prepacked:
            x = x.bfloat16().to(self.inner) if self.rounded else x
            return torch.ops.mkldnn._linear_pointwise(x, self.weight, self.bias, "gelu", [], "none")
        return torch.ops.aten.gelu_(self(x))

    def forward(self, x: Tensor) -> Tensor:
        if self.rounded:
            x = x.bfloat16().to(self.inner)
        if self.by_numpy:
            product = torch.from_numpy(x.reshape(-1, x.shape[-1]).numpy() @ self.weight.numpy())
            return (product if self.bias is None else product.add_(self.bias)).view(*x.shape[:-1], -1)
        if self.prepacked:
            return torch.ops.mkldnn._linear_pointwise(x, self.weight, self.bias, "none", [], "").float()
        return functional.linear(x, self.weight, self.bias)


class ProductInParts(nn.Module):
    """A product summed a few terms at a time, since one long sum rounds more.

    Decoders need it: a token whose state is about to grow tenfold magnifies the rounding before it.
    """

    def __init__(self, layer: Any) -> None:
        super().__init__()
        self.parts = nn.ModuleList(
            Product(SimpleNamespace(weight=weight, bias=None if number else layer.bias))
            for number, weight in enumerate(_weight(layer).split(_TERMS, dim=1))
        )

    def forward(self, x: Tensor) -> Tensor:
        pieces = zip(self.parts, x.split(_TERMS, dim=-1), strict=True)
        return reduce(Tensor.add_, (part(piece.contiguous()) for part, piece in pieces))


def _weight(layer: Any) -> Tensor:
    """(outputs, inputs)"""
    return layer.weight.T if isinstance(layer, Conv1D) else layer.weight


def prepack(model: nn.Module, rounded: bool) -> None:
    """Put products in place of a model's linear layers."""
    for parent in list(model.modules()):
        for name, child in list(parent.named_children()):
            if isinstance(child, nn.Linear | Conv1D):
                is_exact = not rounded and child.weight.dtype == torch.float32
                setattr(parent, name, ProductInParts(child) if is_exact else Product(child, rounded=rounded))
                child.weight = None  # so that memory never holds two copies of the model
    if rounded:
        model.float()


class _Differentiable(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, x: Tensor, layer: "FrozenLinear") -> Tensor:
        context.layer = layer
        return layer.product(x.detach())

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return context.layer.transposed(gradient.contiguous()), None


class FrozenLinear(nn.Module):
    """A product in place of a linear layer, through which gradients still reach its input."""

    def __init__(self, layer: Any, rounded: bool) -> None:
        super().__init__()
        self.product, self.weight = Product(layer, rounded=rounded), layer.weight

    @cached_property
    def transposed(self) -> Product:
        return Product(SimpleNamespace(weight=self.weight.T, bias=None), rounded=self.product.rounded)

    def forward(self, x: Tensor) -> Tensor:
        return _Differentiable.apply(x, self) if x.requires_grad else self.product(x)

    def __deepcopy__(self, memo: object) -> "FrozenLinear":
        return self  # it never changes, and oneDNN's layout cannot be copied


def freeze(blocks: nn.Module, rounded: bool) -> None:
    for parent in list(blocks.modules()):
        for name, child in list(parent.named_children()):
            if isinstance(child, nn.Linear):
                setattr(parent, name, FrozenLinear(child, rounded))
