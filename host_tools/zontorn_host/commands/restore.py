"""Bring back the campaigns of a backup: all of them, or one.

The file is checked first, and what it replaces is kept as another backup. When all campaigns are
restored, the language comes with them. The wiring always stays as it is. Games of your own are
not installed: their files are written out, and the command that adds each is printed.

example:
  zontorn restore autumn.backup
  zontorn restore autumn.backup --campaign 2 --sim
"""

import argparse
import sys
from collections.abc import Iterator

from zontorn.core.state import GAME
from zontorn.games import GAMES
from zontorn.store import SLOTS, Store
from zontorn.store.slots import saved_states
from zontorn_host.problem import Problem, printable
from zontorn_host.saved import backup, keeping, restoring, where
from zontorn_host.saved.copy import Copy, inventory, listing, readable, warn_of_damage


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, slots = parser.add_argument, range(1, SLOTS + 1)
    add("file", metavar="FILE", help="a file made by `zontorn backup`")
    add("--check", action="store_true", help="only check it, and list what it has")
    add("--campaign", type=int, choices=slots, metavar="N", help="restore only this campaign")
    add("--into", type=int, choices=slots, metavar="N", help="put that campaign in this slot")
    where.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if args.into and not args.campaign:
        raise Problem("--into needs --campaign N, to say which campaign goes there.")
    wanted = backup.load(args.file)
    restoring.check_restorable(wanted)
    contents = listing(Store(wanted))
    if args.campaign and args.campaign not in readable(Store(wanted)):
        raise Problem(
            f"{args.file} has no campaign {args.campaign} to restore. It has:\n{contents}"
        )
    damaged = warn_of_damage(wanted)
    if args.check:
        verdict = "can be restored" if damaged else "is whole"
        print(f"{args.file} {verdict}, and has:\n{inventory(wanted)}")
        return 0
    is_new = args.state and not args.state.exists()
    with where.editing(args) as target:
        warn_of_damage(target)
        only, what = None, ""
        if args.campaign:
            slot = args.into or restoring.slot_for(wanted, args.campaign, target)
            only, what = (args.campaign, slot), f"campaign {args.campaign} to slot {slot} "
        advice = list(_write_out_games(wanted, target, args))
        if not only or only[1] in saved_states(Store(target)):
            _keep(target)
        shortened = restoring.restore(wanted, target, only)
    if is_new:
        print(f"There was no folder {args.state}, so a new one is made.")
    for slot in shortened:
        lack = f"{target.where} had no room for the oldest entries in the log of campaign {slot}"
        print(f"zontorn: {lack}. Keep {args.file}, which still has them.", file=sys.stderr)
    print(f"Restored {what}in {target.where}:\n{listing(Store(target))}", *advice, sep="\n")
    return 0


def _write_out_games(wanted: Copy, target: Copy, args: argparse.Namespace) -> Iterator[str]:
    """Yields what to do about each added game that the target lacks."""
    states = readable(Store(wanted))
    played = {state[GAME] for slot, state in states.items() if args.campaign in (None, slot)}
    for name in sorted((played if args.campaign else played | set(wanted.games)) - set(GAMES)):
        files, there = wanted.games.get(name), target.games.get(name)
        if files and ".py" not in files and (args.sim or args.state):
            if not there:
                yield f"The backup has no source of the game {name}, which plays only on a tower."
        elif files and files != there:
            path = keeping.write_game(name, files)
            lack = "is here in another version" if there else "is not installed"
            yield f"The game {name} {lack}. If you trust the backup's, which is a program, add it:"
            yield "  " + keeping.command_line("game", "add", path, *where.options(args))
        elif not there:
            yield printable(f"The game {name} is not in the backup. Add your own file of it:")
            yield "  " + keeping.command_line("game", "add", f"{name}.py", *where.options(args))


def _keep(target: Copy) -> None:
    if campaigns := listing(Store(target)):
        path = keeping.keep_campaigns(target)
        print(f"What was in {target.where} is kept in {path}:\n{campaigns}", flush=True)
