"""Plans and starts the calls that grade one submission."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import batched, islice

from grader.cases.case import Case
from grader.exercises.contract import Helper
from grader.runner import Outcome
from grader.submission import Submission, helper_request

CASES_WORTH_A_WORKER = 40

type Check = Case | Helper


class Attempt:
    """The workers for one submission, which may run while its cases are verified.

    Hidden cases get workers of their own, so that nothing a visible case prints or
    returns can come from one.
    """

    def __init__(self, submission: Submission, cases: list[Case], whole: bool) -> None:
        """Unless `whole`, the cases were picked out and the helper is left alone."""
        self.submission = submission
        shown = [case for case in cases if not case.hidden]
        secret = [case for case in cases if case.hidden]
        helpers = [helper] if whole and (helper := submission.exercise.helper) else []
        self.checks: list[Check] = [*shown, *helpers, *secret]
        self.shared = _different(shown) or _different(cases)

        visible = [submission.request(), *map(submission.request, shown)]
        visible += [helper_request(helper, helper.table) for helper in helpers]
        hidden = [submission.request(case) for case in secret]
        workers = min(submission.settings.cores, len(cases) // CASES_WORTH_A_WORKER)
        size = math.ceil((len(visible) + len(hidden)) / max(1, workers))
        groups = [list(g) for part in (visible, hidden) for g in batched(part, size)]

        # Last in its worker, where nobody has to wait for it if it is not wanted.
        is_hidden = any(case.hidden for case in self.shared)
        host = -1 if is_hidden else (len(visible) - 1) // size
        self._lengths = [len(group) for group in groups]
        self._lengths[0] -= 1  # loading the file is read apart
        if self.shared:
            groups[host].append(submission.request(*self.shared))
        self._batches = [submission.batch(group) for group in groups]
        self._host = self._batches[host]

    def start(self) -> None:
        if self.submission.settings.cores > 1:
            for batch in self._batches:
                batch.start()

    @cached_property
    def load_outcome(self) -> Outcome:
        return next(self._batches[0])

    def outcomes(self) -> Iterator[Outcome]:
        """One for each of `checks`. Ask for `load_outcome` first."""
        for batch, length in zip(self._batches, self._lengths):
            yield from islice(batch, length)

    def shared_outcome(self) -> Outcome:
        """The `shared` cases in one namespace. Ask once all other outcomes are read."""
        return next(self._host)

    def close(self) -> None:
        for batch in self._batches:
            batch.close()


def _different(cases: list[Case]) -> list[Case]:
    """The first two or three cases with different inputs, if there are that many."""
    chosen: list[Case] = []
    for case in cases:
        if len(chosen) < 3 and all(case.input != other.input for other in chosen):
            chosen.append(case)
    return chosen if len(chosen) > 1 else []
