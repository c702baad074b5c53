"""Keeps a class's results on disk, so that memory does not grow with their number."""

import pickle
from collections.abc import Iterator
from tempfile import TemporaryFile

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
