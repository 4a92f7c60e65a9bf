"""The longest chains of calls leave room on the Pico's 7,936 bytes of C stack for an interrupt."""

import pytest

from support.cold import play_cold, table
from zontorn.games import GAMES
from zontorn_dev.bench.report import SAFE_STACK
from zontorn_dev.emulator import EmulatedPico
from zontorn_dev.random_keys import presses

ERROR = 400  # of the estimate, in bytes
KEYED = "hold:MENU 3 2"


@pytest.mark.parametrize("game", GAMES)
def test_random_keys_with_every_import_cold(game):
    keys = [key or "hold:BACK" for key in presses(game, 2400 // len(GAMES))]
    gauge, twice, unloaded = play_cold(table(game), keys)
    assert 4000 < gauge.bytes <= SAFE_STACK, gauge.calls
    assert len(unloaded) > 5
    assert not twice


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("wilddie", f"{KEYED} 1 ROLL 4 6 1 1 MENU 1 ROLL 4 6 1 1 MENU 4 1 2 MENU 4 2 1 ROLL"),
        ("wilddie", "1 MINUS AWARD 1 MINUS AWARD 1 MINUS AWARD 1 ROLL MENU 1 MENU 6 5 ROLL"),
        ("fate", "1 ROLL hold:2 MENU 1 STAKE ROLL MENU MENU ROLL MENU 5 hold:BACK"),
        ("fifth", "1 AWARD " + "MENU 6 1 ROLL " * 6),  # the journal fills between two of the rolls
        ("blades", "MENU 1 1 2 ROLL hold:MENU 2 3 1 1 ROLL"),
        ("noll", "MENU 6 6 4 2 MENU 5 4 1"),
        ("fate", "MENU 6 6 4 2 MENU 3 4 1"),
    ],
)
def test_the_kits_deepest_keys_which_chance_seldom_finds(game, keys):
    gauge, twice, _ = play_cold(table(game), keys.split())
    assert gauge.bytes <= SAFE_STACK, f"{gauge.bytes}: {' '.join(gauge.calls)}"
    assert not twice


@pytest.mark.pico
@pytest.mark.parametrize(
    ("game", "keys"), [("noll+impuls", "2 AWARD MENU 6 5 5"), ("free", "MENU 6 2 3")]
)
def test_the_estimate_is_what_the_pico_uses(built_image, game, keys):
    saved = table(game)
    pico = EmulatedPico(built_image)
    pico.flash.write({f"data/{name}": data for name, data in saved.items()})
    pico.run_until(lambda: any(pico.gm.frame()))
    pico.settle(200)
    for key in keys.split():
        for move in (pico.keys.down, pico.keys.up):
            move(key)
            pico.run(20)
            pico.settle()  # the estimate leaves out the interrupt of a key that comes too soon
    assert b"Error" not in pico.console.output, pico.console.output.decode()
    gauge, _, _ = play_cold(saved, keys.split())
    assert gauge.bytes > 5000
    assert pico.chip.deepest_stack <= min(SAFE_STACK, gauge.bytes + ERROR)
