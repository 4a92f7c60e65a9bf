"""The script action of the games with Impuls."""

from zontorn.games.shared import effects
from zontorn_host.script.line import Line


def spend(line: Line) -> dict:
    payer, effect = line.one_of("payer", effects.PAYERS), line.one_of("effect", effects.EFFECTS)
    price = line.number("price", 1) if effect == "talent" else 1
    seat = line.player("who") if effect == "point" else None
    _, _, paid = line.do(effects.spend, payer, effect, price, seat)
    return {"price": paid}
