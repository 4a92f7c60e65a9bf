"""A one-file game as the table sees it: its pools, and the one door to its code."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar, TypeVarTuple, Unpack, cast

from zontorn.core.game import GameRules
from zontorn.core.refusal import Refused
from zontorn.core.state import OPEN_ROLL
from zontorn.core.table import GM_SEAT, LARGEST_POOL
from zontorn.kit.game import COUNTER, GM, GROUP, Game, Halt, Helpers, Refuse, Short, unpack_outcome
from zontorn.kit.roll import Levels, Purse
from zontorn.kit.words import Words

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from zontorn.core.table import Table
    from zontorn.core.types import Key
    from zontorn.kit.game import Option, Pool
    from zontorn.kit.types import OpenRoll

Answer = TypeVar("Answer")
Args = TypeVarTuple("Args")

# The keys that it saves.
KIT_ROLL = cast("Key[OpenRoll]", OPEN_ROLL)
KIT_POOLS = cast("Key[Sequence[str | None]]", "kit")  # their names, as in `Game.pools`
TOKENS = cast("Key[int]", "tokens")  # the group's
TOKENS_OF = cast(
    "tuple[Key[int], ...]",
    ("tokens:0", "tokens:1", "tokens:2", "tokens:3", "tokens:4", "tokens:5", "tokens:6"),
)
GM_TOKENS = TOKENS_OF[GM_SEAT]
MORE = "kit-"  # before the name of each further counter, and its seat

LONGEST_ERROR = 60


class Fault(Refused):
    """A mistake in a game's file. `zontorn game check` finds its line from these two."""

    error: BaseException
    function: object


