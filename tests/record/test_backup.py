import json
import re
import shutil
from pathlib import Path

import pytest

from support.play import Device
from zontorn.store import Store, segment
from zontorn.store.folder import Folder
from zontorn.store.log import read_log
from zontorn.store.slots import create_campaign, delete_campaign, saved_states
from zontorn.store.writing import write
from zontorn_host import cli
from zontorn_host.problem import Problem
from zontorn_host.saved import backup
from zontorn_host.saved.copy import Copy, damage_in
from zontorn_host.saved.restoring import restore, slot_for
from zontorn_host.virtual.files import BLOCK, MemoryFiles, put_back, snapshot

SAMPLE = Path(__file__).with_name("format-1.backup")
OURS = ["new noll players=Måns,Bo", *["roll Bo"] * 40, "campaign 3", "new impuls players=Lena"]
THEIRS = ["new free players=Xena", *["roll d6"] * 60, "campaign 2", "give gm 5"]


def campaigns(files):
    store = Store(files)
    return {at: (state, list(read_log(store, at))) for at, state in saved_states(store).items()}


def test_a_restore_brings_every_campaign_and_can_itself_be_taken_back(zontorn, play, contents):
    ours, theirs = play(*OURS).board.files, play(*THEIRS, folder="other").board.files
    before, replaced = contents(), campaigns(theirs)
    zontorn("backup b.backup --state table")
    assert contents() == before
    said = zontorn("restore b.backup --state other").out
    assert campaigns(theirs) == campaigns(ours)
    assert play(folder="other").state["game"] == "impuls"
    shutil.copy(re.search("kept in (.*):", said)[1], "kept.backup")
    zontorn("restore kept.backup --state other")
    assert campaigns(theirs) == replaced


def test_dice_do_not_repeat_after_a_restore_even_with_the_same_entropy(zontorn, play):
    play("new free players=A")
    zontorn("backup b.backup --state table")
    throws = [play()("roll 20d100")["faces"]]
    for folder in ("table", "table", "blank", "another"):
        zontorn(f"restore b.backup --state {folder}")
        throws.append(play(folder=folder)("roll 20d100")["faces"])
    assert len(set(map(tuple, throws))) == 5


def test_the_language_moves_and_the_wiring_stays():
    source, target = Copy("file", snapshot(Device().board.files)), Copy("tower", {})
    for files, settings in (
        (source, {"language": "sv", "lights": 3}),
        (target, {"keypad": "matrix"}),
    ):
        store = Store(files)
        store.settings.update(settings)
        store.note_settings()
        store.flush()
    restore(source, target)
    assert Store(target).settings == {"language": "sv", "keypad": "matrix"}


def test_cut_at_any_step_each_campaign_is_old_new_or_absent_and_a_second_try_finishes():
    source, old = Copy("file", snapshot(Device(*OURS).board.files)), Device(*THEIRS).board.files
    target = Copy("tower", snapshot(old))
    restore(source, target)
    wanted, before = campaigns(source), campaigns(old)
    assert len(target.changes) > 15
    for change in target.changes:
        change(old)
        for slot, found in campaigns(old).items():
            assert found in (before.get(slot), wanted.get(slot))
        assert not damage_in(Copy("tower", snapshot(old)))
        rebooted = MemoryFiles()
        put_back(rebooted, snapshot(old))
        Device("show", files=rebooted)
        again = Copy("tower", snapshot(rebooted))
        restore(source, again)
        assert campaigns(again) == wanted


def test_a_backup_that_does_not_fit_is_refused():
    source = Copy("file", snapshot(Device(*OURS).board.files))
    with pytest.raises(Problem, match="does not fit"):
        restore(source, Copy("tower", {}, free=5000))


def without_a_file(text):
    content = json.loads(text)
    del content["files"]["campaign1"]
    return json.dumps(content)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:-200], "damaged or cut short"),
        (lambda text: text.replace("em9u", "em9v", 1), "damaged or cut short"),
        (without_a_file, "damaged or cut short"),
        (lambda text: '["zontorn backup", ' + "[" * 100_000, "damaged or cut short"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "later version"),
        (lambda text: 'game = "noll"', "not a backup"),
        (lambda text: "", "not a backup"),
    ],
)
def test_a_bad_file_is_refused_before_anything_is_touched(zontorn, play, contents, spoil, message):
    play("give gm 1")
    before = contents()
    Path("bad").write_text(spoil(SAMPLE.read_text()))
    assert message in zontorn("restore bad --state table", status=2).err
    assert contents() == before
    assert not Path("home").exists()


