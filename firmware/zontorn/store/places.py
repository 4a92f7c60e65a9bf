"""Opening, creating and deleting campaigns."""

from zontorn.core.ledger import Ledger
from zontorn.store import log
from zontorn.store.browsing import find
from zontorn.store.campaign import Campaign
from zontorn.store.recovery import salvage
from zontorn.store.store import PLACES
from zontorn.store.upkeep import attempt, catch_up
from zontorn.store.writing import files_of, move_aside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zontorn.core.types import State
    from zontorn.store.files import Files
    from zontorn.store.store import Store

READ_ONLY = 30  # EROFS


def open_place(store: "Store", place: int) -> Ledger | None:
    campaign, notice = find(store, place)
    if notice and notice not in store.notices:
        store.notices.append(notice)
    if notice == "lost":
        attempt(store, lambda _: _shelve(store.files, place))
    if not campaign:
        return None
    _play(store, campaign)
    catch_up(store)
    return campaign.ledger


def create(store: "Store", place: int, state: "State") -> Ledger:
    if not 1 <= place <= PLACES:
        raise ValueError("no such place")
    campaign = Campaign(store.files, place, Ledger(state))
    campaign.new = campaign.behind = True
    if salvage(store.files, place)[1] == "lost":  # unreadable now, but perhaps not for ever
        campaign.suspects = [f"campaign{place}"]
    _play(store, campaign)
    catch_up(store)  # from here and not from `_play`: this is the deepest that the stack gets
    return campaign.ledger


def make_way(campaign: Campaign) -> None:
    """Ready a place for a new campaign, leaving the old one whole until it is replaced."""
    files, place = campaign.files, campaign.place
    notice = salvage(files, place)[1]
    if notice == "newer":
        raise OSError(READ_ONLY, "the place holds newer data")
    if notice == "lost" or campaign.suspects:
        _shelve(files, place)
    first = max([-1] + log.segment_indexes(files, place)) + 1
    campaign.log, campaign.suspects, campaign.new = [first, first, 0], [], False


def _shelve(files: "Files", place: int) -> None:
    for name in reversed(files_of(files, place)):  # checkpoints last: a cut leaves it "lost" still
        move_aside(files, name)


def _play(store: "Store", campaign: Campaign) -> None:
    store.loaded[campaign.place] = campaign
    if campaign.place != store.place:
        store.place = campaign.place
        store.epoch += 1
        store.unsaved = True
    campaign.epoch = store.epoch


def delete(store: "Store", place: int) -> None:
    store.loaded.pop(place, None)
    if place == store.place:
        store.place = None
        store.unsaved = True
    attempt(store, _remove, place)
    if not store.warning or store.warning == "full":
        catch_up(store)


def _remove(store: "Store", place: int) -> None:
    for name in files_of(store.files, place):
        store.files.remove(name)
