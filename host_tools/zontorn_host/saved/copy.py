"""The saved files in memory, where the firmware's own store can work on them."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias

from zontorn.campaigns import FIRST_PLAYERS
from zontorn.core.generator import Generator
from zontorn.core.ledger import Ledger
from zontorn.core.seats import new_state
from zontorn.core.table import Table
from zontorn.games import GAMES, rules_of
from zontorn.kit.rules import KIT_POOLS
from zontorn.store import Store
from zontorn.store.disk import DRAFT
from zontorn.store.inspection import inspect
from zontorn.store.log import read_log
from zontorn.store.slots import saved_states
from zontorn.ui import texts
from zontorn.ui.campaigns import game_name
from zontorn_host.virtual.files import MemoryFiles, as_bytes, put_back, snapshot

if TYPE_CHECKING:
    from zontorn.core.types import Saved
    from zontorn.store.types import Data

# An added game's files, by their endings: .py, or .mpy if only the tower's compiled form is left,
# and .words if it has any.
GameFiles: TypeAlias = "dict[str, bytes]"

UNLIMITED = 2**40
_NAME = r"(kept-\w+-)?(device(-\d+)?|campaign\d|journal\d[ab]\d+|log\d-\d+)(\.spare)?"
SAVED_NAME = re.compile(_NAME)
LONGEST_NAME, TOO_MANY_DIGITS = 50, r"\d" * 10  # MicroPython has no {1,9}
# What each of the store's notices means for a campaign.
DAMAGE = {
    "lost": "is damaged beyond use: its saved state is missing or unreadable",
    "damaged": "has a damaged or missing file, and may lack its latest actions",
    "log": "has a damaged or missing file, and may lack part of its log",
    "newer": "was saved by a later version of Zontorn, and is left as it is",
    "spare": "has a damaged or missing spare file, but nothing is lost",
}


class Copy(MemoryFiles):
    """Notes every change. The store orders its writes to survive a cut, so a replay does too."""

    def __init__(self, where: str, files: dict[str, bytes], free: int = UNLIMITED) -> None:
        super().__init__(UNLIMITED)
        self.where = where  # for messages: it names the port or the path
        self.games: dict[str, GameFiles] = {}  # to be read: no change to them is replayed
        self.changes: list[Callable[[Any], object]] = []
        put_back(self, files)
        self.changes.clear()
        self.capacity += free - self.free()

    def write(self, name: str, data: Data, append: bool = False) -> None:
        content = as_bytes(data)
        super().write(name, content, append)
        self.changes.append(lambda files: files.write(name, content, append))

    def rename(self, name: str, new_name: str) -> None:
        super().rename(name, new_name)
        self.changes.append(lambda files: files.rename(name, new_name))

    def remove(self, name: str) -> None:
        super().remove(name)
        self.changes.append(lambda files: files.remove(name))

    def replay_on(self, source: object) -> None:
        for change in self.changes:
            change(source)


def is_saved(name: str) -> bool:
    """The draft counts, since it tells an interrupted save from damage."""
    if name == DRAFT:
        return True
    is_short_ascii = len(name) == len(name.encode()) <= LONGEST_NAME
    return is_short_ascii and matches(_NAME, name) and not re.search(TOO_MANY_DIGITS, name)


def matches(pattern: str, text: str) -> bool:
    """As re.fullmatch, which MicroPython lacks."""
    found = re.match(pattern + "$", text)
    return found is not None and found.group(0) == text


def readable(store: Store) -> dict[int, Saved]:
    """The state of each campaign that is whole, by slot. Its game may not be installed."""
    return {slot: state for slot, state in saved_states(store).items() if state}


def playable(store: Store) -> dict[int, Saved]:
    """The state of each campaign that this version can open, by slot."""
    found = readable(store).items()
    return {slot: state for slot, state in found if state["game"] in GAMES or KIT_POOLS in state}


def is_unused(store: Store, slot: int) -> bool:
    """Whether the slot has the table that a new tower starts with, and nothing has happened."""
    first = new_state(rules_of(GAMES[0]), FIRST_PLAYERS, {})
    return saved_states(store).get(slot) == first and not any(read_log(store, slot))


def scratch_table(state: Saved) -> Table:
    """A table with this state, of which nothing is saved."""
    ledger = Ledger(dict(state))
    return Table(rules_of(state["game"]), ledger, Generator(b""), ledger.apply)


def summary(state: Saved) -> str:
    texts.use("en")
    game, players = state["game"], ", ".join(filter(None, state["names"]))
    title = game_name(game) if game in GAMES else f"{game} (a game of your own)"
    return f"{title}, game session {state['session']}: {players}"


def listing(store: Store) -> str:
    """A line for each campaign."""
    return "\n".join(
        f"  {slot}  {summary(state)}" + " (in play)" * (slot == store.slot)
        if state
        else f"  {slot}  damaged, or saved by a later version"
        for slot, state in sorted(saved_states(store).items())
    )


def inventory(copy: Copy) -> str:
    """The listing, and then the added games."""
    games = f"\n  Games of your own: {', '.join(copy.games)}" if copy.games else ""
    return listing(Store(copy)) + games


def damage_in(copy: Copy) -> list[str]:
    """A sentence for each finding. The store reads every file, on a copy that it may mend."""
    store, found = _inspected(copy), []
    if "damaged" in store.notices or "spare" in store.notices:
        found.append(f"the settings in {copy.where} have a damaged or missing file. Check them.")
    for slot in saved_states(store):
        store = _inspected(copy)  # anew, since mending one campaign can hide the state of another
        store.notices.clear()
        if store.open(slot):
            inspect(store)
            for _ in read_log(store):
                pass
        findings = [DAMAGE[notice] for notice in store.notices if notice in DAMAGE]
        found += [f"campaign {slot} in {copy.where} {finding}." for finding in findings]
    return found


def warn_of_damage(copy: Copy) -> bool:
    """True if there was any."""
    findings = damage_in(copy)
    for finding in findings:
        print("zontorn:", finding, file=sys.stderr)
    return bool(findings)


def _inspected(copy: Copy) -> Store:
    store = Store(Copy(copy.where, snapshot(copy)))
    inspect(store)
    return store
