"""Write a game of your own in one Python file, check it, and add it to the tower.

A game file is a program: `check` and `add` run it on this computer. Use only files that you have
read or that you trust. The guide is docs/own-game.md.

example:
  zontorn game new mygame
  zontorn game check mygame.py
  zontorn game add mygame.py --sim
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

from zontorn.core.state import GAME
from zontorn.games import GAMES
from zontorn.kit.game import Action, Game
from zontorn.kit.rules import KIT_POOLS
from zontorn.store import Store
from zontorn.ui import texts
from zontorn.ui.campaigns import game_name
from zontorn_host import folders
from zontorn_host.advice import advise
from zontorn_host.owngame import source
from zontorn_host.owngame.installing import ComputerShelf, TowerShelf, files_of
from zontorn_host.owngame.shelf import checked_name
from zontorn_host.owngame.trial import Trial
from zontorn_host.problem import Problem, printable
from zontorn_host.reading import read_text
from zontorn_host.saved import keeping, where
from zontorn_host.saved.copy import Copy, playable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    steps = parser.add_subparsers(metavar="STEP", required=True)

    def step(name: str, do: Callable[[argparse.Namespace], int]) -> argparse.ArgumentParser:
        command = steps.add_parser(name, help=do.__doc__, description=do.__doc__)
        command.set_defaults(step=do, parser=command)
        return command

    step("new", _new).add_argument("name", metavar="NAME", help="letters and digits, up to 16")
    check, add, listing, get, remove = (
        step("check", _check),
        step("add", _add),
        step("list", _list),
        step("get", _get),
        step("remove", _remove),
    )
    for command in (check, add):
        command.add_argument("file", metavar="FILE", help="the game's .py file")
    for command in (get, remove):
        command.add_argument("name", metavar="NAME", help="as `zontorn game list` shows it")
    for command in (add, listing, get, remove):
        where.add_arguments(command)


def run(args: argparse.Namespace) -> int:
    return args.step(args)


def _new(args: argparse.Namespace) -> int:
    """Write NAME.py, a commented game that already plays."""
    given = Path(args.name)
    path = given.with_name(checked_name(given.name.lower().removesuffix(".py")) + ".py")
    if path.exists():
        raise Problem(f"{path} exists already, and is left as it is. Choose another name.")
    path.write_bytes(files("zontorn_host.owngame").joinpath("template.py").read_bytes())
    print(printable(f"Wrote {path}. Edit it, and then run: zontorn game check {path}"))
    return 0


def _check(args: argparse.Namespace) -> int:
    """Compile a game for the Pico and play it at random, to find its mistakes."""
    file = source.read(args.file)
    trial = _tried(file)
    count = len(trial.warnings)
    found = f"{count} warning{'s' * (count > 1)}" if count else "no mistake"
    print(printable(f"{args.file} compiles for the Pico, and played with {found}:"))
    for action in trial.rules.game().actions.values():
        words = [action.name, *["WHO"] * isinstance(action, Action)]
        usage = " ".join(words + [option.name.lower() + "=" for option in action.options])
        print(printable("\n    ".join(["  " + usage, *trial.tallies[action.name].lines()])))
    print("The options were random and some dice were loaded, so these are not the game's odds.")
    return 0


def _add(args: argparse.Namespace) -> int:
    """Check a game, and put it on the tower or in the simulator. The version before is kept."""
    to_tower = not (args.sim or args.state)
    if Path(args.file).suffix == ".mpy":
        if not to_tower:
            raise Problem(f"{args.file} plays only on a tower. Add the game's .py file here.")
        file, game = _compiled(Path(args.file)), None
    else:
        file = source.read(args.file)
        game = _tried(file).rules.game()
    with _shelf(args) as (shelf, copy):
        _put(file, game, shelf, copy, where.options(args))
    if all(state[GAME] != file.name for state in playable(Store(copy)).values()):
        print("Start a campaign of it with MENU 6 6 4 2.")
    if to_tower and game:
        print("This computer gets a copy too, for the simulator, table files, odds and reports.")
        folder = folders.simulator_folder()
        with folders.locked_for_writing(folder):
            copy = where.folder_copy(folder, "the simulator")
            _put(file, game, ComputerShelf(folder), copy, ["--state", folder])
    elif args.state:
        print(printable(f"`run`, `odds` and `report` find it with --state {args.state}"))
    return 0


def _list(args: argparse.Namespace) -> int:
    """List the games that are built in, and those that have been added."""
    with _shelf(args, changing=False) as (shelf, copy):
        added = shelf.names()
    texts.use("en")
    print("Built in:", *(f"  {name:<14}{game_name(name)}" for name in GAMES), sep="\n")
    print(printable("\n  ".join([f"Added to {copy.where}:", *(added or ["none"])])))
    return 0


def _get(args: argparse.Namespace) -> int:
    """Write out the file of an added game, and its words."""
    with _shelf(args, changing=False) as (_, copy):
        name = _added_name(args.name, copy)
    print(printable(f"Wrote {keeping.write_game(name, copy.games[name])}, from {copy.where}."))
    return 0


def _remove(args: argparse.Namespace) -> int:
    """Take an added game away. Its campaigns are kept, and so is a copy of its file."""
    with _shelf(args) as (shelf, copy):
        name = _added_name(args.name, copy)
        kept = keeping.keep_game(name, copy.games[name], shelf.keeps_in)
        shelf.remove(name)
    print(printable(f"Removed {name} from {copy.where}. To play its campaigns, add it again:"))
    print("  " + keeping.command_line("game", "add", kept, *where.options(args)))
    return 0


def _added_name(given: str, copy: Copy) -> str:
    name = given.lower().removesuffix(".py")
    if name in GAMES:
        raise Problem(f"{name} is built in, and not a game that you have added.")
    if name not in copy.games:
        raise Problem(advise(f"no game '{name}' has been added to {copy.where}", name, copy.games))
    return name


def _tried(file: source.GameFile) -> Trial:
    trial = Trial(file)
    trial.play()
    if trial.mistakes:
        raise Problem("\n".join(trial.mistakes.values()))
    for warning in trial.warnings:
        print("zontorn:", printable(warning), file=sys.stderr)
    return trial


def _compiled(path: Path) -> source.GameFile:
    """A game from the backup of a tower that had no source of it. It was checked when added."""
    compiled, words = path.read_bytes(), path.with_suffix(".words")
    if not compiled.startswith(b"M") or len(compiled) > source.LARGEST_COMPILED:
        raise Problem(f"{path} is not a game that `zontorn restore` has written.")
    text = read_text(str(words), source.LARGEST_WORDS) if words.exists() else ""
    return source.GameFile(str(path), checked_name(path.stem), "", compiled, text)


def _put(
    file: source.GameFile,
    game: Game | None,
    shelf: ComputerShelf | TowerShelf,
    copy: Copy,
    options: list[object],
) -> None:
    old, new = copy.games.get(file.name), files_of(file)
    if old and old != new:
        kept = keeping.keep_game(file.name, old, shelf.keeps_in)
        print(printable(f"The version of {file.name} in {copy.where} is kept. To go back to it:"))
        print("  " + keeping.command_line("game", "add", kept, *options), flush=True)
        if ".words" in old and ".words" not in new:
            _warn(f"that version had words, and there is no {file.name}.words beside this one.")
    shelf.add(file)
    done = "Replaced {} in" if old else "Added {} to"
    print(printable(f"{done.format(file.name)} {copy.where}."))
    if game:
        _warn_of_renamed_pools(copy, file.name, game)


def _warn_of_renamed_pools(copy: Copy, name: str, game: Game) -> None:
    """A campaign plays on when a pool comes or goes, but its tokens never turn into others."""
    for slot, state in playable(Store(copy)).items():
        if state[GAME] != name:
            continue
        for old, pool in zip(state[KIT_POOLS], game.pools, strict=True):
            if old and pool and pool.name != old:
                _warn(
                    f"campaign {slot} has the pool '{old}' where this file has '{pool.name}'. It is"
                    f" kept, and plays on once the name is '{old}' again. To show the new name,"
                    f" write `{old} = {pool.name}` in {name}.words."
                )


def _warn(warning: str) -> None:
    print("zontorn: warning:", printable(warning), file=sys.stderr)


@contextmanager
def _shelf(
    args: argparse.Namespace, changing: bool = True
) -> Iterator[tuple[ComputerShelf | TowerShelf, Copy]]:
    """The added games, and what is saved beside them. A simulator restarts after a change."""
    if args.sim or args.state:
        folder = args.state or folders.simulated_folder()
        place = "the simulator" if args.sim else str(folder)
        with (folders.locked_for_writing if changing else folders.locked_for_reading)(folder):
            yield ComputerShelf(folder), where.folder_copy(folder, place)
    else:
        with where.connect(args.port) as board:
            yield TowerShelf(board), where.tower_copy(board, "the tower", logs=False)
