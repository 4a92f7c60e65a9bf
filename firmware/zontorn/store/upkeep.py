"""What is written when: the chores of an idle moment, and catching up with what cannot wait."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.store.disk import DRAFT
from zontorn.store.writing import draft_checkpoint, leave_steps_in_flash, save_device, seal

if TYPE_CHECKING:
    from zontorn.store import Store
    from zontorn.store.state import Campaign

BACKLOG_BYTES = 8000  # of log entries that wait in memory while the flash is out


def catch_up(store: Store) -> None:
    """The warning stays only if some of it fails."""
    warned, store.warning = store.warning, None
    for campaign in list(store.loaded.values()):
        resting = campaign.slot != store.slot
        if resting and campaign.journal.size:
            campaign.behind = True  # so that it gives up its journal's room
        if campaign.behind:
            from zontorn.store.repair import rewrite

            store.attempt(rewrite, store, campaign)
        elif campaign.is_due() if warned else campaign.journal_is_full():
            store.attempt(_checkpoint, store, campaign)
            for _ in range(2):  # more than that adds, so the log shrinks with no idle moment
                if store.may_prune and not store.warning:
                    _prune(store)
        while sum(map(len, campaign.unsealed)) > BACKLOG_BYTES:
            campaign.unsealed.pop(0)
        if resting and not campaign.behind:
            del store.loaded[campaign.slot]
    if store.device.unsaved:
        store.attempt(save_device, store)


def do_chore(store: Store) -> None:
    """The first of those that can wait for an idle moment."""
    campaign = store.in_play()
    if campaign and campaign.is_due():
        store.attempt(seal if campaign.unsealed else _checkpoint, store, campaign)
    elif store.gaps or store.to_keep:
        from zontorn.store.repair import mend_log

        store.attempt(mend_log, store)
    else:
        _prune(store)


def _checkpoint(store: Store, campaign: Campaign) -> None:
    """The last one becomes the spare, and the journal changes sides."""
    if campaign.behind:  # by a first try that failed halfway
        from zontorn.store.repair import rewrite

        rewrite(store, campaign)
        return
    seal(store, campaign)
    name, spare = campaign.checkpoints
    side, number = campaign.journal.other_side, campaign.journal.number
    size = draft_checkpoint(campaign, side, number)
    campaign.behind = True  # only now: with no room for a checkpoint, the journal still serves
    store.files.rename(name, spare)
    campaign.half_swapped = True
    store.files.rename(DRAFT, name)
    leave_steps_in_flash(campaign, size)
    campaign.start_journal(side, number)
    campaign.behind = campaign.half_swapped = False


def _prune(store: Store) -> None:
    from zontorn.store.pruning import prune

    store.attempt(prune, store)
