"""The case files on disk: which there are, and reading and verifying them together."""

import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from grader.cases import KIT, LOCAL
from grader.exercises import EXERCISES
from grader.model import Fault, UserError
from grader.walk import find_files

from .case import Case
from .parse import UnreadableError, decode, parse_json, read_file
from .verify import canonical, fault_lines, faults_of

BUNDLED = KIT / "testcases"
FOLDERS = ("visible", "hidden")


@dataclass(frozen=True, order=True)
class Slot:
    """What identifies a case. A local case replaces the bundled one in its slot."""

    exercise: str
    hidden: bool
    name: str

    def path_in(self, root: Path) -> Path:
        return root / self.exercise / FOLDERS[self.hidden] / f"{self.name}.json"


@dataclass
class Library:
    files: dict[Slot, Path] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)  # raised together by verify()

    @classmethod
    def find(cls, only: Path | None = None) -> Library:
        """The bundled and local cases, or else those under `only`."""
        if only and not only.is_dir():
            raise UserError(f"{only} is not a folder")
        roots = [only] if only else [BUNDLED, LOCAL]
        library = cls()
        for root in {root.resolve(): root for root in roots if root.is_dir()}.values():
            library.files |= library._scan(root)
        return library

    def _scan(self, root: Path) -> dict[Slot, Path]:
        files: dict[Slot, Path] = {}
        depth = len(root.parts)
        for path in find_files(root, (".json", ".json.txt")):
            match path.parts[depth:]:
                case _ if path.suffix.lower() == ".txt":
                    self._report(path, "a case's name must end in .json, without .txt")
                case (exercise, folder, _) if exercise in EXERCISES and folder in FOLDERS:
                    slot = Slot(exercise, folder == "hidden", case_name(path.name))
                    if files.setdefault(slot, path) != path:
                        self._report(path, f"it has the same name as {files[slot]}")
                case _:
                    self._report(
                        path,
                        "it is in no exercise's visible or hidden folder: move it to "
                        f"{root}/<{' or '.join(EXERCISES)}>/<visible or hidden>/",
                    )
        return files

    def _report(self, path: Path, problem: str) -> None:
        self.problems += fault_lines(path, [Fault("", problem)])

    def select(self, exercise: str | None = None, name: str | None = None) -> list[Slot]:
        """In grading order: by exercise, visible before hidden, then by name."""
        wanted = name and case_name(name)
        return sorted(
            slot
            for slot in self.files
            if exercise in (None, slot.exercise) and wanted in (None, slot.name)
        )

    def read(self, slots: list[Slot]) -> list[Case]:
        """The cases that parse. They cannot be trusted until they are verified."""
        cases = []
        for slot in slots:
            exercise, path = EXERCISES[slot.exercise], self.files[slot]
            try:
                document = canonical(exercise, parse_json(decode(read_file(path))))
                cases.append(Case(exercise, slot.name, document, slot.hidden, path))
            except UnreadableError as error:
                self.problems += fault_lines(path, [error.fault])
        return cases

    def verify(self, cases: list[Case], reveal: bool) -> None:
        """Raise every fault of the folders and of these cases in one go."""
        for case in cases:
            if faults := faults_of(case):
                redact = case.hidden and not reveal
                self.problems += fault_lines(case.path or case.name, faults, redact)
        if self.problems:
            raise UserError(*self.problems)
        if not cases:
            raise UserError("no cases: they go in <exercise>/<visible or hidden>/NAME.json")


def case_name(typed: str) -> str:
    """The same name whether or not .json is typed, and however accents are encoded."""
    name = typed[:-5] if typed.lower().endswith(".json") else typed
    return unicodedata.normalize("NFC", name)
