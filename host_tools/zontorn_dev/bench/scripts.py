"""The keys that the benchmark plays: evenings/GAME.txt and crowds/GAME.txt for each game.

Commas and line ends separate the turns, spaces separate the keys, and `hold:BACK` is a long press.
Every turn ends on the home screen.
"""

import re
from pathlib import Path

Turn = list[str]

BROWSE_LOG = "MENU 6 6 1" + " ROLL" * 25 + " MINUS 4 ROLL ROLL GM"
TRACKER = "1 hold:GM MENU 2 1 3 IMP- hold:GM VS 1 MENU 1 6 ROLL hold:GM VS MENU 5 hold:BACK hold:VS"
# Often enough to fill the journal, so that a checkpoint is written under their screens.
HUNDRED_LOOSE_DICE = (
    "MENU 6 6 5 GM MENU 2" + " 6" * 16 + " 4 ROLL ROLL" + " MENU ROLL" * 4 + " BACK"
)


def evening(game: str) -> list[Turn]:
    """Ordinary play at a table of four."""
    return _read("evenings", game)


def crowd(game: str) -> list[Turn]:
    """The first turn is the largest action. The others pile up the heaviest screens."""
    return _read("crowds", game) + [TRACKER.split(), HUNDRED_LOOSE_DICE.split()]


def _read(folder: str, game: str) -> list[Turn]:
    text = (Path(__file__).parent / folder / f"{game}.txt").read_text("utf-8")
    turns = re.split("[,\n]", re.sub("#.*", "", text))
    return [turn.split() for turn in turns if turn.strip()]
