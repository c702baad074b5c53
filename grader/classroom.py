"""Grades many files side by side, with memory that does not grow with their number."""

import pickle
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from tempfile import TemporaryFile

from grader import process
from grader.attempt import CORES
from grader.model import Result


class Spool:
    """Results kept on disk, for each report to read in turn."""

    def __init__(self) -> None:
        self._file = TemporaryFile()  # noqa: SIM115
        self._count = 0

    def extend(self, results: list[Result]) -> None:
        for result in results:
            pickle.dump(result, self._file)
            self._count += 1

    def __iter__(self) -> Iterator[Result]:
        self._file.seek(0)
        return (pickle.load(self._file) for _ in range(self._count))

    def close(self) -> None:
        self._file.close()


def in_parallel[T, R](work: Callable[[T], R], items: Iterable[T], ahead: int) -> Generator[R]:
    """Results in order. Closing the generator, or Ctrl-C, stops the workers at once."""
    pool = ThreadPoolExecutor(CORES)
    try:
        yield from pool.map(work, items, buffersize=ahead * CORES)
    finally:
        process.interrupted.set()
        pool.shutdown(cancel_futures=True)
        process.interrupted.clear()
