"""Setting up a test: digits add dice, and after MINUS they are a penalty."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core.refusal import Refused
from zontorn.core.state import as_saved
from zontorn.core.table import GM_SEAT
from zontorn.core.usual import rolls_of
from zontorn.games.highscifi import actions, rules
from zontorn.games.highscifi.screens.view import fighter_name
from zontorn.keys import DIGITS, GM, IMP_DOWN, IMP_UP, VS
from zontorn.ui.canvas import CENTRE, LEFT, RIGHT, WIDTH, Canvas
from zontorn.ui.dice import PLAIN, draw_dice
from zontorn.ui.font import MEDIUM, NARROW, SMALL
from zontorn.ui.setup import SetUp
from zontorn.ui.texts import t
from zontorn.ui.widgets import BOLD, SHORT_NAME, percent, signed, spread

if TYPE_CHECKING:
    from zontorn.games.highscifi.rules import Side
    from zontorn.games.highscifi.screens.home import SciFiHome
    from zontorn.ui.screen import Question
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Step

COLUMNS = 4  # of odds
AT_LEAST = [f"≥{count}" for count in range(rules.MOST_DICE + 1)]  # slow to make on a key
HALF = WIDTH // 2 - 2
UNTHROWN = [(0, 6, PLAIN)]


class DicePool:
    """One side of a test while it is being keyed in."""

    def __init__(self, seat: int, dice: int = 0, modifier: int = 0, skilled: bool = True) -> None:
        self.seat, self.dice, self.modifier, self.skilled = seat, dice, modifier, skilled

    def add(self, dice: int, modifier: int) -> None:
        actions.check_size(self.dice + dice, self.modifier + modifier)
        self.dice += dice
        self.modifier += modifier

    def side(self) -> Side:
        return self.seat, self.dice, self.modifier, self.skilled


class PoolSetUp(SetUp):
    HELD: tuple[str, ...] = ("1", "2", "3", "4", "5", "6", VS)
    ACTIVE = True  # whether its first side starts the roll

    def __init__(self, ui: Shell, seat: int) -> None:
        super().__init__(ui, seat)
        self.home = cast("SciFiHome", ui.base)
        self.kind = rules.TEST
        self.sides = [DicePool(seat)]
        self.at = 0  # the side that the keys change
        self.need: int | None = None
        self.preview: Preview | None = None  # the GM's display hands it on to the players'

    @property
    def pool(self) -> DicePool:
        """The side in view."""
        return self.sides[self.at]

    def copy(self) -> PoolSetUp:
        setup = type(self)(self.ui, self.sides[0].seat)
        setup.sides = [DicePool(*pool.side()) for pool in self.sides]
        setup.kind, setup.at, setup.need = self.kind, self.at, self.need
        return setup

    def press(self, key: str) -> Step:
        if key == GM and self.kind != rules.INITIATIVE:
            self._fetch_usual()
        return None if key in (IMP_UP, IMP_DOWN) else super().press(key)

    def as_usual(self) -> tuple[int, int, bool]:
        """The side in view. Wounds and dives are not part of it."""
        return as_saved(self.pool.dice, self.pool.modifier, self.pool.skilled)

    def _fetch_usual(self) -> None:
        """The first, or the one after the one that is set up."""
        seat = self.pool.seat
        actions.require_living(self.table, seat)
        rolls = rolls_of(self.table, seat)
        if not rolls:
            raise Refused("usual.none")
        following = rolls.index(self.as_usual()) + 1 if self.as_usual() in rolls else 0
        self.sides[self.at] = DicePool(seat, *rolls[following % len(rolls)])

    def menu(self) -> Step:
        return self.home.menu(self)

    def digit(self, value: int) -> None:
        if self.kind != rules.INITIATIVE:  # not sooner, since AWARD opens the wounds of the dead
            actions.require_living(self.table, self.pool.seat)
        self.pool.add(max(value, 0), min(value, 0))

    def stake(self, sign: int) -> None:
        self.pool.skilled = not self.pool.skilled

    def award(self, sign: int) -> Step:
        return self.home.edit_sheet("hurt" if self.pool.seat else "gear", self.pool.seat)

    def versus(self) -> Step:
        if len(self.sides) > 1:
            self.at = 1 - self.at
        elif self.seat == GM_SEAT:
            return self._ask_opponent()
        else:
            self.face(GM_SEAT)
        return None

    def face(self, seat: int) -> None:
        """Take on an opponent, or change who it is."""
        if len(self.sides) == 1:
            self.sides.append(DicePool(seat))
        self.sides[1].seat, self.at = seat, 1

    def hint(self, key: str) -> str:
        return t("scifi_setup.will_ask") if key == VS else t("scifi_setup.will_need", key)

    def hold(self, key: str) -> Step:
        if key == VS:
            return self._ask_opponent()
        self.need = DIGITS[key]
        return None

    def throw(self) -> Flow[None]:
        self.table.require_dice(self.home.CHIPS_ONLY)
        yield from self._throw_sides([pool.side() for pool in self.sides])
        self.home.latest = self

    def draw(self, canvas: Canvas) -> None:
        self.preview = Preview(self)
        self.preview.draw_side(canvas)
        self.draw_below(canvas, self.preview)

    def draw_below(self, canvas: Canvas, preview: Preview) -> None:
        if self.pool.dice:
            preview.draw_odds(canvas)
        else:
            self._draw_help(canvas)
        self.draw_foot(canvas, t("scifi_setup.vs_side") if len(self.sides) > 1 else "")

    def draw_public(self, canvas: Canvas) -> bool:
        preview, self.preview = self.preview or Preview(self), None
        preview.draw_for_players(canvas)
        return True

    def _draw_help(self, canvas: Canvas) -> None:
        lines = ["digits", "stake"]
        if self.ACTIVE:
            lines += ["vs", "hold"] if len(self.sides) == 1 else ["hold"]
        texts = [t("scifi_setup." + line) for line in lines]
        if rolls_of(self.table, self.pool.seat):
            texts[1] = t("usual.hint")
        for row, text in enumerate(texts, 3):
            canvas.text(text, row)

    def _throw_sides(self, sides: list[Side]) -> Flow[object]:
        if self.kind == rules.TEST:
            return self.ui.throw(actions.roll, sides, self.need)
        from zontorn.games.highscifi import hacking

        if self.kind == rules.HACK:
            return self.ui.throw(hacking.hack, sides, self.need)
        return self.ui.throw(hacking.cyberfight, sides)

    def _ask_opponent(self) -> Flow[None]:
        self.face((yield from opponents(self.ui, self.seat)))


class Answer(PoolSetUp):
    """Opposes the open roll. Its need only shows the chance to cancel every success."""

    HELD = ()
    ACTIVE = False

    def versus(self) -> None:
        pass

    def _throw_sides(self, sides: list[Side]) -> Flow[object]:
        return self.ui.throw(actions.oppose, sides[0])


class Preview:
    """The dice that a set-up comes to, why, and its odds. Worked out once for both displays."""

    def __init__(self, setup: PoolSetUp) -> None:
        self.setup = setup
        self.names: list[str] = []
        self.changes: list[tuple[int, int, int]] = []
        self.shapes: list[tuple[int, int]] = []
        table, kind = setup.table, setup.kind
        for index, pool in enumerate(setup.sides):
            changes = rules.modifiers(table.state, pool.seat, kind, setup.ACTIVE and not index)
            self.names.append(fighter_name(table, pool.seat, kind, index))
            self.changes.append(changes)
            self.shapes.append(rules.shape_of(pool.side(), changes) if pool.dice else (0, 0))
        self.chance = ""
        if (0, 0) not in self.shapes and kind != rules.CYBERFIGHT:
            self.ways = [rules.ways(*shape) for shape in self.shapes]
            self.chance = percent(*rules.odds(setup.need or 1, *self.ways))

    def draw_side(self, canvas: Canvas) -> None:
        """Rows 0 to 4: who, what has been keyed in, and the dice that come of it."""
        at, room = self.setup.at, WIDTH
        _, pool, modifier, _ = self.setup.pool.side()
        if modifier or any(self.changes[at]):
            keyed = f"{pool} {modifier}" if modifier else str(pool)
            room -= MEDIUM.width(keyed) + 3
            canvas.text(keyed, 0, room, font=MEDIUM, align=RIGHT)
        canvas.text(NARROW.clip(self.names[at], room - 4), 0, 0, room, BOLD, inverse=True)
        if pool:
            count, target = self.shapes[at]
            x = canvas.text(str(count) + "×", 2, font=MEDIUM)
            x = draw_dice(canvas, UNTHROWN, 2, 2, x + 2, 14) + 3
            canvas.text(t("scifi.target", target), 2, x, font=BOLD, align=RIGHT)
        notes = self._notes()
        if notes:
            canvas.text(notes, 4 if pool else 2)
        elif pool and self.setup.kind != rules.INITIATIVE:
            opposes = self.setup.ACTIVE and len(self.shapes) == 1
            spread(canvas, 4, t("scifi_setup.stake"), t("scifi_setup.vs") if opposes else "")

    def draw_odds(self, canvas: Canvas) -> None:
        """Rows 5 and 6."""
        if len(self.shapes) == 1:
            self._draw_ladder(canvas)
            return
        other, need = 1 - self.setup.at, self.setup.need
        name = SMALL.clip(self.names[other], SHORT_NAME)
        dice, _ = self.shapes[other]
        canvas.text(t("scifi_setup.versus", name, dice), 5)
        if self.chance:
            name = SMALL.clip(self.names[0], SHORT_NAME)
            aim = t("scifi_setup.by" if need else "scifi_setup.ahead", name, need)
            spread(canvas, 6, aim, self.chance)
        elif self.setup.kind == rules.CYBERFIGHT:
            canvas.text(t("scifi_menu.cyberfight"), 6)

    def draw_for_players(self, canvas: Canvas) -> None:
        width = HALF if len(self.shapes) > 1 else WIDTH
        for index, (count, _) in enumerate(self.shapes):
            x, align = index * (WIDTH - width), RIGHT if index else LEFT
            name = NARROW.clip(self.names[index], width - 4)
            canvas.text(name, 0, x, width, BOLD, align, inverse=True)
            draw_dice(canvas, UNTHROWN * count, 2, 4, x, width, align)
        if self.chance:
            (_, target), *_ = self.shapes
            spread(canvas, 6, t("scifi.target", target), self.chance, MEDIUM)

    def _notes(self) -> str:
        """Why the dice are not simply what was keyed in."""
        pool, changes = self.setup.pool, self.changes[self.setup.at]
        if rules.KILLED.of(pool.seat) in self.setup.table.state:
            return t("scifi.dead")
        notes = [] if pool.skilled else [t("scifi_setup.unskilled")]
        for key, change in zip(("hurt", "diving", "carried"), changes):
            if change:
                notes.append(t("scifi_setup." + key, signed(change)))
        text = "  ".join(notes)
        if text and SMALL.width(text) > WIDTH:
            return t("scifi_setup.all", signed(sum(changes)))
        return text

    def _draw_ladder(self, canvas: Canvas) -> None:
        """The chance of at least so many successes, around the need or the likeliest number."""
        ways, need, width = self.ways[0], self.setup.need, WIDTH // COLUMNS
        first = max(1, (need or ways.index(max(ways))) - COLUMNS // 2)
        left, every = sum(ways[first:]), sum(ways)
        for column in range(COLUMNS):
            count, x = first + column, column * width
            if count < len(ways) or count == need:
                canvas.text(AT_LEAST[count], 5, x, width, SMALL, CENTRE, count == need)
                canvas.text(percent(left, every), 6, x, width, SMALL, CENTRE)
            if count < len(ways):
                left -= ways[count]


def opponents(ui: Shell, seat: int) -> Question[int]:
    from zontorn.ui.prompts import SeatPrompt

    others = [other for other in ui.table.present() if other != seat]
    return SeatPrompt(ui, t("scifi_menu.who_opposes"), others, gm=True)
