"""The registry of games. A name with a plus is a variant of the game before the plus.

A game is a folder with `Rules` in its `__init__.py`, or one file that is written with
`zontorn.kit`. The user can add more of those.
"""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

from zontorn.assets import FOLDER
from zontorn.core.generator import Generator
from zontorn.core.ledger import Ledger
from zontorn.core.refusal import Refused
from zontorn.core.table import Table
from zontorn.memory import Briefly

if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType

    from zontorn.core.game import GameRules
    from zontorn.kit.rules import Rules

IN_FOLDERS = ("noll+impuls", "noll", "impuls", "highscifi", "kellarirotat", "free")
ONE_FILE = ("yearzero", "2d20", "duality", "blades", "fate", "wilddie", "bands", "fifth")
GAMES = IN_FOLDERS + ONE_FILE


class AddedGames:
    """Where they lie. Whoever starts the firmware fills this in."""

    folder = ""
    suffix = ".mpy"
    # Told when an added game's code starts and ends, so that an endless loop can be blamed on it:
    # the game's place in `added()` from 1, negative while its file loads, and 0 at the end.
    on_run: Callable[[int], object] = lambda mark: None
    hung = ""  # a game whose file never finished loading, and so is not tried again


def added() -> list[str]:
    try:
        files = os.listdir(AddedGames.folder) if AddedGames.folder else []
    except OSError:
        return []
    found = [file[: -len(AddedGames.suffix)] for file in files if file.endswith(AddedGames.suffix)]
    return sorted([name for name in found if name not in GAMES])


def names() -> list[str]:
    """Every game that can be started."""
    return list(GAMES) + added()


def rules_of(game: str) -> GameRules:
    """Only a listed name is ever run. The rules of any other refuse every change, and say why."""
    if game in IN_FOLDERS:
        return imported(game.split("+")[0]).Rules(game)
    if game not in ONE_FILE and game in added() and game != AddedGames.hung:
        return added_rules(game, AddedGames.folder)
    from zontorn.kit.rules import Rules

    rules = Rules(game, f"{FOLDER}games/{game}.words" if game in ONE_FILE else "")
    if game in ONE_FILE:
        with Briefly():
            from zontorn.kit.loading import load

            load(rules, lambda: imported(game).GAME)
    elif game == AddedGames.hung:
        rules.trouble = Refused("no.kit_hung", game)
    return rules


def added_rules(game: str, folder: str) -> Rules:
    """On a computer, the folder may be that of an earlier edition."""
    __import__("zontorn.kit.rules")  # first, so that it stays
    mark = added().index(game) + 1
    with Briefly():
        from zontorn.kit.loading import load_added

        return load_added(
            game, folder, AddedGames.suffix, lambda run: AddedGames.on_run(run * mark)
        )


def new_table(game: str, players: list[str], seed: bytes | None = None) -> Table:
    """A table that is kept in memory only. Equal seeds throw equal dice."""
    from zontorn.core.seats import new_state

    rules = rules_of(game)
    ledger = Ledger(new_state(rules, players, {}))
    return Table(rules, ledger, Generator(os.urandom(32) if seed is None else seed), ledger.apply)


def imported(path: str) -> ModuleType:
    name = "zontorn.games." + path
    __import__(name)
    return sys.modules[name]
