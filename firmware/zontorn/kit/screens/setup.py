"""Setting up a roll or a follow-up. Digits go to the option in white, and VS goes to the next."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core.refusal import Refused
from zontorn.keys import DIGITS, GM, STAKE, VS
from zontorn.kit.actions import check, follow, roll
from zontorn.kit.game import COUNTER, Halt, Helpers, Switch, Track
from zontorn.kit.screens.dice import draw_kinds
from zontorn.kit.screens.layout import LEAST_NAME, MOST_LINES, UNKNOWN
from zontorn.kit.screens.result import draw_at_foot, phrases_of
from zontorn.kit.tray import Tray
from zontorn.kit.turn import SECRET, Turn, out_of_range, secret_of
from zontorn.memory import Briefly
from zontorn.ui.canvas import CENTRE, RIGHT, ROWS, WIDTH
from zontorn.ui.dice import BONUS, PLAIN, SOLID, draw_dice, fits
from zontorn.ui.font import NARROW, SMALL
from zontorn.ui.setup import SetUp
from zontorn.ui.texts import explain, t
from zontorn.ui.widgets import BOLD, FOOT, spread, who

if TYPE_CHECKING:
    from collections.abc import Iterator

    from zontorn.kit.game import Action, Die, FollowUp, Option
    from zontorn.kit.screens.home import KitHome
    from zontorn.kit.tray import Kind
    from zontorn.kit.turn import Result
    from zontorn.kit.types import Question
    from zontorn.ui.canvas import Canvas
    from zontorn.ui.types import Flow, Step

    Known = tuple[object, list[int] | None, str]  # a set-up, the levels if they matter, its odds

ODDS = 54  # pixels
NEXT = VS + " ▶"
FRAMES = PLAIN, SOLID, BONUS
TENS, HELD_TENS = 20, 60  # an option that goes this high takes STAKE, and held digits, as tens


class _BlankTray(Tray):
    """Shows what would be thrown, as face 0, up to the point where that depends on a face."""

    def fall(self, die: Die, count: int) -> list[int]:
        return [0] * count

    def look(self, die: Die, cuts: int) -> list[int]:
        faces = super().look(die, cuts)
        if 0 in faces:
            raise Halt
        return faces


class Preview:
    """What a set-up would throw and cost, and its odds, which are counted between keys."""

    def __init__(self, home: KitHome, question: Question) -> None:
        seat, levels, action, values, before = self.question = question
        self.kinds: list[Kind] = []
        self.refusal: Refused | None = None
        self.odds = self.cost = ""
        self.counting: Iterator[str | None] | bool = False
        self.home, rules = home, home.rules
        turn = Turn(rules, seat, levels, _BlankTray(), before)
        self.asked, self.levels = (seat > 0, action, values), rules.levels(turn.purse)
        try:
            try:
                check(home.table, seat, action, values)
                turn.act(action, values)
            except Halt:
                pass
        except Refused as refusal:
            self.refusal, turn.purse.levels = refusal, {}
        else:
            self.kinds = turn.tray.kinds
            for asked, at, odds in () if before else home.odds:
                if asked == self.asked and at in (None, self.levels):
                    self.odds = odds
                    break
            else:
                self.counting = True
        # As in "Momentum 3→0". With no cost, what the roller has.
        purse, counter = turn.purse, turn.game.pools[COUNTER]
        own = [keys[seat] for keys in rules.keys.values()]
        paid = [
            key
            for key in sorted(purse.levels)
            if key in own and purse.level(key) != levels.level(key)
        ]
        self.is_free = not paid
        if key := paid[0] if paid else counter and rules.keys[counter][seat]:
            after = rules.word(purse.filled[key]) if key in purse.filled else purse.level(key)
            change = f"→{after}" if paid else ""
            self.cost = f"{rules.pool_name(home.table, key)} {levels.level(key)}{change}"

    def count(self) -> None:
        """Go on for a moment. The code that counts is on the heap only while it does."""
        if isinstance(self.counting, bool):
            with Briefly():
                from zontorn.kit.screens.chance import count

                self.counting = count(self)
        words = next(self.counting)
        if words is not None:
            self.odds, self.counting = words, False


class KitSetUp(SetUp):
    def __init__(
        self, home: KitHome, seat: int, action: Action | FollowUp, before: Result | None = None
    ) -> None:
        """`before` is the roll that a follow-up would change."""
        super().__init__(home.ui, seat)
        self.home, self.rules, self.action, self.before = home, home.rules, action, before
        self.values: dict[str, object] = {}
        self.focus = self.usual = 0  # the option in white, and how many usual rolls were fetched
        self.has_usual = not before and f"usual:{seat}" in self.table.ledger.state
        home.preview = None

    def can_hold(self, key: str) -> bool:
        options = self.action.options
        return key in DIGITS and any(one.held or highest(one) >= HELD_TENS for one in options)

    def secret(self) -> str:
        return secret_of(self.action, self.seat, self.values)

    def preview(self) -> Preview:
        """Made anew only when an option or the table has changed."""
        preview = self.home.preview
        if not preview or preview.question[2:4] != (self.action, self.values):
            question = self.seat, self.home.levels, self.action, dict(self.values), self.before
            preview = self.home.preview = Preview(self.home, question)
        return preview

    def tick(self, now: int) -> int | None:
        shown = self.home.roll()
        is_stale = self.before and self.before is not (shown and shown.result)
        if is_stale or (self.seat and not self.table.name(self.seat)):
            self.ui.stack.remove(self)  # it must not outlive its roll or its player
            return None
        preview = self.home.preview
        if preview and preview.counting and not self.ui.changed:  # once the picture is up
            preview.count()
            self.ui.changed = bool(preview.odds)
        return 0 if preview and preview.counting else None

    def is_ready(self) -> bool:
        return not self.preview().refusal

    # Keys.

    def press(self, key: str) -> Step:
        if key == VS and self.action.options:
            self.focus = (self.focus + self.sign) % len(self.action.options)
        if key == GM and not self.before:
            from zontorn.kit.screens.going_on import take_usual

            if not take_usual(self):
                raise Refused("usual.none")
        return super().press(key)

    def menu(self) -> Step:
        return self.home.menu(self)

    def digit(self, value: int) -> None:
        if not self.action.options:
            return
        option = self.action.options[self.focus]
        if isinstance(option, Switch):
            self.values[option.name] = not self._value(option)
        elif isinstance(option, (Helpers, Track)):
            from zontorn.kit.screens.choosing import choose

            choose(self, option, value)
        elif option.is_numeric():
            self._add(option, value)
        elif 0 < value <= len(option.values):
            self.values[option.name] = option.values[value - 1]
        else:
            raise out_of_range(self.rules, option)

    def stake(self, sign: int) -> None:
        option, tens = self._staked()
        if option and tens:
            self._add(option, 10 * sign)
        elif option:
            self._step(option, sign)

    def award(self, sign: int) -> None:
        self.home.give(self.seat, sign)
        if not self.values:
            self.ui.home()

    def hint(self, key: str) -> str:
        option, value = self._held(key)
        if not option or self._is_hidden(option):
            return ""
        return t("common.will_aim", f"{self.rules.word(option.name)} {value}")

    def hold(self, key: str) -> Step:
        option, value = self._held(key)
        if not option:
            return self.press(key)
        self._set(option, value)
        return None

    def throw(self) -> Flow[None]:
        self.table.require_dice(self.home.CHIPS_ONLY)
        if self.before:  # returned with no `yield from`, which would take more C stack
            return cast("Flow[None]", self.ui.throw(follow, self.action.name, self.values))
        return cast("Flow[None]", self.ui.throw(roll, self.seat, self.action.name, self.values))

    def _is_hidden(self, option: Option[object]) -> bool:
        return self.ui.discreet and option.name == self.secret()

    def _value(self, option: Option[object]) -> object:
        return self.values.get(option.name, option.default)

    def _add(self, option: Option[object], change: int) -> None:
        """The first digit takes the default's place, so that the GM presses what is said."""
        start = option.default if change < 0 and cast("int", option.values[0]) >= 0 else 0
        self._set(option, cast("int", self.values.get(option.name, start) or 0) + change)

    def _set(self, option: Option[object], value: int) -> None:
        if not min(cast("int", option.values[0]), 0) <= value <= max(highest(option), 0):
            raise out_of_range(self.rules, option)
        self.values[option.name] = value

    def _step(self, option: Option[object], sign: int) -> None:
        """To the next value. Words and switches go round."""
        now, values = self._value(option), option.values
        if not option.is_numeric():
            self.values[option.name] = values[(values.index(now) + sign) % len(values)]
        elif isinstance(values, range):
            self._set(option, cast("int", now or 0) + sign)
        else:
            further = [
                one for one in cast("list[int]", values) if (one - cast("int", now)) * sign > 0
            ]
            if not further:
                raise out_of_range(self.rules, option)
            self.values[option.name] = further[0 if sign > 0 else -1]

    def _held(self, key: str) -> tuple[Option[object] | None, int]:
        """A held digit sets the option that has `held`, or else adds its tens."""
        option, digit = held_option(self.action), DIGITS[key]
        if option and digit <= len(option.held):
            return option, option.held[digit - 1]
        option = self.action.options[self.focus]
        if highest(option) < HELD_TENS:
            return None, 0
        return option, cast("int", self.values.get(option.name) or 0) + 10 * digit

    def _staked(self) -> tuple[Option[object] | None, bool]:
        """The option that STAKE changes, and whether by ten."""
        if not self.action.options:
            return None, False
        option = self.action.options[self.focus]
        declared = [one for one in self.action.options if one.stake]
        tens = highest(option) >= TENS and not option.stake
        if declared and not (tens and self.focus):
            return (option if option.stake else declared[0]), False
        return (option if option.is_numeric() or isinstance(option, Switch) else None), tens

    # Pictures.

    def draw(self, canvas: Canvas) -> None:
        preview, action = self.preview(), self.action
        odds = "" if self.ui.discreet and self.secret() else preview.odds
        cost = SMALL.clip(preview.cost, WIDTH - LEAST_NAME)
        room = WIDTH - max(SMALL.width(cost) + 3, ODDS)
        named = action is not self.home.game.rolls[0]
        name = who(self.table, self.seat, room - 4, SMALL if named else NARROW)
        if named:
            canvas.text(name, 1, 0, room, inverse=True)
            word = SMALL.clip(self.rules.word(action.name), WIDTH - ODDS - 4)
            canvas.text(word, 0, 0, WIDTH - ODDS, inverse=True)
        else:
            canvas.text(name, 0, 0, room, BOLD, inverse=True)
        canvas.text(odds, 0, WIDTH - ODDS, align=RIGHT)
        canvas.text(cost, 1, room, align=RIGHT)
        layout = self.home.layout(action)
        top, crowded = 4 if layout.lines > 1 else 5, layout.lines >= MOST_LINES
        self.draw_dice(canvas, top - 2)
        layout.draw(canvas, top, list(map(self._shown, action.options)), self.focus)
        if self.focus not in layout.hints:
            layout.hints[self.focus] = self._hints()
        versus, stake, held = layout.hints[self.focus]
        if self.has_usual and set(self.values) <= {self.secret()}:
            held = t("usual.hint")
            versus, stake = (versus[: len(VS)], held) if crowded else (versus, stake)
        if not (crowded and self.sign < 0):
            spread(canvas, FOOT if crowded else FOOT - 1, versus, stake)
        if not crowded or self.sign < 0:
            self.draw_foot(canvas, held)

    def draw_dice(self, canvas: Canvas, rows: int) -> None:
        preview, words = self.preview(), ""
        option = self.action.options[self.focus] if self.action.options else None
        if isinstance(option, (Helpers, Track)) and not preview.refusal:
            from zontorn.kit.screens.choosing import choices_in_words

            words = choices_in_words(self, option)
        elif preview.refusal:
            words = explain(preview.refusal)
            if preview.refusal.args[0] == "no.kit_range":
                words += " " + t("kit.adding")
        if words:
            for row, line in enumerate(SMALL.wrap(words, WIDTH)[:rows], 2):
                canvas.text(line, row)
            return
        # The options name the kinds, so frames can part them here, which is three times as quick.
        plain = len(preview.kinds) > 1 and not any(kind.die.symbols for kind in preview.kinds)
        kinds = preview.kinds if plain else []
        dice = [
            (face, sides, FRAMES[at % len(FRAMES)])
            for at, kind in enumerate(kinds)
            for face, sides, _ in kind.dice()
        ]
        if dice and fits(dice, rows, WIDTH):
            draw_dice(canvas, dice, 2, rows, align=CENTRE)
        else:
            draw_kinds(canvas, self.table, preview.kinds, 2, rows)

    def stake_hint(self) -> str:
        option, tens = self._staked()
        return "+10" if tens else self.rules.word(option.name) if option else ""

    def draw_public(self, canvas: Canvas) -> bool:
        preview = self.preview()
        action, name = self.action, who(self.table, self.seat)
        if action is not self.home.game.rolls[0]:
            name = self.rules.word(action.name) + ": " + name
        canvas.text(NARROW.clip(name, WIDTH - 4), 0, 0, WIDTH, BOLD, inverse=True)
        values = dict(self.values)
        values[SECRET] = self.secret()
        lines = [", ".join(phrases_of(self.table, action.name, values, True))]
        if not preview.is_free:
            lines = list(filter(None, lines)) + [preview.cost]
        said = SMALL.wrap(lines[0], WIDTH)
        if len(said) > 2:  # they take the dice's place
            for row, line in enumerate((said + lines[1:])[: ROWS - 2], 2):
                canvas.text(SMALL.clip(line, WIDTH), row, align=CENTRE)
            return True
        draw_kinds(canvas, self.table, preview.kinds, 2, 6 - 2 * len(lines))
        draw_at_foot(canvas, lines)
        return True

    def _shown(self, option: Option[object]) -> object:
        is_known = option.name in self.values or option.allows(option.default)
        return self._value(option) if is_known and not self._is_hidden(option) else UNKNOWN

    def _hints(self) -> tuple[str, str, str]:
        """What VS, STAKE and a held digit do."""
        options, word, held = self.action.options, self.rules.word, held_option(self.action)
        staked, versus = self.stake_hint(), ""
        stake = staked and SMALL.clip(f"{STAKE} {staked}", WIDTH - SMALL.width(NEXT) - 4, ".")
        if len(options) > 1:
            following = word(options[(self.focus + 1) % len(options)].name)
            versus = f"{VS}→{following}"
            if following == staked or SMALL.width(versus + stake) + 4 > WIDTH:
                versus = NEXT
        hold = t("kit.hold", word(held.name) if held else "×10") if self.can_hold("1") else ""
        has_room = SMALL.width(hold + t("common.roll_throws")) + 4 <= WIDTH
        return versus, stake, hold if has_room else t("kit.hold", "").rstrip(": ")


def held_option(action: Action | FollowUp) -> Option[object] | None:
    """The one that a held digit sets."""
    for option in action.options:
        if option.held:
            return option
    return None


def highest(option: Option[object]) -> int:
    return cast("int", option.values[-1]) if option.is_numeric() else 0
