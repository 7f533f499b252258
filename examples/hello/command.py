from collections.abc import Sequence

from disentangle.evaluations.base import Metric, Scores, Trial
from disentangle.runner.command import Command, Runs, Task
from disentangle.settings import Config

LETTERS = Metric("hello/letters", "Letters", better="higher", digits=0)


class Greet(Task):
    name = "hello"

    def perform(self, trial: Trial, scores: Scores) -> None:
        name = self.request.config.value("hello.name")
        scores.add(LETTERS, len(name))
        scores.files["hello.txt"] = f"Hello, {name}.".encode()


class Hello(Command):
    scores, task, files = (LETTERS,), Greet, ("hello.txt",)
    reads_words = False  # so no direction is fitted unless an estimator is given

    def loads_model(self, config: Config) -> bool:
        return False

    def first_screen(self, runs: Runs) -> Sequence[str]:
        return [run.read("hello.txt").decode() for run in runs.values()]


COMMAND = Hello()
