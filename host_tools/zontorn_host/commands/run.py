"""Play a table script through the firmware.

A script has one action a line; docs/scripts.md lists them. The exit status is 0,
1 if any action was refused, or 2 if the script could not be read.

example:
  zontorn run evening.txt --state my-table
  echo "press 2 1 STAKE STAKE ROLL" | zontorn run - --json
"""

import argparse
import itertools
import json
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from zontorn.store.slots import saved_states
from zontorn_host.owngame import shelf
from zontorn_host.problem import Problem, printable
from zontorn_host.progress import progress
from zontorn_host.reading import name_of

if TYPE_CHECKING:
    from zontorn_host.script.harness import Answer, Harness


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the script, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print one JSON line for each action")
    parser.add_argument("--seed", type=int, metavar="N", help="make the dice repeatable")
    parser.add_argument("--state", type=Path, metavar="DIR", help="keep the table in this folder")
    parser.add_argument("--one-display", action="store_true", help="leave out the players' display")


def run(args: argparse.Namespace) -> int:
    from zontorn_host.folders import locked_for_writing
    from zontorn_host.saved.copy import warn_of_damage
    from zontorn_host.saved.folder import HostFolder
    from zontorn_host.saved.where import folder_copy
    from zontorn_host.script.harness import Harness
    from zontorn_host.script.parse import script_lines
    from zontorn_host.virtual.board import VirtualBoard

    lines = script_lines(args.file)
    is_new = args.state and not args.state.exists()
    first = list(itertools.islice(lines, 1))  # an unreadable script must not touch the state
    with locked_for_writing(args.state) if args.state else shelf.of_every_simulator():
        files = HostFolder(str(args.state)) if args.state else None
        panels = ("ssd1306", None if args.one_display else "ssd1306")
        if args.state:
            warn_of_damage(folder_copy(args.state, str(args.state)))
        harness = Harness(VirtualBoard(files, args.seed, panels))
        _mend_damage(harness)
        if args.state:
            harness.before_replacing = partial(_keep_campaign, args.state)
        if is_new:
            print(
                f"zontorn: there was no folder {args.state}, so a new table begins there.",
                file=sys.stderr,
            )
        answered = refused = False
        script: Iterable[str] = itertools.chain(first, lines)
        if args.file != "-" and not sys.stdout.isatty():  # or the answers show the progress
            script = progress(list(script), "Playing")
        for answer in harness.run(script):
            if harness.ui.campaigns.store.warning:
                raise Problem(f"cannot save in {args.state}: check its free space and permissions")
            answered, refused = True, refused or not answer["ok"]
            text = (
                json.dumps(answer, ensure_ascii=False) if args.json else _as_text(harness, answer)
            )
            print(text if args.json else printable(text), flush=True)
    if not answered:
        print(f"zontorn: there is no action in {name_of(args.file)}.", file=sys.stderr)
    return int(refused)


def _keep_campaign(folder: Path, slot: int) -> None:
    from zontorn.store import Store
    from zontorn_host.saved.copy import is_unused
    from zontorn_host.saved.keeping import command_line, keep_campaigns
    from zontorn_host.saved.where import folder_copy

    copy = folder_copy(folder, str(folder))
    if slot in saved_states(Store(copy)) and not is_unused(Store(copy), slot):
        path = keep_campaigns(copy)
        back = command_line("restore", path, "--campaign", slot, "--state", folder)
        told = f"zontorn: `new` replaces campaign {slot}, which is kept. To get it back:\n  {back}"
        print(told, file=sys.stderr)


def _mend_damage(harness: "Harness") -> None:
    """It has been told on standard error, so no notice on the display may take a script's key."""
    store = harness.ui.campaigns.store
    while store.tidy():
        pass
    store.notices.clear()
    harness.ui.home()


def _as_text(harness: "Harness", answer: "Answer") -> str:
    from zontorn.ui.entries import in_full

    if not answer["ok"]:
        return f"refused, {answer['error']}"
    result, entry = answer["result"], harness.entry
    if "log" in result:
        return "\n".join(text.replace("\n", "; ") for text in result["log"])
    if entry:
        _, _, moves = entry
        told = in_full(harness.ui.table, entry, moves, False).replace("\n", "; ")
    else:
        told = "; ".join(filter(None, [_fields_as_text(result), harness.ui.message])) or "ok"
    pools = ", ".join(f"{name} {count}" for name, count in answer["pools"].items())
    return f"{told}  [{pools}]" if pools else told


def _fields_as_text(result: dict) -> str:
    known = {key: value for key, value in result.items() if value not in (None, [], {})}
    return ", ".join(f"{key} {_value_as_text(value)}" for key, value in known.items())


def _value_as_text(value: object) -> str:
    if isinstance(value, dict):
        return f"({_fields_as_text(value)})"
    if isinstance(value, list):
        parts = (
            f"({_value_as_text(at)})" if isinstance(at, list) else _value_as_text(at)
            for at in value
        )
        return " ".join(parts)
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
