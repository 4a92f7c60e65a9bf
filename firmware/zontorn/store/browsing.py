"""Looking at what the places hold, without loading what it takes to write."""

from zontorn.core.game import load
from zontorn.store.recovery import salvage
from zontorn.store.store import PLACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from zontorn.core.types import Entry, State
    from zontorn.store.campaign import Campaign
    from zontorn.store.store import Store


def find(store: "Store", place: int) -> "tuple[Campaign | None, str | None]":
    if place in store.loaded:
        return store.loaded[place], None
    return salvage(store.files, place)


def states(store: "Store") -> "dict[int, State | None]":
    found = {}
    for place in range(1, PLACES + 1):
        campaign, notice = find(store, place)
        if campaign or notice:
            found[place] = campaign.ledger.state if campaign else None
    return found


def free_place(store: "Store") -> int | None:
    for place in range(1, PLACES + 1):
        if find(store, place) == (None, None):
            return place
    return None


def entries(store: "Store", place: int | None) -> "Iterator[Entry]":
    campaign = find(store, place)[0] if place else None
    return load("store.log").entries(campaign, store.notices) if campaign else iter(())
