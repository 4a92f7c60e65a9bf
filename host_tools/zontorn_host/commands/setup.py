"""Set the game, players, language and wiring from a table file.

The file changes the campaign that clearly belongs to its players, and whatever it leaves out
stays. A new group gets a new campaign. In doubt nothing is changed: choose with --campaign or
--new. The folder examples/ has a commented file for each game. The shortest is:

  game = "noll+impuls"
  players = ["Anna", "Bo", "Cilla"]

example:
  zontorn setup table.toml
  zontorn setup table.toml --sim --dry-run
"""

import argparse

from zontorn.store import SLOTS, Store
from zontorn_host.problem import Problem, printable
from zontorn_host.reading import name_of
from zontorn_host.saved import where
from zontorn_host.saved.copy import Copy, warn_of_damage
from zontorn_host.tablefile import applying, contents

BUILT_IN = ("keypad", "gm_panel", "players_panel", "gm_turned", "players_turned")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the table file, or - for standard input")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--check", action="store_true", help="only check the file, with no tower")
    add("--dry-run", action="store_true", help="print what would change, and change nothing")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--campaign", type=int, choices=range(1, SLOTS + 1), metavar="N", help="use this campaign")
    add("--new", action="store_true", help="begin a new campaign in any case")
    where.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    file = contents.read(args.file)
    applying.check(file)
    if args.check:
        print(f"{name_of(args.file)} has no mistakes.")
        return 0
    told = []
    if args.state and not args.state.exists():
        told.append(f"There was no folder {args.state}, so a new one is made.")
    with where.editing(args, args.dry_run) as copy:
        warn_of_damage(copy)
        try:
            told += _apply(file, copy, args)
        except Problem as problem:
            raise Problem(f"{problem}\nNothing was changed in {copy.where}.") from None
        heading = _heading(args, copy)
    print(printable("\n  ".join([heading, *told])))
    return 0


def _apply(file: contents.TableFile, copy: Copy, args: argparse.Namespace) -> list[str]:
    store, told = Store(copy), list[str]()
    target = applying.Target(store)
    if file.campaign or args.new or args.campaign:
        told += target.apply(file, args.campaign, args.new)
    left_out = [key for key in file.settings if key in BUILT_IN and (args.sim or args.state)]
    wanted = {key: value for key, value in file.settings.items() if key not in left_out}
    told += target.apply_settings(wanted)
    if store.warning:
        raise Problem("there is no room to save.")
    if left_out:
        told.append(f"Left out, as the simulator has its own wiring: {', '.join(left_out)}.")
    return told


def _heading(args: argparse.Namespace, copy: Copy) -> str:
    if not copy.changes:
        return f"Nothing to change in {copy.where}."
    if args.dry_run:
        return f"Dry run: nothing was changed. In {copy.where}, this would happen:"
    return f"Applied {name_of(args.file)} to {copy.where}."
