"""A game that fails, never ends, is missing or has changed loses nothing."""

import json
from pathlib import Path

import pytest

from support.play import Device
from zontorn import starting
from zontorn.games import AddedGames
from zontorn.store.folder import Folder
from zontorn.ui import texts

GAME = """
from zontorn.kit import *
D6, LUCK, WHEN = Die(6), Pool("luck", start=3), Number("when", 0, 9)
def throw(roll):
    roll.pay(LUCK, 1)
    roll.throw(D6)
def read(roll):
    if roll[WHEN]:
        MISTAKE
    return Outcome(success=True)
GAME = Game(Action("roll", throw, read, WHEN), counter=LUCK)
"""


def write(games, mistake="pass", change=("", "")):
    (games / "mine.py").write_text(GAME.replace("MISTAKE", mistake).replace(*change))


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("while True: pass", "EndlessLoop"),
        ("read(roll)", "RecursionError"),
        ("raise SystemExit", "SystemExit"),
        ("return None", "must return an Outcome"),
        ("return Outcome(total=1.5)", "whole numbers"),
        ("return Outcome(faces=[1])", "short words"),
        ("roll.throw(D6)", "read must not"),
        ("roll.gain(Pool('other'), 1)", "give this pool to Game"),
        ("raise ValueError('\\x1b[2J \\u65e5')", "ValueError"),
    ],
)
def test_a_mistake_refuses_the_action_and_names_the_game(games, mistake, named):
    write(games, mistake)
    device = Device("new mine players=Ada", "roll Ada")
    error = device.refused("roll Ada when=1")
    assert "mine" in error and named in error
    device("press 1 1 ROLL")
    assert "mine" in device.gm_words() and device.pool("Ada") == 2
    assert device("roll Ada")["success"]


def test_endless_throwing_is_refused(games):
    write(games, change=("    roll.throw(D6)", "    while True: roll.throw(D6)"))
    assert "more than 40 dice" in Device("new mine players=Ada").refused("roll Ada")


@pytest.mark.parametrize(
    ("change", "needs"),
    [
        (None, "mine is not here"),
        (('"luck"', '"fortune"'), "with counter=luck"),
        (("GAME =", "1 / 0\nGAME ="), "ZeroDivisionError"),
        (("GAME =", "while True: pass\nGAME ="), "EndlessLoop"),
        (("GAME =", "RULES ="), "must set GAME"),
    ],
)
def test_a_campaign_without_its_game_is_kept_whole(games, change, needs):
    write(games)
    device = Device("new mine players=Ada", "roll Ada dice=4")
    before = device.snapshot()
    write(games, change=change) if change else (games / "mine.py").unlink()
    device.driver.boot()
    assert needs in device.gm_words()
    for line in ("roll Ada", "give Ada 1", "session", "scene", "add Bo", "fix seat=Ada"):
        assert needs in device.refused(line)
    device("press 1 ROLL IMP+ STAKE hold:BACK hold:MENU 1 BACK BACK")
    assert device.snapshot() == before and device.pools() == {"Ada": 2}
    assert "Ada, roll" in device("log")["log"][0]

    device("press MENU 2 1 2")
    assert device.state["game"] == "noll+impuls"
    write(games)
    device("campaign 1")
    assert device.snapshot() == before and device("roll Ada") and device.pool("Ada") == 1


def test_a_lowered_cap_takes_nothing_away(games):
    write(games)
    device = Device("new mine players=Ada", "give Ada 5")
    write(games, change=("start=3", "cap=4"))
    device.driver.boot()
    device("roll Ada")
    device("give Ada 1")
    assert device.pool("Ada") == 7


def test_a_game_that_hung_as_it_loaded_is_named_and_not_loaded_again(games):
    write(games)
    device = Device("new mine players=Ada")
    device.board.watchdog.running_game = -4  # clash, hunger, keep, mine, percent
    assert "mine" in str(starting.hang(device.board)) and AddedGames.hung == "mine"
    device.driver.boot()
    assert "never finishes" in device.gm_words()


def test_a_backup_carries_no_code_and_reads_without_the_game(games, zontorn):
    write(games)
    Device("new mine players=Ada", "roll Ada dice=4", files=Folder(games.parent))
    zontorn("backup all.backup --sim")
    assert b"kit import" not in Path("all.backup").read_bytes()
    zontorn("restore all.backup --state other")
    assert not list(Path("other").rglob("*.py")) and "none" in zontorn("game list --state other")
    assert "Ada luck 3→2" in zontorn("log --state other")
    assert "need the game mine" in zontorn("report --state other -o evening.html")
    assert "need the game mine" in Path("evening.html").read_text("utf-8")
    Path("script.txt").write_text("roll Ada")
    assert "not here" in json.loads(zontorn("run script.txt --json --state other", 1))["error"]


def test_a_saved_name_cannot_lead_to_a_file(games):
    Path("outside.py").write_text("open('ran', 'w')")
    device = Device("new bands players=Ada")
    device.ui.table.note({"game": "../../../outside"})
    device.driver.boot()
    assert "is not here" in device.gm_words() and not Path("ran").exists()


@pytest.mark.parametrize("language", texts.languages())
def test_what_a_campaign_needs_fits_in_each_language(games, language):
    write(games)
    device = Device(f"language {language}", "new mine players=Ada")
    write(games, change=('"luck"', '"fortune"'))
    device.driver.boot()
    assert "counter=luck" in device.gm_words() and not device.canvas.faults
