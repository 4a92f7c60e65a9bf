"""What a backup holds: the saved files and added games byte for byte, in JSON, under one checksum.

The checksum is of the content and not of the text, so new line ends or a new encoding do no harm.
"""

import hashlib
import json
from binascii import a2b_base64, b2a_base64, hexlify
from typing import Any

from zontorn.store.disk import DRAFT
from zontorn_host.problem import Problem
from zontorn_host.saved.copy import Copy, GameFiles, is_saved, matches
from zontorn_host.virtual.files import snapshot

FORMAT = "zontorn backup"
VERSION = 1
LARGEST = 8 * 1024 * 1024
MOST_FILES = 2000  # a full flash holds about 300
GAME_NAME, LONGEST_GAME_NAME = "[a-z0-9][-a-z0-9_]*", 16


def pack(copy: Copy, made: str) -> dict[str, Any]:
    files = {name: data for name, data in snapshot(copy).items() if name != DRAFT}
    content = {
        "format": FORMAT,
        "version": VERSION,
        "made": made,
        "files": encoded(files),
        "games": {name: encoded(game) for name, game in copy.games.items()},
    }
    return content | {"sha256": _checksum(content)}


def unpack(text: str, where: str) -> Copy:
    damaged = Problem(f"{where} is damaged or cut short. Use another backup.")
    if f'"{FORMAT}"' not in text:
        raise Problem(f"{where} is not a backup made by `zontorn backup`.")
    try:
        content = json.loads(text)
        if content["version"] > VERSION:
            raise Problem(f"{where} was made by a later version of Zontorn. Update, and try again.")
        if content.pop("sha256") != _checksum(content):
            raise damaged
        files = decoded(content["files"])
        games = {name: decoded(game) for name, game in content.get("games", {}).items()}
    except (ValueError, TypeError, LookupError, AttributeError, RuntimeError):
        raise damaged from None
    if len(files) + len(games) > MOST_FILES or DRAFT in files or not all(map(is_saved, files)):
        raise damaged
    if not all(_is_game(name, game) for name, game in games.items()):
        raise damaged
    copy = Copy(where, files)
    copy.games = games
    return copy


def encoded(files: dict[str, bytes]) -> dict[str, str]:
    return {name: b2a_base64(data, newline=False).decode() for name, data in files.items()}


def decoded(files: dict[str, str]) -> dict[str, bytes]:
    return {name: a2b_base64(data) for name, data in files.items()}


def _is_game(name: str, files: GameFiles) -> bool:
    is_named = len(name) <= LONGEST_GAME_NAME and matches(GAME_NAME, name)
    return is_named and set(files) - {".words"} in ({".py"}, {".mpy"})


def _checksum(content: dict[str, Any]) -> str:
    return hexlify(hashlib.sha256(_in_order(content).encode()).digest()).decode()


def _in_order(value: object) -> str:
    """As json.dumps with sort_keys, which MicroPython lacks."""
    if not isinstance(value, dict):
        return json.dumps(value)
    pairs = [json.dumps(key) + ": " + _in_order(value[key]) for key in sorted(value)]
    return "{" + ", ".join(pairs) + "}"
