"""Version Noll's saved keys, and its roll: faces in, outcome out."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core.state import OPEN_ROLL, SeatKeys, as_saved

if TYPE_CHECKING:
    from collections.abc import Sequence

    from zontorn.core.types import Key, Pool, State

    # (seat, faces, spent), then the kind of ability if it is known, and `named` unless that is 0
    SavedStake = (
        tuple[int, Sequence[int], int]
        | tuple[int, Sequence[int], int, str]
        | tuple[int, Sequence[int], int, str, int]
    )
    SavedSide = tuple[
        int, Sequence[int], Sequence[SavedStake], int
    ]  # bonus, base, stakes, criticals
    # (sides, target, secret, even), and a 1 for a robot's repair roll
    SavedRoll = (
        tuple[Sequence[SavedSide], int | None, int, int]
        | tuple[Sequence[SavedSide], int | None, int, int, int]
    )

NOLL_ROLL = cast("Key[SavedRoll]", OPEN_ROLL)
ZONE = cast("Sequence[Pool]", tuple([f"zone:{seat}" for seat in range(7)]))
GM_POOL_START = cast("Key[int]", "pool")
ABILITY_KIND: SeatKeys[str] = SeatKeys("kind")  # what a character's rolls use unless told otherwise
INJURED = cast("Key[Sequence[int]]", "injured")  # whose open backlash has given its injury
STRUCK: SeatKeys[int] = SeatKeys("struck")  # the game session of the latest backlash
ADVANCED: SeatKeys[int] = SeatKeys("advanced")  # and that of the latest try to advance

RUNGS = (4, 7, 10, 13, 16, 19)
FIRST_DICE, MOST_DICE, FIRST_GM_POOL = 3, 10, 10
LARGEST_STAKE = 3
SEVERITIES = ("none", "minor", "severe", "critical")
KINDS = ("hypernormal", "robot", "psionic", "animal", "influence")
ROLL_VERBS = ("roll", "oppose", "buyoff", "trait", "reroll", "judge", "fix", "kind")


class Stake:
    """One seat's zone dice in a roll. `spent` counts those that bought off a one, too."""

    def __init__(
        self, seat: int, faces: Sequence[int], spent: int, kind: str | None = None, named: int = 0
    ) -> None:
        self.seat, self.faces, self.spent, self.kind = seat, list(faces), spent, kind
        self.named = named  # how often its kind was named. Until then, it is the seat's usual one

    def ones(self) -> int:
        return self.faces.count(1)

    def backlash(self) -> str:
        return SEVERITIES[self.ones()]

    def wounds(self) -> bool:
        """Whether its backlash does damage, as against something else."""
        return self.kind in ("hypernormal", "robot") or (
            self.kind == "psionic" and self.ones() == 3
        )

    def injures(self) -> bool:
        return self.kind == "psionic" and self.ones() == 2

    def damage(self, total: int) -> int:
        if self.kind in ("hypernormal", "robot"):
            return (0, 1, 4, max(total, 0))[self.ones()]
        return max(total, 0) if self.kind == "psionic" and self.ones() == 3 else 0

    def replace_ones(self, new_faces: list[int]) -> None:
        places = [index for index, face in enumerate(self.faces) if face == 1]
        for index, face in zip(places, new_faces):
            self.faces[index] = face
        self.spent += len(new_faces)


class Side:
    """A roller, whose stake comes first, and any helpers. A third base face is the perfect die."""

    def __init__(self, bonus: int, base: list[int], stakes: list[Stake], criticals: int) -> None:
        self.bonus, self.base, self.stakes = bonus, base, stakes
        self.criticals = criticals  # fumbles and perfect rolls so far, rerolled ones too

    def seat(self) -> int:
        return self.stakes[0].seat

    def seats(self) -> list[int]:
        return [stake.seat for stake in self.stakes]

    def fumble(self) -> bool:
        return self.base == [1, 1]

    def perfect(self) -> bool:
        return len(self.base) == 3

    def flat(self) -> int:
        """The bonus, and one for each helper."""
        return self.bonus + len(self.stakes) - 1

    def total(self) -> int:
        return sum(self.base) + sum([sum(stake.faces) for stake in self.stakes]) + self.flat()


