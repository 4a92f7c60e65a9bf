"""The heaviest screens of loose dice are never loaded together."""

from zontorn_dev.bench import tables
from zontorn_dev.bench.loading import alone, follow


def test_the_result_has_gone_when_the_same_dice_are_changed():
    keys = ["hold:MENU", "5", "2", "ROLL", "MENU", "MENU"]
    found = alone(follow, tables.after_evenings("noll", full_log=False), [keys])
    (_, thrown), (_, changing) = found.screens[-2:]
    assert "zontorn.ui.loose.result" in thrown - changing
    assert "zontorn.ui.loose.choices" in changing - thrown
