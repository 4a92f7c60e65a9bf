"""A campaign's state, with what undo and the fairness screen need. Records alone change it."""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Protocol

    from zontorn.core.types import Entry, Json, Record, Saved, Thrown

    class StoredStep(Protocol):
        """A step that the store has left in the flash."""

        bulk: int

        def read(self) -> bytes: ...

    # What was done, the patch that undoes it, and whether it threw: 0, 1, or for keyed dice
    # "sides face sides face ...", so that undo can take a mistyped face out of the tally.
    Step = tuple[Entry, Saved, int | str]

# None of these may shrink: the undos in a saved journal must find their steps again.
UNDO_DEPTH = 30
LEAST_DEPTH, HISTORY_SIZE = 20, 6000  # steps with many dice are fewer, to spare the Pico's heap
TALLIED_SIDES = (2, 4, 6, 8, 10, 12, 20)
ELECTRONIC, KEYED = "e", "k"
UNDO = "undo"
NOTED = "noted"  # the verb of what happened by itself, and so is no step to undo


# MicroPython never escapes a letter such as ä, and has no option for it.
_COMPACT: Json = {"separators": (",", ":")}
if sys.implementation.name != "micropython":
    _COMPACT["ensure_ascii"] = False


def as_json(value: object) -> bytes:
    return json.dumps(value, **_COMPACT).encode()


class Ledger:
    def __init__(
        self,
        state: Saved,
        history: list[bytes | StoredStep] | None = None,
        tally: dict[str, list[int]] | None = None,
    ) -> None:
        self.state = state
        # Steps stay JSON text until an undo wants one: a third of the heap, and no work at boot.
        self.history = history or []
        self.tally = tally or {}  # "e6" or "k20": how often each face came up

    def apply(self, record: Record) -> None:
        """Take in (entry, patch, thrown), live or from the journal.

        No patch means undo. No entry means a quiet change, outside both log and undo.
        """
        entry, patch, thrown = record
        state = self.state
        if patch is None:
            _, patch, threw = _parsed(self.history.pop())
            if isinstance(threw, str):
                self._count([KEYED] + [int(number) for number in threw.split()], -1)
        elif entry and entry[0] != NOTED:
            before = {key: state.get(key) for key in patch}
            self.history.append(as_json([entry, before, _threw(thrown)]))
            self._forget_oldest()
        for key, value in patch.items():
            if value is None:
                state.pop(key, None)
            else:
                state[key] = value
        if thrown:
            self._count(thrown, 1)

    def latest(self) -> tuple[Entry, bool] | None:
        """The entry that undo would take back, and whether it threw dice."""
        for entry, _, threw in self.steps():
            return entry, bool(threw)
        return None

    def steps(self) -> Iterator[Step]:
        """From the latest back, as far as they can be read."""
        try:
            for step in reversed(self.history):
                yield _parsed(step)
        except OSError:
            return

    def _forget_oldest(self) -> None:
        history = self.history
        del history[:-UNDO_DEPTH]
        size = sum(map(bulk_of, history))
        while len(history) > LEAST_DEPTH and size > HISTORY_SIZE:
            size -= bulk_of(history.pop(0))

    def _count(self, thrown: Thrown, change: int) -> None:
        sides = None
        for index in range(1, len(thrown), 2):
            if thrown[index] != sides:
                sides = thrown[index]
                die = f"{thrown[0]:s}{sides:d}"
            if sides in TALLIED_SIDES:
                if die not in self.tally:
                    self.tally[die] = [0] * sides
                self.tally[die][thrown[index + 1] - 1] += change


def bulk_of(step: bytes | StoredStep) -> int:
    """Keyed faces do not count, so that a journal of release 1.0 still finds all its steps."""
    return step.rindex(b",") + len(b",1]") if isinstance(step, bytes) else step.bulk


def _parsed(step: bytes | StoredStep) -> Step:
    return json.loads(step if isinstance(step, bytes) else step.read())


def _threw(thrown: Thrown | None) -> int | str:
    if not thrown:
        return 0
    return " ".join([str(number) for number in thrown[1:]]) if thrown[0] == KEYED else 1
