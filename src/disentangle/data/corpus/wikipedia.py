"""Wikipedia's text from the Hugging Face hub, one Parquet shard at a time."""

import logging
from pathlib import Path
from typing import NamedTuple

from disentangle.common.errors import DisentangleError, first_line
from disentangle.common.storage import read_json, write_json

log = logging.getLogger(__name__)

DATASET = "wikimedia/wikipedia"
REVISION = "b04c8d1ceb2f5cd4588862100d08de323dccfbaa"
SNAPSHOT = "20231101"


class Shard(NamedTuple):
    name: str
    size: int


def _unreachable(error: Exception) -> DisentangleError:
    return DisentangleError(
        f"Cannot fetch Wikipedia ({DATASET}) from the hub: {first_line(error)} "
        "Check the connection, or set corpus.path to text of your own."
    )


def shards(code: str, cache_dir: Path) -> list[Shard]:
    memo = cache_dir / "sentences" / f"wikipedia-{REVISION[:8]}-{code}.json"
    if not (listing := read_json(memo)):
        from huggingface_hub import HfApi

        try:
            tree = HfApi().list_repo_tree(
                DATASET, f"{SNAPSHOT}.{code}", revision=REVISION, repo_type="dataset"
            )
            listing = sorted(
                (item.path, getattr(item, "size", 0)) for item in tree if item.path.endswith(".parquet")
            )
        except Exception as error:  # the hub client passes on those of its HTTP library
            raise _unreachable(error) from error
        write_json(memo, listing)
    return [Shard(*entry) for entry in listing]


def download(shard: Shard, most: list[Shard]) -> Path:
    """`most` are the shards that may yet be needed, this one first."""
    from huggingface_hub import hf_hub_download

    log.info(
        f"Reading Wikipedia: {shard.name} is a download of {shard.size / 1e6:,.0f} MB. With the shards that "
        f"may follow it is at most {sum(s.size for s in most) / 1e6:,.0f} MB (corpus.max_shards)."
    )
    try:
        return Path(hf_hub_download(DATASET, shard.name, repo_type="dataset", revision=REVISION))
    except Exception as error:
        raise _unreachable(error) from error
