import runpy
from pathlib import Path

import numpy as np
import pytest
import torch
from support import ROOT, build_bert, build_camembert, build_other_architecture
from transformers import AutoModel

from disentangle import Direction, DisentangleError
from disentangle.data.contexts.occurrence import Occurrence
from disentangle.edits.projection import Projection
from disentangle.estimators import LEACE, Centroid
from disentangle.method.linalg import unit
from disentangle.models.cache import VectorCache

X = unit(np.random.default_rng(0).normal(1, 1, (200, 32)))
Y = X[:, 0] > np.median(X[:, 0])


def direction(estimator, layer=3):
    edit = Projection(estimator.fit(X, Y).eraser_, layer)
    return Direction(edit, np.eye(32)[1], "model", "revision", layer, "es", [edit])


def test_remove_is_the_fitted_map_at_any_length_and_type(tmp_path):
    direction(leace := LEACE()).save(tmp_path / "d.npz")
    loaded = Direction.load(tmp_path / "d.npz")
    assert np.allclose(loaded.remove(7 * X), 7 * leace.transform(X))
    tensor = loaded.remove(torch.tensor(X, dtype=torch.float32, requires_grad=True).view(2, 100, 32))
    assert tensor.dtype == torch.float32 and tensor.requires_grad
    assert np.allclose(tensor.detach().view(200, 32), leace.transform(X), atol=1e-6)
    with pytest.raises(DisentangleError, match="32 dimensions"):
        loaded.remove(X[:, :5])


@pytest.mark.parametrize("layer", [0, 2, 3])
@pytest.mark.parametrize("build", [build_bert, build_camembert, build_other_architecture])
def test_attach(tmp_path, build, layer):
    model, ids = AutoModel.from_pretrained(build(tmp_path / "model")), torch.tensor([[5, 20, 21, 6]])
    fitted, plain = direction(Centroid(), layer), model(ids, output_hidden_states=True)
    with fitted.attach(model):
        edited = model(ids, output_hidden_states=True)
    assert torch.allclose(edited.hidden_states[layer], fitted.remove(plain.hidden_states[layer]), atol=1e-5)
    assert not torch.allclose(edited.last_hidden_state, plain.last_hidden_state)
    assert torch.equal(model(ids).last_hidden_state, plain.last_hidden_state)


def test_format_1_keeps_opening(tmp_path):
    """Written out by hand, so that a change to the code cannot change it too."""
    axis = np.array([[1.0], [0.0]])
    fields = {
        "model": "m",
        "revision": "r",
        "layer": 12,
        "language": "es",
        "folds": 0,
        "semantic_axis": [0.6, 0.8],
    }
    fields |= {"basis": axis, "readout": axis, "offset": [0.0, 0.0], "clean_axis": [0.0, 1.0]}
    np.savez(tmp_path / "1.npz", format_version=1, **fields)
    loaded = Direction.load(tmp_path / "1.npz")
    assert (loaded.model, loaded.layer, loaded.language) == ("m", 12, "es")
    assert loaded.remove([3.0, 4.0]).tolist() == [0, 4] and loaded.clean_axis.tolist() == [0, 1]
    np.savez(tmp_path / "2.npz", format_version=99, **fields)
    with pytest.raises(DisentangleError, match="Upgrade"):
        Direction.load(tmp_path / "2.npz")
    np.savez(tmp_path / "pickled.npz", format_version=1, **fields | {"model": np.array([{}])})
    with pytest.raises(DisentangleError, match="not a readable direction"):
        Direction.load(tmp_path / "pickled.npz")


def test_cache_format_1_keeps_opening(tmp_path):
    keys = np.frombuffer(bytes.fromhex("c9e330895a09413997a41b11da9471a4"), np.uint8)[None]
    np.savez(tmp_path / "piece.npz", format_version=1, keys=keys, vectors=[[0.0, 1.0]], subwords=[2])
    (cache := VectorCache(tmp_path)).refresh()
    assert [part.tolist() for part in cache.read([Occurrence("La niña.", 3, 7).key()], 2)] == [[[0, 1]], [2]]


def test_the_example(cli, tiny, monkeypatch, capsys):
    cli(*tiny)
    monkeypatch.setattr("sys.argv", ["remove_gender.py", cli.runs[0].id])
    names = runpy.run_path(str(example := ROOT / "examples" / "remove_gender.py"))
    assert capsys.readouterr().out.count("libro − mesa") == 2
    assert np.abs(np.array([names["mesa"], names["libro"]]) @ names["direction"].basis).max() < 1e-6
    assert example.read_text("utf-8").split("\n\n", 1)[1] in Path(ROOT, "docs", "python.md").read_text(
        "utf-8"
    )
