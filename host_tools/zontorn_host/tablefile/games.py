"""The keys that only some games have. Each makes its change with the game's own actions."""

from collections.abc import Callable, Iterator

from zontorn.core.table import LARGEST_POOL, Table
from zontorn.games.free import COUNTERS
from zontorn.games.free import saving as free
from zontorn.games.impuls import counters as impuls
from zontorn.games.kellarirotat import care, character, scene
from zontorn.games.noll import awards
from zontorn_host.tablefile.document import Value

Told = Iterator[str]  # a sentence for each thing that has changed


def _pool(table: Table, value: Value) -> Told:
    start = value.number(0, LARGEST_POOL)
    if start != table.state["pool"]:
        yield f"The GM pool starts at {awards.pool(table, start)} from the next game session."


def _rolls(table: Table, rolls: Value) -> Told:
    for digit, value in _numbered(rolls, len(table.state["saved"])):
        fields = _short_for(value, "dice", "name")
        before = table.state["saved"]
        with value.blamed():
            name = fields["name"].name() if "name" in fields else ""
            notation = free.save(table, digit, fields["dice"].text(), name)[1]
        if table.state["saved"] != before:
            yield f"Key {digit} rolls {notation}" + f" ({name})" * bool(name) + "."


def _free_counters(table: Table, counters: Value) -> Told:
    before = table.state["counters"]
    after = list(before)
    for number, value in _numbered(counters, len(COUNTERS)):
        if value.raw is False:
            after[number - 1] = before[number - 1][:2] + [False]
            continue
        fields = _short_for(value, "name", "cap")
        cap = fields["cap"].number(1, LARGEST_POOL) if "cap" in fields else None
        after[number - 1] = [fields["name"].name(), cap, True]
        _spare_pool(table, COUNTERS[number - 1], cap, value)
    with counters.blamed():
        free.counters(table, after)
    for number, (name, cap, shown) in enumerate(after, 1):
        if after[number - 1] != before[number - 1]:
            what = name + f", up to {cap}" * bool(cap) if shown else "not in use"
            yield f"Counter {number} is {what}."


def _impuls_counters(table: Table, counters: Value) -> Told:
    for seat, sheet in _by_player(table, counters):
        changed = []
        for kind, value in sheet.fields(impuls.COUNTERS, "counter").items():
            most = value.number(0, impuls.LARGEST)
            _spare_pool(table, f"{kind}:{seat}", most, value)
            if most != (impuls.reading(table, seat, kind) or (0, 0))[1]:
                impuls.counter(table, seat, kind, most)
                changed.append(f"{kind} {most}")
        if changed:
            yield f"{table.name(seat)} has at most: {', '.join(changed)}."


def _sheets(table: Table, sheets: Value) -> Told:
    words = {"weapon": scene.WEAPONS, "gun": scene.GUNS}
    for seat, sheet in _by_player(table, sheets):
        changed = []
        for key, value in sheet.fields(character.FIELDS).items():
            field = character.FIELDS.index(key)
            if key in words:
                number = words[key].index(value.choice(words[key], key))
            else:
                number = int(value.flag()) if key == "heavy" else value.number(*care.RANGES[field])
            if number != scene.take(table, seat).sheet[field]:
                before = scene.take(table, seat)
                if key == "body" and before.body() < before.full:
                    raise value.problem(f"{table.name(seat)} is hurt: change Body on the keys")
                care.sheet(table, seat, [[field, number]])
                changed.append(f"{key} {words[key][number] if key in words else number}")
        if changed:
            yield f"{table.name(seat)} has: {', '.join(changed)}."


def _spare_pool(table: Table, pool: str, cap: int | None, value: Value) -> None:
    count = table.state.get(pool) or 0
    if cap is not None and cap < count:
        raise value.problem(f"that counter stands at {count}: lower it to {cap} on the keys first")


def _numbered(heading: Value, most: int) -> list[tuple[int, Value]]:
    keys = [str(number) for number in range(1, most + 1)]
    return [(int(key), value) for key, value in heading.fields(keys).items()]


def _by_player(table: Table, heading: Value) -> list[tuple[int, Value]]:
    seats = {table.name(seat) or "": seat for seat in table.players()}
    return [(seats[name], value) for name, value in heading.fields(seats, "player").items()]


def _short_for(value: Value, main: str, other: str) -> dict[str, Value]:
    """`1 = "d20"` is short for `1 = { dice = "d20" }`."""
    fields = value.fields((main, other)) if isinstance(value.raw, dict) else {main: value}
    if main not in fields:
        raise value.problem(f"{main} is missing")
    return fields


CHANGES: dict[str, dict[str, Callable[[Table, Value], Told]]] = {
    "noll": {"pool": _pool},
    "impuls": {"counters": _impuls_counters},
    "kellarirotat": {"sheets": _sheets},
    "free": {"rolls": _rolls, "counters": _free_counters},
}
