"""A fight on the keys, exchange by exchange, and a lock."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused
from zontorn.games.kellarirotat import locks, melee, rules, scene
from zontorn.games.kellarirotat.rules import DEVICE, DRAW, FIRST_WINS, SECOND_WINS
from zontorn.games.kellarirotat.screens import log, view
from zontorn.games.kellarirotat.screens.page import Card, Page, Picker
from zontorn.keys import DIGITS, MENU, VS
from zontorn.ui.canvas import RIGHT, Canvas
from zontorn.ui.menu import ListPrompt, Menu, doing
from zontorn.ui.texts import t
from zontorn.ui.widgets import who

if TYPE_CHECKING:
    from zontorn.core.types import Entry
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item, Step

CHOICES = ("exchange", "lock", "join", "leave", "weapon", "end")


class Fight(Page[None]):
    def __init__(self, ui: Shell, seat: int) -> None:
        super().__init__(ui)
        self.seat = seat  # the defender
        self._characters: dict[int, rules.Character] | None = None

    def fighters(self) -> list[melee.Fighter]:
        """The defender first."""
        if self._characters is not self.home.characters:
            defender, attackers = melee.line_up(self.table, self.seat)
            self._characters, self._fighters = self.home.characters, [defender] + attackers
        return self._fighters

    def tick(self, now: int) -> None:
        changed = self._characters is not self.home.characters
        if changed and not melee.attackers(self.table, self.seat):
            self.ui.home()

    def choose(self, key: str) -> Step:
        if key == MENU:
            return self.home.menu()
        if key in DIGITS or key == VS:
            choices = self._exchange, self._lock, self._join, self._leave, self._weapon, self._end
            return choices[DIGITS.get(key, 1) - 1]()
        return None

    def draw(self, canvas: Canvas) -> None:
        fighters = self.fighters()
        self.draw_title(canvas, t("rats_card.melee"))
        for row, fighter in enumerate(fighters, 1):
            canvas.text(who(self.table, fighter.seat, 38), row)
            canvas.text(view.pips(fighter.one), row, 40)
            canvas.text(str(fighter.skill) + "▲" * fighter.edge, row, 72)
            lead = fighter.skill - fighters[0].skill
            role = "defends" if row == 1 else ("is_hit", "throws", "hits")[(lead >= 0) + (lead > 0)]
            canvas.text(t("rats_melee." + role), row, 85, align=RIGHT)
        if len(fighters) <= melee.MOST_ATTACKERS:
            canvas.text(t("rats_melee.legend"), 4, align=RIGHT)
        self.draw_choices(canvas, [t("rats_melee." + key) for key in CHOICES])

    def _exchange(self, lockers: list[int] | None = None) -> Flow[None]:
        scene.require_ready(self.table, "bout", self.seat)
        (defender, *attackers), throws = self.fighters(), []
        for attacker in attackers:
            if attacker.skill == defender.skill:
                throws.append((yield from _who_won(self.ui, attacker.seat, self.seat)))
        entry = self.ui.act(melee.exchange, self.seat, throws, lockers or [], faces=self.ui.feed)
        _tell_hands(self.ui, entry)

    def _lock(self) -> Flow[None]:
        """The defender is on 2 here, as in the question of who won that follows."""
        scene.require_ready(self.table, "bout", self.seat)
        defender, first, *others = [fighter.seat for fighter in self.fighters()]
        seats = [first, defender] + others
        labels = [who(self.table, seat, 110) for seat in seats] + [t("rats_melee.winner")]
        index = yield from ListPrompt(self.ui, t("rats_melee.who_locks"), labels)
        yield from self._exchange(seats[index : index + 1] or seats)

    def _join(self) -> Flow[None]:
        inside = [fighter.seat for fighter in self.fighters()]
        if len(inside) > melee.MOST_ATTACKERS:
            raise Refused("no.kr_crowd", melee.MOST_ATTACKERS)
        seats = [one.seat for one in self.home.present if not one.down and one.seat not in inside]
        (seat,) = yield from Picker(self.ui, t("rats_melee.who_joins"), seats)
        self.ui.act(melee.attack, seat, self.seat)

    def _leave(self) -> Flow[None]:
        (seat,) = yield from self._which(t("rats_melee.who_leaves"))
        self.ui.act(melee.leave, seat)

    def _weapon(self) -> Flow[None]:
        from zontorn.games.kellarirotat.screens.menus import edit

        (seat,) = yield from self._which(t("rats_melee.whose"))
        yield from edit(self.ui, seat, rules.WEAPON)

    def _end(self) -> None:
        self.ui.act(melee.leave, self.seat)

    def _which(self, heading: str) -> Picker:
        return Picker(self.ui, heading, [fighter.seat for fighter in self.fighters()])


def engage(card: Card) -> Flow[Step]:
    """Ask for a target and go to the fight between the two, starting it if need be."""
    ui, seat = card.ui, card.seat
    scene.require_fighter(scene.actor(ui.table, seat))
    whom = card.whom(t("rats_ask.attack"))
    if all(card.home.characters[other].down for other in whom.seats):
        raise Refused("no.kr_helpless", ui.table.name(whom.seats[0]))
    (target,) = yield from whom
    if target in melee.attackers(ui.table, seat):
        return Fight(ui, seat)
    if seat not in melee.attackers(ui.table, target):
        ui.act(melee.attack, seat, target)
    return Fight(ui, target)


def resume(ui: Shell) -> Flow[Step]:
    seats = melee.defenders(ui.table)
    if not seats:
        raise Refused("no.kr_fights")
    if len(seats) > 1:
        seats = yield from Picker(ui, t("rats_melee.which"), seats)
    ui.home()
    return Fight(ui, seats[0])


def open_lock(ui: Shell, seat: int) -> Menu:
    _, holder, victim = locks.require(ui.table, seat)
    names = view.brief(ui.table, holder), view.brief(ui.table, victim)
    items: list[Item] = [
        (t("rats_melee.squeeze"), doing(ui, locks.squeeze, seat)),
        (t("rats_melee.escape"), lambda: _escape(ui, seat)),
        (t("rats_melee.release"), doing(ui, locks.release, seat)),
    ]
    return Menu(ui, t("rats_did.locks", *names), items)


def _escape(ui: Shell, seat: int) -> Flow[None]:
    holder, victim = locks.may_escape(ui.table, seat)
    throws = [(yield from _who_won(ui, victim, holder))]
    if throws == [FIRST_WINS]:
        throws.append((yield from _who_won(ui, victim, holder, "rats_melee.second")))
    _tell_hands(ui, ui.act(locks.escape, seat, throws, faces=ui.feed))


def _who_won(ui: Shell, first: int, second: int, heading: str = "rats_melee.who_won") -> Flow[int]:
    names = [who(ui.table, seat, 110) for seat in (first, second)]
    index = yield from ListPrompt(
        ui, t(heading), names + [t("rats_melee.draw"), t("rats_melee.device")]
    )
    return (FIRST_WINS, SECOND_WINS, DRAW, DEVICE)[index]


def _tell_hands(ui: Shell, entry: Entry) -> None:
    """Hands are not dice: the device throws them even at a table with real ones."""
    verb, facts, _ = entry
    if ui.table.threw:
        told = log.deed(verb, facts, lambda seat: view.brief(ui.table, seat, 30))
        ui.message = "\n".join(told)
