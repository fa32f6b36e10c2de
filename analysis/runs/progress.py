"""Progress and the time left, on standard error."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

QUIET_SECONDS = 1.0  # Work that ends sooner shows nothing.
SECONDS_BETWEEN_LINES = 10.0  # In a log, where a bar cannot be redrawn.


def _duration(seconds: float) -> str:
    return f"{max(1, round(seconds))} s" if seconds < 90 else f"{round(seconds / 60)} min"


class Meter:
    """Counts matches against a budget. A study that stops early hands back what it did not use."""

    def __init__(self) -> None:
        self._console = Console(stderr=True, markup=False, highlight=False, emoji=False)
        self._bar = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            TaskProgressColumn(),
            TextColumn("{task.fields[left]}"),
            console=self._console,
            transient=True,
            redirect_stdout=False,
        )
        self._task = self._bar.add_task("", total=1, left="")
        self._label = "Playing"
        self._budget = self._spent = self._played = 0
        self._seconds = 0.0
        self._next_line = QUIET_SECONDS

    def say(self, message: str) -> None:
        self._console.print(message, soft_wrap=True)

    def expect(self, matches: int) -> None:
        """Add work that is still to come."""
        self._budget += matches

    @contextmanager
    def stage(self, label: str, matches: int) -> Iterator[None]:
        """Part of the work that was expected, allowed this many matches."""
        outer, self._label, before = self._label, label, self._spent
        yield
        self._label = outer
        self._budget += self._spent - before - matches

    def skip(self, matches: int) -> None:
        """Count matches that were saved already. They say nothing about the speed."""
        self._spent += matches

    def advance(self, matches: int, seconds: float) -> None:
        self._spent += matches
        self._played += matches
        self._seconds += seconds
        if self._seconds < self._next_line:
            return
        budget = max(self._budget, self._spent + 1)
        left = f"about {_duration((budget - self._spent) * self._seconds / self._played)} left"
        if self._console.is_terminal:
            self._bar.update(
                self._task, description=self._label, completed=self._spent, total=budget, left=left
            )
            self._bar.start()
        else:
            self.say(f"{self._label}: {self._spent:,} of about {budget:,} matches, {left}")
            self._next_line = self._seconds + SECONDS_BETWEEN_LINES

    def close(self) -> None:
        if self._bar.live.is_started:
            self._bar.stop()
