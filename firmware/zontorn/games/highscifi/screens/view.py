"""How rolls, the turn order and wounds look, and the words that the log shares with them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.table import GM_SEAT, Table
from zontorn.games.highscifi import order, rules
from zontorn.games.highscifi.rules import FIRST_FOE, KILLED, SHEET, Hit, Roll, Throw
from zontorn.ui.canvas import CENTRE, LEFT, RIGHT, WIDTH, Canvas
from zontorn.ui.dice import PLAIN, SOLID, draw_dice
from zontorn.ui.font import MEDIUM, NARROW, SMALL
from zontorn.ui.stage import draw_turn
from zontorn.ui.texts import t
from zontorn.ui.widgets import BOLD, SHORT_NAME, headline, title, told_apart, who

if TYPE_CHECKING:
    from zontorn.core.types import Namer
    from zontorn.games.highscifi.rules import Action
    from zontorn.ui.types import Die

HALF = WIDTH // 2 - 3

# Words.


def role(seat: int, kind: str = rules.TEST, side: int = 0) -> str:
    """What the GM is called on this side of a roll, if it is anything but the GM."""
    hacked = side and kind in (rules.HACK, rules.CYBERFIGHT)
    if seat == GM_SEAT and (hacked or kind == rules.RESPONSE):
        return t("scifi.system")
    return t("scifi.foe", seat - FIRST_FOE + 1) if seat >= FIRST_FOE else ""


def fighter_name(table: Table, seat: int, kind: str = rules.TEST, side: int = 0) -> str:
    return role(seat, kind, side) or who(table, seat)


def verdict(roll: Roll, name: Namer) -> str:
    kind, net = roll.kind, roll.net()
    if kind == rules.SURVIVAL:
        return t("scifi.survives" if net else "scifi.dies")
    if kind == rules.MINOR:
        return t("scifi.killed" if roll.kills() else "scifi.wounded")
    if kind == rules.RESPONSE:
        return t("scifi.works" if roll.success() else "scifi.fizzles")
    if kind == rules.CYBERFIGHT:
        return t("scifi.trade", roll.successes(), roll.against())
    if kind == rules.HACK:
        return _hacked(roll)
    if kind == rules.INITIATIVE:
        return t("scifi.initiative" if net else "scifi.sits_out")
    if roll.need or not (net or roll.opposed):
        return t("common.success" if roll.success() else "common.failure")
    if not roll.opposed:
        return t("scifi.success" if net == 1 else "scifi.successes")
    return t("scifi.wins", name(roll.sides[net < 0].seat), abs(net)) if net else t("scifi.draw")


def harm(hit: Hit) -> str:
    if hit.weapon == rules.UNARMED:
        return t("scifi.stun")
    return t("scifi." + hit.damage_type if hit.damage_type else "scifi_form.damage")


def working(hit: Hit) -> str:
    """Weapon, net successes and protection, to check by eye."""
    return f"{hit.value} + {hit.net} - {hit.protection()}"


def _hacked(roll: Roll) -> str:
    if roll.success():
        return t("scifi.done" if roll.need else "scifi.in", roll.net())
    if roll.alarm():
        return t("scifi.alarm_response" if roll.provokes() else "scifi.alarm")
    return t("scifi.response" if roll.provokes() else "scifi.unseen")


# The open roll, and the turn order.


def draw_roll(canvas: Canvas, table: Table, roll: Roll | Hit, public: bool) -> str:
    """Returns the hint for the GM's foot line."""
    if isinstance(roll, Hit):
        _draw_hit(canvas, table, roll, public)
        return t("scifi.stake_lethal") if roll.wounds() else ""
    (_draw_opposed if roll.opposed else _draw_alone)(canvas, table, roll, public)
    if roll.provokes():
        return t("scifi.stake_response")
    if roll.kind == rules.TEST and roll.success():
        return t("scifi.stake_damage")
    return ""


def draw_order(canvas: Canvas, table: Table, number: int, actions: list[Action], due: int) -> None:
    """For the GM: six actions from the one that is due, and then those who have none."""
    title(canvas, t("scifi_fight.heading", number, due + 1, len(actions)))
    lines = [
        (fighter, t("scifi_fight.extra_turn") if extra else "", -minus_successes)
        for (extra, minus_successes, _), fighter in actions
    ]
    lines += [(one, t("scifi_fight.sits_out"), 0) for one in order.sitting_out(table.state, number)]
    first = max(0, min(due, len(lines) - 6))
    shown = lines[first : first + 6]
    room = WIDTH - 25 - max(SMALL.width(" " + remark) if remark else 0 for _, remark, _ in shown)
    fighters = sorted({fighter for fighter, _, _ in lines})
    names = told_apart([fighter_name(table, one) for one in fighters], room, SMALL)
    canvas.text("▶", 1 + due - first, 0, 7)
    for row, (fighter, remark, successes) in enumerate(shown, 1):
        canvas.text((names[fighters.index(fighter)] + " " + remark).rstrip(), row, 8, WIDTH - 24)
        canvas.text(str(successes), row, WIDTH - 14, 12, align=RIGHT)


def dice(throw: Throw) -> list[Die]:
    """Successes are solid and come first. A die and its repeats stay in order."""
    if throw.target > 6:
        style = SOLID if throw.successes() else PLAIN
        return [(face, 6, style) for face in throw.numbers()]
    found: list[Die] = []
    faces = throw.numbers()
    for face in range(6, 0, -1):
        die = face, 6, SOLID if face >= throw.target else PLAIN
        found += [die] * faces.count(face)
    return found


