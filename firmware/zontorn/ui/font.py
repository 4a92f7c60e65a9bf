"""Fonts in whole display rows.

A font file holds the number of glyphs, the size of the index, the glyph number of each ASCII code,
the width of each letter of Latin Extended-A, and the index (the other characters, in UTF-8, whose
glyphs come first). Then come the column where each glyph starts and the last one ends, in two
bytes, and all glyphs in a line, row by row. Its "-extended" file has the pixels of Latin
Extended-A, such as Ł and ř, in cells of equal size.
"""

from __future__ import annotations

from typing import Any

from zontorn import assets
from zontorn.pixels import flip, letter

FOLDER = "ui/fonts/"
CELL = 12  # columns for each letter of Latin Extended-A


class Font:
    def __init__(self, name: str, rows: int, gap: int) -> None:
        self.rows = rows
        self.gap = gap  # blank columns that end each glyph
        self.name = name
        self.data: Any = assets.read(FOLDER + name + ".bin")

    def width(self, text: str) -> int:
        codes: Any = text.encode()
        return letter(self.data, codes, len(codes), codes, 0, 0, 0) - self.gap if text else 0

    def write(self, text: str, target: bytearray, start: int, room: int) -> None:
        """Flip the text's pixels in a target 128 columns wide. It must fit in `room`."""
        codes: Any = text.encode()
        letter(self.data, codes, len(codes), target, start, room, self.rows)
        if len(codes) > len(text) and (b"\xc4" in codes or b"\xc5" in codes):
            self._fill_gaps(text, target, start)

    def has(self, char: str) -> bool:
        data = self.data
        if char < "\x80":
            return data[2 + ord(char)] != data[2]
        if "Ā" <= char <= "ſ":
            return data[130 + ord(char) - ord("Ā")] > 0
        return char.encode() in data[258 : 258 + data[1]]

    def start(self, text: str, width: int) -> str:
        """As much of the text's start as fits."""
        return text if self.width(text) <= width else text[: self._fitting(text, width)].rstrip()

    def clip(self, text: str, width: int, mark: str = "…") -> str:
        """Cut to a width, with a mark, or 2d6+12 might be read as 2d6+1."""
        if self.width(text) <= width:
            return text
        return self.start(text, width - self.width(mark) - self.gap) + mark

    def wrap(self, text: str, width: int) -> list[str]:
        """Lines broken at spaces and newlines, and inside a word only if it fills a whole line."""
        lines = []
        for rest in text.split("\n") if "\n" in text else (text,):
            while rest and self.width(rest) > width:
                end = self._fitting(rest, width) or 1
                space = rest.rfind(" ", 0, end + 1)
                if space > 0:
                    end = space
                lines.append(rest[:end].rstrip())
                rest = rest[end:].lstrip()
                if not rest:
                    break
            else:
                lines.append(rest)
        return lines

    def _fill_gaps(self, text: str, target: bytearray, start: int) -> None:
        """`letter` leaves a gap for each letter of Latin Extended-A."""
        cells: Any = memoryview(assets.read(FOLDER + self.name + "-extended.bin"))
        for index, char in enumerate(text):
            if "Ā" <= char <= "ſ" and self.has(char):
                x = self.width(text[:index]) + self.gap if index else 0
                glyph = cells[(ord(char) - ord("Ā")) * CELL * self.rows :]
                flip(glyph, self.width(char), self.rows, target, start + x)

    def _fitting(self, text: str, width: int) -> int:
        """How many characters there is room for. Halves bytes: making a str is slow."""
        codes: Any = text.encode()
        fits, too_many = 0, len(codes)
        while too_many - fits > 1:
            size = (fits + too_many) // 2
            if letter(self.data, codes, size, codes, 0, 0, 0) - self.gap <= width:
                fits = size
            else:
                too_many = size
        return len(codes[:fits].decode())


SMALL = Font("small", rows=1, gap=1)
MEDIUM = Font("medium", rows=2, gap=1)
NARROW = Font("narrow", rows=2, gap=1)
LARGE = Font("large", rows=4, gap=2)
HUGE = Font("huge", rows=6, gap=3)
