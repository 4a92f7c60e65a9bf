"""One file of the log, which packs as many entries as fit in a flash block.

An entry's JSON is cut at its commas. A segment lists each such word once, and spells its entries
with a byte for a word. Both are held in short rows, since a Pico's heap may have no larger gap.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.store.disk import UNREADABLE, read_checked, segment_name

if TYPE_CHECKING:
    from zontorn.store import Store
    from zontorn.store.types import Bytes, Files

SEGMENT_BYTES = 4096 - 32  # less the heading and the epoch
ROW_BYTES = 512
END = b"\0"
FURTHER = 255  # adds 254 to the code that follows


class Segment:
    def __init__(self) -> None:
        self.count = 0
        self.words = [b","]  # in each row, every word lies between two commas
        self.codes: list[bytes] = []  # each row has whole entries

    def load(self, files: Files, name: str) -> Segment:
        """Raises if the file is missing or damaged."""
        blocks = read_checked(files, name)
        _epoch, text = next(blocks).split(b"\n", 1)
        words, text = [], b"," + text
        while b"\n" not in text:
            end = text.rindex(b",")
            words.append(text[: end + 1])
            text = text[end:] + next(blocks, b"\n")
        last_words, text = text.split(b"\n", 1)
        self.codes = [text]
        for block in blocks:
            tail, end_mark, text = block.partition(END)
            self.codes[-1] += tail + end_mark
            if end_mark:
                self.codes.append(text)
        self.count = sum(row.count(END) for row in self.codes)
        if self.count:
            self.words = words + [last_words + b","]
        return self

    def shorten(self, count: int) -> None:
        """To its first entries."""
        while self.count > count:
            if row := self.codes.pop():
                self.codes.append(row[: row.rfind(END, 0, -1) + 1])
                self.count -= 1

    def add(self, entry: bytes) -> bool:
        """False if there is no room. An empty segment takes an entry of any size."""
        rows, spelt, start = self.words[:], bytearray(), 0
        known: dict[bytes, int] = {}  # a handful of dice repeats its words, and a search is slow
        entry += b","
        while start < len(entry):  # a list of its words would be large
            word = entry[start : entry.index(b",", start)]
            if word not in known:
                known[word] = _index_of(word, rows)
            spelt.extend(b"\xff" * (known[word] // 254))
            spelt.append(known[word] % 254 + 1)
            start += len(word) + 1
        codes = self.codes + [bytes(spelt) + END]
        if self.count and sum(map(len, rows + codes)) - len(rows) >= SEGMENT_BYTES:
            return False
        self.words, self.codes = rows, codes
        self.count += 1
        return True

    def parts(self, epoch: int) -> list[Bytes]:
        """The file, less its heading."""
        words = [memoryview(row)[1:] for row in self.words]
        words[-1] = words[-1][:-1]
        parts: list[Bytes] = [b"%d\n" % epoch]
        return parts + words + [b"\n"] + self.codes


def _index_of(word: bytes, rows: list[bytes]) -> int:
    """A new word is added to the rows."""
    wanted, index = b"," + word + b",", 0
    for row in rows:
        if (at := row.find(wanted)) >= 0:
            return index + row.count(b",", 0, at)
        index += row.count(b",") - 1
    if len(rows[-1]) < ROW_BYTES:
        rows[-1] += word + b","
    else:
        rows.append(wanted)
    return index


def read_segment(store: Store, slot: int, index: int) -> Segment:
    """An empty one in place of a segment that cannot be read."""
    try:
        return Segment().load(store.files, segment_name(slot, index))
    except UNREADABLE:
        report_gap(store, slot, index)
        return Segment()


def report_gap(store: Store, slot: int, index: int) -> None:
    """Tell of a segment that is missing or damaged, unless it was pruned."""
    name = segment_name(slot, index)
    if index >= store.device.oldest.get(slot, 0) and name not in store.gaps:
        if not store.gaps:
            store.announce("log")
        store.gaps.append(name)
