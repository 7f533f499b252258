"""The command line. Heavy libraries are imported only by the command that needs them."""

import argparse
import atexit
import gc
import signal
import sys
from collections.abc import Sequence
from types import FrameType

from disentangle.common.errors import DisentangleError, explain
from disentangle.common.resources import CONF, GROUPS, SWEEPS
from disentangle.display import console
from disentangle.runner import registry

COMMANDS = registry.COMMANDS | {
    "ui": "open the MLflow UI on the logged runs",
    "report": "write tables and figures from the logged runs",
    "sentences": "print the mined natural sentences as CSV",
    "cache": "show the cache; `cache clear` empties it",
}
_INFO = ["all", "config", "defaults", "defaults-tree", "plugins", "searchpath"]
_EXAMPLES = """examples:
  %(prog)s -m estimator=centroid,svm,lda
  %(prog)s language=fr model=xlmr data.max_nouns=2000
  %(prog)s +sweep=quick corpus.path=text/{language}.txt dry_run=true
  %(prog)s --cfg job      every key and its value; docs/configuration.md explains them"""

atexit.register(gc.freeze)  # collecting every object at exit would take a second


def _parser() -> argparse.ArgumentParser:
    folders = {group: CONF / group for group in GROUPS} | {"+sweep": SWEEPS, "+preset": CONF / "preset"}
    options = {
        group: ", ".join(sorted(p.stem for p in folder.glob("*.yaml"))) for group, folder in folders.items()
    }
    sections = [
        "\n".join([title, *(f"  {name:<11}{text}" for name, text in entries.items())])
        for title, entries in (("commands:", COMMANDS), ("config groups:", options))
    ]
    parser = argparse.ArgumentParser(
        prog=console.program(),
        usage="%(prog)s [command] [-m] [key=value ...]",
        description="Estimate a model's grammatical gender direction, remove it, and measure what is left.",
        epilog="\n\n".join([*sections, _EXAMPLES]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("words", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("-m", "--multirun", action="store_true", help="run every combination of a,b,c values")
    parser.add_argument("-c", "--cfg", choices=["job", "hydra", "all"], help="print the config and stop")
    parser.add_argument("-p", "--package", help="with --cfg, print this part alone")
    parser.add_argument("-cn", "--config-name", metavar="NAME", help="another primary config")
    parser.add_argument("-cp", "--config-path", metavar="DIR", help="the folder that holds it")
    parser.add_argument("-cd", "--config-dir", metavar="DIR", help="a folder with more config options")
    parser.add_argument("--hydra-help", action="store_true", help="Hydra's other flags, such as --info")
    parser.add_argument("-i", "--info", nargs="?", const="all", choices=_INFO, help=argparse.SUPPRESS)
    for flags in (["--resolve"], ["-r", "--run"], ["-sc", "--shell-completion"]):
        parser.add_argument(*flags, action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--experimental-rerun", help=argparse.SUPPRESS)
    parser.add_argument("--version", action="store_true", help="print the version and stop")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    options, unknown = _parser().parse_known_intermixed_args(arguments)
    console.set_up()
    console.warned.clear()
    gc.set_threshold(50_000)  # imports and word lists make many objects and little garbage
    previous = signal.signal(signal.SIGTERM, _interrupt)
    try:
        return _dispatch(options, unknown)
    except BrokenPipeError:  # as under `| head`
        sys.stdout = sys.stderr
    except (DisentangleError, OSError) as error:
        print(f"Error: {explain(error)}", file=sys.stderr)
    except KeyboardInterrupt as stop:
        print("\nStopped. Finished work is kept, and the same command does the rest.", file=sys.stderr)
        return 128 + (signal.SIGTERM if stop.args else signal.SIGINT)
    finally:
        signal.signal(signal.SIGTERM, previous)
    return 1


def _interrupt(number: int, frame: FrameType | None) -> None:
    raise KeyboardInterrupt(number)


def _dispatch(options: argparse.Namespace, unknown: Sequence[str]) -> int:
    if options.version:
        from importlib.metadata import version

        print(f"disentangle {version('disentangle')}")
        return 0
    bare = [word for word in options.words if "=" not in word and not word.startswith("~")]
    command = " ".join(bare) or registry.DEFAULT
    if bare[1:] and bare[0] in COMMANDS and bare[0] != "cache":
        command, unknown = bare[0], [*unknown, *bare[1:]]
    if command not in (*COMMANDS, "cache show", "cache clear"):
        raise DisentangleError(
            f"{command!r} is not a command. Use one of {', '.join(COMMANDS)}, or key=value."
        )
    from disentangle.cli.application import start

    return start(command, [word for word in options.words if word not in bare], options, unknown)
