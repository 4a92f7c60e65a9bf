"""No key and no start puts a first table in place of a campaign that was played."""

from support.play import Device
from zontorn.campaigns import Campaigns
from zontorn.store import Store
from zontorn.store.slots import saved_states
from zontorn.store.writing import save_device
from zontorn.ui.texts import t
from zontorn_host.virtual.files import MemoryFiles

ANNA = "1 1 3 2 3 2 1 1 ROLL"


def test_the_set_up_is_not_offered_again_when_undo_has_run_out():
    device = Device(*["give P1 1"] * 33, *["undo"] * 30)
    assert not device.ui.table.ledger.history
    device = Device(files=device.board.files)
    assert t("common.offer_set_up") not in device.gm_words()
    device("press VS")
    assert device.at_home() and device.pool("P1") == 6


def test_back_while_spelling_keeps_this_name_and_the_one_before():
    device = Device("press VS 2 1 2 2", "press " + ANNA, "press 1 2", "press BACK BACK")
    assert t("table.names") in device.gm_words()
    device("press 2 ROLL 3 3 ROLL 1")
    assert device.state["names"][1:3] == ["Anna", "Bo"]


def test_with_every_slot_taken_and_none_in_play_a_start_replaces_nothing():
    files = MemoryFiles()
    campaigns = Campaigns(files, b"")
    for slot in range(1, 7):
        campaigns.start(slot, "noll", [f"Anna {slot}"])
    before = saved_states(campaigns.store)
    campaigns.store.device.choose(None)
    save_device(campaigns.store)
    assert Campaigns(files, b"").table.state == before[1]
    assert saved_states(Store(files)) == before
