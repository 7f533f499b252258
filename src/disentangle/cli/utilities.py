"""The commands that make no run."""

from collections.abc import Sequence

from disentangle.cli import cache
from disentangle.cli.sentences import print_sentences
from disentangle.cli.ui import serve
from disentangle.common.errors import DisentangleError
from disentangle.runner.config import changes
from disentangle.settings import Changes, Config


def perform(command: str, config: Config, overrides: Sequence[str]) -> None:
    for key in (word.partition("=")[0] for word in overrides if command != "sentences"):
        if changes(key) != Changes.NOTHING:
            raise DisentangleError(f"`{command}` makes no run, so it has no use for {key}. Drop it.")
    if config.dry_run:
        raise DisentangleError(f"dry_run=true is for runs and audits; `{command}` has no dry run. Drop it.")
    if command == "ui":
        serve(config)
    elif command == "report":
        from disentangle.report.writer import write_report  # it imports matplotlib

        write_report(config.tracking, config.report)
    elif command == "sentences":
        print_sentences(config)
    elif command == "cache clear":
        cache.clear(config.cache.path)
    else:
        cache.show(config.cache.path)
