"""Runs gradings side by side, one for each core."""

from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor

from grader import process
from grader.submission import CORES


def in_parallel[T, R](work: Callable[[T], R], items: Iterable[T], ahead: int) -> Generator[R]:
    """Results in order. Closing the generator, or Ctrl-C, stops the workers at once."""
    pool = ThreadPoolExecutor(CORES)
    try:
        yield from pool.map(work, items, buffersize=ahead * CORES)
    finally:
        process.interrupted.set()
        pool.shutdown(cancel_futures=True)
        process.interrupted.clear()
