"""Sending a table file to a campaign, or beginning one with it. None is ever replaced."""

from typing import Any, cast

from zontorn.campaigns import FIRST_PLAYERS
from zontorn.core.game import GameRules
from zontorn.core.generator import Generator
from zontorn.core.seats import new_state
from zontorn.core.state import GAME, NAMES
from zontorn.core.table import Table
from zontorn.core.types import Saved
from zontorn.games import GAMES, rules_of
from zontorn.settings import Settings
from zontorn.store import Store
from zontorn.store.slots import create_campaign, free_slot, saved_states
from zontorn.ui.moves import describe_move
from zontorn_host.games import host_named
from zontorn_host.problem import Problem
from zontorn_host.record import history
from zontorn_host.record.seating import name_changes
from zontorn_host.saved.copy import is_unused, listing, playable, scratch_table, summary
from zontorn_host.tablefile.action import setup
from zontorn_host.tablefile.contents import TableFile
from zontorn_host.tablefile.keys import Told
from zontorn_host.tablefile.matching import Doubt, choose
from zontorn_host.tablefile.players import FormerNames


def check(file: TableFile) -> None:
    """Try the file on a table of its own."""
    game = file.game or max(GAMES, key=lambda game: rules_of(game).SEATS)
    _fresh(file, game, FIRST_PLAYERS, [])


class Target:
    """The campaigns and settings of one tower or folder."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.states = playable(store)
        self.in_play = self.states.get(store.slot or 0, {})
        self.unused = store.slot if store.slot and is_unused(store, store.slot) else None

    def apply(self, file: TableFile, slot: int | None, new: bool) -> Told:
        left, game = self.store.slot, file.game or self.in_play.get(GAME, GAMES[0])
        if slot:
            self._require_fitting(file, slot)
        elif not new:
            slot = self._find(file, game)
        yield from self._change(file, slot) if slot else self._begin(file, game)
        if self.in_play and left not in (self.store.slot, self.unused):
            yield f"Campaign {left} is kept as it was ({summary(self.in_play)})."

    def apply_settings(self, wanted: dict[str, Any]) -> Told:
        settings = self.store.settings
        changed = {key: value for key, value in wanted.items() if settings.get(key) != value}
        for key, value in changed.items():
            yield f"The setting {key} is {'auto' if value is None else str(value).lower()}."
        if changed:
            settings.update(cast("Settings", changed))  # `contents` has checked each
            self.store.note_settings()
            self.store.flush()

    def _require_fitting(self, file: TableFile, slot: int) -> None:
        if slot not in saved_states(self.store):
            raise Problem(f"there is no campaign {slot}. To begin one, use --new.")
        if slot not in self.states or file.game not in (None, self.states[slot][GAME]):
            raise Problem(
                f"campaign {slot} is not one for this file. There are:\n" + listing(self.store)
            )

    def _find(self, file: TableFile, game: str) -> int | None:
        """A file that names no game looks first among the campaigns of the game in play."""
        used = {slot: state for slot, state in self.states.items() if slot != self.unused}
        of_game = {slot: state for slot, state in used.items() if state[GAME] == game}
        try:
            slot = choose(file, of_game, self.store.slot)
            if not slot and not file.game and file.players:
                slot = choose(file, used, self.store.slot)
        except Doubt as doubt:
            reasons = "".join(f"\n  {reason}" for reason in doubt.args)
            raise Problem(
                f"it is not clear which campaign this file is for.{reasons}\n"
                "Add --campaign N to change a campaign, or --new to begin one."
            ) from None
        return slot

    def _change(self, file: TableFile, slot: int) -> Told:
        verb = "stays" if slot == self.store.slot else "is now"
        former = self._former_names(slot)
        ledger = self.store.open(slot)
        assert ledger
        trial, told = scratch_table(ledger.state), list[str]()
        _, _, moves = trial.do(setup, file, former, told)
        pools = "" if moves else ", with its pools as they were"
        yield f"Campaign {slot} {verb} in play{pools} ({summary(trial.ledger.state)})."
        if told:
            if trial.ledger.state != ledger.state:
                table = Table(rules_of(trial.game.name), ledger, Generator(b""), self.store.commit)
                table.do(setup, file, former, [])
                if moves:
                    changes = "; ".join(describe_move(trial, move) for move in moves)
                    told.append(f"The pools change: {changes}.")
                told.append("Holding BACK undoes this.")
            yield from told

    def _begin(self, file: TableFile, game: str) -> Told:
        slot = self.unused or free_slot(self.store)
        if not slot:
            raise Problem(
                f"this file begins a new campaign, and every slot is taken. Delete"
                f" one on the keys, or choose one with --campaign N:\n{listing(self.store)}"
            )
        names = list(filter(None, self.in_play.get(NAMES, FIRST_PLAYERS)))[: GameRules.SEATS]
        told: list[str] = []
        ledger = create_campaign(self.store, slot, _fresh(file, game, names, told))
        yield f"Campaign {slot} is new, and in play ({summary(ledger.state)})."
        yield from told

    def _former_names(self, slot: int) -> FormerNames:
        events = history.read(self.store, slot, self.states[slot], "").standing()
        changes = (change for event in events for change in name_changes(event.verb, event.facts))
        return {seat: before or "" for seat, before, _ in changes}


def _fresh(file: TableFile, game: str, names: list[str], told: list[str]) -> Saved:
    """The state of a new campaign. It has `names` if the file lists no players."""
    options = {
        name: key.start(file.campaign[name])
        for name, key in host_named(game).table_keys().items()
        if key.start and name in file.campaign
    }
    for count, player in enumerate(file.players, 1):  # one more each time, to know whom to blame
        with player.blamed():
            new_state(rules_of(game), [value.name() for value in file.players[:count]], options)
    table = scratch_table(new_state(rules_of(game), file.names() or names, options))
    table.do(setup, file, None if file.players else {}, told)
    return table.ledger.state
