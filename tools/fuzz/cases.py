"""One input: a target and a seed, in a scratch copy of the samples and against the clock."""

import shutil
import signal
import tempfile
import traceback
from contextlib import chdir, contextmanager
from pathlib import Path
from random import Random

from tools.fuzz import samples
from tools.fuzz.targets import TARGETS

MOST_SECONDS = 10  # of CPU, so that a busy machine fails nothing


class Failure(Exception):
    """Its text is one line: the command that repeats it, and then the fault as a comment."""

    def __init__(self, target: str, seed: int, error: BaseException) -> None:
        frames = traceback.extract_tb(error.__traceback__)
        ours = [each for each in frames if Path(each.filename).is_relative_to(samples.ROOT)]
        last = next(each for each in reversed(ours) if each.filename != __file__)
        self.place = f"{type(error).__name__} at {Path(last.filename).name}:{last.lineno}"
        repeat = f"python -m tools.fuzz {target} --seed {seed} --count 1"
        super().__init__(f"{repeat}  # {self.place}: {str(error)!a:.200}")


class TooSlow(BaseException):
    """Not an Exception, which the code under test might catch."""


def run(target: str, seed: int, keep: Path | None = None) -> str:
    """What became of the input, in a word. Raises `Failure`."""
    chance = Random(f"{target} {seed}")
    with tempfile.TemporaryDirectory() as folder:
        samples.copy_to(Path(folder))
        try:
            with chdir(folder), _time_limit():
                return TARGETS[target](chance, samples.scenario_for(seed, chance))
        except (Exception, TooSlow) as error:
            if keep:
                shutil.copytree(folder, keep / f"{target}-{seed}", dirs_exist_ok=True)
            raise Failure(target, seed, error) from error


@contextmanager
def _time_limit():
    def stop(*_):
        raise TooSlow(f"it took over {MOST_SECONDS} s")

    before = signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)
