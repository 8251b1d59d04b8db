"""The memory and processor time of the bot with all its workers. Linux only."""

import os
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from tests.loopback.process import descendants


def pss_mb(process: int) -> float:
    """The proportional set size, in which a page that several processes share is divided between them."""
    with suppress(OSError, StopIteration):
        lines = Path(f"/proc/{process}/smaps_rollup").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith("Pss:")) * 1024 / 1e6
    return 0


def sizes_mb(process: int) -> list[float]:
    """The main process first."""
    return [pss_mb(each) for each in (process, *descendants(process))]


def seconds_by_niceness(process: int) -> Counter[int]:
    """Of the processes under it that are alive, by how much nicer than it they are."""
    spent: Counter[int] = Counter()
    for worker in descendants(process):
        with suppress(OSError):
            fields = Path(f"/proc/{worker}/stat").read_text().rpartition(") ")[2].split()
            niceness = int(fields[16]) - os.getpriority(os.PRIO_PROCESS, process)
            spent[niceness] += (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return spent


@dataclass
class Peak:
    sizes: list[float] = field(default_factory=list)

    @property
    def mb(self) -> float:
        return sum(self.sizes)

    def __str__(self) -> str:
        return f"{self.mb:.0f} MB ({' + '.join(f'{size:.0f}' for size in self.sizes)})"


@contextmanager
def watching_memory(process: int, every: float) -> Iterator[Peak]:
    """The largest of the samples that a thread takes meanwhile."""
    peak, done = Peak(), threading.Event()

    def watch() -> None:
        while True:
            peak.sizes = max(peak.sizes, sizes_mb(process), key=sum)
            if done.wait(every):
                return

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield peak
    finally:
        done.set()
        watcher.join()
