import string
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.play import Device
from zontorn import assets
from zontorn.core.letters import fold, upper
from zontorn.ui.canvas import Canvas
from zontorn.ui.font import FOLDER, HUGE, LARGE, MEDIUM, NARROW, SMALL
from zontorn_dev.fonts import data_files

TEXT_FONTS = pytest.mark.parametrize("font", [SMALL, MEDIUM, NARROW], ids=["S", "M", "N"])
LETTERS = "".join(filter(str.isalpha, map(chr, range(0xC0, 0x180))))
ASCII = string.ascii_letters + string.digits + string.punctuation + " "
SYMBOLS = "×½±·…→←▲▼▶✓✗●○≥∞"


def drawn(font, text):
    """Its pixels, row after row, as far as the font says that it reaches."""
    target, width = bytearray(128 * font.rows), font.width(text)
    font.write(text, target, 0, 128)
    rows = [target[start : start + 128] for start in range(0, len(target), 128)]
    assert not any(any(row[width:]) for row in rows)
    return b"".join(row[:width] for row in rows)


def test_the_data_files_are_those_of_the_drawings():
    on_disk = {path.name: path.read_bytes() for path in Path(assets.FOLDER, FOLDER).glob("*.bin")}
    assert on_disk == data_files(), "run python -m zontorn_dev.fonts"


@TEXT_FONTS
def test_text_fonts_cover_the_languages(font):
    assert [char for char in ASCII + LETTERS + SYMBOLS if not font.has(char)] == []


@TEXT_FONTS
def test_nordic_and_german_letters_all_look_different(font):
    letters = string.ascii_letters + "åäöüßÅÄÖÜéøæØÆñçšžŠŽ"
    assert len({drawn(font, letter) for letter in letters}) == len(letters)


@pytest.mark.parametrize("font", [SMALL, MEDIUM, NARROW, LARGE, HUGE])
def test_digits_are_equally_wide(font):
    assert len({font.width(digit) for digit in string.digits}) == 1
    assert all(map(font.has, "+-:/% "))


def test_two_huge_digits_fit_half_a_screen():
    assert HUGE.width("88") <= 60


def test_unknown_characters_draw_as_a_box():
    assert not SMALL.has("猫")
    assert drawn(SMALL, "猫") == drawn(SMALL, "🎲") == b"\x7e\x42\x42\x7e"


@given(st.text(ASCII + LETTERS + "猫", min_size=1, max_size=15))
def test_a_text_is_its_letters_side_by_side(text):
    assert drawn(SMALL, text) == b"\0".join(drawn(SMALL, char) for char in text)


def test_start_keeps_as_much_as_fits():
    width = SMALL.width("Jürg")
    assert SMALL.start("Jürgen", width) == "Jürg"
    assert SMALL.start("Jürgen", width - 1) == "Jür"
    assert SMALL.start("Jürgen", 100) == "Jürgen"
    assert SMALL.start("Jürgen", -1) == ""


def test_wrap_breaks_at_spaces_and_newlines():
    assert SMALL.wrap("one two three\n\nfour", SMALL.width("one two")) == [
        "one two",
        "three",
        "",
        "four",
    ]
    assert SMALL.wrap("0123456789 0", SMALL.width("0000")) == ["0123", "4567", "89 0"]


@given(st.text("aiMä \n", max_size=60), st.integers(5, 126))
def test_wrap_fits_and_loses_no_letter(text, width):
    lines = SMALL.wrap(text, width)
    assert all(SMALL.width(line) <= width for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())


def test_upper_agrees_with_python():
    text = ASCII + LETTERS + SYMBOLS + "÷"
    assert upper(text) == text.upper().replace("ʼN", "ŉ")


def test_fold_agrees_with_python():
    text = ASCII + LETTERS + SYMBOLS + "÷"
    assert fold(text) == text.replace("İ", "i").lower()


@TEXT_FONTS
@pytest.mark.parametrize(
    "letters", ["ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áéíóöőúüű", "çğöşü", "āčēģīķļņšūž", "ąčęėįšųūž"]
)
def test_the_letters_of_one_language_all_look_different(font, letters):
    letters += upper(letters) + string.ascii_letters
    assert len({drawn(font, letter) for letter in letters}) == len(letters)


@pytest.mark.parametrize("name", ["Łukasz", "Dvořák", "Çağla", "Győző"])
def test_such_names_are_taken_and_drawn_whole(name):
    device = Device(f"new noll players={name},Bo", f"roll {name.upper()} dice=3,3")
    assert name in device.players_words()
    canvas = Canvas()
    canvas.text(name, 0)
    assert canvas.buffer[1 : 1 + SMALL.width(name)] == b"\0".join(drawn(SMALL, c) for c in name)


def test_they_are_spelt_on_the_keys():
    device = Device("press hold:MENU 2 1 1 VS VS 3 6 VS 4 3 ROLL")
    assert device.state["names"][1] == "Łu"
