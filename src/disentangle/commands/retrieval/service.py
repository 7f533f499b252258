"""An embeddings service in OpenAI's format. Its client library retries what is worth retrying."""

import ipaddress
import logging
import os
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import numpy as np

from disentangle.common.errors import DisentangleError, first_line
from disentangle.common.storage import fingerprint
from disentangle.method.linalg import unit
from disentangle.models.texts import TextCache
from disentangle.search.systems import Prompts, VectorSystem, without_texts

log = logging.getLogger(__name__)

OPENAI_KEY, OPENAI_URL = "OPENAI_API_KEY", "https://api.openai.com/v1"
RETRIES = 6  # about 25 seconds in all
TIMEOUT = 120  # seconds
_CHECKED = 32  # of an interrupted run's texts, which are sent again
_RESUMABLE = 24 * 3600  # seconds


def _origin(url: str) -> tuple[str, str]:
    parts = urlsplit(url)
    return parts.scheme, parts.netloc.lower().removesuffix(":443" if parts.scheme == "https" else ":80")


def _is_loopback(url: str) -> bool:
    try:
        return (host := urlsplit(url).hostname) == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


def key_for(url: str, key_env: str | None) -> str:
    """OpenAI's key goes to OpenAI, or to where OPENAI_BASE_URL points. Any other host needs its own."""
    is_openai = _origin(url) in map(_origin, (OPENAI_URL, os.environ.get("OPENAI_BASE_URL", OPENAI_URL)))
    variable = key_env or (OPENAI_KEY if is_openai else "")
    key = os.environ.get(variable, "").strip()
    if key_env and not key:
        raise DisentangleError(
            "retrieval.key_env names an environment variable that is not set. Set it to the key."
        )
    if not (key.isascii() and key.isprintable()):
        raise DisentangleError(f"{variable} holds characters that no key has. Set it again.")
    if key and urlsplit(url).scheme != "https" and not _is_loopback(url):
        raise DisentangleError(f"{url} would get the key in {variable} unencrypted. Use its https address.")
    return key


