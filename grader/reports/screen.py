"""Styled lines for the terminal. All text is taken literally, never as markup."""

from typing import Self
lazy import textwrap

from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

from .text import printable

type Part = str | tuple[str, str]  # text, or text and its style


class Screen:
    """Collects lines and prints them in one go, which is far quicker than one by one."""

    def __init__(self) -> None:
        self._console = Console()
        self._segments: list[Segment] = []
        self.width = max(40, min(self._console.width, 100))

    def line(self, *parts: Part) -> None:
        for part in parts:
            text, style = (part, "") if isinstance(part, str) else part
            self._segments.append(Segment(printable(text), Style.parse(style or "none")))
        self._segments.append(Segment.line())

    def paragraph(self, text: str, style: str = "", indent: int = 0) -> None:
        for line in self.wrap(text, indent):
            self.line(" " * indent, (line, style))

    def wrap(self, text: str, indent: int) -> list[str]:
        text, room = printable(text), self.width - indent
        if len(text) <= room:
            return [text]
        return textwrap.wrap(text, room, break_on_hyphens=False)

    def clip(self, text: str, indent: int) -> str:
        text, room = printable(text), max(20, self.width - indent)
        return text if len(text) <= room else f"{text[: room - 3]}..."

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._console.print(Segments(self._segments), crop=False, end="")
