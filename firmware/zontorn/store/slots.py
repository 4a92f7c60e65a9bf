"""Listing, beginning and deleting the campaigns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.ledger import Ledger
from zontorn.store import SLOTS
from zontorn.store.disk import state_files_of
from zontorn.store.recovery import find, summary
from zontorn.store.state import Campaign

if TYPE_CHECKING:
    from zontorn.core.types import Saved
    from zontorn.store import Store


def summaries(store: Store) -> dict[int, Saved | None]:
    """Each taken slot's game, names and game session: None if it is unreadable or newer."""
    found = {slot: _summary(store, slot) for slot in range(1, SLOTS + 1)}
    return {slot: state for slot, (state, notice) in found.items() if notice or state is not None}


def saved_states(store: Store) -> dict[int, Saved | None]:
    """The same with whole states, for which only a computer has room."""
    found = {slot: find(store, slot)[0] for slot in summaries(store)}
    return {slot: one.ledger.state if one else None for slot, one in found.items()}


def free_slot(store: Store) -> int | None:
    for slot in range(1, SLOTS + 1):
        if _summary(store, slot) == (None, None):
            return slot
    return None


def create_campaign(store: Store, slot: int, state: Saved) -> Ledger:
    """Put a new one in play, replacing what was in that slot."""
    if not 1 <= slot <= SLOTS:
        raise ValueError("no such slot")
    _, notice = _summary(store, slot)
    # Files that are unreadable now may not be so for ever.
    store.beginning[slot] = notice == "lost" or store.beginning.get(slot, False)
    store.gaps = []
    campaign = Campaign(store.files, slot, Ledger(state))
    campaign.behind = True
    return store.play(campaign)


def delete_campaign(store: Store, slot: int) -> None:
    """If it was in play, none is. Its log is left for pruning: one key has no time for it."""
    from zontorn.store.writing import save_device  # a list of the campaigns needs none

    store.loaded.pop(slot, None)
    store.beginning.pop(slot, None)
    store.gaps, store.may_prune = [], True
    store.device.forget(slot)
    if slot == store.slot:
        store.device.choose(None)
    store.attempt(save_device, store)  # first, so that a cut is not taken for damage
    store.attempt(_remove_state, store, slot)
    if store.warning == "full":
        store.catch_up()


def _summary(store: Store, slot: int) -> tuple[Saved | None, str | None]:
    if slot in store.loaded:
        return store.loaded[slot].ledger.state, None
    return summary(store.files, slot, store.device)


def _remove_state(store: Store, slot: int) -> None:
    for name in state_files_of(store.files.names(), slot):
        store.files.remove(name)
