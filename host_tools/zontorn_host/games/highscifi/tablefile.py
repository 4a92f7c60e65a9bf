"""High Science Fiction's keys in a table file."""

from zontorn.core.table import Table
from zontorn.games.highscifi import actions, harm, rules
from zontorn_host.script.line import Line
from zontorn_host.tablefile.document import Value
from zontorn_host.tablefile.keys import GameKey, Told, by_player
from zontorn_host.tablefile.usual import usual_key

LIMITS = dict(rules.GEAR)


def _sheets(table: Table, heading: Value) -> Told:
    for seat, sheet in by_player(table, heading):
        gear = dict(zip(LIMITS, harm.read(table, "gear", seat), strict=True))
        given = {key: value.number(0, LIMITS[key]) for key, value in sheet.fields(LIMITS).items()}
        changed = [f"{key} {number}" for key, number in given.items() if number != gear[key]]
        if changed:
            harm.sheet(table, seat, {"gear": list((gear | given).values())})
            yield f"{table.name(seat)} has: {', '.join(changed)}."


def _usual(line: Line) -> list:
    pool, modifier = line.number("pool", required=True), line.number("mod")
    skilled = line.flag("skilled", True)
    actions.check_side((0, pool, modifier, skilled))
    return [pool, modifier, skilled]


KEYS = {"sheets": GameKey(_sheets, per_player=True), "usual": usual_key(_usual)}
