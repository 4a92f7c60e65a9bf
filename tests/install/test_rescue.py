"""Saved files come back from a littlefs that has lost its root, and more."""

import pytest

from support.old_towers import campaigns, saved_by
from zontorn.board.chips import RP2040
from zontorn.store import Store
from zontorn_host.install import filesystem, rescue
from zontorn_host.install.layout import LAYOUTS
from zontorn_host.install.uf2 import SECTOR
from zontorn_host.saved.copy import Copy, readable

LAYOUT = LAYOUTS[RP2040]


def rescued(image, is_lost=lambda block: False):
    blocks = [image[at : at + SECTOR] for at in range(2 * SECTOR, len(image), SECTOR)]
    left = b"".join(bytes(SECTOR) if is_lost(block) else block for block in blocks)
    return rescue.saved_files(left.rjust(RP2040.flash, b"\xff"), LAYOUT)


def states(files):
    return sorted(map(repr, readable(Store(Copy("", files))).values()))


@pytest.mark.parametrize("start", [LAYOUT.boot, LAYOUT.radio, LAYOUT.data.start])
def test_every_campaign_comes_back_whole(start):
    saved = saved_by("1.1.0")
    files = rescued(filesystem.create(RP2040.flash - start, saved))
    assert campaigns({f"data/{name}": data for name, data in files.items()}) == campaigns(saved)


def test_the_latest_version_of_a_file_wins():
    older, newer = (saved_by("1.1.0")[f"data/campaign{slot}"] for slot in (1, 5))
    image = filesystem.create(len(LAYOUT.data), {"data/campaign1": older})
    for _ in range(20):  # until both of the folder's blocks have been written
        image = filesystem.with_files(image, {"data/note": b"again"})
    image = filesystem.with_files(image, {"elsewhere/campaign1": newer})
    assert rescued(image)["campaign1"] == newer
    assert rescued(image, lambda block: block == newer[:SECTOR])["campaign1"] == older


def test_campaigns_that_no_folder_lists_any_more_come_back():
    saved = {path: data for path, data in saved_by("1.0.0").items() if "journal" not in path}
    image = filesystem.create(RP2040.flash - LAYOUT.boot, saved)
    files = rescued(image, lambda block: b"campaign" in block)
    assert states(files) == states({path[5:]: data for path, data in saved.items()})
    assert not [name for name in files if name.startswith("log")]  # nothing tells whose they are


def test_a_journal_leads_its_campaign_back_to_its_slot():
    saved = saved_by("1.0.0")
    sixth = {path: data for path, data in saved.items() if path.split("-")[0].count("6")}
    unnamed = {path.replace("campaign", "lost"): data for path, data in sixth.items()}
    files = rescued(filesystem.create(len(LAYOUT.data), unnamed))
    assert readable(Store(Copy("", files))) == {6: campaigns(saved)[6][0]}
