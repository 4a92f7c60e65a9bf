"""The mistakes that mypy cannot see, each planted in the firmware's own files."""

import re

import pytest

from zontorn_dev import lint

# file, what is right, what is planted, what the complaint says
MISTAKES = {
    "misspelt text": ("ui/menu.py", '"common.back"', '"common.bcak"', "no text common.bcak"),
    "misspelt section": ("ui/menu.py", '"common.page"', '"comon.page"', "no text comon.page"),
    "misspelt start": ("ui/moves.py", '"cause." +', '"cause.x_" +', "no text cause.x_"),
    "unused text": (lint.ENGLISH, "[common]\n", "[common]\nqqq = x\n", "nothing uses common.qqq"),
    "dropped throw": ("ui/setup.py", "yield from ui.throw", "ui.throw", "throw is dropped"),
    "dropped question": ("ui/campaigns.py", "yield from Note", "Note", "Note is dropped"),
    "missing method": ("ui/texts.py", "name[:-4]", 'name.removesuffix(".txt")', "no removesuffix"),
}


@pytest.fixture(scope="module")
def complaints():
    files = lint.read_firmware()
    for path, right, wrong, _ in MISTAKES.values():
        assert right in files[path]
        files[path] = files[path].replace(right, wrong, 1)
    return list(lint.complaints(files))


@pytest.mark.parametrize("mistake", MISTAKES)
def test_it_is_found_in_its_file(complaints, mistake):
    path, _, _, words = MISTAKES[mistake]
    assert [line for line in complaints if line.startswith(path) and words in line], complaints


def test_the_shared_code_names_no_game():
    shared = {
        path: text
        for path, text in lint.read_firmware().items()
        if re.match("(core|ui)/.*py", path)
    }
    games = "noll|impuls|scifi|kellarirotat|yearzero|duality|blades|wilddie"
    assert [path for path, text in shared.items() if re.search(games, text, re.I)] == []
