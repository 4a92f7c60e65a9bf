"""Kill `zontorn run --state DIR` at random moments, and see that no answered action is lost.

python -m zontorn_dev.store kills [KILLS]
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from zontorn.store import Store
from zontorn.store.folder import Folder
from zontorn.store.inspection import inspect
from zontorn.store.log import read_log


def kill_repeatedly(folder: Path, kills: int) -> int:
    """Returns how many actions were saved in all."""
    dice = random.Random(1)
    script, state = folder / "script.txt", folder / "state"
    command = [sys.executable, "-m", "zontorn_host", "run", str(script), "--json"]
    command += ["--state", str(state)]
    script.write_text("new noll players=Ada,Bo pool=0\n")
    subprocess.run(command, check=True, capture_output=True)
    script.write_text("give gm 1\nroll Ada bonus=2\n" * 2000)
    saved = pool = 0
    for _ in range(kills):
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as run:
            assert run.stdout
            lines = [run.stdout.readline() for _ in range(dice.randint(1, 40))]
            time.sleep(dice.random() / 50)
            run.kill()
            lines += run.stdout.readlines()
        answers = [json.loads(line) for line in lines if line.endswith("\n")]
        assert all(answer["ok"] for answer in answers)
        store = Store(Folder(state))
        entries = list(read_log(store))
        in_flight = len(entries) - saved - len(answers)
        assert in_flight in (0, 1)
        pool = answers[-1]["pools"]["gm"] + (in_flight and entries[0][0] == "give")
        ledger = store.open(store.slot)
        inspect(store)
        assert ledger and ledger.state["zone:0"] == pool
        assert not store.notices
        saved = len(entries)
    return saved


def main(kills: str = "200") -> None:
    with tempfile.TemporaryDirectory() as folder:
        actions = kill_repeatedly(Path(folder), int(kills))
    print(f"{kills} kills in {actions} actions, and none lost")
