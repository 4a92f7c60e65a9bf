"""`format-1` is a folder as version 1 saved it. It must open for ever: never make it anew."""

import json
import shutil
from pathlib import Path

import pytest

from zontorn.core.ledger import Ledger
from zontorn.store import Store
from zontorn.store.folder import Folder
from zontorn.store.inspection import inspect
from zontorn.store.log import read_log
from zontorn_dev.store.records import contents, give

SAMPLE = Path(__file__).with_name("format-1")
EXPECTED = json.loads(SAMPLE.with_suffix(".json").read_text(encoding="utf-8"))


@pytest.fixture
def files(tmp_path):
    return Folder(shutil.copytree(SAMPLE, tmp_path / "data"))


def test_the_sample_opens(files):
    store = Store(files)
    assert (store.slot, store.settings, store.boot_count) == (3, {"language": "sv"}, 4)
    for slot in (3, 1):
        found = {"ledger": contents(store.open(slot)), "log": list(read_log(store))}
        assert found == EXPECTED[str(slot)]
        inspect(store)
    assert store.notices == []


def test_its_spare_and_journal_lead_to_the_same_table(files):
    files.remove("campaign3")
    assert contents(Store(files).open(3)) == EXPECTED["3"]["ledger"]


def test_play_goes_on_from_it(files):
    store = Store(files)
    store.open(3)
    for amount in range(40):
        store.commit(give(amount))
    assert list(read_log(Store(files)))[40:] == EXPECTED["3"]["log"]


def test_undo_keeps_as_many_steps_as_a_journal_of_format_1_may_take_back():
    older_step = json.dumps([["roll", [1] * 55, []], {"open": None}, 1]).encode()
    ledger = Ledger({}, [older_step] * 29)
    ledger.apply([["roll", [], []], {"open": 1}, None])
    assert len(older_step) == 200 and len(ledger.history) == 30
