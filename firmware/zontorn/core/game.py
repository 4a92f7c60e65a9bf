"""What a game tells the shared code. Each folder under `games` has a subclass called `Rules`."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from zontorn.core.table import Table


# For memory.py, which makes room for a module and knows which ones are in use.
BEFORE_LOADING: "list[Callable[[], None]]" = []
ASKED_FOR: set[str] = set()


def load(name: str) -> "Any":
    """Import a firmware module by name, when it is first wanted."""
    name = "zontorn." + name
    ASKED_FOR.add(name)
    if name not in sys.modules:
        for prepare in BEFORE_LOADING:
            prepare()
        __import__(name)
    return sys.modules[name]


def rules_of(game: str) -> "Game":
    return load("games." + game.split("+")[0]).Rules(game)


class Game:
    SEATS = 6

    def __init__(self, name: str) -> None:
        self.name = name
        self.folder = name.split("+")[0]
        self._parts: dict[str, str] = {}

    def part(self, module: str) -> "Any":
        """A module of this game's folder. Every game has `home`, `menus`, `log` and `script`."""
        if module not in self._parts:  # making a string costs a Pico a fifth of a millisecond
            self._parts[module] = f"zontorn.games.{self.folder}.{module}"
        ASKED_FOR.add(self._parts[module])
        return sys.modules.get(self._parts[module]) or load(f"games.{self.folder}.{module}")

    def begin(self, table: "Table") -> None:
        """Add what a new table holds before anybody sits down."""

    def seat(self, table: "Table", seat: int) -> None:
        """Add what a new player holds. Keys like "kind:SEAT" leave again with the player."""

    def seats_changed(self, table: "Table", were_present: int) -> None:
        """A player has joined, left, come or gone."""

    def begin_session(self, table: "Table") -> None:
        """Start a game session, the first one too."""

    def close_roll(self, table: "Table") -> None:
        """Nothing may change the last roll from here on."""
        table.state["open"] = None

    def has_rolled(self, table: "Table", seat: int) -> bool:
        """Whether the open roll may name this seat, and so cannot outlast its player."""
        return True

    def pools(self, table: "Table") -> list[tuple[str, str]]:
        """The pools that can be given to by hand: (name in a script, key in the state)."""
        return []

    def cap(self, table: "Table", pool: str) -> int | None:
        return None

    def pool_name(self, table: "Table", pool: str) -> str | None:
        """The name that the group gave a pool, if it is theirs to name."""
        return None

    def tokens(self, table: "Table") -> tuple[int, int]:
        """How many token lights to light from either end."""
        return 0, 0
