"""Damaged files, newer files, a flash that will not write, and Ctrl-C."""

import itertools
import random
import sys

import pytest

from store.games import Game
from zontorn.store import Store, pruning, upkeep
from zontorn.store.inspection import inspect
from zontorn.store.log import read_log
from zontorn.store.slots import create_campaign, free_slot, saved_states
from zontorn_dev.store.records import contents, first_state, give
from zontorn_host.virtual.files import BLOCK, MemoryFiles, put_back, snapshot

NEWER = b"zontorn 2 and whatever that version has\nhere"


def spoilt(data):
    """Ways for a file to go bad."""
    dice = random.Random(len(data))
    for at in [0, len(data) - 1, *dice.sample(range(10, len(data)), 4)]:
        yield data[:at] + bytes([data[at] ^ 1 << dice.randrange(8)]) + data[at + 1 :]
    yield data[:-3]
    yield dice.randbytes(len(data))


def test_damage_to_any_file_leaves_a_state_that_once_was_and_is_never_silent():
    game = Game(55)
    saved = snapshot(game.files)
    for name, data in saved.items():
        for bad in spoilt(data):
            put_back(game.files, saved | {name: bad})
            game.reboot()
            assert contents(game.ledger) in game.states[-25:]
            if contents(game.ledger) != game.states[-1]:
                assert name.startswith("journal")
                assert game.store.notices == ["damaged"]
                assert bad in game.kept()
            game.store.commit(give(5))
            expected = contents(game.ledger)
            game.reboot()
            assert contents(game.ledger) == expected


@pytest.mark.parametrize("name", ["campaign1", "device"])
def test_the_spare_makes_good_a_damaged_file(name):
    game = Game(55)
    game.store.settings["language"] = "sv"
    game.store.note_settings()
    game.store.flush()
    saved, boot_count = snapshot(game.files), game.store.boot_count
    for bad in [b"", *spoilt(saved[name])]:
        put_back(game.files, saved | {name: bad})
        game.reboot()
        game.rest()
        assert game.is_whole()
        assert (game.store.notices, game.kept()) == (["damaged"], [bad])
        assert game.store.settings == {"language": "sv"}
        assert game.store.boot_count > boot_count


def test_a_damaged_record_loses_only_itself_and_what_followed():
    game = Game()
    for amount in (4, 5, 6):
        game.commit(give(amount))
    game.files.write("journal1a0", game.files.read("journal1a0").replace(b":6}", b":9}"))
    game.reboot()
    assert (game.ledger.state["impuls"], game.store.notices) == (5, ["damaged"])


@pytest.mark.parametrize("idle", [True, False])
def test_a_damaged_page_costs_at_most_15_actions_however_small(idle):
    game, losses = Game(), []
    for count in range(1, 41):
        game.commit([["a", None, []], {"n": count}, None])
        if idle:
            game.rest()
        for page in game.names("journal"):
            files = MemoryFiles()
            put_back(files, snapshot(game.files) | {page: b"rot"})
            losses.append(count - Store(files).open(1).state.get("n", 0))
    assert 5 < max(losses) <= 15


def test_with_no_device_file_the_latest_campaign_is_found_and_the_boot_count_leaps():
    game = Game(20)
    create_campaign(game.store, 4, first_state("Eevi"))
    boot_count = game.store.boot_count
    for name in game.names("device"):
        game.files.write(name, b"?")
    game.reboot()
    assert (game.store.slot, game.store.notices) == (4, ["damaged"])
    assert game.store.boot_count > boot_count + 1000


def test_with_nothing_good_left_all_is_kept_aside():
    game = Game(55)
    for name in game.names("campaign"):
        game.files.write(name, name.encode())
    theirs = [data for name, data in snapshot(game.files).items() if not name.startswith("device")]
    assert saved_states(Store(game.files)) == {1: None}
    assert free_slot(Store(game.files)) == 2
    game.reboot()
    assert (game.ledger, game.store.notices) == (None, ["lost"])
    create_campaign(game.store, 1, first_state())
    game.rest()
    assert sorted(game.kept()) == sorted(theirs)


def test_a_campaign_that_could_not_be_read_for_a_while_is_not_overwritten(monkeypatch):
    game = Game(55)
    checkpoint = game.files.read("campaign1")

    def refuse(*_):
        raise OSError(5)

    with monkeypatch.context() as patch:
        for method in ("read", "blocks", "write", "names"):
            patch.setattr(game.files, method, refuse)
        game.reboot()
        assert free_slot(game.store) is None
        create_campaign(game.store, 1, first_state())
        assert game.store.warning == "failing"
    game.store.commit(give(1))
    assert game.store.warning is None
    assert checkpoint in game.kept()


def test_a_damaged_log_segment_costs_only_its_own_entries():
    game = Game(700)
    first, *_, last = game.names("log")
    for name in (first, last):
        game.files.write(name, b"rot")
    game.log = list(read_log(game.store))
    assert 200 < len(game.log) < 600
    assert game.store.notices == ["log"]
    game.play(40)
    game.reboot()
    assert game.is_whole()
    assert game.kept() == [b"rot", b"rot"]


