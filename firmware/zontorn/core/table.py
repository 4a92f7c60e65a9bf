"""The table in play. Every change is an action, which is accepted whole or refused whole."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar, TypeVarTuple, Unpack, cast

from zontorn.core.faces import FaceNeeded, Faces
from zontorn.core.ledger import ELECTRONIC, KEYED, NOTED, UNDO, Ledger
from zontorn.core.refusal import Refused
from zontorn.core.state import (
    ASKED,
    AWAY,
    DICE_MODE,
    NAMES,
    OPEN_ROLL,
    SECRET,
    SECRET_ROLL,
    as_saved,
    limit_keys,
    seat_of,
)
from zontorn.core.tracks import SET, STEP, is_tracked, listed, name_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.core.game import GameRules
    from zontorn.core.generator import Generator
    from zontorn.core.types import (
        Entry,
        EntryOf,
        Key,
        Move,
        Pool,
        Purpose,
        Record,
        Saved,
        State,
        Thrown,
    )

Facts = TypeVar("Facts")
Roll = TypeVar("Roll")
Args = TypeVarTuple("Args")

GM_SEAT = 0
LARGEST_POOL = 9999  # "no cap" in the rules, but it has to fit a display
DICE_MODES = ("electronic", "keyed", "chips")


class Table:
    def __init__(
        self,
        game: GameRules,
        ledger: Ledger,
        generator: Generator,
        commit: Callable[[Record], None],
    ) -> None:
        self.game = game
        self.ledger = ledger
        self.state = cast("State", ledger.state)  # a draft while an action runs
        self.threw = False  # whether the latest action, or the one just undone, threw dice
        self.hide_next = False  # the GM has asked for a secret roll
        self._generator = generator
        self._commit = commit
        self._faces: Faces | None = None
        self._thrown: Thrown = []
        self._moves: list[Move] = []
        self._asked: list[tuple[Pool, int]] = []

    def do(
        self,
        action: Callable[[Table, Unpack[Args]], Facts],
        *args: Unpack[Args],
        faces: Faces | None = None,
    ) -> EntryOf[Facts]:
        """Run an action and save it. The function's name is its verb in the log, for good."""
        facts, patch = self._draft(action, args, faces)
        self.threw = bool(self._thrown)
        if faces:
            faces.spend(len(self._thrown) // 2)
        entry = as_saved(action.__name__, facts, self._moves)
        thrown = [KEYED if faces else ELECTRONIC] + self._thrown if self.threw else None
        self._commit((entry, patch, thrown))
        return entry

    def check(self, action: Callable[[Table, Unpack[Args]], object], *args: Unpack[Args]) -> None:
        """Raise the refusal that an action would meet before its first die. Nothing changes."""
        try:
            self._draft(action, args, Faces([]))
        except FaceNeeded:
            pass

    def undo(self) -> Entry:
        latest = self.ledger.latest()
        if not latest:
            raise Refused("no.undo")
        (verb, facts, moves), self.threw = latest
        back = [
            as_saved(UNDO, pool, new, old) for _, pool, old, new in reversed(moves) if old != new
        ]
        entry = as_saved(UNDO, [verb, facts], back)
        self._commit((entry, None, None))
        return entry

    def note(self, patch: Saved, facts: object = None) -> None:
        """Save a change that undo passes over, such as time passing. Facts put it in the log."""
        moves: list[Move] = []
        self._commit((as_saved(NOTED, facts, moves) if facts else None, patch, None))

    def throw(self, count: int, sides: int = 6, purpose: Purpose | None = None) -> list[int]:
        faces = []
        for _ in range(count):
            if self._faces:
                faces.append(self._faces.peek(len(self._thrown) // 2, sides, purpose))
            else:
                faces.append(self._generator.roll(sides))
            self._thrown += (sides, faces[-1])
        return faces

    def thrown(self) -> list[tuple[int, int]]:
        """(sides, face) of each die that the latest action threw."""
        return list(zip(self._thrown[::2], self._thrown[1::2]))

    def move(self, pool: Pool, change: int, cause: str, stop: bool = False) -> None:
        """Change a pool, and log why. What passes its cap is lost.

        Going below its floor is refused, unless it is to `stop` there.
        """
        before = self.state[pool]
        after, kept = before + change, self.limited(pool, before, change)
        if after < kept and not stop:
            self._refuse_debt(pool, -change)
        self.state[pool] = kept
        if cause != STEP:
            self._asked.append(as_saved(pool, change))
        if kept == after:
            if change:
                self._moves.append(as_saved(cause, pool, before, kept))
            return
        if OPEN_ROLL in self.state:  # the moves do not tell a later fix how much it was
            self.state[ASKED] = self._asked
        fills = change > 0 and self._fills(pool)
        if fills or kept != before:
            self._moves.append(as_saved(fills or cause, pool, before, kept))
        if after > kept and not fills:
            self._moves.append(as_saved("lost", pool, kept, kept))

    def set(self, pool: Pool, level: int, cause: str = SET) -> None:
        """Give a pool a value that owes nothing to its past, and so is beyond a later fix."""
        self._moves.append(as_saved(cause, pool, self.state[pool], level))
        self.state[pool] = level

    def limited(self, pool: Pool, level: int, change: int) -> int:
        """What a pool would hold after a change."""
        floor, cap = self.limits(pool)
        level = max(level + change, floor)
        if cap is None:
            if level > LARGEST_POOL:
                raise Refused("no.huge_pool", LARGEST_POOL)
            return level
        return floor if level >= cap and change > 0 and self._fills(pool) else min(level, cap)

    def limits(self, pool: Pool) -> tuple[int, int | None]:
        if is_tracked(pool):
            kind = pool.partition(":")[0] if ":" in pool else pool
            _, floor, cap, _, _ = [track for track in listed(self) if track[0] == kind][0]
        else:
            floor, cap = self.game.floor(self, pool), self.game.cap(self, pool)
        if ":" not in pool:
            return floor, cap
        least, most = map(self.state.get, limit_keys(pool))
        return floor if least is None else least, cap if most is None else most

    def open_roll(self, key: Key[Roll]) -> Roll:
        """The roll that may still be changed. `key` is `OPEN_ROLL`, with the game's own type."""
        saved = self.state.get(key)
        if not saved:
            raise Refused("no.roll")
        return saved

    def pools(self) -> dict[str, int]:
        """Each pool by the name that a script gives it."""
        from zontorn.core.tracker import pools

        return {name: self.state[pool] for name, pool in pools(self)}

    def name(self, seat: int) -> str | None:
        """None for an empty seat, and for the GM, whose name depends on the language."""
        return self.state[NAMES][seat]

    def players(self) -> list[int]:
        return [seat for seat, name in enumerate(self.state[NAMES]) if name]

    def present(self) -> list[int]:
        return [seat for seat in self.players() if seat not in self.state[AWAY]]

    def require_player(self, seat: int) -> None:
        if seat == GM_SEAT:
            raise Refused("no.gm")
        if not (0 < seat <= self.game.SEATS and self.name(seat)):
            raise Refused("no.seat", seat)

    def require_present(self, seat: int) -> None:
        """The GM, or a player who is here today."""
        if seat != GM_SEAT:
            self.require_player(seat)
            if seat in self.state[AWAY]:
                raise Refused("no.away", self.name(seat))

    def require_dice(self, refusal: str) -> None:
        """Refuse a throw at a table that uses the device for its pools only."""
        if self.state[DICE_MODE] == "chips":
            raise Refused(refusal)

    def _draft(
        self,
        action: Callable[[Table, Unpack[Args]], Facts],
        args: tuple[Unpack[Args]],
        faces: Faces | None,
    ) -> tuple[Facts, Saved]:
        saved = self.ledger.state
        draft = saved.copy()
        self.state = cast("State", draft)
        self._faces, self._thrown, self._moves, self._asked = faces, [], [], []
        try:
            facts = action(self, *args)
            if self.hide_next or SECRET_ROLL in draft:
                self._keep_secret(action.__name__)
        finally:
            self.state, self._faces = cast("State", saved), None
        # By identity, so that a roll with the very faces of the last one is still a new roll.
        return facts, {key: value for key, value in draft.items() if value is not saved.get(key)}

    def _keep_secret(self, verb: str) -> None:
        """A secret roll, and whatever amends it, is marked by a move that changes nothing."""
        opened = self.state.get(OPEN_ROLL)
        changed = opened is not self.ledger.state.get(OPEN_ROLL)
        if changed and (verb in self.game.THROWS or not opened):
            self.state[SECRET_ROLL] = True if opened and self.hide_next else None
        if (changed and self.state.get(SECRET_ROLL)) or (verb == "loose" and self.hide_next):
            self._moves.append(as_saved("secret", cast("Pool", SECRET), 0, 1))

    def _fills(self, pool: Pool) -> str:
        return "" if is_tracked(pool) else self.game.fills(self, pool)

    def _refuse_debt(self, pool: Pool, wanted: int) -> None:
        (floor, _), kind, seat = self.limits(pool), pool.partition(":")[0], seat_of(pool)
        name = name_of(pool) if is_tracked(pool) else self.game.pool_name(self, pool)
        is_counter = name and kind in [prefix for _, prefix in self.game.counters(self)]
        if is_tracked(pool) or floor or is_counter:
            raise Refused("no.track_low", name, self.state[pool], floor)
        owner = name if seat is None else self.name(seat)
        raise Refused("no.short_" + kind, owner, self.state[pool], wanted)
