"""The tutorial for a game of your own, followed to the letter beside a running simulator."""

import json
import re
import subprocess
import sys
import textwrap
from contextlib import contextmanager
from pathlib import Path

import pytest

from zontorn.games import GAMES
from zontorn.store import Store
from zontorn.store.log import read_log
from zontorn.store.slots import saved_states
from zontorn_host import folders
from zontorn_host.saved.where import folder_copy

GUIDE = (Path(__file__).parents[2] / "docs" / "own-game.md").read_text("utf-8")
TUTORIAL = GUIDE.partition("\n## Tutorial")[2].partition("\n## ")[0]
STEP = re.compile(
    r"```python\n(?P<source>(?s:.*?))```"
    r"|(?:^    |`)zontorn (?P<command>(?:game|run|odds) [^`\n]*)"
    r"|`(?P<keys>MENU [\d ]+|1 2 ROLL|STAKE ROLL)`",
    re.MULTILINE,
)
SCRIPT = textwrap.dedent(re.search(r"^    new .*\n(    .*\n)*", TUTORIAL, re.MULTILINE)[0])
PAGES, PLACE = divmod(len(GAMES), 6)
# What the tutorial says in words: the last game and two players, and "after a roll".
IN_FULL = {
    "MENU 6 6 4 2": f"MENU 6 6 4 2 {'MENU ' * PAGES} {PLACE + 1} 2",
    "1 2 ROLL": "1 2 ROLL dice=2,3",
    "STAKE ROLL": "1 ROLL STAKE ROLL dice=2,3,5,6",
}


def campaign(folder, slot):
    store = Store(folder_copy(folder, ""))
    return saved_states(store)[slot], list(read_log(store, slot))


@contextmanager
def simulator(folder):
    command = [sys.executable, "-m", "zontorn_host", "sim", "--no-browser", "--port", "0"]
    with subprocess.Popen([*command, "--state", folder], stdout=subprocess.PIPE) as process:
        try:
            assert b"Zontorn is at" in process.stdout.readline()
            yield
            assert process.poll() is None
        finally:
            process.terminate()


@pytest.mark.parametrize("name", ["home/simulator", "friday"])
def test_the_tutorial_touches_no_campaign_that_was_there(zontorn, play, tower, quick_check, name):
    folder, pools = Path(name), []
    play("new noll players=Ines,Odo,Pia", "roll Odo", folder=name)
    play("new fate players=Una", "roll Una", folder="tower/data")
    before = campaign(folder, 1), campaign(Path("tower/data"), 1)
    Path("try.txt").write_text(SCRIPT)
    with simulator(folder):
        for step in STEP.finditer(TUTORIAL):
            if step["source"]:
                Path("moves.py").write_text(step["source"], "utf-8")
            elif step["command"]:
                assert "campaign" not in zontorn(step["command"]).err
            else:  # a script presses the simulator's keys, since its own clock is the real one
                Path("keys.txt").write_text("press " + IN_FULL[step["keys"]])
                said = zontorn(f"run keys.txt --json --state {folder}").out
                pools.append(json.loads(said)["pools"])
    assert (campaign(folder, 1), campaign(Path("tower/data"), 1)) == before
    assert pools[:2] == [{"P1": 0, "P2": 0}] * 2
    assert pools[2] == {"doom": 2, "luck": 2, "P1": 0, "P2": 0}
    assert campaign(folder, 2)[0]["game"] == "moves"
    assert not list(folders.replaced_folder().glob("*.backup"))
