"""Showing and emptying the cache."""

import shutil
from pathlib import Path

from disentangle.common.storage import read_json
from disentangle.display import console

_HASH = "[0-9a-f]" * 20
# Only these are ever deleted, because cache.dir may be a folder that holds other things.
_CONTENTS = {
    "vectors": f"v[0-9]/{_HASH}",
    "sentences": f"v[0-9]/*-{_HASH}.*",
    "results": f"{_HASH}.*",
    "archives": _HASH,
    "models": f"{_HASH}.json",
    "hashes": f"{_HASH}.json",
}
_LABELS = {"sentences": "mined sentences", "archives": "unpacked archives", "results": "unlogged results"}


def _bytes(path: Path) -> int:
    return sum(file.stat().st_size for file in (path, *path.rglob("*")) if file.is_file())


def _entries(folder: Path, kind: str) -> list[Path]:
    return sorted((folder / kind).glob(_CONTENTS[kind]))


def show(folder: Path) -> None:
    rows = []
    for model in _entries(folder, "vectors"):
        about = read_json(model / "model.json") or {}
        layers = sorted(int(path.name.removeprefix("layer-")) for path in model.glob("layer-*"))
        name = f"{about.get('name', model.name)} {about.get('revision', '')[:8]} {about.get('precision', '')}"
        name += "" if about.get("pooling", "mean") == "mean" else f" {about['pooling']}"
        name += ", scrubbed" if about.get("scrubbed") else ""
        name += f", layers {','.join(map(str, layers))}" if layers else ""
        rows.append([f"vectors of {name}", console.size(_bytes(model))])
    for kind, label in _LABELS.items():
        if size := sum(map(_bytes, _entries(folder, kind))):
            rows.append([label, console.size(size)])
    print(f"Cache: {folder}\n\n{console.table(['contents', 'size'], rows) or 'It is empty.'}\n")
    print("`cache clear` removes the vectors and sentences. Results are kept.")


def clear(folder: Path) -> None:
    # Results that wait to be logged are finished work.
    entries = [entry for kind in _CONTENTS for entry in _entries(folder, kind) if entry.suffix != ".zip"]
    size = sum(map(_bytes, entries))
    for entry in entries:
        if entry.is_dir():
            shutil.rmtree(entry)
        else:
            entry.unlink()
    print(f"Removed {console.size(size)} from {folder}.")
