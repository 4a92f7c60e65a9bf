"""Checks a new build part by part, and names the pin to look at for whatever fails."""

from zontorn.board import pins
from zontorn.keys import BACK, BEAM, LAYOUT, MINUS, ROLL, THROW
from zontorn.ui.canvas import BRIGHT, CENTRE, WIDTH, Canvas
from zontorn.ui.panel_chooser import draw_frame, framed_text
from zontorn.ui.prompts import Note
from zontorn.ui.screen import Screen
from zontorn.ui.shell import Shell
from zontorn.ui.texts import t
from zontorn.ui.widgets import FOOT, title

QUESTIONS = ("gm", "players", "lights", "sound")  # what only eyes and ears can judge
WIRES = {
    "gm": pins.GM_PANEL[1:],
    "players": pins.PLAYERS_PANEL[1:],
    "lights": (pins.LIGHTS,),
    "sound": (pins.PIEZO,),
}
OPTIONAL = ((THROW, "check.button", pins.THROW_BUTTON), (BEAM, "check.beam", pins.THROW_BEAM))
REPEAT_MS = 1500
TRIAL_FILE = "trial"
COLUMN = WIDTH // 4
DOTS = b"\x08\0\x08\0\x08"  # in place of a key that has been pressed


class SelfTest(Screen):
    """Keys first, then the questions, then a report. BACK moves on, and so leads out.

    The players' button and the beam are optional, and can be tried at any time before the report.
    """

    PLAIN_KEYS = True

    def __init__(self, ui: Shell) -> None:
        super().__init__(ui)
        self.unseen = list(LAYOUT)
        self.sensed: set[str] = set()
        self.question: str | None = None  # None during the keys
        self.answers: dict[str, bool] = {}
        self.repeat_at = 0

    def press(self, key: str) -> None:
        if not self.question:
            if key in self.unseen:
                self.unseen.remove(key)
            if not self.unseen:
                self._ask_next()
        elif key in (ROLL, MINUS):
            self.answers[self.question] = key == ROLL
            self._ask_next()

    def sense(self, key: str) -> None:
        self.sensed.add(key)
        self.ui.changed = True

    def back(self) -> None:
        if self.question:
            self._report()
        elif BACK in self.unseen:
            self.press(BACK)
        else:
            self._ask_next()

    def tick(self, now: int) -> int | None:
        if self.question not in ("lights", "sound") or self.ui.glow() != BRIGHT:
            return None
        if now >= self.repeat_at:
            self.repeat_at = now + REPEAT_MS
            if self.question == "lights":
                self.ui.board.lights.pulse()
            else:
                self.ui.board.sound.play("good")
        return self.repeat_at - now

    def draw(self, canvas: Canvas) -> None:
        if self.question:
            self._draw_question(canvas, self.question)
            return
        title(canvas, t("check.keys_title"))
        for at, key in enumerate(LAYOUT):
            row, x = 1 + at // 4, 1 + at % 4 * COLUMN
            if key in self.unseen:
                canvas.text(key, row, x, COLUMN, align=CENTRE)
            else:
                canvas.overlay([DOTS], row, 1, x + COLUMN // 2 - 2, len(DOTS))
        for at, (key, name, _) in enumerate(OPTIONAL):
            x = 1 + 2 * at * COLUMN
            if key in self.sensed:
                canvas.overlay([DOTS], 5, 1, x + COLUMN - 2, len(DOTS))
            else:
                canvas.text(f"({t(name)})", 5, x, 2 * COLUMN, align=CENTRE)
        key = self.unseen[0]
        canvas.text(t("check.press", key, self._key_pins(key)), 6)
        canvas.text(t("check.skip"), FOOT)

    def draw_public(self, canvas: Canvas) -> bool:
        if self.question == "players":
            self._draw_question(canvas, "players")
        return self.question == "players"

    def _draw_question(self, canvas: Canvas, part: str) -> None:
        draw_frame(canvas, t("check." + part))
        framed_text(canvas, t("check.ask_" + part), 3)
        framed_text(canvas, _named(WIRES[part]), 4)
        framed_text(canvas, t("check.yes_no"), 6)

    def _ask_next(self) -> None:
        self.repeat_at = 0
        for part in QUESTIONS:
            if part not in self.answers and self._is_there(part):
                self.question = part
                return
        self._report()

    def _is_there(self, part: str) -> bool:
        if part in ("gm", "players"):
            return getattr(self.ui.board, part).present
        return bool(self.ui.settings.get(part, True))

    def _key_pins(self, key: str) -> str:
        at = LAYOUT.index(key)
        if self.ui.board.keys.wiring == "matrix":
            return _named((pins.MATRIX_ROWS[at // 4], pins.MATRIX_COLUMNS[at % 4]))
        return _named((pins.KEYS[at],))

    def _report(self) -> None:
        """Faults come first."""
        findings = [(False, t("check.look_at", key, self._key_pins(key))) for key in self.unseen]
        findings = findings or [(True, t("check.fine", t("check.keys")))]
        findings += [self._judge(part) for part in QUESTIONS]
        findings += [self._judge_input(*optional) for optional in OPTIONAL]
        findings += [self._try_flash(), self._try_entropy()]
        faults = [line for fine, line in findings if not fine]
        lines = faults + [line for fine, line in findings if fine]
        heading = t("check.faults", len(faults)) if faults else t("check.no_faults")
        self.ui.stack.pop()
        self.ui.follow(Note(self.ui, heading, "\n".join(lines)))

    def _judge(self, part: str) -> tuple[bool, str]:
        name, there = t("check." + part), self._is_there(part)
        if not there and part in ("lights", "sound"):
            return True, t("check.off", name)
        if not there:
            return False, t("check.no_answer", name, _named(WIRES[part]))
        if part not in self.answers:
            return True, t("check.skipped", name)
        if self.answers[part]:
            return True, t("check.fine", name)
        if part in ("gm", "players"):  # it answers, so its wires are sound
            return False, t("check.garbled", name)
        return False, t("check.look_at", name, _named(WIRES[part]))

    def _judge_input(self, key: str, name: str, pin: int) -> tuple[bool, str]:
        keys = self.ui.board.keys
        if keys.beam.broken if key == BEAM else keys.is_down(key):
            return False, t("check.stuck", t(name), _named((pin,)))
        if key in self.sensed:
            return True, t("check.fine", t(name))
        return True, t("check.unused", t(name), _named((pin,)))

    def _try_flash(self) -> tuple[bool, str]:
        files, pattern = self.ui.board.files, bytes(range(256)) * 4  # enough to take a block
        try:
            files.write(TRIAL_FILE, pattern)
            kept = files.read(TRIAL_FILE) == pattern
            files.remove(TRIAL_FILE)
            if kept:
                return True, t("check.flash_fine", files.free() // 1024)
        except OSError:
            pass
        return False, t("check.flash_bad")

    def _try_entropy(self) -> tuple[bool, str]:
        """Two samples should differ in about half their bits."""
        first, second = self.ui.board.entropy(), self.ui.board.entropy()
        differing = sum(bin(a ^ b).count("1") for a, b in zip(first, second))
        if 2 * len(first) < differing < 6 * len(first):
            return True, t("check.fine", t("check.entropy"))
        return False, t("check.entropy_bad")


def _named(numbers: tuple[int, ...]) -> str:
    return " ".join([f"GP{number}" for number in numbers])
