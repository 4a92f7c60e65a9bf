"""What Kellarirotat saves, and its characters and clocks as of one moment of game time.

The state holds wounds and deadlines as the latest action left them. Waking, healing and dying are
worked out from those on reading, so the passing of time changes nothing that undo must restore.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core.state import SeatKeys

if TYPE_CHECKING:
    from collections.abc import Sequence

    from zontorn.core.table import Table
    from zontorn.core.types import Key, State
    from zontorn.games.kellarirotat import Rules

    Clock = tuple[int, str, int]  # deadline, kind, seat
    Grip = tuple[int, int]  # whether a lock was taken at equal skill, and the holder's lead then

# The saved keys. Moments are in ms of game time.
TIME = cast("Key[int]", "time")
ACTED_AT = cast("Key[int]", "acted")
SHEET: SeatKeys[Sequence[int]] = SeatKeys("sheet")
HURT: SeatKeys[Sequence[int]] = SeatKeys("hurt")
POOLS: tuple[SeatKeys[int], ...] = (
    SeatKeys("kr_armour"),
    SeatKeys("kr_stun"),
    SeatKeys("kr_lethal"),
)
PAUSES = ("gun", "blow", "bout", "grip", "slip")  # until something may be done again
DEADLINES: dict[str, SeatKeys[int]] = {kind: SeatKeys(kind) for kind in PAUSES + ("task",)}
MELEES: SeatKeys[int] = SeatKeys("melee")  # by attacker and defender: the order of joining
LOCKS: SeatKeys[Grip] = SeatKeys("lock")  # by holder and victim
_ONGOING = (MELEES.prefix, LOCKS.prefix) + tuple([keys.prefix for keys in DEADLINES.values()])

FIELDS = ("body", "mind", "melee", "firearms", "aid", "armour", "weapon", "gun", "heavy")
USUAL_SHEET = (2, 2, 1, 1, 0, 0, 0, 0, 0)
ARMOUR, WEAPON = FIELDS.index("armour"), FIELDS.index("weapon")
WEAPONS = ("none", "club", "knife", "staff", "sword")
SMALL_WEAPONS, LARGE_WEAPONS, BLADES = (1, 2), (3, 4), (2, 4)
GUNS = ("pistol", "smg", "rifle")
SHOTS = ("snap", "doubtful", "aimed", "execution")

SECOND, MINUTE, HOUR = 1000, 60_000, 3_600_000
FIT, WEAK, OUT, DYING, STABLE, DEAD = range(6)
STATES = ("fit", "weak", "unconscious", "coma", "stable", "dead")
DEADLY = -3
_ENDINGS = {OUT: "wake", DYING: "coma", STABLE: "stable"}

HANDS = ("rock", "paper", "scissors")  # each beats the one before it
DRAW, FIRST_WINS, SECOND_WINS, DEVICE = range(4)  # the first is the attacker, or a lock's victim


class Character:
    down = 0  # or a state from OUT on
    due = 0  # when that state ends
    heals = 0  # when the next stun point does
    moves = 0  # when the day in bed after a coma is over
    stuns = 0  # stun points since the last that was lethal
    grazed = 0  # half a point from a doubtful shot
    aided = 0  # first aid has been given since the last stun

    def __init__(self, table: Table, seat: int, now: int) -> None:
        self.table, self.seat, self.now = table, seat, now
        read = table.state.get
        self.take_sheet(read(SHEET.of(seat)) or USUAL_SHEET)
        self.armour, self.stun, self.lethal = [read(pool.of(seat)) or 0 for pool in POOLS]
        if hurt := read(HURT.of(seat)):
            self.down, self.due, self.heals, self.moves, self.stuns, self.grazed, self.aided = hurt
            self._catch_up()
        self._as_read = self.armour, self.stun, self.lethal

    def save(self, cause: str) -> None:
        self.settle(self.now)
        state = self.table.state
        for keys, before, after in zip(POOLS, self._as_read, (self.armour, self.stun, self.lethal)):
            pool = keys.of(self.seat)
            if after != before:
                state[pool] = before  # time may have healed some of what is saved
                self.table.move(pool, after - before, cause)
            state[pool] = after or None
        hurt = [self.down, self.due, self.heals, self.moves, self.stuns, self.grazed, self.aided]
        state[HURT.of(self.seat)] = hurt if any(hurt) else None

    def take_sheet(self, sheet: Sequence[int]) -> None:
        self.sheet = sheet
        self.full, _, self.melee, self.firearms, self.aid, _, self.weapon, self.gun, self.heavy = (
            sheet
        )

    def body(self) -> int:
        return self.full - self.stun - self.lethal

    def state(self) -> int:
        return self.down or (WEAK if self.body() == 1 < self.full else FIT)

    def skill(self, level: int) -> int:
        return level - 1 if self.state() == WEAK else level

    def immobile(self) -> bool:
        return self.moves > self.now and self.down != DEAD

    def busy(self) -> bool:
        return (self.table.state.get(DEADLINES["task"].of(self.seat)) or 0) > self.now

    def erase(self, points: int) -> None:
        """Take wounds away, stun first."""
        stun = min(points, self.stun)
        self.stun -= stun
        self.lethal = max(self.lethal - (points - stun), 0)

    def settle(self, at: int) -> None:
        """Draw the consequences of Body as it is, and start the clocks that go with them."""
        body = self.body()
        if body <= DEADLY or self.down == DEAD:
            self.down, self.due = DEAD, 0
        elif body > 0:
            self.down = self.due = 0
        elif body == 0 and self.down != OUT:
            self.down, self.due = OUT, at + 10 * MINUTE
        elif body < 0 and self.down < DYING:
            self.down, self.due = DYING, at + self.full * MINUTE
        self.heals = (self.heals or at + HOUR) if self.stun and self.down < DYING else 0

    def _catch_up(self) -> None:
        while True:
            due = self.due if self.down in (OUT, DYING) else 0
            at = min(due, self.heals) if due and self.heals else due or self.heals
            if not 0 < at <= self.now:
                return
            if self.down == DYING:
                self.down = DEAD
            else:
                self.erase(1)
                if at == self.heals:
                    self.heals = 0
            self.settle(at)


class Watch:
    """Game time, in ms. Every clock is a deadline in it, so holding it holds them all."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.now = self.saved()
        # Nobody knows how long the power was off, or another campaign in play.
        self.held = bool(self.clocks(self.characters()))

    def saved(self) -> int:
        """An action saves its own moment, apart from the time that undo must leave alone."""
        return max(self.table.state.get(TIME) or 0, self.table.state.get(ACTED_AT) or 0)

    def save(self) -> None:
        if self.now != self.saved():
            self.table.note({TIME: self.now})

    def hold(self) -> None:
        self.held = True
        self.save()

    def left(self, clocks: list[Clock]) -> int:
        """The ms until the first of them runs out, or 0 if there is none."""
        return clocks[0][0] - self.now if clocks else 0

    def character(self, seat: int) -> Character:
        return Character(self.table, seat, self.now)

    def characters(self) -> dict[int, Character]:
        return {seat: Character(self.table, seat, self.now) for seat in self.table.players()}

    def clocks(self, characters: dict[int, Character]) -> list[Clock]:
        """Those still running, the soonest first."""
        clocks = []
        for seat, one in characters.items():
            if one.due:
                clocks.append((one.due, _ENDINGS[one.down], seat))
            if one.heals:
                clocks.append((one.heals, "heal", seat))
            if one.moves and one.immobile():
                clocks.append((one.moves, "bed", seat))
        for key, kind, seat, _ in ongoing(self.table.state):
            if kind in DEADLINES:
                clocks.append((self.table.state[key], kind, seat))
        return sorted([clock for clock in clocks if clock[0] > self.now])


def ongoing(
    state: State, kinds: tuple[str, ...] = _ONGOING
) -> list[tuple[Key[int], str, int, int]]:
    """The key, kind and seats of each deadline, fight and lock. A deadline's second seat is 0."""
    found = []
    for key, value in state.items():
        if value and key.startswith(kinds):
            kind, seat, *other = key.split(":")
            found.append((cast("Key[int]", key), kind, int(seat), int(other[0]) if other else 0))
    return found


def watch_of(table: Table) -> Watch:
    game = cast("Rules", table.game)
    game.time = game.time or Watch(table)
    return game.time


def throw(table: Table, won: int) -> tuple[int, list[int]]:
    """Who won at rock-paper-scissors, and the two hands if the device threw them."""
    if won != DEVICE:
        return won, []
    first, second = [face - 1 for face in table.throw(2, len(HANDS))]
    return (first - second) % len(HANDS), [first, second]
