"""Plays a game's file at random, on a bare table and on the virtual board, to find its mistakes."""

import inspect
import random
import re
import tempfile
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import cast

from zontorn.core import actions as table_actions
from zontorn.core import track_making, tracker
from zontorn.core.ledger import Ledger
from zontorn.core.refusal import Refused
from zontorn.core.seats import new_state
from zontorn.core.table import GM_SEAT, Table
from zontorn.games import AddedGames, rules_of
from zontorn.kit import actions
from zontorn.kit.actions import follow
from zontorn.kit.fixing import fix
from zontorn.kit.game import Action, FollowUp
from zontorn.kit.levels import scene
from zontorn.kit.rules import KIT_ROLL, Fault, Rules
from zontorn.ui import texts
from zontorn_host.owngame import shelf, spelling
from zontorn_host.owngame.chance import PLAYERS, TRACK, LoadedDice, as_script, random_values
from zontorn_host.owngame.inspection import inspecting
from zontorn_host.owngame.installing import ComputerShelf
from zontorn_host.owngame.pico.comparing import first_difference
from zontorn_host.owngame.source import GameFile, words_beside
from zontorn_host.owngame.tally import Tally
from zontorn_host.owngame.watching import Watch
from zontorn_host.script.driver import KeyDriver
from zontorn_host.script.player import Player
from zontorn_host.virtual.board import VirtualBoard

ROLLS, KEY_TURNS = 800, 30
MOST_FAULTS = 12  # then it has seen enough
KEYS = [*"123456" * 3, "VS", "VS", "STAKE", "STAKE", "MINUS"]
AFTERWARDS = [
    "STAKE ROLL",
    "MENU 1 1 ROLL",
    "MENU 2 1 ROLL",
    "MENU 4 1 2",
    "MENU 5",
    "IMP+",
    "VS ROLL",
    "BACK",
]
HINTS = {  # by the types that a TypeError names
    "'(Number|Target|Choice|Switch|Pool)'": ". For its value, write roll[...], as in roll[BONUS].",
    "'NoneType'": ". A Target that is left out is None, and so is roll.before until a follow-up.",
}