class Service(VectorSystem):
    """Its cache only lets an interrupted test go on, since a service can change and keep its name."""

    device = "a service"

    def __init__(self, url: str, model: str, key: str, prompts: Prompts, cache: TextCache) -> None:
        import openai

        self.url, self.model, self.key, self.prompts, self.cache = url, model, key, prompts, cache
        # A redirect, or a proxy for plain HTTP, would take the key and the CVs to another host.
        connection = openai.DefaultHttpxClient(follow_redirects=False, trust_env=not _is_loopback(url))
        self.client = openai.OpenAI(
            base_url=url, api_key=key or "none", max_retries=RETRIES, timeout=TIMEOUT, http_client=connection
        )
        if _origin(url) != _origin(OPENAI_URL):
            self.client.organization = self.client.project = None
        self.batch, self.dim, self.is_checked = 64, 0, False
        log.warning(f"The queries and CVs are now sent to {url}, and so may leave this machine.")

    @staticmethod
    def cache_for(url: str, model: str, inputs: str, cache_dir: Path, afresh: bool) -> TextCache:
        cache = TextCache(cache_dir, fingerprint(url, model, inputs), {"name": f"{model} at {url}"})
        if afresh or (cache.folder.exists() and time.time() - cache.folder.stat().st_mtime > _RESUMABLE):
            cache.clear()
        return cache

    def vectors(self, texts: Sequence[str], role: str, afresh: bool = False) -> np.ndarray:
        texts = [getattr(self.prompts, role) + text for text in texts]
        if afresh:
            return self._fetched(texts)
        if not self.is_checked:
            self._drop_another_models_vectors(texts)
        return self.cache.vectors(texts, "", self._answers)

    def similarity(self, query: np.ndarray, texts: np.ndarray) -> np.ndarray:
        return unit(texts.astype(float)) @ unit(query.astype(float))

    def finish(self) -> None:
        self.cache.clear()

    def _fetched(self, texts: Sequence[str]) -> np.ndarray:
        return np.concatenate(list(self._answers(texts)))

    def _drop_another_models_vectors(self, texts: Sequence[str]) -> None:
        """The old answers must be as near to the new ones as two new ones are to each other."""
        known, self.is_checked = self.cache.known(texts, ""), True
        if not known:
            return
        sample = known[:: -(-len(known) // _CHECKED)]
        then, now, again = (
            self.cache.vectors(sample, "", self._answers),
            self._fetched(sample),
            self._fetched(sample),
        )
        noise = np.linalg.norm(unit(again) - unit(now), axis=1).max()
        if then.shape != now.shape or np.linalg.norm(unit(then) - unit(now), axis=1).max() > 3 * noise + 1e-4:
            log.warning(f"{self.url} gives other vectors than it did, so all texts are sent again.")
            self.cache.clear()

    def _ask(self, texts: Sequence[str]) -> Any:
        """With no encoding_format, since some services refuse each value of it."""
        return self.client.post(
            "/embeddings", cast_to=object, body={"input": list(texts), "model": self.model}
        )

    def _answers(self, texts: Sequence[str]) -> Iterator[np.ndarray]:
        import openai

        done = 0
        while done < len(texts):
            batch = texts[done : done + self.batch]
            try:
                answer = self._ask(batch)
            except (openai.OpenAIError, ValueError) as error:
                is_too_much = self._is_too_much(error)
                if is_too_much and len(batch) > 1:
                    self.batch = len(batch) // 2
                    continue
                raise self._failure(error, batch, is_too_much) from None  # the cause may quote the key
            yield self._in_order(answer, len(batch))
            done += len(batch)

    def _is_too_much(self, error: Exception) -> bool:
        """Whether the service answers to one short text, so that the amount was the cause."""
        import openai

        status = getattr(error, "status_code", 0)
        if not (status in (400, 413, 422) or status >= 500 or isinstance(error, openai.APITimeoutError)):
            return False
        try:
            return bool(self._ask(["a short text"]))
        except (openai.OpenAIError, ValueError):
            return False

    def _in_order(self, answer: Any, size: int) -> np.ndarray:
        try:
            items = sorted(answer["data"], key=lambda item: item.get("index") or 0)  # protobuf omits a 0
            vectors = np.array([item["embedding"] for item in items], np.float32)
            self.dim, places = self.dim or vectors.shape[1], [item.get("index") or 0 for item in items]
            is_whole = places == list(range(size)) and vectors.shape == (size, self.dim)
        except (AttributeError, TypeError, ValueError, LookupError):
            is_whole = False
        if not is_whole or not np.isfinite(vectors).all() or not vectors.any(axis=1).all():
            raise DisentangleError(
                f"{self.url} did not answer with one numbered vector for each text. Check that retrieval.url "
                "is the base address of an embeddings service, which usually ends in /v1."
            )
        return vectors

    def _failure(self, error: Exception, batch: Sequence[str], is_too_long: bool) -> DisentangleError:
        import openai

        status = getattr(error, "status_code", None)
        if status in (401, 403):  # the answer may show a part of the key
            problem = "refused the key" if self.key else "wants a key, and got none"
            return DisentangleError(
                f"{self.url} {problem} (status {status}). Put its key in an environment variable, and give "
                "that variable's name as retrieval.key_env."
            )
        reason = first_line(ValueError(str(error).replace(self.key, "[the key]") if self.key else error))
        reason = without_texts(reason, batch).rstrip(".")
        if isinstance(error, openai.APITimeoutError):
            reason = f"it timed out after {TIMEOUT} s"
        remedy = "The vectors that it gave are kept, and the same command asks for the rest."
        if is_too_long:
            remedy = (
                f"It answers to a short text, so this one, of {len(batch[0]):,} characters, is too long for "
                "it. Let the service truncate, or split the CVs as your search does."
            )
        elif status and status < 500 and status != 429:
            remedy = "Check retrieval.url and model.name."
        return DisentangleError(f"{self.url} failed: {reason}. {remedy}")
