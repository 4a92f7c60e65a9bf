"""Spelling a name on six digits: one picks a group of letters, the next the letter."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.letters import upper
from zontorn.core.refusal import Refused
from zontorn.core.seats import LONGEST_NAME, check_name
from zontorn.core.state import NAMES
from zontorn.keys import AWARD, DIGITS, MINUS, ROLL, STAKE, VS
from zontorn.ui.canvas import RIGHT, WIDTH, Canvas
from zontorn.ui.font import NARROW, SMALL
from zontorn.ui.screen import Question
from zontorn.ui.texts import t
from zontorn.ui.widgets import BOLD, FOOT, spread, title

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.ui.shell import Shell

LETTERS = ("abcdef", "ghijkl", "mnopqr", "stuvwx", "yzåäöü", "ßé -'.")
OTHERS = ("123456", "7890&+", "áàâæãç", "èêëíîï", "ñóôøõš", "úùûýžþ")
EASTERN = ("ąăāćčď", "đęėēěğ", "ģıīįķł", "ľļńňņő", "œřśşţť", "ůűūųźż")
PAGES = (LETTERS, OTHERS, EASTERN)
OFFER = 50  # pixels


def check_drawable(name: str) -> str:
    """For a name that was not spelt here, but came from a file."""
    for char in name:
        if not SMALL.has(char):
            raise Refused("no.glyph", char, name)
    return name


def ask_name(ui: Shell, seat: int, taken: list[str]) -> Spelling:
    """For a player. The names in the device's campaigns are offered."""
    spelling = Spelling(ui, t("table.name_for", seat), LONGEST_NAME)
    spelling.check = lambda name: check_name(name, taken)
    spelling.known = [name for name in _known_names(ui) if name not in taken]
    return spelling


def _known_names(ui: Shell) -> list[str]:
    """The players of every campaign, but for those who were never named."""
    from zontorn.store.slots import summaries

    states = [state for state in summaries(ui.campaigns.store).values() if state]
    names = {name for state in states for name in state[NAMES] if name}
    return sorted(name for name in names if not (name[0] == "P" and name[1:].isdigit()))


class Spelling(Question[str]):
    def __init__(self, ui: Shell, heading: str, longest: int) -> None:
        super().__init__(ui)
        self.heading = heading
        self.longest = longest
        self.name = ""
        self.groups = LETTERS
        self.group = ""
        self.capital = True
        self.check: Callable[[str], object] = str  # refuses a name while it can still be mended
        self.known: list[str] = []  # AWARD takes the next of these that begins as spelt so far
        self.may_be_empty = False
        self.finished = False  # it was accepted: shown again, a letter begins it anew
        self._spelt = ""

    def go_on_from(self, earlier: Spelling) -> None:
        self._spell(earlier.name)
        if earlier.finished:
            self.finished = self.capital = True

    def press(self, key: str) -> None:
        if key in DIGITS and not self.group:
            self.group = self.groups[DIGITS[key] - 1]
        elif key in DIGITS:
            letter = self._cased(self.group[DIGITS[key] - 1])
            self._spell(letter if self.finished else (self.name + letter)[: self.longest])
        elif key == MINUS:
            self._spell(self.name if self.group else self.name[:-1])
        elif key == STAKE:
            self.capital = not self.capital
        elif key == VS:
            self.groups, self.group = PAGES[(PAGES.index(self.groups) + 1) % len(PAGES)], ""
        elif key == AWARD and self._offer():
            self.name, self.group = self._offer(), ""
        elif key == ROLL and (self.name.strip() or self.may_be_empty):
            self.check(self.name.strip())
            self.finished = True
            self.answer(self.name.strip())

    def draw(self, canvas: Canvas) -> None:
        title(canvas, self.heading)
        tail, offer = self.name + "_" * (not self.finished), self._offer()
        room = WIDTH - OFFER if offer else WIDTH
        while NARROW.width(tail) > room:
            tail = "…" + tail[2:]
        canvas.text(tail, 1, 0, room, BOLD, inverse=self.finished)
        if offer:
            canvas.text(AWARD, 1, room, align=RIGHT)
            canvas.text(SMALL.clip(offer, OFFER - 2), 2, room, align=RIGHT)
        for index, letters in enumerate(self.group or self.groups):
            row, x = 3 + index // 2, index % 2 * WIDTH // 2
            x = canvas.tag(str(index + 1), row, x) + 3
            canvas.text(self._cased(letters).replace(" ", "_"), row, x)
        spread(canvas, FOOT - 1, t("common.stake_case"), t("common.vs_others"))
        spread(canvas, FOOT, t("common.minus_erases"), t("common.roll_ok"))

    def _offer(self) -> str:
        names = [name for name in self.known if name.startswith(self._spelt)]
        after = names.index(self.name) + 1 if self.name in names else 0
        return ([name for name in names[after:] + names if name != self.name] + [""])[0]

    def _cased(self, letters: str) -> str:
        if not self.capital:
            return letters
        return "".join(letter if letter == "ß" else upper(letter) for letter in letters)

    def _spell(self, name: str) -> None:
        self.name = self._spelt = name
        self.group, self.finished = "", False
        self.capital = not name or name[-1] in " -"
