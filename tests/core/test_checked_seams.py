"""Mistakes planted in the firmware's own files each fail `make lint`."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
GAMES = "firmware/zontorn/games/"

# file, what is right, what is planted
MISTAKES = {
    "module": ("noll/screens/menu.py", "screens.story import", "screens.stroy import"),
    "function": ("noll/screens/story.py", "import betray", "import betrey"),
    "method of a home": ("noll/screens/backlash.py", "home.stake_in_view", "home.stake_in_veiw"),
    "method of the shell": ("impuls/screens/menu.py", "ui.home()", "ui.hoem()"),
    "argument's type": ("noll/screens/trust.py", "thief, victim, 1)", 'thief, victim, "1")'),
    "missing argument": ("noll/screens/more.py", "Answer(home, seat)", "Answer(home)"),
    "key as a string": ("noll/awards.py", "state[GM_POOL_START]", 'state["pol"]'),
    "key's name": ("noll/growth.py", "state.get(ADVANCED.of", "state.get(ADVANSED.of"),
    "value's type": ("noll/trust.py", "trusted)] = level", "trusted)] = str(level)"),
    "change in place": (
        "impuls/rules.py",
        "max(self.faces)",
        "self.faces.pop()",
    ),
    "facts' shape": ("noll/actions.py", "as_saved(packed, index)", "as_saved(index, packed)"),
}


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    folder = tmp_path_factory.mktemp("planted")
    command = [sys.executable, "-m", "mypy", "--cache-dir", folder / "cache", "firmware"]
    for index, (path, right, wrong) in enumerate(MISTAKES.values()):
        planted = folder / f"{index}.py"
        planted.write_text(
            (ROOT / GAMES / path).read_text("utf-8").replace(right, wrong, 1), "utf-8"
        )
        command += ["--shadow-file", GAMES + path, planted]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout


@pytest.mark.parametrize("mistake", MISTAKES)
def test_it_is_found_on_its_line(complaints, mistake):
    path, right, _ = MISTAKES[mistake]
    source = (ROOT / GAMES / path).read_text("utf-8")
    line = source[: source.index(right)].count("\n") + 1
    assert f"{path}:{line}: error" in complaints.replace("\\", "/")
