"""The options of `log` and `report` that choose a campaign, and reading it."""

import argparse
import sys

from zontorn.store import SLOTS, Store
from zontorn_host.problem import Problem, printable
from zontorn_host.record import history
from zontorn_host.saved import where
from zontorn_host.saved.copy import listing, playable


def add_arguments(parser: argparse.ArgumentParser, usual_session: str) -> None:
    add = parser.add_argument
    slots = range(1, SLOTS + 1)
    add("--campaign", type=int, choices=slots, metavar="N", help="default: the one in play")
    add("--session", type=int, metavar="N", help=f"the game session (default: {usual_session})")
    where.add_arguments(parser, backups=True)


def read(args: argparse.Namespace) -> history.History:
    copy = where.read(args)
    store = Store(copy)
    states = playable(store)
    slot = args.campaign or store.slot
    if slot not in states:
        raise Problem(
            f"choose one of the campaigns in {copy.where} with --campaign N:\n{listing(store)}"
        )
    campaign = history.read(store, slot, states[slot], copy.where)
    if campaign.loss:
        print("zontorn:", printable(campaign.loss), file=sys.stderr)
    return campaign
