"""A thrown roll, in words and pictures. They need only what was saved, not the game's file."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core.letters import upper
from zontorn.core.tracks import is_secret, name_of
from zontorn.kit.game import Helpers, Target, Track
from zontorn.kit.screens.dice import draw_kinds
from zontorn.kit.turn import SECRET, unpack
from zontorn.ui.canvas import CENTRE, LEFT, RIGHT, ROWS, WIDTH
from zontorn.ui.font import NARROW, SMALL
from zontorn.ui.texts import t
from zontorn.ui.widgets import BOLD, SHORT_NAME, headline, who

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.core.types import Namer
    from zontorn.kit.game import Outcome
    from zontorn.kit.rules import Rules
    from zontorn.kit.turn import Result
    from zontorn.kit.types import OpenRoll, Values
    from zontorn.ui.canvas import Canvas

MOST_LINES = 4  # of words on the GM's display
BESIDE_NUMBER = 76  # pixels
FEW_DICE = 7  # more than these need the room of the large number, and of a line of words
LEAST_NAME = 28  # pixels


class Shown:
    """It is put into words once, for both displays."""

    def __init__(self, table: Table, opened: OpenRoll) -> None:
        self.table = table
        self.result = unpack(opened)
        # Between two kinds, a name takes the room of a die.
        self._many = sum([len(kind.dice()) + 1 for kind in self.result.kinds]) - 1 > FEW_DICE
        self.word()

    def word(self) -> None:
        """Again when the language changes."""
        roll = self.result
        self._own = self._words(roll.outcome, False)
        self._public = self._words(roll.public, True) if roll.secret else self._own

    def draw_for_players(self, canvas: Canvas) -> None:
        table, kinds = self.table, self.result.kinds
        number, verdict, notes, reckoning = self._public
        name, lines = who(table, self.result.seat), [line for line in (reckoning, notes) if line]
        few = len(kinds) == 1 and not self._many
        if (
            few
            and len(lines) < 2
            and 0 < len(number) < 4
            and NARROW.width(verdict) <= BESIDE_NUMBER
        ):
            room = headline(canvas, name, number)
            canvas.text(verdict, 2, 0, room, BOLD)
            draw_kinds(canvas, table, kinds, 4, 2)
        else:
            if not lines:
                lines, verdict = [verdict], ""
            _draw_head(canvas, name, verdict, number)
            if len(lines) > 1 and self._many:
                lines = [", ".join(lines)]
            draw_kinds(canvas, table, kinds, 2, 6 - 2 * len(lines))
        draw_at_foot(canvas, lines)

    def draw_for_gm(
        self, canvas: Canvas, discreet: bool, news: list[str], hints: list[str]
    ) -> None:
        """The dice make room for the words, down to two rows. What is left over, MINUS shows."""
        number, verdict, notes, reckoning = self._public if discreet else self._own
        details = ", ".join(filter(None, (reckoning, notes)))
        _draw_head(canvas, who(self.table, self.result.seat), verdict, number)
        lines = SMALL.wrap(details, WIDTH) if details else []
        said = len(lines)
        for text in news:
            lines += SMALL.wrap(text, WIDTH)
        if len(lines) > MOST_LINES:
            lines[MOST_LINES - 1 :] = [t("kit.more")]
        lines += hints[: max((2 if self._many else 3) - len(lines), len(lines) < MOST_LINES)]
        top = min(ROWS - len(lines), 6)
        draw_kinds(canvas, self.table, self.result.kinds, 2, top - 2)
        for index, line in enumerate(lines):
            canvas.text(line, top + index, align=CENTRE if index < said else LEFT)

    def _words(self, outcome: Outcome, discreet: bool) -> tuple[str, str, str, str]:
        """Its number, verdict and notes, and how it adds up."""
        table, roll = self.table, self.result
        values = dict(roll.options)
        values.update(roll.changed)
        options = cast("Rules", table.game).options(roll.done[0])
        if "sum" in roll.told or any(one.public and type(one) is not Target for one in options):
            for option in options:  # the game has said what matters
                if not option.public:
                    values.pop(option.name, None)
        phrases = phrases_of(table, roll.done[0], values, discreet)
        return words_of(table, outcome) + (", ".join(sum_of(roll) + phrases),)


def draw_at_foot(canvas: Canvas, lines: list[str]) -> None:
    """Each on two rows: in large type if it fits, or else as two lines of small."""
    row = ROWS - 2 * len(lines)
    for text in lines:
        if NARROW.width(text) <= WIDTH:
            canvas.text(text, row, font=BOLD, align=CENTRE)
        else:
            first, *rest = SMALL.wrap(text, WIDTH)
            canvas.text(first, row, align=CENTRE)
            canvas.text(SMALL.clip(" ".join(rest), WIDTH), row + 1, align=CENTRE)
        row += 2


def _draw_head(canvas: Canvas, name: str, verdict: str, number: str) -> None:
    room = WIDTH
    if number:
        room -= BOLD[0].width(number)
        canvas.text(number, 0, room, font=BOLD)
        room -= 5
    if verdict:
        verdict = NARROW.clip(verdict, room - min(NARROW.width(name), LEAST_NAME) - 8)
        width = NARROW.width(verdict) + 4
        canvas.text(verdict, 0, room - width, width, NARROW, RIGHT, inverse=True)
        room -= width + 3
    canvas.text(NARROW.clip(name, room), 0, 0, room, BOLD)


def words_of(table: Table, outcome: Outcome) -> tuple[str, str, str]:
    """Its number, its verdict and its notes."""
    word, notes = table.game.word, []
    for name in sorted(outcome.notes):
        note = outcome.notes[name]
        if note and isinstance(note, str):
            notes.append(word(name + " " + note))
        elif note:
            notes.append(word(name) if note is True else f"{word(name)} {note}")
    if outcome.verdict or outcome.success is None:
        verdict = upper(word(outcome.verdict))
    else:
        verdict = t("common.success" if outcome.success else "common.failure")
    return number_of(outcome), verdict, ", ".join(notes)


def sum_of(roll: Result) -> list[str]:
    """As in "3+8-5", if more than one number went into it."""
    terms = roll.told.get("sum", ())
    later = "".join([f"{term:+}" for term in terms[1:] if term])
    return [str(terms[0]) + later] if later else []


def phrases_of(
    table: Table, action: str, values: Values, discreet: bool, name: Namer | None = None
) -> list[str]:
    """The options that are set or public. `discreet` leaves secrets out."""
    options = cast("Rules", table.game).options(action)
    hidden = values.get(SECRET) if discreet else None
    known, phrases = [option.name for option in options], []
    for key in known + [key for key in sorted(values) if key not in known and key != SECRET]:
        option = options[known.index(key)] if key in known else None
        value = values.get(key)
        if key not in values and option and option.public and option.allows(option.default):
            value = option.default
        if value is True:
            phrases.append(table.game.word(key))
        elif not (key == hidden or value is None or value is False or value == []):
            plain = f"{key} {value}"
            phrase = table.game.word(plain)  # as in "adv -1 = disadvantage"
            if phrase == plain:
                phrase = table.game.word(key) + " " + value_of(table, option, value, name)
            phrases.append(phrase)
    return phrases


def value_of(table: Table, option: object, value: object, name: Namer | None = None) -> str:
    if isinstance(value, list):
        name = name or (lambda seat: who(table, seat, SHORT_NAME))
        return ",".join(map(name if isinstance(option, Helpers) else str, value)) or "-"
    if isinstance(value, str):
        if not isinstance(option, Track):
            return table.game.word(value)
        return "?" if is_secret(value) else name_of(value)
    if isinstance(value, bool):
        return "●" if value else "○"
    return "-" if value is None else str(value)


def number_of(outcome: Outcome) -> str:
    number = outcome.number()
    return "" if number is None else str(number)
