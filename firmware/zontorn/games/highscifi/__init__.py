"""High Science Fiction: a German game with pools of d6, in which each 5 or 6 is a success."""

from zontorn.core.game import GameRules
from zontorn.core.state import SECRET_ROLL
from zontorn.core.table import Table
from zontorn.games.highscifi import order, rules


class Rules(GameRules):
    POOLS = "zontorn.games.highscifi.screens.view:draw_pools"
    HOME = "zontorn.games.highscifi.screens.home:SciFiHome"
    WORDS = "zontorn.games.highscifi.screens.log"
    THROWS = ("roll", "initiative", "hack", "cyberfight", "response", "survive", "lethal", "damage")

    def seats_changed(self, table: Table, were_present: int) -> None:
        order.settle_round(table)

    def total(self, table: Table) -> int | None:
        roll = rules.open_roll(table.state)
        return roll.damage() if isinstance(roll, rules.Hit) else None

    def tokens(self, table: Table) -> tuple[int, int]:
        """A light for each success: the roller's from one end, the opponent's from the other."""
        roll = None if SECRET_ROLL in table.state else rules.open_roll(table.state)
        return (roll.against(), roll.successes()) if isinstance(roll, rules.Roll) else (0, 0)
