"""A handful of like dice: how they are thrown, what each scores, and which are kept."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused, within

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

MOST_DICE = 100
MOST_SIDES = 100
MOST_EXPLOSIONS = 9  # in a row, from one die

FATE = "dF"  # a d6 on which 1 and 2 are minus, 3 and 4 blank, and 5 and 6 plus
D66, D666 = "D66", "D666"  # d6 read as digits. Saved with a capital, since d66 has 66 sides there


class Group:
    """Dice of one kind, added to the total or (with a `sign` of -1) taken from it."""

    def __init__(self, count: int, sides: int, sign: int = 1, name: str = "") -> None:
        self.count, self.sides, self.sign = count, sides, sign
        self.name = name  # of a die that is not called after its sides
        self.digits = name.count("6") or 1  # real dice for each of `count`
        self.explodes = False
        self.compounds = False  # an explosion adds to the die that it came from
        self.reroll: tuple[int, int] | None = None  # from and to: such a face is replaced, once
        self.keep = 0  # that many of the highest or, if negative, of the lowest; 0 keeps all
        self.times = self.divisor = 1  # the sum is multiplied, then divided and rounded down

    def copy(self) -> Group:
        twin = Group(self.count, self.sides, self.sign, self.name)
        twin.explodes, twin.compounds, twin.reroll = self.explodes, self.compounds, self.reroll
        twin.keep, twin.times, twin.divisor = self.keep, self.times, self.divisor
        return twin

    def __str__(self) -> str:
        text = (str(self.count) if self.count > 1 else "") + self.die()
        if self.keep:
            text += ("kh" if self.keep > 0 else "kl") + str(abs(self.keep))
        if self.times > 1:
            text += "*" + str(self.times)
        if self.divisor > 1:
            text += "/" + str(self.divisor)
        return ("+" if self.sign > 0 else "-") + text

    def die(self) -> str:
        text = self.name or "d" + str(self.sides)
        if self.explodes:
            text += "!!" if self.compounds else "!"
        if not self.reroll:
            return text
        low, high = self.reroll
        if low == high:
            return f"{text}ro{low}"
        return f"{text}ro<{high + 1}" if low == 1 else f"{text}ro>{low - 1}"

    def is_plain(self) -> bool:
        """Whether each face is a die and a score. Other dice are kept and counted whole."""
        return not (self.name or self.compounds or self.reroll)

    def highest(self) -> int:
        """The most that one die can score, or 0 if these dice cannot count successes."""
        if self.name or self.times * self.divisor > 1:
            return 0
        return self.sides * (1 + MOST_EXPLOSIONS if self.explodes and self.compounds else 1)

    def check(self) -> None:
        within(self.count, 1, MOST_DICE, "no.dice")
        within(self.sides, 2, MOST_SIDES, "no.sides")
        within(abs(self.keep) or 1, 1, self.count, "no.free_keep")
        if self.explodes and (self.name or self.reroll):
            raise Refused("no.free_explode")
        if self.reroll:
            within(self.count, 1, MOST_DICE // 2, "no.dice")  # each may be thrown twice
            low, high = self.reroll
            if not 1 <= low <= high <= self.sides or self.reroll == (1, self.sides):
                raise Refused("no.free_reroll")

    def throw(self, dice: Callable[[int, int], list[int]]) -> list[int]:
        """As with real dice: the handful, then one more for each explosion or reroll, and so on."""
        faces = latest = dice(self.count * self.digits, self.sides)
        for _ in range(1 if self.reroll else MOST_EXPLOSIONS * self.explodes):
            more = sum(map(self._calls_for_more, latest))
            if not more:
                break
            latest = dice(more, self.sides)
            faces = faces + latest
        return faces

    def add(self, score: int, face: int) -> int:
        """A die's score, from 0, after one more of its faces."""
        if self.name == FATE:
            return (face - 3) // 2
        if self.name:
            return 10 * score + face
        return face if self.reroll else score + face

    def scores(self, faces: list[int]) -> list[int]:
        """What each die that is kept comes to."""
        scores = self._scored(faces)
        return self._best(scores) if self.keep else scores

    def scores_by_face(self, faces: list[int]) -> list[int]:
        """The score of the die that each face belongs to."""
        scores = self._scored(faces)
        return [scores[die] for die in self._owners(faces)]

    def kept(self, faces: list[int]) -> list[bool]:
        """Whether each face counts. Of equal dice, the first thrown are kept."""
        scores, owners = self._scored(faces), self._owners(faces)
        counts = [True] * len(scores)
        if self.keep:
            best = self._best(scores)
            for die, score in enumerate(scores):
                counts[die] = score in best
                if counts[die]:
                    best.remove(score)
        kept = [counts[die] for die in owners]
        if self.reroll:
            for die in owners[self.count :]:
                kept[die] = False  # its first face
        return kept

    def _calls_for_more(self, face: int) -> bool:
        low, high = self.reroll or (self.sides, self.sides)
        return low <= face <= high

    def _owners(self, faces: list[int]) -> Sequence[int]:
        """For each face, which of the dice it belongs to."""
        if self.is_plain():
            return range(len(faces))
        owners = [at // self.digits for at in range(self.count * self.digits)]
        for at, face in enumerate(faces):
            if len(owners) < len(faces) and self._calls_for_more(face):
                owners.append(owners[at])
        return owners

    def _scored(self, faces: list[int]) -> list[int]:
        if self.is_plain():
            return faces
        scores = [0] * self.count
        for die, face in zip(self._owners(faces), faces):
            scores[die] = self.add(scores[die], face)
        return scores

    def _best(self, scores: list[int]) -> list[int]:
        # Only the different scores are sorted: MicroPython's sort is slow on many equal ones.
        best: list[int] = []
        for score in sorted(set(scores), reverse=self.keep > 0):
            best += [score] * min(scores.count(score), abs(self.keep) - len(best))
            if len(best) == abs(self.keep):
                break
        return best
