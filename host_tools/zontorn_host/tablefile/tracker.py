"""A table file's tracks, counters and foes. Sending it again takes back nothing from play."""

from collections.abc import Iterator
from typing import cast

from zontorn.core import track_making, tracks
from zontorn.core.letters import fold
from zontorn.core.table import LARGEST_POOL, Table
from zontorn.core.types import Pool, Saved, Track
from zontorn.ui.moves import pool_label
from zontorn.ui.naming import check_drawable
from zontorn.ui.stage import reading
from zontorn_host.script.line import to_choice
from zontorn_host.tablefile.document import Value
from zontorn_host.tablefile.keys import GameKey, Told, require_room

FLAGS = ("secret", "each")
SENT = "sent"  # in a campaign's state: [track, value] for each value that a file has set


def _tracks(table: Table, heading: Value) -> Told:
    entries = sorted(_entries(table, heading), key=lambda entry: entry[0] is not None)
    for seat, name, value in entries:  # the table's first, since a player's own builds on them
        words = ("value", "min", "max") if seat else ("value", "min", "max", "step", *FLAGS)
        asked = _settings(value, "max", words)
        old = _find(table, name, seat)
        key = f"{fold(name)}:{seat}" if seat else fold(name)
        present = _present(old) | {"value": _sent(table).get(key)} if old else {}
        changed = {word: asked[word] for word in asked if asked[word] != present.get(word)}
        if old and not changed:
            continue
        if old and "value" not in changed:
            for pool in _pools(table, old):
                require_room(table.state[pool], changed.get("max"), value)
        with value.blamed():
            track_making.track(table, check_drawable(name), seat, changed)
        if "value" in changed:
            sent = _sent(table) | {key: changed["value"]}
            cast("Saved", table.state)[SENT] = [list(row) for row in sorted(sent.items())]
        for pool in _pools(table, cast("Track", _find(table, name, seat))):
            yield _told(table, pool)


def _foes(table: Table, heading: Value) -> Told:
    for value in heading.members():
        asked = _settings(value, "hp", ("hp", "count", "secret"))
        if "hp" not in asked:
            raise value.problem(f"give its hit points, as in {value.key} = {{ hp = 7 }}")
        hp, secret, before = asked["hp"], asked.get("secret", True), _kind(table, value.key)
        with value.blamed():
            for pool in before:
                changed = {} if table.limits(pool)[1] == hp else {"max": hp, "value": hp}
                if "secret" in asked and secret != tracks.is_secret(pool):
                    changed["secret"] = secret
                if changed:
                    name = tracks.name_of(pool)
                    yield _told(table, cast("Pool", track_making.track(table, name, None, changed)))
            if (count := asked.get("count", 1)) < 1 or count > len(before):
                name = check_drawable(value.key)
                track_making.add_foes(table, name, hp, count - len(before), bool(secret))
        for pool in _kind(table, value.key)[len(before) :]:
            yield _told(table, pool)


def _entries(table: Table, heading: Value) -> Iterator[tuple[int | None, str, Value]]:
    """TOML reads Ada.hp as hp within Ada, and "Ada.hp" as one key."""
    seats = {table.name(seat) or "": seat for seat in table.players()}
    for value in heading.members():
        owner, _, name = value.key.rpartition(".")
        own = [(name, value)]
        if fold(value.key) in map(fold, seats) and isinstance(value.raw, dict):
            owner, own = value.key, [(member.key, member) for member in value.members()]
        with value.blamed():
            seat = seats[to_choice(owner, "player", seats)] if owner else None
        yield from ((seat, name, entry) for name, entry in own)


def _settings(value: Value, main: str, words: tuple[str, ...]) -> dict[str, int]:
    """`Alarm = 6` is short for `Alarm = { max = 6 }`."""
    fields = value.fields(words) if isinstance(value.raw, dict) else {main: value}
    return {
        word: field.flag() if word in FLAGS else field.number(-LARGEST_POOL, LARGEST_POOL)
        for word, field in fields.items()
    }


def _find(table: Table, name: str, seat: int | None) -> Track | None:
    if not seat:
        return track_making.find(table, name)
    pool = track_making.find_own(table, name, seat)
    return (pool, *table.limits(pool), 0, None) if pool else None


def _present(track: Track) -> dict[str, int | None]:
    pool, low, high, step, start = track
    secret, each = tracks.is_secret(pool), start is not None
    return {"min": low, "max": high, "step": step, "secret": secret, "each": each}


def _pools(table: Table, track: Track) -> list[Pool]:
    pool, _, _, _, start = track
    return track_making.pools_of(table, pool, start is not None)


def _sent(table: Table) -> dict[str, int]:
    return dict(cast("Saved", table.state).get(SENT, []))


def _kind(table: Table, name: str) -> list[Pool]:
    return [
        foe
        for foe in tracks.foes(table)
        if fold(name) in (fold(tracks.name_of(foe)), fold(tracks.group_of(foe)))
    ]


def _told(table: Table, pool: Pool) -> str:
    label = pool_label(table, pool, lambda seat: table.name(seat) or "")
    return f"{label} is at {reading(table, pool)}{', in secret' * tracks.is_secret(pool)}."


KEYS = {"tracks": GameKey(_tracks), "foes": GameKey(_foes)}
