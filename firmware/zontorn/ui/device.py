"""Settings of the device itself, which hold for every campaign."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.ui import texts
from zontorn.ui.menu import ListPrompt, LiveMenu
from zontorn.ui.prompts import Note, NumberPrompt
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.settings import Setting
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item, Step

MOST_LIGHTS = 60


def device_menu(ui: Shell) -> LiveMenu:
    return LiveMenu(ui, lambda: (t("table.device"), _items(ui)))


def _items(ui: Shell) -> list[Item]:
    sound = ui.settings.get("sound", True)
    brightness = ui.settings.get("brightness", 2)
    lights = ui.settings.get("lights", 16)
    throw = ui.board.players_throw
    return [
        (t("device.language"), lambda: _language(ui)),
        (t("device.sound_on" if sound else "device.sound_off"), _setter(ui, "sound", not sound)),
        (t("device.brightness", brightness), _setter(ui, "brightness", brightness % 3 + 1)),
        (t("device.lights", lights), lambda: _lights(ui, lights)),
        (t("device.displays"), lambda: _displays(ui)),
        (t("device.selftest"), lambda: _selftest(ui)),
        (t("device.throw_on" if throw else "device.throw_off"), _setter(ui, "throw", not throw)),
    ] + _cells(ui)


def _cells(ui: Shell) -> list[Item]:
    cells = ui.board.cells
    if not cells.millivolts or cells.on_usb():
        return []
    state = "check.cells_low" if cells.millivolts < cells.LOW_MV else "check.cells_good"
    label = t(state, *divmod(cells.millivolts // 100, 10))
    return [(label, lambda: Note(ui, label, t("check.cells_help")))]


def _setter(ui: Shell, key: Setting, value: str | int) -> Callable[[], None]:
    return lambda: ui.change_setting(key, value)


def _language(ui: Shell) -> Flow[None]:
    codes = texts.languages()
    names = [texts.own_name(code) for code in codes]
    ui.change_setting("language", codes[(yield from ListPrompt(ui, t("device.language"), names))])
    ui.home()  # the menus beneath still speak the old language


def _lights(ui: Shell, count: int) -> Flow[None]:
    count = yield from NumberPrompt(ui, t("device.how_many_lights"), 0, MOST_LIGHTS, count)
    ui.change_setting("lights", count)


def _displays(ui: Shell) -> Step:
    from zontorn.ui.panel_chooser import PanelChooser

    return PanelChooser(ui)


def _selftest(ui: Shell) -> Step:
    from zontorn.ui.selftest import SelfTest

    return SelfTest(ui)
