import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.strict_canvas import StrictCanvas
from zontorn.ui.canvas import CENTRE, RIGHT, WIDTH
from zontorn.ui.font import LARGE, MEDIUM, NARROW, SMALL

SPECIMENS = """
from binascii import hexlify
from zontorn.ui.canvas import Canvas
from zontorn.ui.dice import draw_dice
from zontorn.ui.font import HUGE, LARGE, MEDIUM, NARROW, SMALL
from zontorn.core.letters import upper

canvas = Canvas()
def show():
    print(hexlify(canvas.buffer))
    canvas.clear()

words = "Måns och Jürgen: Größe × ½ → 猫 šž ÿ Epäonnistumisenmahdollisuus 0123456789"
for font in SMALL, MEDIUM, NARROW, LARGE, HUGE:
    for text in words, upper(words), "":
        canvas.paragraph(text, 0, 8, font, 1)
        show()
        canvas.text(text, 1, 3, 90, (font, SMALL), 2, True)
        canvas.bar(7, 80, 40, 1, 3)
        canvas.divide(0, 8, 125)
        show()
for count in 1, 5, 8, 21, 30, 99:
    for sides in 6, 8, 20, 100:
        for rows in 1, 2, 4:
            dice = [(n * 7 % (sides + 1), sides, n % 5) for n in range(count)]
            draw_dice(canvas, dice, 1, rows, align=1)
            show()
"""


def lit(canvas):
    return {
        (index % 128 - canvas.shift, index // 128 * 8 + bit)
        for index, byte in enumerate(canvas.buffer)
        for bit in range(8)
        if byte >> bit & 1
    }


def columns(canvas):
    xs = [x for x, _ in lit(canvas)]
    return min(xs), max(xs) + 1


@pytest.fixture
def canvas():
    return StrictCanvas()


@pytest.mark.parametrize(("align", "left"), [(0, 10), (CENTRE, 28), (RIGHT, 46)])
def test_text_is_aligned_in_its_box(canvas, align, left):
    assert canvas.text("H", 0, 10, 40, align=align) == left + 4
    assert columns(canvas) == (left, left + 4)


def test_inverse_text_is_cut_out_of_a_rounded_box(canvas):
    plain = StrictCanvas()
    plain.text("Bo", 2, 12, font=MEDIUM)
    assert canvas.text("Bo", 2, 10, 30, MEDIUM, inverse=True) == 40
    box = {(x, y) for x in range(10, 40) for y in range(16, 32)}
    corners = {(10, 16), (39, 16), (10, 31), (39, 31)}
    assert lit(canvas) == box - corners - lit(plain)


def test_a_tag_hugs_its_text(canvas):
    assert canvas.tag("ROLL", 7, 5) == 5 + SMALL.width("ROLL") + 4 == columns(canvas)[1]
    assert canvas.faults == []


def test_the_first_font_that_fits_is_used_and_centred(canvas):
    expected = StrictCanvas()
    expected.text("1234", 1, font=MEDIUM)
    canvas.text("1234", 0, 0, 40, (LARGE, MEDIUM, NARROW))
    assert canvas.buffer == expected.buffer
    assert canvas.faults == []


def test_text_that_is_too_long_is_cut_and_reported(canvas):
    assert canvas.text("Bartholomew", 0, 0, 20) <= 20
    assert canvas.faults == ["overflow: Bartholomew"]


def test_a_paragraph_stays_in_its_rows(canvas):
    canvas.paragraph("A\nB\nC", 2, 5, MEDIUM)
    assert {y // 8 for _, y in lit(canvas)} == {2, 3, 4, 5}
    assert len(canvas.faults) == 1


@pytest.mark.parametrize(
    ("part", "whole", "filled"), [(0, 9, 0), (1, 999, 1), (5, 10, 10), (998, 999, 19), (12, 9, 20)]
)
def test_a_bar_is_empty_or_full_only_when_it_is(canvas, part, whole, filled):
    canvas.bar(0, 0, 22, part, whole)
    assert sum(y == 3 for _, y in lit(canvas)) == filled + 2


@given(st.integers(-4, 10), st.integers(-140, 140), st.integers(1, 140), st.integers(0, 2))
def test_nothing_is_drawn_unless_it_is_all_on_the_screen(row, x, width, shift):
    canvas = StrictCanvas()
    canvas.shift = shift
    canvas.overlay([b"\x01" * width * 3], row, 3, x, width)
    wanted = {(x + n, (row + down) * 8) for n in range(width) for down in range(3)}
    is_inside = all(0 <= x < WIDTH and 0 <= y < 64 for x, y in wanted)
    assert lit(canvas) == (wanted if is_inside else set())
    assert bool(canvas.faults) != is_inside


def test_overlaps_and_missing_glyphs_are_faults_but_erased_rows_are_free(canvas):
    canvas.text("one", 0, font=MEDIUM)
    canvas.erase(0)
    assert {y // 8 for _, y in lit(canvas)} == {1}
    canvas.bar(0, 0, 20, 1, 2)
    canvas.text("猫", 1)
    assert canvas.faults == ["overlap: '猫' on 'one' at row 1", "no glyph: '猫' in '猫'"]


def test_micropython_draws_the_same_bytes(micropython, tmp_path):
    script = tmp_path / "specimens.py"
    script.write_text(SPECIMENS, encoding="utf-8")
    ours, theirs = (
        subprocess.check_output([python, script]).splitlines()
        for python in (sys.executable, micropython)
    )
    assert len(set(ours)) > 60
    assert theirs == ours
