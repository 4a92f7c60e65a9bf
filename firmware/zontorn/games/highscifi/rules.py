"""What the game saves, what a throw comes to, and its odds.

Faces are kept as a string of digits, since a pool can have thirty.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, Unpack, cast

from zontorn.core.state import OPEN_ROLL, SeatKeys, as_saved

if TYPE_CHECKING:
    from collections.abc import Sequence

    from zontorn.core.types import Key, State

    Side = tuple[int, int, int, bool]  # of a test, before its throw: seat, pool, modifier, skilled

    SavedThrow = tuple[int, int, str]  # seat, target, faces
    SavedTest = tuple[str, int | None, Unpack[tuple[SavedThrow, ...]]]  # kind, need, each side
    Typed = tuple[str, ...]  # the type of damage, which release 1.0 did not save
    SavedHit = tuple[Literal["damage"], int, int, str, int, int, list[int], str, Unpack[Typed]]
    SavedRoll = SavedTest | SavedHit

    WeaponUsed = tuple[str, int, Unpack[Typed]]  # its kind and value
    Initiative = tuple[int, int, int]  # successes, rank among equals, extra actions

    # Where an action comes in its round: [pass, -successes, rank]. It names nobody, so that any
    # fighter can join or leave at any time.
    Position = list[int]
    Turn = tuple[int, Position]  # the round, and the action that is due
    Action = tuple[Position, int]  # and whose it is

# The saved keys. A fighter is a seat, or one of the GM's foes.
SCIFI_ROLL = cast("Key[SavedRoll]", OPEN_ROLL)
TURN = cast("Key[Turn]", "turn")
CALLING = cast("Key[Sequence[int]]", "calling")  # the fighters who are still to test initiative
INITIATIVES: SeatKeys[Initiative] = SeatKeys("init")  # by fighter
REFLEXES: SeatKeys[tuple[int, int]] = SeatKeys("reflexes")  # the latest pool and extra actions
DIVING: SeatKeys[bool] = SeatKeys("dive")
INSIDE: SeatKeys[int] = SeatKeys("inside")  # the successes that a hacker in a system carries
WEAPON_USED: SeatKeys[WeaponUsed] = SeatKeys("weapon")
KILLED: SeatKeys[bool] = SeatKeys("dead")
SHEET: dict[str, SeatKeys[Sequence[int]]] = {"hurt": SeatKeys("hurt"), "gear": SeatKeys("gear")}

MOST_DICE = 30
MOST_LETHAL = 30  # wounds
SKILLED_TARGET, UNSKILLED_TARGET = 5, 6
DIVE_PENALTY = 4
MINOR_SURVIVES = 3  # net successes
ZERO = ord("0")
FIRST_FOE, LAST_FOE = 7, 12  # in the turn order, the GM's characters follow the six seats

TEST, INITIATIVE, MINOR, DAMAGE, SURVIVAL = "test", "init", "minor", "damage", "survival"
HACK, CYBERFIGHT, RESPONSE = "hack", "cyber", "response"
WEAPON, LASER, UNARMED = "weapon", "laser", "unarmed"
SHOCK, CUT, RADIATION = DAMAGE_TYPES = "shock", "cut", "radiation"

# The numbers of a sheet's two parts, in the order that they are kept, each with its limit.
HURT = (
    ("damage", 999), ("stun", 999), ("lethal", MOST_LETHAL),
    ("wound_penalty", 9), ("stun_penalty", 9),
)  # fmt: skip
GEAR = (
    ("constitution", 99), ("armour", 99), ("shock", 99), ("shield", 99), ("limit", 99),
    ("cut", 99), ("radiation", 99),
)  # fmt: skip
PARTS = {"hurt": HURT, "gear": GEAR}


def shape(size: int, skilled: bool = True) -> tuple[int, int]:
    """The dice and the target for a pool with its modifiers. The last die is never taken away."""
    count = max(1, size)
    return count, (SKILLED_TARGET if skilled else UNSKILLED_TARGET) + count - size


def hurt(state: State, seat: int) -> Sequence[int]:
    """The numbers that `HURT` names."""
    return state.get(SHEET["hurt"].of(seat)) or (0, 0, 0, 0, 0)


def modifiers(state: State, seat: int, kind: str, active: bool) -> tuple[int, int, int]:
    """The dice that wounds, a dive for cover and an earlier hack add to a test."""
    _, _, _, wounds, stun = hurt(state, seat)
    if not active or kind == INITIATIVE:
        return -max(wounds, stun), 0, 0
    dive = -DIVE_PENALTY if state.get(DIVING.of(seat)) else 0
    carried = state.get(INSIDE.of(seat)) if kind in (HACK, CYBERFIGHT) else 0
    return -max(wounds, stun), dive, carried or 0


def shape_of(side: Side, changes: tuple[int, int, int]) -> tuple[int, int]:
    """The dice and the target for a side with its `modifiers`."""
    _, pool, modifier, skilled = side
    return shape(min(pool + modifier + sum(changes), MOST_DICE), skilled)


def ways(count: int, target: int) -> list[int]:
    """The ways to throw each number of successes, from 0 to `count`."""
    sixes, short = divmod(target - 1, 6)
    hit, miss = 6 - short, 6 ** (sixes + 1) - 6 + short
    if miss % hit == 0:  # small numbers are far quicker on the Pico
        hit, miss = 1, miss // hit
    found = [miss**count]
    for index in range(count):
        found.append(found[-1] * ((count - index) * hit) // ((index + 1) * miss))
    return found


def odds(need: int, ours: Sequence[int], theirs: Sequence[int] = (1,)) -> tuple[int, int]:
    """From each side's `ways`: those to at least `need` net successes, and all that there are."""
    wins = beaten = 0
    for count in range(need, len(ours)):
        if count - need < len(theirs):
            beaten += theirs[count - need]
        wins += ours[count] * beaten
    return wins, sum(ours) * sum(theirs)


