"""The tower in a browser, on MicroPython's WebAssembly build. play/board.js calls it.

That build collects garbage only between two calls, so there is no main loop here: each call is
one step of the app. The flash is in memory, and the caller stores what `changes` tells it.
"""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING, Any

from zontorn.app import App
from zontorn.core.state import GAME, NAMES
from zontorn.games import GAMES, rules_of
from zontorn.keys import BACK
from zontorn.store import Store
from zontorn.store.slots import free_slot
from zontorn.ui import crash, texts
from zontorn.ui.campaigns import _pick_to_delete
from zontorn.ui.canvas import Canvas
from zontorn.ui.shell import Shell
from zontorn_host.problem import Problem
from zontorn_host.saved import contents, restoring
from zontorn_host.saved.copy import Copy, inventory, is_saved, listing, readable
from zontorn_host.simulator.guide import Guide
from zontorn_host.simulator.timed import TimedBoard
from zontorn_host.simulator.view import HALTED, OFF, RUNNING, Viewer
from zontorn_host.virtual.files import MemoryFiles, put_back, snapshot

if TYPE_CHECKING:
    from zontorn.ui.types import Flow

ADDED_GAMES = "games"  # stored beside the files, for the next backup. They are never run.
NOT_RUN = "Games of your own do not run here, but they and their campaigns stay in your backups."
IDLE_MS = 1000


class BrowserTower:
    """Whatever is not a number or a plain text comes and goes as JSON."""

    def __init__(self, stored: str, seed: str, when: float) -> None:
        self._stored = contents.decoded(json.loads(stored))
        self._games = self._stored.get(ADDED_GAMES, b"{}")
        self._files = MemoryFiles()
        put_back(self._files, {name: self._stored[name] for name in filter(is_saved, self._stored)})
        self._board = TimedBoard(self._files, seed, False, when)
        self.feel = self._board.feel
        self._viewer = Viewer(self._board)
        self._app: App | None = None
        self._status = OFF
        self._trouble = ""

    def switch_off(self) -> None:
        self._app, self._status = None, OFF

    def switch_on(self) -> None:
        self._board.power_cycle()
        self._app, self._viewer.guide = None, None
        self._status = HALTED if BACK in self._board.held_at_start else RUNNING
        if self._status == RUNNING:
            try:
                app = App(self._board, self._viewer.canvas)
            except Exception as error:
                return self._crash(error)
            app.ui.draw = lambda canvas: self._draw(app.ui, canvas)  # type: ignore[method-assign]
            self._app, self._viewer.guide = app, Guide(app.ui)
        return None

    def step(self, when: float) -> int:
        """Returns the ms until the next is due, unless a key comes first."""
        self._board.catch_up(when)
        if self._app:
            try:
                return self._app.step()
            except Exception as error:
                self._crash(error)
        elif any(down for _, down, _, _ in self._board.keys.events()) and self._status == RUNNING:
            self.switch_on()  # a key ends the crash screen
            return 0
        return IDLE_MS

    def view(self) -> str:
        return json.dumps(self._viewer.view(self._status))

    def changes(self) -> str:
        """The files written since the last call, and null for each that was removed."""
        before, now = self._stored, snapshot(self._files) | {ADDED_GAMES: self._games}
        written = {name: data for name, data in now.items() if data is not before.get(name)}
        self._stored = now
        removed: dict[str, str | None] = {name: None for name in before if name not in now}
        return json.dumps(removed | contents.encoded(written))

    def warn(self, trouble: str) -> None:
        """Of storage that is "full" or "failing", until this is called with neither."""
        self._trouble = trouble
        if self._app:
            self._app.ui.changed = True

    def play(self, game: str, players: int) -> None:
        """Go back to a campaign of this game with so many players, or else start one."""
        if self._app and game in GAMES:
            ui = self._app.ui
            ui.follow(_go_to(ui, game, max(1, min(players, rules_of(game).SEATS))))
            if ui.table is not ui.campaigns.table:
                ui.take_table()

    def backup(self, made: str) -> str:
        if self._app:
            self._app.stop()  # a running clock is saved and held, as by `zontorn backup`
            self._app.ui.changed = True
        return json.dumps(contents.pack(self._copy(), made))

    def examine(self, text: str, name: str) -> str:
        """What a backup has, what it would replace and what to know first; or why it is refused."""
        language = texts.language()
        try:
            wanted = contents.unpack(text, name)
            notes = [note[0].upper() + note[1:] for note in restoring.check_restorable(wanted)]
            if restoring.restore(wanted, self._copy()):
                notes.append("The oldest entries of its logs will not fit. Keep the file.")
            played = [state[GAME] for state in readable(Store(wanted)).values()]
            if wanted.games or any(game not in GAMES for game in played):
                notes.append(NOT_RUN)
            here = listing(Store(self._copy()))
            answer: dict[str, Any] = {"there": inventory(wanted), "here": here, "notes": notes}
        except Problem as problem:
            answer = {"refusal": problem.args[0]}
        finally:
            texts.use(language)
        return json.dumps(answer)

    def restore(self, text: str, name: str) -> None:
        """As `zontorn restore`, of a backup that has been examined."""
        wanted, target = contents.unpack(text, name), self._copy()
        restoring.restore(wanted, target)
        put_back(self._files, snapshot(target))
        games = target.games | wanted.games
        self._games = json.dumps({name: contents.encoded(games[name]) for name in games}).encode()
        self.switch_on()

    def _copy(self) -> Copy:
        copy = Copy("this browser", snapshot(self._files), self._files.free())
        copy.games = {
            name: contents.decoded(game) for name, game in json.loads(self._games).items()
        }
        return copy

    def _draw(self, ui: Shell, canvas: Canvas) -> None:
        """The store is not told of the trouble, so that a backup still has every action."""
        store = ui.campaigns.store
        own, store.warning = store.warning, store.warning or self._trouble
        try:
            Shell.draw(ui, canvas)
        finally:
            store.warning = own

    def _crash(self, error: Exception) -> None:
        sys.print_exception(error)  # type: ignore[attr-defined]
        self._app, self._viewer.guide = None, None
        self._board.hush()
        crash.show(self._board, error)


def _go_to(ui: Shell, game: str, players: int) -> Flow[None]:
    campaigns, store = ui.campaigns, ui.campaigns.store
    alike = [
        slot
        for slot, state in readable(store).items()
        if state[GAME] == game and len(list(filter(None, state[NAMES]))) == players
    ]
    if store.slot in alike or (alike and campaigns.open(min(alike))):
        return
    slot = store.slot if campaigns.untouched() else free_slot(store)
    slot = slot or (yield from _pick_to_delete(ui, texts.t("table.all_taken")))
    campaigns.start(slot, game, [f"P{seat + 1}" for seat in range(players)])