@pytest.mark.parametrize(
    ("files", "message"),
    [({"../campaign1": b""}, "damaged"), ({"campaign1": b"zontorn 2 0\n"}, "no campaign that")],
)
def test_a_right_checksum_is_not_enough(zontorn, files, message):
    backup.save(Copy("", files), Path("odd"))
    assert message in zontorn("restore odd --state table", status=2).err


def test_the_first_format_is_still_read_however_it_was_mailed(zontorn, play):
    Path("old").write_bytes(SAMPLE.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert "2  Impuls d20, game session 1: Lena" in zontorn("restore old --check").out
    zontorn("restore old --state table")
    tower = play()
    assert tower.pools() == {"gm": 10, "impuls": 2, "Måns": 1, "Bo": 5}
    tower("undo")
    assert tower.pool("Bo") == 3


def test_no_backup_replaces_a_file_unasked(zontorn, play):
    play()
    for _ in range(2):
        zontorn("backup --state table")
    first, _ = Path().glob("*.backup")
    assert "--force" in zontorn(f"backup {first} --state table", status=2).err
    zontorn(f"backup {first} --state table --force")


def test_a_mistyped_folder_is_no_empty_backup(zontorn):
    assert "no campaign in tabel" in zontorn("backup --state tabel", status=2).err
    assert not list(Path().iterdir())


def test_damage_is_copied_and_reported_but_not_repaired(zontorn, play, contents):
    play(*OURS)
    Path("table/log1-000000").write_bytes(b"rot")
    Path("table/notes.txt").write_text("mine")
    before = contents()
    assert "may lack part of its log" in zontorn("backup b --state table").err
    assert contents() == before
    assert snapshot(backup.load("b")) | {"notes.txt": b"mine"} == before


@pytest.mark.parametrize(
    "name", ["campaign1", "campaign1.spare", "log1-000000", "journal3a1", "device"]
)
@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_every_command_tells_of_a_missing_or_empty_file_until_play_mends_it(
    zontorn, play, name, spoil
):
    play(*OURS, *["roll Lena"] * 6)
    Path("table.toml").write_text('language = "en"')
    # Mending waits for the home screen, so the notice is dismissed.
    Path("script").write_text("campaign 1\nwait 5\npress ROLL\nwait 5\n")
    assert zontorn("backup whole --state table").err == ""
    spoil(Path("table", name))
    for command in (
        "backup b",
        "log",
        "report -o r.html",
        "setup table.toml --dry-run",
        "run script",
    ):
        assert zontorn(f"{command} --state table").err.count("damaged or missing") == 1, command
    assert "damaged or missing" in zontorn("restore b --check").err
    assert zontorn("backup mended --state table").err == ""


def test_one_campaign_comes_back_and_the_rest_play_on(zontorn, play):
    tower = play(*OURS)
    files, then = tower.board.files, campaigns(tower.board.files)
    zontorn("backup b --state table")
    tower("give impuls 1")
    tower("language sv")
    delete_campaign(tower.ui.campaigns.store, 1)
    now = campaigns(files)
    assert "campaign 1 to slot 1" in zontorn("restore b --campaign 1 --state table").out
    assert campaigns(files) == {1: then[1], 3: now[3]}
    assert (Store(files).slot, Store(files).settings["language"]) == (3, "sv")
    zontorn("restore b --campaign 3 --state table")
    assert campaigns(files) == then
    assert zontorn("backup again --state table").err == ""


def test_one_campaign_never_replaces_another_groups_unasked(zontorn, play):
    ours, theirs = campaigns(play(*OURS).board.files), play(*THEIRS, folder="other").board.files
    before = campaigns(theirs)
    zontorn("backup b --state table")
    assert "to slot 3" in zontorn("restore b --campaign 1 --state other").out
    assert campaigns(theirs) == before | {3: ours[1]}
    play("campaign 4", "campaign 5", "campaign 6", folder="other")
    assert "--into N" in zontorn("restore b --campaign 3 --state other", status=2).err
    zontorn("restore b --campaign 3 --into 6 --state other")
    assert campaigns(theirs)[6] == ours[3]
    assert "no campaign 2" in zontorn("restore b --campaign 2 --state other", status=2).err


ROLLS = ["roll gm"] * 12


@pytest.mark.parametrize(
    ("saved", "there", "slot"),
    [
        (["new noll players=Bo", "roll Bo"], ["new noll players=Bo,Cy,Di", "roll Bo"], 2),
        (["new noll players=Bo,Cy", "roll Bo"], ["new noll players=Bo,Cy", "roll Cy"], 2),
        (["new noll players=Bo,Cy", *ROLLS], ["new noll players=Bo,Cy", "roll Cy", *ROLLS[:5]], 2),
        (["new noll players=Bo", "roll Bo"], ["new impuls players=Bo"], 2),
        (["give gm 1"], ["give gm 1", "roll P1"], 2),
        ([], ["roll P1"], 2),
        (ROLLS, [*ROLLS, "roll P1"], 1),
        ([*ROLLS, "roll P1"], ROLLS, 1),
        (["new noll players=Bo,Cy", "roll Bo"], ["new noll players=Bo,Cy", "roll Bo", "add Di"], 1),
        (["new noll players=Bo", "roll Bo"], [], 1),
    ],
)
def test_a_campaign_replaces_only_itself_or_an_unused_table(saved, there, slot):
    source, target = (Copy("", snapshot(Device(*lines).board.files)) for lines in (saved, there))
    assert slot_for(source, 1, target) == slot


def checked(*lines):
    files = MemoryFiles()
    write(files, "file", [b"\n".join(lines)])
    return files.read("file")


@pytest.mark.parametrize(
    "odd",
    [
        {"log1-" + "9" * 300: b""},
        {"journal1a" + "9" * 300: b""},
        {"campaign2": checked(b'[1,2,"a",[0,0,0],{"game":"noll"},{}]')},
        {"campaign2": checked(b'[1,2,"a",[0,0,0],{"game":[],"names":5,"session":1},{}]')},
        {"campaign2": b"x" * 2_000_000},
        {"log1-000000": checked(b"1", b"[", b"\x07\0")},
        {"device": checked(b'["1",[],5]')},
        {"device": checked(b'[1,9,{"language":"tlh"}]', b"[[7,1]]")},
    ],
    ids=range(8),
)
def test_check_and_restore_agree_and_a_refusal_touches_nothing(play, contents, odd):
    backup.save(Copy("", snapshot(Device(*OURS).board.files) | odd), Path("odd"))
    play("give gm 1")
    before = contents()
    status = cli.main(["restore", "odd", "--check"])
    assert cli.main(["restore", "odd", "--state", "table"]) == status
    assert contents() == before if status else play("show").state["names"][1] in ("Måns", "Lena")


def test_a_log_too_long_for_the_flash_loses_its_oldest_part_openly(monkeypatch):
    monkeypatch.setattr(segment, "SEGMENT_BYTES", 600)
    source = Copy("file", snapshot(Device("new noll players=Bo", *["roll Bo"] * 300).board.files))
    target = Copy("tower", {}, free=16 * BLOCK)
    assert restore(source, target) == [1]
    (state, log), (kept_state, kept_log) = campaigns(source)[1], campaigns(target)[1]
    assert kept_state == state and 20 < len(kept_log) < len(log)
    assert kept_log == log[: len(kept_log)] and not damage_in(target)


def test_a_campaign_whose_game_is_not_installed_is_carried_whole(zontorn):
    store = Store(Folder("table"))
    create_campaign(store, 2, {"game": "ourgame", "names": [None, "Ada"], "session": 4})
    store.commit([["ours", [1, 2], []], {"luck": 3}, None])
    assert "ourgame" in zontorn("backup b --state table").out
    assert zontorn("restore b --state other").err == ""
    assert campaigns(Folder("other")) == campaigns(store.files)
