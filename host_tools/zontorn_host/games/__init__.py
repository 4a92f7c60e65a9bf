"""What each game gives the host tools. No host code outside this package names a game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from zontorn.core.game import load
from zontorn.games import IN_FOLDERS, rules_of

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Protocol

    from zontorn.core.game import GameRules
    from zontorn_host.odds.calculator import Calculator
    from zontorn_host.record.reporter import Reporter
    from zontorn_host.script.line import Line
    from zontorn_host.tablefile.keys import GameKey

    class Script(Protocol):
        VERBS: Mapping[str, Callable[[Line], Any]]
        options: Callable[[Line], dict[str, Any]]  # what `new` takes besides the players
        report: Callable[..., dict[str, Any] | None]  # what `show` answers, of a table


class HostGame:
    """Finds a game's parts in the folder of its name.

    script.py     is a `Script`. It also runs on MicroPython, so the others are loaded on demand
    report.py     has `Report`, a subclass of `Reporter`
    odds.py       has `CALCULATOR`, if the game uses dice
    tablefile.py  has `KEYS`, which a table file takes besides those of every game

    The folder `kit` serves every one-file game, so its parts are made from the game.
    """

    def __init__(self, game: GameRules) -> None:
        self.game = game
        self._in_kit = game.name not in IN_FOLDERS

    def script(self) -> Script:
        return self._load("script:KitScript")(self.game) if self._in_kit else self._load("script")

    def reporter(self) -> Reporter:
        report = self._load("report:Report")
        return report(self.game) if self._in_kit else report()

    def calculator(self) -> Calculator | None:
        if self._in_kit:
            return self._load("odds:calculator")(self.game)
        return self._load("odds:CALCULATOR") if self.game.USES_DICE else None

    def table_keys(self) -> dict[str, GameKey]:
        return self._load("tablefile:KEYS")

    def _load(self, part: str) -> Any:
        folder = "kit" if self._in_kit else self.game.folder
        return load(f"{__name__}.{folder}.{part}")


def host_of(game: GameRules) -> HostGame:
    return HostGame(game)


def host_named(name: str) -> HostGame:
    return HostGame(rules_of(name))


def loose_dice() -> HostGame:
    """The game that reads dice notation, which any table may throw and `odds` may be asked."""
    return host_named("free")


def throw_loose(line: Line) -> dict[str, object]:
    """The script action that every game has for it."""
    from zontorn_host.games.free.script import loose

    return loose(line)