class Rules(GameRules):
    """It refuses every change until its game is loaded, so a campaign without one stays whole."""

    POOLS = "zontorn.kit.screens.pools:draw_for_players"
    HOME = "zontorn.kit.screens.home:open_home"
    WORDS = "zontorn.kit.screens.log"

    def __init__(self, name: str, words: str) -> None:
        super().__init__(name)
        self.words = Words(words)
        self.edition = 0  # the checksum of an added game's file
        self.trouble = Refused("no.kit_missing", name)
        self.watch: Callable[[int], object] | None = None  # told 1 as its code starts, and then 0
        self.loaded: Game | None = None
        self.names: list[str | None] = []  # of its pools
        self.keys: dict[Pool, Sequence[Key[int] | None]] = {}  # by seat. The GM has no counters
        self.pool_at: dict[Key[int], Pool] = {}

    def game(self) -> Game:
        if not self.loaded:
            raise self.trouble
        return self.loaded

    def options(self, action: str) -> Sequence[Option[object]]:
        """None are known of an action that the file does not have."""
        known = self.loaded and self.loaded.actions.get(action)
        return known.options if known else ()

    def call(self, function: Callable[[Unpack[Args]], Answer], *args: Unpack[Args]) -> Answer:
        """Run the game's own code. Whatever goes wrong in it becomes a refusal."""
        watch = self.watch
        try:
            try:
                if watch:
                    watch(1)
                return function(*args)
            finally:
                if watch:
                    watch(0)
        except (Refused, Halt, KeyboardInterrupt):
            raise
        except Refuse as why:
            raise Refused("no.kit_says", self.word(str(why))[: 2 * LONGEST_ERROR])
        except Short as short:
            pool, level, cost = short.args
            raise Refused("no.kit_short", self.word(pool.name), level, cost)
        except BaseException as error:
            raise self.fault(error, function)

    def fault(self, error: BaseException, function: object) -> Fault:
        what = f"{type(error).__name__}: {error}"[:LONGEST_ERROR]
        plain = "".join([char if " " <= char <= "~" else "?" for char in what])
        fault = Fault("no.kit_fault", self.name, plain)
        fault.error, fault.function = error, function
        return fault

    # Its pools.

    def require_fit(self, table: Table) -> None:
        """Refuse a campaign that this game cannot play: its tokens might be something else now."""
        if not self.loaded:
            raise self.trouble
        if (saved := _saved_names(table)) != self.names:
            for role, old, now in zip(("group=", "gm=", "counter="), saved, self.names):
                if old and now and old != now:
                    raise Refused("no.kit_changed", self.name, role + old)

    def levels(self, purse: Purse) -> list[int]:
        """Of the three pools and then the further counters, as the roller has them."""
        pools = self.game().pools + tuple(self.game().counters)
        return [purse.level(self.keys[pool][purse.seat]) if pool else 0 for pool in pools]

    # What every game tells the table.

    def begin(self, table: Table) -> None:
        table.state[KIT_POOLS] = self.names

    def seat(self, table: Table, seat: int) -> None:
        from zontorn.kit import levels

        levels.seat(table, seat)

    def seats_changed(self, table: Table, were_present: int) -> None:
        self.require_fit(table)

    def begin_session(self, table: Table) -> None:
        from zontorn.kit import levels

        levels.begin_session(table)

    def has_rolled(self, table: Table, seat: int) -> bool:
        """As the roller, or as a helper."""
        roller, steps = table.state[KIT_ROLL][0][:2]
        for name, values, _ in steps:
            helpers = [one.name for one in self.options(name) if isinstance(one, Helpers)]
            if any(seat in cast("list[int]", values.get(option, ())) for option in helpers):
                return True
        return seat == roller

    def counters(self, table: Table) -> list[tuple[str, str]]:
        return (
            [(pool.name, MORE + pool.name) for pool in self.loaded.counters] if self.loaded else []
        )

    def adjusted(self, table: Table, pool: Key[int], before: int, change: int) -> None:
        self.require_fit(table)
        if pool in self.pool_at and self.pool_at[pool].changed:
            from zontorn.kit.levels import react

            purse = react(self, pool, levels_at(table), table.state.get(KIT_ROLL), before, change)
            purse.book(table, self.pool_at[pool].name)

    def total(self, table: Table) -> int | None:
        opened = table.state.get(KIT_ROLL)
        if not opened:
            return None
        _, _, _, outcome = opened[0][:4]
        return unpack_outcome(outcome).number()

    def pools(self, table: Table) -> list[tuple[str, Key[int]]]:
        group, gm, _ = _saved_names(table)
        pools = [(gm, GM_TOKENS), (group, TOKENS)]
        pools += [(table.name(seat), TOKENS_OF[seat]) for seat in table.players()]
        return [(name, key) for name, key in pools if name and key in table.state]

    def floor(self, table: Table, pool: Key[int]) -> int:
        if not self.loaded:
            raise self.trouble
        return self.pool_at[pool].floor if pool in self.pool_at else 0

    def cap(self, table: Table, pool: Key[int]) -> int | None:
        """Never below the level: a cap that was lowered in the file takes nothing away."""
        cap = self.pool_at[pool].cap if pool in self.pool_at else LARGEST_POOL
        return None if cap == LARGEST_POOL else max(cap, table.ledger.state.get(pool, 0))

    def fills(self, table: Table, pool: Key[int]) -> str:
        word = self.pool_at[pool].fills
        return word and "*" + word

    def pool_name(self, table: Table, pool: Key[int]) -> str:
        if pool.startswith(MORE):
            return self.word(pool[len(MORE) :].rpartition(":")[0])
        place = GROUP if pool == TOKENS else GM if pool == GM_TOKENS else COUNTER
        return self.word(_saved_names(table)[place] or "")

    def word(self, name: str) -> str:
        return self.words.get(name)

    def tokens(self, table: Table) -> tuple[int, int]:
        return table.state.get(GM_TOKENS) or 0, table.state.get(TOKENS) or 0


def rules_at(table: Table) -> Rules:
    """The table's rules, if they can play its campaign."""
    rules = cast("Rules", table.game)
    rules.require_fit(table)
    return rules


def levels_at(table: Table) -> Levels:
    return Levels(table.state.get, table.limits)


def _saved_names(table: Table) -> Sequence[str | None]:
    """A later firmware's own game has none."""
    return table.state.get(KIT_POOLS) or [None, None, None]
