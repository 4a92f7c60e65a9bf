import csv
import io
import json
from pathlib import Path

import pytest

from zontorn.store import pruning, segment
from zontorn.store.writing import save_device
from zontorn.ui import texts

STORY = [
    "new noll players=Anna,Bo",
    "roll Bo zone=1 target=10 dice=4,5,1",
    "rename Bo Bosse",
    "roll Bosse dice=2,3",
    "undo",
    "session",
    "undo",
    "remove Bosse",
    "session",
    "add Cilla",
    "roll Cilla dice=6,5",
]


@pytest.fixture
def exported(zontorn):
    def export(options=""):
        lines = zontorn(f"log --state table --format jsonl {options}").out.splitlines()
        return [json.loads(line) for line in lines]

    return export


def test_names_and_game_sessions_are_as_they_were_and_undone_actions_marked(play, exported):
    play(*STORY)
    keys = ("session", "action", "player", "total", "undone")
    assert [tuple(row[key] for key in keys) for row in exported()] == [
        (1, "roll", "Bo", 10, False),
        (1, "rename", None, None, False),
        (1, "roll", "Bosse", 5, True),
        (1, "undo", "Bosse", None, False),
        (2, "session", None, None, True),
        (2, "undo", None, None, False),
        (1, "remove", None, None, False),
        (2, "session", None, None, False),
        (2, "add", None, None, False),
        (2, "roll", "Cilla", 11, False),
    ]
    assert exported()[0]["changes"] == [
        {"cause": "stake", "pool": "zone:2", "before": 3, "after": 2}
    ]


def test_a_table_file_and_its_undoing_are_traced_too(zontorn, play, exported):
    play("roll P1")
    Path("t.toml").write_text('players = ["Anna"]')
    zontorn("setup t.toml --state table")
    play("roll Anna", "undo", "undo", "roll P1")
    assert [row["player"] for row in exported() if row["action"] == "roll"] == ["P1", "Anna", "P1"]


def test_text_reads_as_the_tower_tells_it_and_changes_nothing(zontorn, play, contents):
    play(*STORY)
    before = contents()
    lines = zontorn("log --state table --session 1").out.splitlines()
    assert "Bo rolls 10; 4 5 [1]; target 10: SUCCESS; Bo: minor backlash; stake Bo 3→2" in lines[1]
    assert lines[3].strip().startswith("3  [VOID] Bosse rolls 5")
    assert "Cilla" not in "".join(lines)
    assert contents() == before


@pytest.mark.parametrize("language", texts.languages())
def test_the_log_speaks_the_tables_language(play, exported, language):
    play("roll P1 dice=3,4", f"language {language}")
    expected = texts.t("did.roll", "P1", 7)
    assert exported()[0]["text"].startswith(expected)
    assert exported("--language en")[0]["text"].startswith("P1 rolls 7")


def test_names_stay_text_in_a_spreadsheet(zontorn, play):
    names = ["=1+1", "+1", "@x", "007", "a;=2", "Måns"]
    tower = play("new noll players=" + ",".join(f'"{name}"' for name in names))
    for seat in range(1, 7):
        tower(f"press {seat} STAKE ROLL")
    zontorn("log --state table -o out.CSV")
    text = Path("out.CSV").read_bytes().decode()
    assert text.startswith("\ufeffnumber,")
    players = [row["player"] for row in csv.DictReader(io.StringIO(text))]
    assert players == ["'=1+1", "'+1", "'@x", "'007", "a;'=2", "Måns"]
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@"))]


def test_pruned_entries_are_told_of_and_the_rest_stay_as_they_were(
    zontorn, play, exported, monkeypatch
):
    monkeypatch.setattr(segment, "SEGMENT_BYTES", 300)
    play(*STORY, *["roll Cilla bonus=3"] * 60, "rename Cilla Cia", "session")
    whole = exported()
    assert not zontorn("log --state table").err
    monkeypatch.setattr(pruning, "MOST_SEGMENTS", 4)
    play("campaign 2", *["roll P1"] * 40, "wait 5")
    rest = exported("--campaign 1")
    assert 0 < len(rest) < len(whole) and rest == whole[-len(rest) :]
    zontorn("backup b --state table")
    zontorn("restore b --state other --campaign 1 --into 4")
    told = f"Entries 1 to {len(whole) - len(rest)} were removed"
    for command in "log", "report":
        assert told in zontorn(f"{command} --state table --campaign 1").err
        assert told in zontorn(f"{command} --state other --campaign 4").err


def test_a_log_that_an_earlier_release_pruned_whole_is_not_called_empty(zontorn, play):
    store = play(*STORY, "campaign 2").ui.campaigns.store
    store.files.remove("log1-000000")
    store.device.enter(1, 1)
    save_device(store)
    said = zontorn("log --state table --campaign 1").err
    assert "The oldest entries were removed" in said and "empty" not in said


def test_another_campaign_can_be_read_from_a_backup(zontorn, play):
    play(*STORY, "campaign 2")
    zontorn("backup b --state table")
    assert "is empty" in zontorn("log --backup b").err
    assert "Cilla rolls 11" in zontorn("log --backup b --campaign 1").out
    assert "1  Version Noll" in zontorn("log --backup b --campaign 5", status=2).err
    assert "sessions 1 to 2" in zontorn("log --backup b --campaign 1 --session 3", status=2).err
    for source in "--backup b", "--state table":
        assert "would be lost" in zontorn(f"log {source} -o b", status=2).err


def test_text_under_a_spreadsheet_s_ending_gets_a_warning(zontorn, play):
    play(*STORY)
    assert ".csv" in zontorn("log --state table -o evening.xlsx").err
    assert not zontorn("log --state table -o evening.txt").err


DYING = ["new kellarirotat players=Anna,Bo", "sheet Anna body=1", "sheet Bo body=1"]


def deaths(rows):
    return [(row["player"], row["undone"]) for row in rows if "DIES" in row["text"]]


def test_a_death_is_marked_undone_with_the_wound_that_caused_it(play, exported):
    tower = play(*DYING, "hurt Anna lethal 2", "hurt Bo lethal 2", "wait 61", "undo")
    assert tower("show")["state"] == {"Anna": "dead", "Bo": "fit"}
    assert deaths(exported()) == [("Anna", False), ("Bo", True)]


def test_a_death_stands_if_only_a_later_wound_is_undone(play, exported):
    tower = play(*DYING, "hurt Anna lethal 2", "hurt Anna stun", "wait 61", "undo")
    assert tower("show")["state"]["Anna"] == "dead"
    assert deaths(exported()) == [("Anna", False)]


def test_what_time_heals_is_among_the_changes(play, exported):
    tower = play(*DYING, "hurt Anna stun", "rouse Anna", "wait 121")
    assert tower("sheet Anna")["stun"] == 0
    *_, woke = exported()
    assert woke["changes"] == [{"cause": "hand", "pool": "kr_stun:1", "before": 1, "after": 0}]
