"""A card's questions about a shot, a blow, a task, or harm from elsewhere."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.games.kellarirotat import deeds, scene
from zontorn.games.kellarirotat.rules import SECOND
from zontorn.games.kellarirotat.screens import view
from zontorn.ui.menu import ListPrompt
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.games.kellarirotat.screens.page import Card
    from zontorn.ui.types import Flow

SHOT_KEYS = (0, 1, 2, -1, 3)  # so that 1, 3 and 5 are the damage


def shoot(card: Card) -> Flow[None]:
    gun = scene.actor(card.table, card.seat).gun
    scene.require_ready(card.table, "gun", card.seat)
    whom = card.whom(t("rats_ask.hit"), deeds.BURST[gun])
    shot = SHOT_KEYS[(yield from ListPrompt(card.ui, t("rats_ask.shot"), _shot_labels()))]
    card.ui.act(deeds.shoot, card.seat, shot, (yield from whom))


def blow(card: Card) -> Flow[None]:
    striker, whom = scene.actor(card.table, card.seat), card.whom(t("rats_ask.hit"))
    helpless = [scene.helpless(card.home.characters[seat]) for seat in whom.seats]
    if not any(helpless):
        scene.require_fighter(striker)
    elif all(helpless) or not scene.can_fight(striker):
        scene.require_ready(card.table, "blow", card.seat)
    (target,) = yield from whom
    card.ui.act(deeds.blow, card.seat, target)


def task(card: Card) -> Flow[None]:
    ui, one = card.ui, scene.actor(card.table, card.seat)
    if one.busy():
        ui.act(deeds.stop, card.seat)
        return
    levels = [t("rats_ask.level", level) for level in range(1, 6)]
    skill = 1 + (yield from ListPrompt(ui, t("rats_ask.skill"), levels))
    times = [deeds.task_seconds(one, skill, level) * SECOND for level in range(1, 7)]
    labels = [view.time_left(time) if time else t("rats_ask.too_hard") for time in times]
    difficulty = 1 + (yield from ListPrompt(ui, t("rats_ask.hard"), labels))
    ui.act(deeds.task, card.seat, skill, difficulty)


def hurt(card: Card) -> Flow[None]:
    ui = card.ui
    scene.living(card.table, card.seat)
    labels = _shot_labels(t("rats_harm.stun")) + [t("rats_harm.lethal")]
    index = yield from ListPrompt(ui, t("rats_ask.harm"), labels)
    if index in (3, 5):
        dots = ["●" * count for count in range(1, 7)]
        points = 1 + (yield from ListPrompt(ui, labels[index], dots))
        ui.act(deeds.hurt, card.seat, points, scene.STUN if index == 3 else scene.LETHAL)
    else:
        ui.act(deeds.shot, card.seat, SHOT_KEYS[index])


def _shot_labels(fourth: str = "") -> list[str]:
    return [
        fourth if shot < 0 else t("rats_harm." + deeds.SHOTS[shot]) + "  " + damage
        for shot, damage in zip(SHOT_KEYS, ("-1", "-½", "-3", "", "-5"))
    ]
