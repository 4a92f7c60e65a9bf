"""The dice of one roll, by kind. A subclass says where their faces come from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused, within
from zontorn.core.state import as_saved
from zontorn.kit.game import MOST_DICE, Die, require
from zontorn.kit.roll import DROPPED, EVERY_FACE, UNMARKED

if TYPE_CHECKING:
    from collections.abc import Sequence

    from zontorn.kit.types import SavedKind

MOST_THROWN = 120  # in a roll and its follow-ups
LOOKS = list(b".+!x")  # how each look is saved
ZERO = ord("0")


def as_text(faces: list[int]) -> str:
    """A character for each face, from "0" on. Undo keeps many rolls on a small heap."""
    codes = [ZERO + face for face in faces]
    return bytes(codes).decode() if max(codes + [0]) < 128 else "".join(map(chr, codes))


def as_faces(text: str) -> list[int]:
    """Bytes are far quicker to go through than characters, and will do up to a face of 79."""
    codes = text.encode()
    return [code - ZERO for code in (codes if len(codes) == len(text) else map(ord, text))]


class Kind:
    """The dice of one kind that lie there."""

    def __init__(self, die: Die, faces: Sequence[int] = (), dropped: Sequence[int] = ()) -> None:
        self.die, self.faces, self.dropped = die, list(faces), list(dropped)
        self.fresh: list[int] = []  # the places of those that have fallen since it last exploded
        self.looks: dict[int, int] = {}  # of the faces that are marked

    def dice(self) -> list[tuple[int, int, int]]:
        """Each as (face, sides, look), with the dropped ones last."""
        sides, looks = self.die.sides, self.looks
        kept = [(face, sides, looks.get(face, UNMARKED)) for face in self.faces]
        return kept + [(face, sides, DROPPED) for face in self.dropped]

    def pack(self) -> SavedKind:
        die, looks = self.die, bytes([LOOKS[look] for _, _, look in self.dice()]).decode()
        return as_saved(die.name, die.sides, as_text(self.faces + self.dropped), looks, die.symbols)


def unpack_kind(saved: SavedKind) -> Kind:
    name, sides, faces, looks, symbols = saved
    kind = Kind(Die(sides, name, symbols=symbols))
    for face, code in zip(as_faces(faces), looks.encode()):
        look = LOOKS.index(code)
        if look == DROPPED:
            kind.dropped.append(face)
        else:
            kind.faces.append(face)
            kind.looks[face] = look
    return kind


class Tray:
    def __init__(self) -> None:
        self.kinds: list[Kind] = []
        self.thrown: list[int] = []
        self.closed = False  # while the dice are read

    def fall(self, die: Die, count: int) -> list[int]:
        raise NotImplementedError

    def look(self, die: Die, cuts: int) -> list[int]:
        """The faces, for a reader who tells face N from N - 1 only if bit N of `cuts` is set."""
        kind = self._find(die)
        return kind.faces if kind else []

    def add(self, die: Die, count: int) -> None:
        if count + sum([len(kind.faces) + len(kind.dropped) for kind in self.kinds]) > MOST_DICE:
            raise Refused("no.kit_dice", MOST_DICE)
        kind = self._find(die)
        if not kind:
            kind = Kind(die)
            self.kinds.append(kind)
        self._require_room(count)
        faces = self.fall(die, count)
        kind.fresh += range(len(kind.faces), len(kind.faces) + count)
        kind.faces += faces
        self.thrown += faces

    def replace(self, die: Die, places: list[int]) -> None:
        kind = self._find(die)
        if kind and places:
            self._require_room(len(places))
            kind.fresh += places
            for place, face in zip(places, self.fall(die, len(places))):
                kind.faces[place] = face
                self.thrown.append(face)

    def extend(self, die: Die, place: int) -> int:
        """Throw a die again, and add the new face to its old one. Returns the new face."""
        self._require_room(1)
        face = self.fall(die, 1)[0]
        self.thrown.append(face)
        self.look(die, EVERY_FACE)[place] += face
        return face

    def replace_picked(self, places: list[int]) -> None:
        for place in places:
            within(place, 1, sum([len(kind.faces) for kind in self.kinds]), "no.range")
        first = 1
        for kind in self.kinds:
            self.replace(kind.die, [at for at in range(len(kind.faces)) if first + at in places])
            first += len(kind.faces)

    def take_fresh(self, die: Die, low: int, cuts: int) -> list[int]:
        """The places of the dice that have just fallen on `low` or more."""
        faces, kind = self.look(die, cuts), self._find(die) or Kind(die)
        fresh, kind.fresh = kind.fresh, []
        return [at for at, face in enumerate(faces) if face >= low and at in fresh]

    def drop(self, die: Die, places: list[int]) -> None:
        if kind := self._find(die):
            for place in sorted(places, reverse=True):
                kind.dropped.insert(0, kind.faces.pop(place))
                kind.fresh = [at - (at > place) for at in kind.fresh if at != place]

    def restore(self, die: Die) -> None:
        if kind := self._find(die):
            self._require_open()
            kind.faces, kind.dropped = kind.faces + kind.dropped, []

    def clear(self) -> None:
        self._require_open()
        self.kinds = []

    def mark(self, die: Die, low: int, high: int | None, look: int) -> None:
        if kind := self._find(die):
            for face in kind.faces:
                if low <= face <= (low if high is None else high):
                    kind.looks[face] = look

    def _find(self, die: Die) -> Kind | None:
        for kind in self.kinds:
            if kind.die.sides == die.sides and kind.die.name == die.name:
                return kind
        return None

    def _require_room(self, count: int) -> None:
        self._require_open()
        if len(self.thrown) + count > MOST_THROWN:
            raise Refused("no.kit_dice", MOST_THROWN)

    def _require_open(self) -> None:
        require(not self.closed, "read must not change the dice: do that in throw or a follow-up")
