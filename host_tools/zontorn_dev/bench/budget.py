"""How much compiled code each game keeps loaded. This needs no Pico, so the tests check it.

python -m zontorn_dev.bench.budget          every game, in short
python -m zontorn_dev.bench.budget GAME     its modules, and the keys that load more
"""

import io
import sys
from collections.abc import Iterable, Iterator
from functools import cache

from zontorn.games import GAMES, ONE_FILE
from zontorn_dev.bench import scripts, tables
from zontorn_dev.bench.loading import Loaded, alone, follow
from zontorn_host.install import firmware

PLAY_BYTES, SCREENS_BYTES = 101_500, 17_000
MOST_NAMES = 2540  # one more, and their table takes another 18 KB in one piece


@cache
def loaded(game: str) -> Loaded:
    """Through an evening, and then under the heaviest screens."""
    saved = tables.after_evenings(game, full_log=False)
    found = alone(follow, saved, scripts.evening(game) + scripts.crowd(game)[1:])
    if game in ONE_FILE:  # its rules keep its file's code, though not as a module
        found.play.add("zontorn.games." + game)
    return found


def size(modules: Iterable[str]) -> int:
    return sum(map(_compiled_size, modules))


def heaviest_screens(found: Loaded) -> int:
    return max(size(modules) for _, modules in found.screens)


def weight(game: str) -> int:
    return size(loaded(game).play) + heaviest_screens(loaded(game))


def names(game: str) -> int:
    """At most this many reach MicroPython's table, if every screen of the game is opened."""
    own = {
        module.split(".")[2] for module in loaded(game).play if module.startswith("zontorn.games.")
    }
    found: set[bytes] = set()
    for path in _sources():
        package, _, rest = path.removeprefix("zontorn/").partition("/")
        is_anothers = package == "games" and rest.split("/")[0].removesuffix(".py") not in own
        if path.endswith(".py") and not is_anothers and (package != "kit" or game in ONE_FILE):
            found.update(_names_in(_compiled(path)) if _compiled(path) else ())
    return len(found)


def _names_in(compiled: bytes) -> Iterator[bytes]:
    """An .mpy file lists them after its heading. An odd length stands for a built-in name."""
    file = io.BytesIO(compiled[4:])

    def number() -> int:
        value = 0
        while (byte := file.read(1)[0]) >= 0x80:
            value = value << 7 | byte & 0x7F
        return value << 7 | byte

    count, _ = number(), number()
    for _ in range(count):
        length, is_built_in = divmod(number(), 2)
        if not is_built_in:
            yield file.read(length + 1)


def _compiled_size(module: str) -> int:
    path = module.replace(".", "/")
    return len(_compiled(path + ".py") or _compiled(path + "/__init__.py"))


@cache
def _compiled(path: str) -> bytes:
    """Nothing for a file that does not go onto the board."""
    source = _sources().get(path)
    return b"".join(firmware.compiled({path: source}).values()) if source else b""


_sources = cache(firmware.sources)


def _listed(modules: set[str]) -> str:
    names = sorted(modules, key=_compiled_size, reverse=True)
    return ", ".join(f"{name.removeprefix('zontorn.')} {size([name])}" for name in names)


if __name__ == "__main__":
    for game in sys.argv[1:] or GAMES:
        found = loaded(game)
        play, screens = size(found.play), heaviest_screens(found)
        print(f"{game}: play {play:,}, screens {screens:,} bytes, {names(game):,} names")
        if sys.argv[1:]:
            print(_listed(found.play))
            for keys, modules in found.screens:
                print(f"  {keys}: {size(modules):,} ({_listed(modules)})")
