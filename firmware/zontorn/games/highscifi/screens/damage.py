"""From an attack to its damage: who is hit, with what, and through which armour."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.table import GM_SEAT
from zontorn.games.highscifi import actions, harm, rules
from zontorn.games.highscifi.rules import DAMAGE_TYPES, LASER, UNARMED, WEAPON, Hit, Roll
from zontorn.games.highscifi.screens.form import OUTCOME, Form
from zontorn.keys import AWARD, GM, ROLL, STAKE
from zontorn.ui.canvas import CENTRE, WIDTH, Canvas
from zontorn.ui.prompts import SeatPrompt
from zontorn.ui.setup import throw_or_refuse
from zontorn.ui.texts import t
from zontorn.ui.widgets import SHORT_NAME, who

if TYPE_CHECKING:
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow

NEXT_WEAPON = {WEAPON: LASER, LASER: UNARMED, UNARMED: WEAPON}
RANGES = {WEAPON: (0, harm.STRONGEST_WEAPON), LASER: (1, rules.MOST_DICE), UNARMED: (1, 1)}
TYPED_ARMOUR = dict(zip(DAMAGE_TYPES, (harm.SHOCK_ARMOUR, harm.CUT_ARMOUR, harm.RADIATION_ARMOUR)))
MINOR_FOE = -1  # in place of a seat


def damage(ui: Shell) -> Flow[None]:
    attack = harm.open_hit(ui.table)
    victim = attack.sides[1].seat if attack.opposed else (yield from _victims(ui, attack.seat))
    if victim == MINOR_FOE:
        ui.act(harm.minor)
    else:
        actions.require_living(ui.table, victim)
        ui.table.require_dice(ui.base.CHIPS_ONLY)
        form = DamageForm(ui, attack, victim)
        value, *_ = yield from form
        hit = victim, form.weapon, value, form.gear, form.damage_type
        yield from throw_or_refuse(ui, harm.damage, *hit)
    ui.home()


class DamageForm(Form):
    """STAKE changes the kind of weapon, and AWARD its type of damage.

    Of the three typed armours, it lists the one that counts.
    """

    def __init__(self, ui: Shell, attack: Roll, victim: int) -> None:
        self.net, self.gear = attack.net(), harm.read(ui.table, "gear", victim)
        heading = t("scifi_form.hit", who(ui.table, victim, SHORT_NAME), self.net)
        super().__init__(ui, heading, [], [], self._range, attack.seat)
        self._take(*ui.table.state.get(rules.WEAPON_USED.of(attack.seat)) or (WEAPON, 0))

    def press(self, key: str) -> None:
        if key == STAKE:
            weapon = NEXT_WEAPON[self.weapon]
            least, _ = RANGES[weapon]
            self._take(weapon, least)
            self.go_to(0)
        elif key == AWARD and self.weapon == WEAPON:
            following = (DAMAGE_TYPES.index(self.damage_type) + 1) % len(DAMAGE_TYPES)
            self._take(WEAPON, self.values[0], DAMAGE_TYPES[following])
            self.go_to(self.at)
        super().press(key)
        for place, number in zip(self._listed, self.values[1:]):
            self.gear[place] = number

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        x = WIDTH - OUTCOME + 2
        if self.weapon == WEAPON:
            canvas.text(AWARD, 1, x, align=CENTRE, inverse=True)
            canvas.text(t("scifi_form.award_type"), 2, x, align=CENTRE)
        canvas.text(ROLL, 5, x, align=CENTRE, inverse=True)
        canvas.text(t("scifi_form.roll_deals"), 6, x, align=CENTRE)

    def _take(self, weapon: str, value: int, damage_type: str = "") -> None:
        """List this weapon, and the gear that counts against it."""
        self.weapon, self.damage_type = weapon, damage_type or rules.usual_type(weapon)
        typed = TYPED_ARMOUR[self.damage_type]
        self._listed = harm.CONSTITUTION, harm.ARMOUR, typed, harm.SHIELD, harm.LIMIT
        label = self.damage_type + "_weapon" if weapon == WEAPON else weapon
        least, most = RANGES[weapon]
        gear = [rules.GEAR[place] for place in self._listed]
        self.fields = [(label, least, most)] + [(name, 0, limit) for name, limit in gear]
        self.values = [value] + [self.gear[place] for place in self._listed]
        self.foot = t("scifi_form.to_" + NEXT_WEAPON[weapon])

    def _range(self, values: list[int]) -> str:
        value, *_ = values
        hit = Hit(0, 0, self.weapon, value, self.net, self.gear, "", self.damage_type)
        dice = rules.weapon_dice(self.weapon, value)
        hit.value = dice or value
        least = hit.damage()
        hit.value = 6 * dice or value
        return f"={least}" if least == hit.damage() else f"{least}-{hit.damage()}"


def _victims(ui: Shell, attacker: int) -> SeatPrompt:
    seats = [seat for seat in ui.table.present() if seat != attacker]
    choice = SeatPrompt(ui, t("scifi_menu.who_is_hit"), seats, gm=True)
    choice.keys = {GM: GM_SEAT - 1, STAKE: MINOR_FOE - 1}  # it answers with one more
    choice.foot = t("scifi_menu.or_foe")
    return choice
