"""The benchmark's scripts still fit the keys. Its figures are not tested."""

from pathlib import Path

import pytest

from zontorn.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_an_evening_whose_turns_end_at_home(game, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent)
    import rehearsal

    files = rehearsal.saved_table(game)
    assert any(name.startswith(("journal", "log")) for name in files)