class Trial:
    """After `play`, `mistakes` and `warnings` have a sentence for each, and each action a tally."""

    def __init__(self, file: GameFile) -> None:
        self.mistakes: dict[object, str] = {}
        self.warnings: list[str] = []
        self.tallies: dict[str, Tally] = defaultdict(Tally)
        self.rules = Rules(file.name, "")
        self._file = file
        self._chance = random.Random(0)
        self._doing = ""
        self._faults = 0
        self._refusals: dict[str, Refused] = {}
        self._shown: set[str] = set()  # verdicts, notes and refusals

    def play(self) -> None:
        texts.use("en")
        with _alone_on_a_shelf(self._file), inspecting():
            self.rules = cast("Rules", rules_of(self._file.name))
            try:
                player = Player(KeyDriver(VirtualBoard(seed=0)))
                self._check_names([*player.verbs, "scene", "fix", "screen"])
                watch = Watch(self.rules.game())
                self.rules.word = self._word  # type: ignore[method-assign]
                self._play_rules()
                if not self.mistakes:
                    self._warn(watch)
                    self._play_keys(player)
            except Fault as fault:
                self._note(fault)
            except Refused as refusal:
                self._say(None, texts.explain(refusal))
        if not self.mistakes and (difference := first_difference(self._file.source)):
            self._say(*difference)

    def _warn(self, watch: Watch) -> None:
        file, game = self._file, self.rules.game()
        doubts = {*watch.doubts(), *spelling.in_source(file.source, game)}
        for action in game.actions.values():
            for option in action.options if self.tallies[action.name].times else ():
                if option.name not in watch.read and not option.public:
                    doubt = f"'{option.name}' was never read, so setting it changed nothing."
                    doubts.add((self._line_of(option.name), doubt))
        for line, doubt in sorted(doubts, key=lambda found: (found[0] or 0, found[1])):
            self.warnings.append(f"{_where(file.path, line)}: warning: {doubt}")
        beside = str(words_beside(file.path))
        for line, doubt in spelling.in_words(file.words, file.source, self._shown):
            self.warnings.append(f"{_where(beside, line)}: warning: {doubt}")

    def _word(self, name: str) -> str:
        self._shown.add(name)
        return name

    def _check_names(self, verbs: list[str]) -> None:
        for action in self.rules.game().actions.values():
            names = [option.name.lower() for option in action.options]
            for name in (action.name, *names):
                if not re.fullmatch(r"[^\W\d][\w-]*", name):
                    self._say(self._line_of(name), f"'{name}' must be one word, for scripts.")
            taken = [name for name in names if name in ("dice", "seat") or names.count(name) > 1]
            for name in taken + [action.name] * (action.name.lower() in verbs):
                self._say(self._line_of(name), f"the name '{name}' is taken. Choose another.")

    def _play_rules(self) -> None:
        game, chance, dice = self.rules.game(), self._chance, LoadedDice(self._chance)
        ledger = Ledger(new_state(self.rules, PLAYERS, {}))
        table = Table(self.rules, ledger, dice, ledger.apply)
        with suppress(Refused):  # a pool may have that name
            table.do(track_making.track, TRACK, None, {"max": 8})
        for _ in range(ROLLS):
            if self._faults >= MOST_FAULTS:
                return
            dice.load()
            self._between_rolls(table)
            action, seat = chance.choice(game.rolls), chance.choice([GM_SEAT, 1, 2, 3])
            values = random_values(chance, action)
            self._doing = as_script(action, values, table.name(seat) or "gm")
            if self._try(action.name, table.do, actions.roll, seat, action.name, values):
                self._count(table, action)
                self._check_repeats(table, action)
                self._follow_up(table)
        for name, refusal in self._refusals.items():
            if not self.tallies[name].times and name in [action.name for action in game.rolls]:
                self._say(
                    self._line_of(name), f"{name} was always refused: {texts.explain(refusal)}"
                )

    def _follow_up(self, table: Table) -> None:
        follow_ups = self.rules.game().follow_ups
        for follow_up in self._chance.choices(follow_ups, k=2) if follow_ups else ():
            values = random_values(self._chance, follow_up, table.state[KIT_ROLL][0][2])
            self._doing += "; " + as_script(follow_up, values)
            if self._try(follow_up.name, table.do, follow, follow_up.name, values):
                self._count(table, follow_up)

    def _count(self, table: Table, action: Action | FollowUp) -> None:
        outcome = table.state[KIT_ROLL][0][3]
        self.tallies[action.name].add(outcome)
        self._shown |= {outcome[0], *(f"{name} {note}" for name, note in outcome[4].items())}

    def _between_rolls(self, table: Table) -> None:
        luck = self._chance.random()
        if luck < 0.1:
            action = table_actions.session if luck < 0.03 else scene
            self._doing = action.__name__
            self._try(self._doing, table.do, action)
        elif luck < 0.4:
            for name, key in tracker.pools(table):
                floor, cap = table.limits(key)
                top = min(cap or 20, 99)
                level = self._chance.choice(
                    [floor, *self._chance.choices(range(max(floor, -99), top + 1), k=3)]
                )
                self._doing = f"give {name} {level - table.state[key]}"
                self._try("give", table.do, table_actions.give, key, level - table.state[key])

    def _check_repeats(self, table: Table, action: Action) -> None:
        """Fixing a roll and counting its odds both rely on this."""
        dice, outcome = table.state[KIT_ROLL][0][2:4]
        with suppress(Refused):
            table.do(fix, None, {})
            if list(table.state[KIT_ROLL][0][2:4]) != [dice, outcome]:
                line = _first_line(action.read)
                self._say(line, "the same dice gave another outcome. Keep nothing outside `roll`.")

    def _play_keys(self, player: Player) -> None:
        """The set-ups also run the game, for their previews and their odds."""
        player.play("new", [self._file.name], {"players": ",".join(PLAYERS)})
        rules = cast("Rules", player.ui.table.game)
        make_fault = rules.fault
        rules.fault = lambda *cause: self._note(make_fault(*cause))  # type: ignore[method-assign]
        for _ in range(KEY_TURNS):
            keys = [self._chance.choice(["1", "2", "3", "GM"])]
            keys += self._chance.choices(KEYS, k=self._chance.randint(0, 3))
            keys += ["ROLL", *self._chance.choice(AFTERWARDS).split()]
            self._doing = "press " + " ".join(keys)
            player.play("press", keys, {})
            player.ui.home()
            if self._faults >= MOST_FAULTS:
                return

    def _try(self, name: str, do: Callable[..., object], *args: object) -> bool:
        try:
            do(*args)
        except Fault as fault:
            self._note(fault)
        except Refused as refusal:
            self._refusals[name] = refusal
        else:
            return True
        return False

    def _note(self, fault: Fault) -> Fault:
        self._faults += MOST_FAULTS if isinstance(fault.error, shelf.EndlessLoop) else 1
        error = fault.error
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename.startswith(AddedGames.folder)]
        line = lines[-1] if lines else _first_line(fault.function) or getattr(error, "lineno", None)
        # A rule of the kit is a sentence already. Python's own errors go by their names.
        broke_a_rule = isinstance(error, ValueError) and frames and frames[-1].name == "require"
        what = f"{error}." if broke_a_rule else f"{type(error).__name__}: {error}"
        what = re.sub(r"\.__init__|(_Watched)(Roll)", lambda found: (found[2] or "").lower(), what)
        if isinstance(error, TypeError):
            what += "".join(hint for types, hint in HINTS.items() if re.search(types, what))
        seen = f"\n    It came up in: {self._doing}" if self._doing else ""
        self._say(line, what + seen, type(error))
        return fault

    def _say(self, line: int | None, what: str, kind: object = None) -> None:
        self.mistakes.setdefault((line, kind or what), f"{_where(self._file.path, line)}: {what}")

    def _line_of(self, name: str) -> int | None:
        found = re.search(rf"\(\s*[\"']{re.escape(name)}[\"']", self._file.source, re.IGNORECASE)
        return self._file.source.count("\n", 0, found.end()) + 1 if found else None


def _where(path: str, line: int | None) -> str:
    return f"{path}, line {line}" if line else path


def _first_line(function: object) -> int | None:
    """None unless it is one of the game's own."""
    code = getattr(inspect.unwrap(function) if callable(function) else None, "__code__", None)
    return code.co_firstlineno if code and code.co_filename.startswith(AddedGames.folder) else None


@contextmanager
def _alone_on_a_shelf(file: GameFile) -> Iterator[None]:
    before = AddedGames.folder, AddedGames.suffix, AddedGames.on_run
    with tempfile.TemporaryDirectory() as folder:
        ComputerShelf(Path(folder)).add(file)
        shelf.use(Path(folder))
        try:
            yield
        finally:
            AddedGames.folder, AddedGames.suffix, AddedGames.on_run = before
