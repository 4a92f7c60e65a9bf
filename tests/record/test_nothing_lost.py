"""Whatever a command replaces or removes, it asks first, or keeps a copy and says where."""

import re
from pathlib import Path

import pytest

from zontorn.store import Store
from zontorn.store.log import read_log
from zontorn.store.slots import saved_states
from zontorn_host import cli
from zontorn_host.saved import backup
from zontorn_host.saved.where import folder_copy

ASKS, KEEPS, LEAVES = "asks", "keeps", "leaves"
TABLES = ("table", "home/simulator", "tower/data")
# A script's lines follow the first colon.
CASES = {
    "backup old.backup --state table": ASKS,
    "backup notes.txt --state table": ASKS,
    "backup --state table": LEAVES,
    "restore old.backup --state table": KEEPS,
    "restore old.backup --sim": KEEPS,
    "restore old.backup": KEEPS,
    "restore old.backup --campaign 1 --state table": LEAVES,
    "restore old.backup --campaign 1 --into 1 --state table": KEEPS,
    "restore old.backup --check": LEAVES,
    "game new mine": ASKS,
    "game check mine.py": LEAVES,
    "game list": LEAVES,
    "game get mine": LEAVES,
    "game add mine.py --state table": KEEPS,
    "game add mine.py --sim": KEEPS,
    "game add mine.py": KEEPS,
    "game remove mine --state table": KEEPS,
    "game remove mine --sim": KEEPS,
    "game remove mine": KEEPS,
    "setup table.toml --state table": LEAVES,
    "setup table.toml --new --sim": LEAVES,
    "setup table.toml --campaign 1": LEAVES,
    "log --state table -o notes.txt": KEEPS,
    "log --state table -o old.backup": ASKS,
    "report --state table": KEEPS,
    "report --state table -o mine.py": KEEPS,
    "report --state table -o old.backup": ASKS,
    "odds 2d6 --plot photo.png": KEEPS,
    "run script.txt --state table: new noll players=Cy": KEEPS,
    "run script.txt --state table: new free players=Cy; roll d6; new fate players=Di": KEEPS,
    "run script.txt --state table: new noll players=Cy,cy": ASKS,
    "run script.txt --state table: campaign 2; new noll players=Cy": LEAVES,
    "run script.txt --state table: undo; session; remove Ada": LEAVES,
    "run script.txt: new mine players=Cy": LEAVES,
    "run script.txt: screen photo.png": KEEPS,
    "run script.txt: screen old.backup": ASKS,
}
# These write nothing, or need a board, an image or a server, and are tested with those.
ELSEWHERE = {"audit", "doctor", "build", "flash", "sim"}


@pytest.fixture(autouse=True)
def belongings(zontorn, play, tower, quick_check):
    """Each place has a campaign and a version of a game that is nowhere else."""
    zontorn("game new mine")
    source = Path("mine.py").read_text("utf-8")
    places = {"": "tower/data", "--sim": "home/simulator", "--state table": "table"}
    for number, (option, folder) in enumerate((places | {"--state gone": "gone"}).items(), 1):
        play("new noll players=Ada,Bo", f"give Bo {number}", "roll Bo", folder=folder)
        shelf = Path("tower" if not option else folder, "games")
        shelf.mkdir()
        (shelf / ("mine.py" if option else "mine.source")).write_text(f"{source}# {folder}\n")
        (shelf / "mine.words").write_text(f"[sv]\nluck = {folder}\n")
    Path("tower/games/mine.mpy").touch()
    zontorn("backup old.backup --state gone")
    Path("table.toml").write_text('game = "noll"\nplayers = ["Ada", "Bo", "Cy"]')
    Path("restored-games").mkdir()
    for name in ("notes.txt", "photo.png", "campaign-1-session-1.html", "restored-games/mine.py"):
        Path(name).write_text(f"my own {name}")


def logs(copy):
    store = Store(copy)
    return [list(read_log(store, slot))[::-1] for slot in saved_states(store)]


def in_place():
    """The logs of all campaigns, and the content of the user's files and of added games."""
    patterns = ("*.*", "restored-games/*", "*/games/*.*", "home/simulator/games/*.*")
    files = {path.read_bytes() for pattern in patterns for path in Path().glob(pattern)}
    return [log for at in TABLES for log in logs(folder_copy(Path(at), at))], files - {b""}


def named_in(said):
    """The same, for the copies whose paths were printed. A game's words lie beside it."""
    words = re.findall(r"[^\s']*(?:replaced|earlier)[/\\][^\s':]*", said)
    paths = [path for word in words for path in Path(word).parent.glob(Path(word).stem + ".*")]
    kept = [log for path in filter(backup.is_backup, paths) for log in logs(backup.load(str(path)))]
    return kept, {path.read_bytes() for path in paths}


def lacking(wanted, found):
    goes_on = [any(later[: len(log)] == log for later in found[0]) for log in wanted[0]]
    return [log for log, on in zip(wanted[0], goes_on, strict=True) if not on], wanted[1] - found[1]


@pytest.mark.parametrize(("case", "conduct"), CASES.items())
def test_nothing_played_or_written_is_lost(capsys, case, conduct):
    command, _, script = case.partition(":")
    Path("script.txt").write_text(script.replace(";", "\n"))
    before = in_place()
    status, said = cli.main(command.split()), "".join(capsys.readouterr())
    gone = lacking(before, in_place())
    assert (status != 0, any(gone)) == (conduct == ASKS, conduct == KEEPS), said
    assert any(named_in(said)) == (conduct == KEEPS), said
    assert not any(lacking(gone, named_in(said))), said


def test_every_command_is_accounted_for():
    assert {case.split()[0] for case in CASES} | ELSEWHERE == set(cli.command_names())


def test_a_campaign_that_a_script_replaced_comes_back_as_it_says(zontorn, obey):
    (log,) = logs(folder_copy(Path("table"), ""))
    Path("script.txt").write_text("new noll players=Cy")
    obey(zontorn("run script.txt --state table").err)
    assert logs(folder_copy(Path("table"), "")) == [[], log]


@pytest.mark.parametrize("command", ["run script.txt", "restore old.backup", "game add mine.py"])
def test_nothing_is_replaced_if_no_copy_can_be_kept(zontorn, command):
    Path("script.txt").write_text("new noll players=Cy")
    for in_the_way in ("home/replaced", "table/games/earlier"):
        Path(in_the_way).touch()
    before = in_place()
    zontorn(f"{command} --state table", status=2)
    assert in_place() == before
