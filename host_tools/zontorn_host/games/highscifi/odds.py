"""High Science Fiction in `zontorn odds`: the successes of a pool, alone or opposed."""

from zontorn.core.refusal import within
from zontorn.games.highscifi import rules
from zontorn.games.highscifi.actions import check_side
from zontorn_host.odds.calculator import Calculator, Odds, Side, contest, number, spread
from zontorn_host.odds.distribution import Distribution
from zontorn_host.script.line import NO, YES, Mistake, to_choice


def _odds(side: Side, other: Side | None) -> Odds:
    ours, need = _successes(side), number(side, "need", 1)
    within(need, 1, rules.MOST_DICE, "no.scifi_need")
    if other is None:
        return spread({"success": ours.at_least(need)}, "successes", ours, need)
    return contest(ours + -_successes(other), "net successes", "success", need)


def _successes(side: Side) -> Distribution:
    if "pool" not in side:
        raise Mistake("pool= is missing")
    pool, mod = number(side, "pool"), number(side, "mod")
    check_side((0, pool, mod, True))
    skilled = to_choice(side.get("skilled", "yes"), "value of skilled", YES + NO) in YES
    return Distribution(0, rules.ways(*rules.shape(pool + mod, skilled)))


CALCULATOR = Calculator(
    "High Science Fiction", _odds, options=("pool", "mod", "skilled"), goals=("need",)
)
