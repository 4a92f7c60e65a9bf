"""What play needs of the flash: the settings, and saving the campaign in play.

An action is saved by `add`. The app calls `prepare` before a key, `flush` before it shows the
result, `finish` after that, and `tidy` when it is idle.

Nothing raises for flash trouble. Play goes on from memory under `warning`, and the store catches
up as soon as it can write again.

Only `state.py` and `folder.py` stay loaded with this. The rest is imported where it is used.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVarTuple, Unpack

from zontorn import memory
from zontorn.store.state import Campaign  # here, so that it stays

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.core.ledger import Ledger
    from zontorn.core.types import Record
    from zontorn.store.types import Files

Args = TypeVarTuple("Args")

SLOTS = 6
CHECKS = 2  # of the spares and of the log, each an idle step
LONGEST_PAUSE = 255  # idle calls between two tries at a flash that keeps failing


class Store:
    def __init__(self, files: Files) -> None:
        from zontorn.store.loading import read_device

        self.files = files
        self.warning: str | None = None  # "full" or "failing", for as long as the trouble lasts
        # For the app to show and clear: "damaged", "spare", "log", "lost" or "newer".
        self.notices: list[str] = []
        self.loaded: dict[int, Campaign] = {}  # the one in play, and any that could not be saved
        self.beginning: dict[int, bool] = {}  # slots to clear first, and whether to keep the files
        self.gaps: list[str] = []  # segments that are missing or damaged
        self.to_keep: list[str] = []  # segments of campaigns that are lost
        self.may_prune = False  # a log has grown, or has lost its campaign
        self.checks_due = 0
        self._must_flush = False
        self._failures = self._pause = 0
        device = read_device(files)
        if not device:
            from zontorn.store.recovery import recover_device

            device, self.notices = recover_device(files)
        self.device, self.settings, self.boot_count = device, device.settings, device.epoch

    @property
    def slot(self) -> int | None:
        return self.device.slot

    def in_play(self) -> Campaign | None:
        return self.loaded.get(self.device.slot or 0)

    def open(self, slot: int | None) -> Ledger | None:
        """Put a campaign in play. None, and no change, if there is nothing usable in that slot."""
        from zontorn.store.loading import read_intact

        if slot is None:
            return None
        found = None if slot in self.loaded else read_intact(self.files, slot, self.device)
        if not found:
            from zontorn.store.repair import reopen

            found = reopen(self, slot)
        return self.play(found) if found else None

    def commit(self, record: Record) -> None:
        """All the steps of saving a record, for a caller that has nothing to show."""
        self.add(record)
        self.flush()
        self.finish()

    def prepare(self) -> None:
        """Write what must come before a record."""
        campaign = self.in_play()
        if not self.warning and (self.device.unsaved or (campaign and campaign.journal_is_full())):
            self.catch_up()

    def add(self, record: Record) -> None:
        """One key may overfill the journal, since a checkpoint here would take too much stack."""
        if self.device.unsaved:
            self.prepare()
        campaign = self.loaded[self.device.slot or 0]
        campaign.add(record)
        if campaign.behind or self.warning:
            self._must_flush = True

    def note_settings(self) -> None:
        """They have changed, and `flush` will save them."""
        self.device.unsaved = self._must_flush = True

    def flush(self) -> None:
        if self._must_flush:
            self.catch_up()

    def finish(self) -> None:
        """What no result need wait for."""
        campaign = self.in_play()
        if campaign and not (campaign.behind or self.device.unsaved):
            campaign.journal.mark_end()
            self.prepare()

    def tidy(self) -> bool:
        """One step of housekeeping. False if there was none to do, or it failed."""
        campaign = self.in_play()
        if self.warning and self._pause:
            self._pause -= 1
            return False
        if self.checks_due and not self.warning:
            from zontorn.store.inspection import check_log, check_spares

            self.checks_due -= 1
            self.attempt(check_spares if self.checks_due else check_log, self)
        elif self.warning or self.device.unsaved or (campaign and campaign.behind):
            self.catch_up()
        elif self.gaps or self.to_keep or self.may_prune or (campaign and campaign.is_due()):
            from zontorn.store.upkeep import do_chore

            do_chore(self)
        else:
            return False
        self._failures = self._failures + 1 if self.warning else 0
        self._pause = LONGEST_PAUSE >> max(0, 9 - self._failures)
        return not self.warning

    # For the rest of this package.

    def play(self, campaign: Campaign) -> Ledger:
        if campaign.behind or campaign.slot != self.slot:
            self._must_flush = True
        self.loaded[campaign.slot] = campaign
        self.device.choose(campaign.slot)
        campaign.epoch = self.device.epoch
        self.checks_due = CHECKS
        self.flush()
        return campaign.ledger

    def catch_up(self) -> None:
        self._must_flush, self._pause = False, 0
        memory.collect()  # a screen's code may be open too, and this needs pieces of the rest
        with memory.Briefly():
            from zontorn.store.upkeep import catch_up

            catch_up(self)

    def attempt(self, job: Callable[[Unpack[Args]], object], *args: Unpack[Args]) -> None:
        """Do a job on the flash, or set the warning."""
        try:
            job(*args)
        except OSError as error:
            from zontorn.store.pruning import retry

            self.warning = retry(self, error, job, *args) or self.warning

    def announce(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)
