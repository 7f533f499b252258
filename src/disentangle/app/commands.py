"""The commands that make no run."""

from disentangle.app import cache
from disentangle.common.errors import DisentangleError
from disentangle.run.config import Config


def perform(command: str, config: Config) -> None:
    if config.dry_run:
        raise DisentangleError(f"dry_run=true is for runs and audits; `{command}` has no dry run. Drop it.")
    if command == "ui":
        from disentangle.app.ui import serve

        serve(config)
    elif command == "report":
        from disentangle.report.writer import write_report

        write_report(config.tracking, config.report.dir)
    elif command == "sentences":
        from disentangle.app.sentences import print_sentences

        print_sentences(config)
    elif command == "cache clear":
        cache.clear(config.cache.path)
    else:
        cache.show(config.cache.path)
