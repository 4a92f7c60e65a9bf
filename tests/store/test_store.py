import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from store.games import Game
from zontorn.core.generator import Generator
from zontorn.core.ledger import as_json
from zontorn.store import SLOTS, Store, pruning, segment
from zontorn.store.log import pruned_entries, read_log, unpack
from zontorn.store.slots import create_campaign, delete_campaign, free_slot, saved_states, summaries
from zontorn.store.writing import write
from zontorn_dev.store.records import first_state, give
from zontorn_host.saved.folder import HostFolder
from zontorn_host.virtual.files import BLOCK, MemoryFiles, put_back, snapshot


@pytest.fixture(params=["memory", "folder"])
def files(request, tmp_path):
    return MemoryFiles() if request.param == "memory" else HostFolder(tmp_path / "new" / "data")


@pytest.fixture
def small_segments(monkeypatch):
    monkeypatch.setattr(segment, "SEGMENT_BYTES", 600)


def test_a_blank_device_has_nothing_and_writes_nothing(files):
    store = Store(files)
    assert (store.slot, store.settings, store.notices, store.warning) == (None, {}, [], None)
    assert (store.open(None), store.open(3), saved_states(store)) == (None, None, {})
    assert (free_slot(store), list(read_log(store)), files.names()) == (1, [], [])


@pytest.mark.parametrize("idle", [True, False])
def test_a_reboot_after_any_action_resumes(files, idle):
    game = Game(files=files)
    for _ in range(50):
        game.play(1, idle)
        game.reboot()
        assert game.is_whole()
    assert len(game.ledger.history) >= 20
    assert not game.store.notices


def test_an_ordinary_boot_writes_nothing():
    game = Game(40)
    before = snapshot(game.files)
    game.reboot()
    assert snapshot(game.files) == before


def test_the_journal_stays_short_with_no_idle_moment():
    game = Game(600, idle=False)
    assert len(game.names("journal")) < 24
    assert len(game.store.loaded[1].unsealed) < 50


def test_settings_last(files):
    store = Store(files)
    store.settings["language"] = "fi"
    store.note_settings()
    store.flush()
    assert Store(files).settings == {"language": "fi"}


def test_campaigns_keep_their_own_state_undo_and_log(files):
    game = Game(50, files)
    create_campaign(game.store, 2, first_state("Eevi"))
    game.store.commit(give(9))
    store = Store(files)
    assert (store.slot, free_slot(store)) == (2, 3)
    assert saved_states(store) == {1: game.ledger.state, 2: first_state("Eevi") | {"impuls": 9}}
    assert list(read_log(store, 1)) == game.log
    assert list(read_log(store)) == [give(9)[0]]
    store.open(1)
    game.reboot()
    assert game.is_whole()


def test_a_new_campaign_inherits_nothing_from_the_one_it_replaces():
    game = Game(400)
    create_campaign(game.store, 1, {"game": "new"})
    game.reboot()
    assert (game.ledger.state, game.ledger.history) == ({"game": "new"}, [])
    assert list(read_log(game.store)) == []
    game.rest()
    assert game.names("log") == game.store.notices == []


def test_slots_run_out_and_delete_frees_one():
    game = Game(50)
    for slot in range(2, SLOTS + 1):
        create_campaign(game.store, slot, {})
    assert free_slot(game.store) is None
    game.store.open(1)
    delete_campaign(game.store, 1)
    game.rest()
    assert (game.store.slot, free_slot(game.store), Store(game.files).slot) == (None, 1, None)
    assert game.names("log") == game.names("journal") == game.names("campaign1") == []
    with pytest.raises(ValueError, match="no such slot"):
        create_campaign(game.store, SLOTS + 1, {})


def test_other_files_in_the_folder_are_left_alone(monkeypatch):
    monkeypatch.setattr(pruning, "MOST_SEGMENTS", 0)
    game = Game()
    notes = dict.fromkeys(["log", "log1-a.csv", "journal1.md", "campaign1.txt", "draft"], b"mine")
    for name, data in notes.items():
        game.files.write(name, data)
    game.play(300)
    create_campaign(game.store, 1, {})
    delete_campaign(game.store, 1)
    assert snapshot(game.files).items() >= notes.items()


def test_boots_that_threw_never_share_dice_though_the_entropy_is_constant():
    game = Game()
    sequences = set()
    for boot in range(30):
        game.reboot()
        generator = Generator(bytes(32) + str(game.store.boot_count).encode())
        sequences.add(tuple(generator.roll(20) for _ in range(10)))
        game.play(1, idle=boot % 2)
    assert len(sequences) == 30


def test_a_snapshot_can_be_put_back(files):
    game = Game(10, files)
    saved, state = snapshot(files), game.states[-1][0]
    game.play(40)
    put_back(files, saved)
    game.reboot()
    assert (snapshot(files), game.ledger.state) == (saved, state)


values = st.recursive(
    st.none() | st.integers() | st.text(), lambda inner: st.lists(inner, max_size=4), max_leaves=8
)


