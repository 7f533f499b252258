"""The paper's authors' released vectors: on the hub, in an archive, or unpacked."""

import logging
import shutil
import tarfile
import tempfile
import zlib
from pathlib import Path, PurePosixPath

from disentangle.common.errors import DisentangleError, NotDownloaded, first_line
from disentangle.common.storage import file_fingerprint, lock

log = logging.getLogger(__name__)

_HUB = "hf://datasets/"
_LANGUAGES = {"es": "spanish", "fr": "french"}
_MODELS = {
    "beto": "spanish_beto",
    "camembert": "french_camembert",
    "mbert": "multilingual_mbert",
    "xlmr": "multilingual_xlmr",
}
_MAX_EXPANSION = 20  # vectors hardly compress
_FREE_BYTES = 64 * 2**20


def folder_for(source: str, language: str, model: str, cache_dir: Path, download: bool) -> Path:
    """The folder with one setting's vectors. `source` is that folder, or the whole release in any form."""
    path = _fetch(source, download) if source.startswith(_HUB) else Path(source).expanduser()
    if path.is_file():
        path = _unpacked(path, cache_dir)
    depths = ("", "*/", "*/*/", "*/*/*/")
    settings = [f for d in depths for name in _LANGUAGES.values() for f in path.glob(f"{d}{name}/*_*/")]
    if not settings or (path / "controlled_nouns.npy").exists():
        return path
    for folder in settings:
        if folder.parts[-2:] == (_LANGUAGES.get(language), _MODELS.get(model)):
            return folder
    held = ", ".join(sorted("/".join(folder.parts[-2:]) for folder in settings))
    raise DisentangleError(f"{source} has no vectors for language={language} model={model}. It has {held}.")


def _fetch(source: str, download: bool) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        owner, name, file = source.removeprefix(_HUB).split("/", 2)
        name, _, revision = name.partition("@")
        options = {"repo_type": "dataset", "revision": revision or None}
        if isinstance(cached := try_to_load_from_cache(f"{owner}/{name}", file, **options), str):
            return Path(cached)
        if download:
            log.info(f"Downloading {source}.")
            return Path(hf_hub_download(f"{owner}/{name}", file, **options))
    except Exception as error:  # the hub client passes on those of its HTTP library
        raise DisentangleError(
            f"Cannot fetch {source}: {first_line(error)} "
            "Check the connection, or set embeddings.path to a copy of the archive."
        ) from error
    raise NotDownloaded(f"{NotDownloaded.OPENING} {source}.")


def _unpacked(archive: Path, cache_dir: Path) -> Path:
    folder = cache_dir / "archives" / file_fingerprint(archive, cache_dir)
    with lock(folder.with_suffix(".lock")):
        if not folder.exists():
            log.info(f"Unpacking {archive.name} into {folder}.")
            with tempfile.TemporaryDirectory(dir=folder.parent) as partial:
                _unpack(archive, Path(partial, "whole"))
                Path(partial, "whole").rename(folder)
    return folder


def _unpack(archive: Path, folder: Path) -> None:
    """Plain files alone, and only under names that we choose, so that no member can point elsewhere."""
    room = _FREE_BYTES + _MAX_EXPANSION * archive.stat().st_size
    try:
        with tarfile.open(archive, "r|*") as members:
            for member in members:
                if (room := room - member.size) < 0:
                    raise tarfile.TarError(f"it unpacks to over {_MAX_EXPANSION} times its size")
                *_, language, model, name = ("", "", "", *PurePosixPath(member.name).parts)
                is_wanted = name.endswith((".npy", ".meta.csv")) and name.replace(".", "").isidentifier()
                is_known = language in _LANGUAGES.values() and model in _MODELS.values()
                if member.isfile() and is_wanted and is_known and (content := members.extractfile(member)):
                    (folder / language / model).mkdir(parents=True, exist_ok=True)
                    with (folder / language / model / name).open("wb") as file:
                        shutil.copyfileobj(content, file)
    except (tarfile.TarError, EOFError, zlib.error) as error:
        raise DisentangleError(
            f"embeddings.path: {archive} is not a readable tar archive ({first_line(error)}). "
            "Fetch it again, or name a folder."
        ) from error
    if not folder.exists():
        raise DisentangleError(
            f"embeddings.path: {archive} has nothing like spanish/multilingual_mbert/controlled_nouns.npy. "
            "Unpack it, and name the folder that holds the vectors."
        )