class Throw:
    """One side's dice. Against a target above 6 they are one die and its repeats."""

    def __init__(self, seat: int, target: int, faces: str) -> None:
        self.seat = seat
        self.target = target
        self.faces = faces

    def numbers(self) -> list[int]:
        return [code - ZERO for code in self.faces.encode()]  # a Pico is slow at making strings

    def count(self) -> int:
        return 1 if self.target > 6 else len(self.faces)

    def total(self) -> int:
        return sum(self.numbers())

    def successes(self) -> int:
        if self.target > 6:
            return int(self.total() >= self.target)
        return len([face for face in self.numbers() if face >= self.target])


class Roll:
    """A test of any kind. `need` is in net successes, and None if any will do."""

    def __init__(self, kind: str, need: int | None, sides: list[Throw]) -> None:
        self.kind = kind
        self.need = need
        self.sides = sides
        self.seat = sides[0].seat
        self.opposed = len(sides) > 1

    def successes(self) -> int:
        return self.sides[0].successes()

    def against(self) -> int:
        return self.sides[1].successes() if self.opposed else 0

    def net(self) -> int:
        return self.successes() - self.against()

    def success(self) -> bool:
        return self.net() >= (1 if self.need is None else self.need)

    def kills(self) -> bool:
        return self.net() > MINOR_SURVIVES

    def fatal(self) -> bool:
        return not self.success() if self.kind == SURVIVAL else self.kind == MINOR and self.kills()

    def alarm(self) -> bool:
        """Only an action inside a system has a need."""
        return self.kind == HACK and self.need is not None and not self.success()

    def provokes(self) -> bool:
        return self.kind == HACK and self.net() < 0

    def pack(self) -> SavedTest:
        sides = [as_saved(side.seat, side.target, side.faces) for side in self.sides]
        return as_saved(self.kind, self.need, *sides)


class Hit:
    """An attack's damage. `gear` is the victim's, as it was when the hit came.

    A hit that release 1.0 saved has no type of damage, and shock armour counted against it.
    """

    kind = DAMAGE

    def __init__(
        self,
        seat: int,
        victim: int,
        weapon: str,
        value: int,
        net: int,
        gear: list[int],
        faces: str,
        damage_type: str = "",
    ) -> None:
        self.seat = seat
        self.victim = victim
        self.weapon = weapon
        self.value = value
        self.net = net
        self.gear = gear
        self.faces = faces
        self.damage_type = damage_type

    def protection(self) -> int:
        constitution, armour, shock, shield, _, *others = self.gear
        cut, radiation = others or (0, 0)
        own = {CUT: cut, RADIATION: radiation}.get(self.damage_type, shock)
        return constitution + armour + own * (2 if self.weapon == UNARMED else 1) + shield

    def damage(self) -> int:
        return max(0, self.value + self.net - self.protection())

    def wounds(self) -> bool:
        return self.weapon != UNARMED and self.damage() > 0

    def breaks_shield(self) -> bool:
        _, _, _, shield, limit, *_ = self.gear
        return shield > 0 and 0 < limit < self.value + self.net

    def pack(self) -> SavedHit:
        return as_saved(
            "damage", self.seat, self.victim, self.weapon, self.value, self.net,
            self.gear, self.faces, self.damage_type,
        )  # fmt: skip


def usual_type(weapon: str) -> str:
    """Only a weapon with a value of its own can deal another."""
    return RADIATION if weapon == LASER else SHOCK


def weapon_dice(weapon: str, value: int) -> int:
    return value if weapon == LASER else int(weapon == UNARMED)


def defence(dodge: int, skill: int, specialisation: int) -> int:
    """The penalty on an attack. Without a parry, the last two are 0."""
    return dodge + max(skill, specialisation)


def unpack(packed: SavedRoll) -> Roll | Hit:
    if packed[0] == DAMAGE:
        return Hit(*cast("SavedHit", packed)[1:])
    kind, need, *sides = cast("SavedTest", packed)
    return Roll(kind, need, [Throw(*side) for side in sides])


def open_roll(state: State) -> Roll | Hit | None:
    packed = state.get(SCIFI_ROLL)
    return unpack(packed) if packed else None