class Roll:
    """One side against a target or none, or two against each other, the active side first."""

    repair = False  # a robot advances if it succeeds

    def __init__(self, sides: list[Side], target: int | None, secret: int, even: int) -> None:
        self.sides, self.target, self.secret = sides, target, secret
        self.even = even  # neither side is active, so a tie is a draw

    def opposed(self) -> bool:
        return len(self.sides) == 2

    def stakes(self) -> list[Stake]:
        return [stake for side in self.sides for stake in side.stakes]

    def winner(self) -> int | None:
        active, passive = self.sides
        if active.fumble() or passive.fumble():
            return None if active.fumble() == passive.fumble() else int(active.fumble())
        lead = active.total() - passive.total()
        return None if self.even and not lead else int(lead < 0)

    def success(self, index: int) -> bool | None:
        side = self.sides[index]
        if self.opposed():
            return self.winner() == index
        if side.fumble():
            return False
        return None if self.target is None else side.total() >= self.target

    def margin(self, index: int) -> int | None:
        side = self.sides[index]
        mark = self.sides[1 - index].total() if self.opposed() else self.target
        if mark is None:
            return None
        return min(side.total() - mark, 0) if side.fumble() else side.total() - mark

    def failed_openly(self, side: Side) -> bool:
        """Whether the players know that this side has failed."""
        return side.fumble() or (not self.secret and self.success(self.sides.index(side)) is False)

    def backlashes(self) -> list[tuple[Side, Stake]]:
        """As the dice lie, the worst first."""
        found = [(side, stake) for side in self.sides for stake in side.stakes]
        return [pair for ones in (3, 2, 1) for pair in found if pair[1].ones() == ones]

    def struck(self) -> list[int]:
        """The seats that have a backlash as the dice lie."""
        return [stake.seat for stake in self.stakes() if stake.ones()]

    def pack(self) -> SavedRoll:
        sides = [
            as_saved(side.bonus, side.base, [_packed(one) for one in side.stakes], side.criticals)
            for side in self.sides
        ]
        if self.repair:
            return as_saved(sides, self.target, int(self.secret), int(self.even), 1)
        return as_saved(sides, self.target, int(self.secret), int(self.even))

    @staticmethod
    def unpack(packed: SavedRoll) -> Roll:
        saved_sides, target, secret, even, *repair = packed
        sides = [
            Side(bonus, list(base), [Stake(*stake) for stake in stakes], criticals)
            for bonus, base, stakes, criticals in saved_sides
        ]
        roll = Roll(sides, target, secret, even)
        roll.repair = bool(repair)
        return roll


class Plan:
    """A side before the throw. `stakes` is [seat, zone dice] for the roller, then each helper."""

    def __init__(self, seat: int, zone: int = 0, bonus: int = 0, kind: str | None = None) -> None:
        self.stakes = [[seat, zone]]
        self.bonus, self.kind = bonus, kind

    def seat(self) -> int:
        seat, _ = self.stakes[0]
        return seat

    def flat(self) -> int:
        return self.bonus + len(self.stakes) - 1

    def zone(self) -> int:
        return sum([zone for _, zone in self.stakes])


def saved_stakes(state: State) -> list[SavedStake]:
    """Those of the open roll, if there is one. This is quicker than unpacking all of it."""
    saved = state.get(NOLL_ROLL)
    return [stake for _, _, stakes, _ in saved[0] for stake in stakes] if saved else []


def _packed(stake: Stake) -> SavedStake:
    if stake.kind and stake.named:
        return as_saved(stake.seat, stake.faces, stake.spent, stake.kind, stake.named)
    if stake.kind:
        return as_saved(stake.seat, stake.faces, stake.spent, stake.kind)
    return as_saved(stake.seat, stake.faces, stake.spent)
