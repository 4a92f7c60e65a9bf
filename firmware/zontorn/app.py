"""Puts the parts together. One step takes the keys, then saves, then shows."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn import memory
from zontorn.campaigns import Campaigns
from zontorn.keys import BEAM, ROLL, THROW
from zontorn.ui import texts
from zontorn.ui.canvas import BRIGHT, DARK, Canvas
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from collections.abc import Iterable

    from zontorn.board import Board
    from zontorn.settings import Settings

TIDY_AFTER_MS = 1500
COLLECT_EVERY_MS = 5000  # and after each key
SHIFT_EVERY_MS = 60_000
IDLE_STEP_MS = 1000
WARN_AFTER_MS = 10_000


class App:
    def __init__(self, board: Board, canvas: Canvas | None = None) -> None:
        self.board = board
        self.canvas = canvas or Canvas()
        self.campaigns = Campaigns(board.files, board.entropy())
        settings = cast("Settings", self.campaigns.store.settings)
        texts.use(settings.get("language", "en"))
        with memory.Briefly():  # the displays' driver is needed only to set them up
            from zontorn import starting

            starting.set_up(board, settings)
        starting.show_pools(board, self.canvas, self.campaigns.table)
        memory.collect()  # play's code stays for good, so it should not lie among garbage
        from zontorn.ui.gestures import Gestures  # the pools did not have to wait for these
        from zontorn.ui.shell import Shell
        from zontorn.ui.throwing import Throwing

        self.ui = Shell(self.campaigns, board)
        self.gestures = Gestures(self.ui)
        self.throwing = Throwing(self.gestures)
        self._conditions: tuple = ()
        self._changing = False  # the table or its files may be half changed
        self._collect_at = 0  # when garbage is next collected
        starting.heed_held_keys(self.ui)

    def step(self) -> int:
        """Returns how many ms the board may sleep, unless a key comes first."""
        ui = self.ui
        now = ui.now = self.board.now()
        self._changing = True
        if ui.errand:
            ui.run_errand(ui.errand)
            self._change_table()
        waits = [screen.tick(now) for screen in ui.stack[:]]
        for key, is_down, when, timing in self.board.keys.events():
            if key not in (THROW, BEAM):
                presses: Iterable[tuple[str, bool]] = self.gestures.edge(key, is_down, when)
            elif is_down and self.throwing.takes(key):
                presses = [(ROLL, False)]
            else:
                continue
            self.campaigns.generator.stir(timing.to_bytes(4, "little"))
            for pressed, held in presses:
                memory.settle()
                self.campaigns.store.prepare()
                ui.press(pressed, held)
                self._collect_at = now
                if ui.table is not self.campaigns.table:
                    self._change_table()
                memory.follow(ui.stack)
        self.campaigns.store.flush()
        if ui.changed:
            waits = [screen.tick(now) for screen in ui.stack[:]]
        holding = ui.holding
        waits.append(self.gestures.tick(now))
        if ui.holding != holding:  # its hint is shown, and the key cannot act before it is let go
            self._collect_at = now
        if self.board.players_throw:
            waits.append(self.throwing.tick(now))
        self._changing = False
        self._tell_of_flash_trouble()
        self._notice_conditions()
        if self.board.cells.low and not self.board.cells.warned:
            self._warn_of_low_cells()
        if ui.changed:
            memory.follow(ui.stack)  # a screen may also load code between keys
            self._show()
            self.campaigns.store.finish()
            waits.append(0)
        elif 0 in waits:  # a screen is at work, as on the odds
            self._collect_at = now
        else:
            waits.append(0 if self._use_idle_time() else IDLE_STEP_MS)
        waits.append(self.board.service())
        return max(0, min(wait for wait in waits if wait is not None))

    def stop(self) -> None:
        """Save what otherwise waits, such as the time on a running clock."""
        if not self._changing:
            self.ui.base.stop(self.board.now())
            self.campaigns.store.flush()

    def _change_table(self) -> None:
        """A Pico never forgets a name, nor tidies its heap. So it starts afresh."""
        store = self.campaigns.store
        untold = store.warning or store.notices  # a restart would lose these
        if self.ui.table is not self.campaigns.table and not untold:
            self.board.restart()
        self.ui.take_table()

    def _warn_of_low_cells(self) -> None:
        """In a pause, so that the next key does not take it away unread."""
        ui, cells = self.ui, self.board.cells
        paused = ui.now - ui.touched >= WARN_AFTER_MS and ui.glow() != DARK
        if paused and not ui.message and not cells.on_usb():
            cells.warned = ui.changed = True
            ui.message, ui.cue = t("check.cells_warning"), ui.cue or "low_cells"

    def _tell_of_flash_trouble(self) -> None:
        notices = self.campaigns.store.notices
        while notices:
            from zontorn.ui.prompts import Note

            note = Note(self.ui, t("flash.title"), t("flash." + notices.pop()))
            self.ui.follow(note)
            self.ui.changed = True

    def _notice_conditions(self) -> None:
        """Draw again when time, a plug or the flash has changed what should be seen."""
        ui, board = self.ui, self.board
        ui.be_discreet(not (board.gm.present and board.players.present))
        glow = ui.glow()
        shift = 1 if glow == BRIGHT else (ui.now - ui.touched) // SHIFT_EVERY_MS % 3
        conditions = (
            glow,
            shift,
            ui.resting(),
            board.gm.present,
            board.players.present,
            self.campaigns.store.warning,
        )
        if conditions != self._conditions:
            self._conditions = conditions
            self.canvas.shift = shift
            ui.changed = True

    def _show(self) -> None:
        ui, board, canvas = self.ui, self.board, self.canvas
        ui.changed = False
        glow = ui.glow()
        canvas.clear()
        ui.draw(canvas)
        board.gm.show(canvas.buffer)
        if board.gm.present:
            self._show_public()
        else:
            board.players.show(canvas.buffer)  # it stands in for the GM's
        board.gm.glow(glow)
        board.players.glow(glow)
        board.dark = glow == DARK
        board.lights.show(*((0, 0) if board.dark else ui.table.game.tokens(ui.table)))
        cue, ui.cue = ui.cue, None
        if cue:
            board.sound.play(cue)
        if cue in ("backlash", "alarm"):
            board.lights.pulse()

    def _show_public(self) -> None:
        self.canvas.clear()
        self.ui.draw_public(self.canvas)
        if self.board.players_throw:
            self.throwing.draw(self.canvas)
        self.board.players.show(self.canvas.buffer)

    def _use_idle_time(self) -> bool:
        """One short piece of housekeeping, unless a key is on its way. False if none was done."""
        ui = self.ui
        if self.board.keys.stirring() or (self.gestures.waiting and not ui.holding):
            return False
        if ui.now >= self._collect_at:  # now, so that no key has to wait for it
            self._collect_at = ui.now + COLLECT_EVERY_MS
            memory.collect()
            return True
        if ui.now - ui.touched < TIDY_AFTER_MS or ui.holding or len(ui.stack) > 1:
            return False
        self._changing = True
        tidied = self.campaigns.store.tidy()
        self._changing = False
        if tidied:
            self._collect_at = ui.now
        else:
            memory.follow(ui.stack)
            memory.settle()
        return tidied