@given(st.lists(st.lists(values, min_size=1, max_size=3), min_size=1, max_size=8))
def test_a_segment_gives_back_any_entry(entries):
    files, one, taken = MemoryFiles(), segment.Segment(), []
    for entry in [list(range(600))] + entries:
        taken += [entry] * one.add(as_json(entry))
        write(files, "log", one.parts(1))
        one = segment.Segment().load(files, "log")
    assert list(unpack(one)) == taken[::-1]


def test_an_entry_larger_than_a_segment_is_kept():
    game = Game(5)
    game.commit([["roll", list(range(1200)), []], {}, None])
    game.play(30)
    game.reboot()
    assert game.is_whole()


def test_the_log_can_be_read_from_any_entry_while_the_store_does_other_work(small_segments):
    game = Game(120)
    for skip in range(0, len(game.log) + 9, 7):
        assert list(read_log(game.store, skip=skip)) == game.log[skip:]
    expected = game.log[:]
    for entry in read_log(game.store):
        assert entry == expected.pop(0)
        game.play(1)
    assert not expected


def test_a_large_checkpoint_is_written_and_read_in_pieces():
    """A Pico's heap may have no gap that holds all of it."""
    files, sizes = MemoryFiles(), []
    read, plain_write = files.read, files.write

    def measured_write(name, data, *more):
        data = [data] if isinstance(data, bytes) else list(data)
        sizes.extend(map(len, data))
        plain_write(name, data, *more)

    files.write = measured_write
    files.read = lambda *place: (data := read(*place), sizes.append(len(data or b"")))[0]
    store = Store(files)
    ledger = create_campaign(store, 1, {"open": None})
    for number in range(30):
        store.commit([["roll", [number] * 150, []], {"open": [number] * 150}, None])
        while store.tidy():
            pass
    assert list(Store(files).open(1).steps()) == list(ledger.steps()) != []
    assert len(read("campaign1")) > 3 * max(sizes)


def test_a_large_state_is_never_handled_in_one_piece(monkeypatch):
    state = first_state() | {f"note:{n}": ["{\t},\n" * 9, {"game": n}] for n in range(150)}
    files, sizes, loads, write = MemoryFiles(), [], json.loads, MemoryFiles.write
    monkeypatch.setattr(json, "loads", lambda text: sizes.append(len(text)) or loads(text))
    files.write = lambda name, parts: write(
        files, name, [sizes.append(len(one)) or one for one in parts]
    )
    create_campaign(Store(files), 1, dict(state))
    assert Store(files).open(1).state == state
    assert summaries(Store(files)) == {1: {key: state[key] for key in ("game", "names", "session")}}
    assert max(sizes) < 700 and len(files.read("campaign1")) > 10_000
    assert loads(files.read("campaign1").split(b"\n")[1])[4] == state


def test_a_summary_follows_the_journal_and_its_undos():
    game = Game()
    for session in range(2, 14):
        game.commit([["session", session, []], {"session": session}, None])
        game.rest()
    for session in range(12, 7, -1):
        game.commit([["undo", None, []], None, None])
        assert summaries(Store(game.files))[1]["session"] == session


def test_segments_fill_a_block_and_no_more():
    game = Game(900)
    sizes = [len(game.files.read(name)) for name in game.names("log")]
    assert len(sizes) > 3
    assert all(BLOCK - 600 < size <= BLOCK for size in sizes[:-1])


@pytest.mark.parametrize("idle", [True, False])
def test_each_campaign_keeps_a_fair_share_and_counts_what_went(small_segments, monkeypatch, idle):
    monkeypatch.setattr(pruning, "MOST_SEGMENTS", 15)
    game, logs = Game(), {}
    for slot, actions in {1: 30, 2: 300, 3: 700}.items():
        game.ledger, game.log = create_campaign(game.store, slot, first_state()), []
        game.play(actions, idle)
        logs[slot] = game.log
    game.reboot()
    assert list(read_log(game.store, 1)) == logs[1] and pruned_entries(game.store, 1) is None
    assert len(game.names("log")) <= 16
    assert abs(len(game.names("log2")) - len(game.names("log3"))) <= 2
    for slot in (2, 3):
        held = list(read_log(game.store, slot))
        assert len(held) > 40 and held == logs[slot][: len(held)]
        assert pruned_entries(game.store, slot) + len(held) == len(logs[slot])
        game.store.open(slot)
        game.rest()
    assert game.store.notices == []
    create_campaign(game.store, 2, first_state())
    assert pruned_entries(game.store, 2) is None


def test_the_log_leaves_room_on_a_small_flash(small_segments):
    game = Game(700, MemoryFiles(pruning.RESERVE_BYTES + 14 * BLOCK))
    assert game.store.warning is None
    assert game.files.free() > pruning.RESERVE_BYTES - 4 * BLOCK
    assert 30 < len(list(read_log(game.store))) < len(game.log)
