"""What the screens of the one-file games say, and how large their dice are."""

import pytest

from support.play import Device
from zontorn.kit.screens import dice


@pytest.mark.parametrize("display", ["gm_words", "players_words"])
def test_words_give_way_to_six_pushed_dice(monkeypatch, display):
    device = Device(
        "new yearzero players=Ada,Bo",
        "roll Ada base=3 skill=2 gear=1 dice=1,3,6,1,4,2",
        "push dice=1,6,2,1",
    )
    sizes = []
    monkeypatch.setattr(dice, "draw_run", lambda *args: sizes.append(args[-1]))
    assert "base skill gear" in getattr(device, display)()
    assert sizes and set(sizes) <= set(dice.LARGE_SIZES)


def test_an_action_from_the_menu_asks_who_rolls():
    assert "Damage: who rolls?" in Device("new fifth players=Ada", "press MENU 3").gm_words()


def test_two_keys_are_not_offered_for_one_option():
    words = Device("new fifth players=Ada", "press 1 MENU 3").gm_words()
    assert "STAKE die" in words and "VS→die" not in words


def test_the_players_see_no_target_before_one_is_given():
    device = Device("new 2d20 players=Ada", "press 1")
    assert device.players_words() == "Ada difficulty 1"
    device("press 6")
    assert "target 6, difficulty 1" in device.players_words()
