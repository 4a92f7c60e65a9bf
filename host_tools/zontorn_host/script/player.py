"""Plays parsed script lines on the firmware, and answers each."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVarTuple, Unpack

from zontorn import games
from zontorn.core import actions, seats
from zontorn.core.faces import Faces
from zontorn.core.refusal import Refused
from zontorn.core.state import NAMES, OPEN_ROLL
from zontorn.core.table import DICE_MODES
from zontorn.core.tracker import nudge
from zontorn.core.tracks import is_secret
from zontorn.keys import LAYOUT, ROLL, THROW
from zontorn.store import SLOTS
from zontorn.store.log import read_log
from zontorn.store.slots import saved_states
from zontorn.ui import texts
from zontorn.ui.entries import in_full, with_names
from zontorn.ui.naming import check_drawable
from zontorn.ui.setup import SetUp
from zontorn_host.games import host_named, host_of, throw_loose
from zontorn_host.script import tracker
from zontorn_host.script.driver import KeyDriver
from zontorn_host.script.line import Line, Mistake, named_pools, to_choice
from zontorn_host.script.snapshot import ScreenSnapshot
from zontorn_host.virtual.files import put_back, snapshot

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.core.table import Table
    from zontorn.core.types import Entry
    from zontorn.ui.shell import Shell

Args = TypeVarTuple("Args")

LONGEST_WAIT = 24 * 3600


class Player:
    def __init__(self, driver: KeyDriver) -> None:
        self.driver = driver
        self.entry: Entry | None = None  # what the latest line wrote in the log
        self.before_replacing: Callable[[int], None] = lambda slot: None
        self.verbs: dict[str, Callable[[Line], Any]] = {
            "new": self._new,
            "session": self._session,
            "give": self._give,
            "undo": self._undo,
            "show": self._show,
            "press": self._press,
            "wait": self._wait,
            "add": self._add,
            "rename": self._rename,
            "remove": lambda line: self._do_without_result(line, seats.remove, line.seat()),
            "absent": lambda line: self._do_without_result(line, seats.attend, line.seat(), False),
            "present": lambda line: self._do_without_result(line, seats.attend, line.seat(), True),
            "mode": self._mode,
            "language": self._language,
            "campaign": self._campaign,
            "log": self._log,
            "loose": throw_loose,
        }
        self.verbs.update(tracker.VERBS)

    @property
    def ui(self) -> Shell:
        return self.driver.app.ui

    def play(self, verb: str, words: list[str], options: dict[str, str]) -> dict[str, Any] | None:
        """The line's result. Raises `Refused` or `Mistake`, and then nothing has changed."""
        self.entry = None
        verbs = dict(self.verbs)
        if verb.lower().startswith(tracker.PREFIX):
            verbs = {tracker.PREFIX + name: play for name, play in tracker.VERBS.items()}
        else:
            verbs.update(host_of(self.ui.table.game).script().VERBS)
        verb = to_choice(verb, self.ui.table.game.name + " action", sorted(verbs))
        result = verbs[verb](Line(self.ui.table, self._act, words, options))
        self.driver.app.step()
        return result

    def pools(self) -> dict[str, int]:
        table = self.ui.table
        return {name: table.state[pool] for name, pool in named_pools(table)}

    def _act(
        self,
        action: Callable[[Table, Unpack[Args]], object],
        *args: Unpack[Args],
        faces: Faces | None = None,
    ) -> Entry:
        return self._logged(lambda: self.ui.act(action, *args, faces=faces))

    def _logged(self, change: Callable[[], Entry]) -> Entry:
        ui, state = self.ui, self.ui.table.state
        before = state[NAMES], state.get(OPEN_ROLL)
        self.entry = change()
        ui.wake()
        # A set-up on the keys outlasts an award, but not a change to what it may refer to.
        kept = before == (state[NAMES], state.get(OPEN_ROLL))
        setups = [screen for screen in ui.stack[1:2] if kept and isinstance(screen, SetUp)]
        ui.stack[1:] = [setup for setup in setups if setup.thrower() is not None]
        return self.entry

    def _do_without_result(
        self, line: Line, action: Callable[[Table, Unpack[Args]], object], *args: Unpack[Args]
    ) -> None:
        line.do(action, *args)

    def _new(self, line: Line) -> None:
        game = line.one_of("game", games.names())
        names = [check_drawable(name) for name in line.items("players", required=True)]
        options = host_named(game).script().options(line)
        line.end()
        seats.new_state(games.rules_of(game), names, options)  # a refusal replaces nothing
        slot = self.ui.campaigns.store.slot or 1
        self.before_replacing(slot)
        self.ui.campaigns.start(slot, game, names, options)
        self.ui.take_table()

    def _session(self, line: Line) -> dict:
        return {"session": line.do(actions.session)}

    def _give(self, line: Line) -> None:
        pool, change = line.pool(), line.count()
        if is_secret(pool):
            line.table.check(actions.give, pool, change)
        line.do(nudge if is_secret(pool) else actions.give, pool, change)

    def _undo(self, line: Line) -> dict | None:
        line.end()
        self._logged(self.ui.undo)
        return self._report()

    def _show(self, line: Line) -> dict | None:
        line.end()
        return self._report()

    def _report(self) -> dict | None:
        table, side = self.ui.table, self.ui.base.side
        report = host_of(table.game).script().report
        return report(table, side) if side else report(table)  # only some games have sides

    def _press(self, line: Line) -> dict | None:
        presses = [_press(word) for word in [line.word("key")] + line.words]
        line.words, faces = [], line.faces()
        line.end()
        if faces:
            self._press_with(presses, faces)
        else:
            for key, hold in presses:
                self.driver.press(key, hold)
        return self._report()

    def _press_with(self, presses: list[tuple[str, bool]], faces: Faces) -> None:
        """Faces that do not match the throws refuse the line whole, even keys already saved."""
        files, given = self.driver.board.files, len(faces.faces)
        before, latest = snapshot(files), next(self.ui.table.ledger.steps(), None)
        screens = ScreenSnapshot(self.ui)
        self.ui.feed = faces
        for index, (key, hold) in enumerate(presses):
            faces.shared = any(later in (ROLL, THROW) for later, _ in presses[index + 1 :])
            self.driver.press(key, hold)
            if faces.mismatch:
                break
        self.ui.feed = None
        wrong: Refused | None = faces.mismatch
        if not wrong and 0 < len(faces.faces) < given:
            wrong = Refused("no.many_faces", given - len(faces.faces), given)
        if wrong:
            if len(faces.faces) < given or next(self.ui.table.ledger.steps(), None) != latest:
                put_back(files, before)
                self.driver.boot()
            else:
                screens.restore()
            raise wrong

    def _wait(self, line: Line) -> dict | None:
        seconds = line.count("seconds")
        line.end()
        if not 0 <= seconds <= LONGEST_WAIT:
            raise Mistake(f"a wait is from 0 to {LONGEST_WAIT} seconds")
        self.driver.wait(1000 * seconds)
        return self._report()

    def _add(self, line: Line) -> dict:
        return {"seat": line.do(seats.add, check_drawable(line.word("name")))[0]}

    def _rename(self, line: Line) -> None:
        line.do(seats.rename, line.seat(), check_drawable(line.word("new name")))

    def _mode(self, line: Line) -> None:
        line.do(actions.mode, line.one_of("dice mode", DICE_MODES))

    def _language(self, line: Line) -> None:
        language = line.one_of("language", texts.languages())
        line.end()
        self.ui.change_setting("language", language)
        self.ui.home()

    def _campaign(self, line: Line) -> dict:
        slot, campaigns = line.count("campaign"), self.ui.campaigns
        line.end()
        if not 1 <= slot <= SLOTS:
            raise Refused("no.range", 1, SLOTS)
        if slot not in saved_states(campaigns.store):
            campaigns.start_first(slot)
        elif not campaigns.open(slot):
            raise Refused("no.campaign")
        self.ui.take_table()
        return {"game": self.ui.table.game.name}

    def _log(self, line: Line) -> dict:
        count = line.count() if line.words else 10
        line.end()
        entries = zip(range(count), with_names(line.table, read_log(self.ui.campaigns.store)))
        return {"log": [in_full(line.table, at, at[2], False, names) for _, (at, names) in entries]}


def _press(word: str) -> tuple[str, bool]:
    hold = word.lower().startswith("hold:")
    return to_choice(word[5:] if hold else word, "key", LAYOUT + (THROW,)), hold