def test_newer_data_is_left_untouched(monkeypatch):
    game = Game(400)
    for name in ("campaign1", "device"):
        game.files.write(name, NEWER)
    theirs = snapshot(game.files)
    monkeypatch.setattr(pruning, "MOST_SEGMENTS", 0)
    game.reboot()
    assert (game.ledger, game.store.notices) == (None, ["newer"])
    assert (saved_states(game.store), free_slot(game.store)) == ({1: None}, 2)
    game.ledger = create_campaign(game.store, 2, first_state())
    game.play(60)
    game.reboot()
    assert contents(game.ledger) == game.states[-1]
    game.ledger = create_campaign(game.store, 1, first_state())
    game.play(5)
    assert game.store.warning == "failing"
    assert snapshot(game.files).items() >= theirs.items()


@pytest.mark.parametrize("trouble", ["full", "failing"])
@pytest.mark.parametrize("cure", ["action", "idle"])
def test_play_goes_on_under_a_warning_and_catches_up(trouble, cure):
    game = Game(30)
    setattr(game.files, trouble, True)
    game.play(30)
    game.store.settings["language"] = "de"
    game.store.note_settings()
    game.store.flush()
    assert game.store.warning == trouble
    assert game.is_whole()
    setattr(game.files, trouble, False)
    if cure == "action":
        game.play(1, idle=False)
    else:
        assert game.store.tidy()
    assert game.store.warning is None
    game.reboot()
    assert game.is_whole()
    assert game.store.settings == {"language": "de"}


def test_a_campaign_left_while_the_flash_fails_is_saved_later():
    game = Game(30)
    game.files.failing = True
    game.play(5)
    create_campaign(game.store, 2, first_state("Eevi"))
    game.files.failing = False
    game.store.commit(give(2))
    assert list(game.store.loaded) == [2]
    assert saved_states(Store(game.files))[1] == game.ledger.state


def test_a_flash_that_stays_out_costs_bounded_memory_and_few_tries(monkeypatch):
    game = Game(30)
    game.files.failing = True
    game.play(500, idle=False)
    assert sum(map(len, game.store.loaded[1].unsealed)) <= upkeep.BACKLOG_BYTES
    tries = []
    monkeypatch.setattr(game.files, "write", lambda *_: tries.append(1) or game.files.remove(""))
    assert not any(game.store.tidy() for _ in range(1000))
    assert 3 < len(tries) < 20


def test_on_a_full_flash_the_log_makes_way_for_the_state():
    game = Game(1000)
    game.files.capacity -= game.files.free() - BLOCK // 2
    game.play(40)
    assert game.store.warning is None
    game.reboot()
    assert contents(game.ledger) == game.states[-1]


def test_with_no_room_for_a_checkpoint_the_journal_still_saves():
    game = Game(40)
    for _ in range(50):
        game.files.capacity -= game.files.free() - BLOCK // 2
        game.commit(give(game.random.randrange(9)))
        game.store.tidy()
    assert game.store.warning == "full"
    game.reboot()
    assert game.is_whole()


class TruncatingFiles(MemoryFiles):
    """As on the Pico, an interrupted write leaves an empty file."""

    def write(self, name, data, append=False):
        if not append:
            super().write(name, b"")
        super().write(name, data, append)


def interrupted(work, at_line):
    """Whether Ctrl-C at that line of the store came before the work was done."""
    lines = itertools.count()

    def trace(frame, event, _):
        if event == "line" and next(lines) == at_line:
            raise KeyboardInterrupt
        return trace if frame.f_code.co_name != "add" else None  # that one only fills memory

    before = sys.gettrace()
    sys.settrace(lambda frame, *rest: trace(frame, *rest) if ours(frame) else None)
    try:
        work()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(before)
    return False


def ours(frame):
    return frame.f_globals["__name__"].startswith("zontorn.store") or (
        frame.f_code.co_name == "write"
    )


def test_ctrl_c_at_any_line_of_an_action_and_a_checkpoint_loses_nothing():
    game = Game(40, TruncatingFiles())
    game.commit(give(1))
    while game.store.loaded[1].journal.size < 700:
        game.commit(give(1))
    saved, old_log = snapshot(game.files), game.log
    record = [["note", "x" * 1300, []], {"impuls": 8}, None]

    def work():
        game.store.commit(record)
        assert game.store.tidy() and game.store.tidy()

    for line in itertools.count():
        put_back(game.files, saved)
        game.reboot()
        inspect(game.store)
        stopped = interrupted(work, line)
        game.reboot()
        inspect(game.store)
        assert not game.store.notices
        assert (game.ledger.state["impuls"], list(read_log(game.store))) in (
            (1, old_log),
            (8, [record[0], *old_log]),
        )
        if not stopped:
            break
    assert line > 200
    assert game.files.read("campaign1") != saved["campaign1"]
