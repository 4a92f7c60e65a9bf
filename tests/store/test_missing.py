"""A missing or empty file is damage: told once, and never a way back for stale records."""

import re

import pytest

from store.games import Game
from zontorn.store import Store, segment
from zontorn.store.log import read_log
from zontorn.store.slots import create_campaign, delete_campaign, saved_states
from zontorn_dev.store.records import contents, first_state, give
from zontorn_host.saved.copy import Copy, damage_in
from zontorn_host.virtual.files import MemoryFiles, put_back, snapshot

SPOILERS = {
    "deleted": lambda files, name: files.remove(name),
    "emptied": lambda files, name: files.write(name, b""),
}


@pytest.fixture(params=SPOILERS)
def spoil(request):
    return SPOILERS[request.param]


@pytest.fixture(autouse=True)
def small_segments(monkeypatch):
    monkeypatch.setattr(segment, "SEGMENT_BYTES", 600)


def told(game):
    """What the device says on its way from power-on to rest."""
    game.reboot()
    game.rest()
    return game.store.notices


def holds_nothing(files, name):
    """An end mark, or a page from before the spare checkpoint."""
    if not name.startswith("journal"):
        return False
    oldest = int(re.search(rb"\[\d+,(\d+),", files.read("campaign1.spare"))[1])
    return int(files.read(name).split()[1]) < oldest


@pytest.mark.parametrize("actions", [1, 9, 24, 57, 130])
def test_each_file_is_missed_once(spoil, actions):
    game = Game(actions)
    saved, states, log = snapshot(game.files), game.states[:], game.log[:]
    for name in saved:
        put_back(game.files, saved)
        harmless = holds_nothing(game.files, name)
        spoil(game.files, name)
        notices = told(game)
        assert len(notices) == (0 if harmless else 1), name
        assert contents(game.ledger) in (states if name.startswith("journal") else states[-1:])
        if contents(game.ledger) != states[-1]:
            assert notices == ["damaged"]
        elif list(read_log(game.store)) != log:
            assert notices == ["log"]
        game.store.commit(give(5))
        expected = contents(game.ledger)
        assert told(game) == [], name
        list(read_log(game.store))
        assert (contents(game.ledger), game.store.notices) == (expected, [])


@pytest.mark.parametrize("pages", [["a0"], ["a1"], ["a0", "a1"]])
def test_the_pages_after_a_missing_one_are_never_replayed(spoil, pages):
    game = Game()
    for amount in range(14):
        game.commit(give(100 + amount))
    for page in pages:
        spoil(game.files, "journal1" + page)
    game.reboot()
    assert game.store.notices == ["damaged"]
    for amount in range(20):
        game.commit(give(200 + amount))
        game.reboot()
        assert (game.ledger.state["impuls"], game.store.notices) == (200 + amount, [])


def test_a_campaign_with_no_files_left_is_missed_even_if_it_is_not_in_play():
    game = Game(30)
    create_campaign(game.store, 2, first_state())
    for name in game.names("campaign1") + game.names("log1"):
        game.files.remove(name)
    store = Store(game.files)
    assert saved_states(store)[1] is None
    assert (store.open(1), store.notices) == (None, ["lost"])
    while store.tidy():
        pass
    assert list(saved_states(Store(game.files))) == [2]


def test_both_files_of_the_device_are_missed(spoil):
    game = Game(5)
    for name in game.names("device"):
        spoil(game.files, name)
    assert (told(game), told(game)) == (["damaged"], [])
    assert game.is_whole()


def test_a_long_log_is_deleted_in_short_steps():
    class Counting(MemoryFiles):
        removed = 0

        def remove(self, name):
            self.removed += name.startswith("log")
            super().remove(name)

    game = Game(300, Counting())
    segments = len(game.names("log"))
    delete_campaign(game.store, 1)
    steps = [game.files.removed]
    while game.store.tidy():
        steps.append(game.files.removed)
    assert sorted(set(steps)) == list(range(segments + 1))
    assert segments > 10 and game.names("log") == []


def test_no_moment_of_a_save_looks_like_damage_to_a_command():
    game = Game(files=Copy("table", {}))
    for slot in (2, 1, 2):
        game.ledger = create_campaign(game.store, slot, first_state())
        game.play(25)
    delete_campaign(game.store, 1)
    game.rest()
    files = MemoryFiles()
    for change in game.files.changes:
        change(files)
        assert damage_in(Copy("table", snapshot(files))) == [], change