def _verdict(table: Table, roll: Roll, public: bool) -> str:
    """For the players, with the successes that were needed."""
    text = verdict(roll, lambda seat: who(table, seat, SHORT_NAME))
    if public and roll.need and roll.kind != rules.MINOR:
        return f"{text} {roll.net()}/{roll.need}"
    return text


def _draw_alone(canvas: Canvas, table: Table, roll: Roll, public: bool) -> None:
    throw = roll.sides[0]
    number = throw.total() if roll.kind == rules.SURVIVAL else roll.successes()
    room = headline(canvas, "", str(number))
    target = f" ≥{throw.target}" * public
    name = fighter_name(table, roll.seat, roll.kind)
    canvas.text(NARROW.clip(name, room - NARROW.width(target) - 1) + target, 0, 0, room, BOLD)
    canvas.text(_verdict(table, roll, public), 2, 0, room, BOLD if public else SMALL)
    if not public:
        aim = "scifi.target" if roll.need is None else "scifi.target_need"
        canvas.text(t(aim, throw.target, roll.need), 3, 0, room)
    draw_dice(canvas, dice(throw), 4, 4 if public else 3)


def _draw_opposed(canvas: Canvas, table: Table, roll: Roll, public: bool) -> None:
    score = f"{roll.successes()}:{roll.against()}"
    room = (WIDTH - MEDIUM.width(score)) // 2 - 4
    canvas.text(score, 0, font=MEDIUM, align=CENTRE)
    names = [fighter_name(table, side.seat, roll.kind, at) for at, side in enumerate(roll.sides)]
    if len(set(names)) > 1:  # the GM may be on both sides
        names = told_apart(names, room, NARROW)
    for index, (name, align) in enumerate(zip(names, (LEFT, RIGHT))):
        if (target := roll.sides[index].target) != rules.SKILLED_TARGET:
            name = NARROW.clip(name, room - NARROW.width(f"≥{target}") - 1, ".") + f"≥{target}"
        canvas.text(name, 0, index * (WIDTH - room), room, BOLD, align)
        draw_dice(canvas, dice(roll.sides[index]), 2, 4, index * (WIDTH - HALF), HALF, align)
    canvas.text(_verdict(table, roll, public), 6, font=BOLD if public else SMALL, align=CENTRE)


def _draw_hit(canvas: Canvas, table: Table, hit: Hit, public: bool) -> None:
    room = headline(canvas, who(table, hit.victim), str(hit.damage()))
    broken, font = hit.breaks_shield(), BOLD if public else SMALL
    canvas.text(working(hit) if public else harm(hit), 2, 0, room, font)
    if not public:
        canvas.text(working(hit), 3, 0, room)
    if not (public or hit.faces):
        canvas.text(t("scifi.working"), 4)
    if broken or public:
        remark = t("scifi.shield_down") if broken else harm(hit)
        canvas.text(remark, 6, font=font, align=CENTRE, inverse=broken)
    rows = 2 if broken or public else 3
    draw_dice(canvas, [(int(face), 6, PLAIN) for face in hit.faces], 4, rows)


# The players' display at rest: who is hurt, or else whose turn it is.


def draw_pools(canvas: Canvas, table: Table) -> None:
    state = table.state
    hurt = [at for at in table.present() if SHEET["hurt"].of(at) in state or KILLED.of(at) in state]
    if hurt:
        _draw_hurt(canvas, table, hurt)
    elif now := turn(table):
        draw_turn(canvas, *now)
    else:
        canvas.text(t("game.highscifi"), 1, font=BOLD, align=CENTRE)
        draw_dice(canvas, [(5, 6, SOLID), (6, 6, SOLID)], 4, 3, align=CENTRE)


def turn(table: Table) -> tuple[str, str, str] | None:
    """In a fight: the round in words, whose turn it is, and who is next."""
    now = order.now(table.state)
    if not now:
        return None
    number, actions, due = now
    _, following = (actions[due + 1 :] or order.actions_in(table.state, number + 1))[0]
    heading, (_, fighter) = t("track.round", number), actions[due]
    return heading, fighter_name(table, fighter), fighter_name(table, following)


def _draw_hurt(canvas: Canvas, table: Table, seats: list[int]) -> None:
    """A name on white has lethal wounds."""
    canvas.text(t("scifi.hurt_heading"), 0, font=BOLD, align=CENTRE)
    lines, width, font = len(seats), WIDTH, MEDIUM
    if lines > 3:
        lines, width, font = (lines + 1) // 2, WIDTH // 2 - 3, NARROW
        canvas.blank(5 - lines, 2 * lines, WIDTH // 2, 1, 0xFF)
    wounds = [_wounds(table, seat) for seat in seats]
    room = width - max(font.width(numbers) for numbers, _ in wounds) - 2
    names = told_apart([who(table, seat) for seat in seats], room - 4, NARROW)
    for index, (name, (numbers, lethal)) in enumerate(zip(names, wounds)):
        row, x = 5 - lines + index % lines * 2, index // lines * (WIDTH - width)
        indent = 0 if lethal else 2
        canvas.text(name, row, x + indent, room - 2 * indent, (font, NARROW), inverse=lethal)
        canvas.text(numbers, row, x + room, width - room, font, RIGHT)


def _wounds(table: Table, seat: int) -> tuple[str, bool]:
    damage, stun, lethal, _, _ = rules.hurt(table.state, seat)
    return t("scifi.dead") if KILLED.of(seat) in table.state else f"{damage}/{stun}", lethal > 0
