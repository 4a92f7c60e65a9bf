"""The campaigns on the device, and the table of the one in play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.generator import Generator
from zontorn.core.ledger import Ledger
from zontorn.core.refusal import Refused
from zontorn.core.state import GAME, NAMES
from zontorn.core.table import Table
from zontorn.games import GAMES, names, rules_of
from zontorn.memory import Briefly
from zontorn.store import SLOTS, Store

if TYPE_CHECKING:
    from zontorn.core.game import GameRules
    from zontorn.core.types import Saved
    from zontorn.store.types import Files

FIRST_PLAYERS = ["P1", "P2", "P3", "P4"]


class Campaigns:
    def __init__(self, files: Files, entropy: bytes) -> None:
        with Briefly():
            self.store = Store(files)
            ledger = self.store.open(self.store.slot)
        # The boot count keeps two boots apart even when the board's entropy is dead.
        self.generator = Generator(entropy + str(self.store.boot_count).encode())
        if ledger:
            self._lay(ledger)
        else:
            self._open_another()

    def open(self, slot: int | None) -> bool:
        with Briefly():
            ledger = self.store.open(slot)
        if ledger:
            self._lay(ledger)
        return bool(ledger)

    def resume(self, slot: int) -> None:
        if not self.open(slot):
            raise Refused("no.campaign")

    def start(self, slot: int, name: str, players: list[str], options: Saved | None = None) -> None:
        """Begin a campaign, in place of what was there. A refusal leaves everything as it was."""
        rules = rules_of(name)
        with Briefly():
            from zontorn.core.seats import new_state

            state = new_state(rules, players, options or {})
        with Briefly():
            from zontorn.store.slots import create_campaign

            ledger = create_campaign(self.store, slot, state)
        self._lay(ledger)

    def start_first(self, slot: int) -> None:
        """The table that a new device starts with."""
        self.start(slot, GAMES[0], FIRST_PLAYERS)

    def games(self) -> list[str]:
        return names()

    def rules_of(self, game: str) -> GameRules:
        return rules_of(game)

    def untouched(self) -> bool:
        """Whether this is still the table that a new device starts with."""
        table, campaign = self.table, self.store.in_play()
        if not campaign or campaign.has_entries() or self.store.settings.get("set_up"):
            return False
        return table.game.name == GAMES[0] and table.state[NAMES][1:] == FIRST_PLAYERS + [None] * 2

    def _open_another(self) -> None:
        """A first table in a free slot. If there is none, any campaign that opens."""
        for slot in range(1, SLOTS + 1):
            with Briefly():
                from zontorn.store.slots import free_slot

                free = free_slot(self.store)
            if free:
                return self.start_first(free)
            if self.open(slot):
                return None
        return self.start_first(SLOTS)  # never saved over newer firmware's campaign

    def _lay(self, ledger: Ledger) -> None:
        self.table = Table(rules_of(ledger.state[GAME]), ledger, self.generator, self.store.add)
