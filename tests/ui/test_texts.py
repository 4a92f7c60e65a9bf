"""In every language, no text is missing, lacks a glyph, or overflows where it is shown."""

import re
from pathlib import Path
from string import Formatter

import pytest

from support.cuts import Cuts
from support.monkey import WIDE_NAMES, go_home, rampage
from support.play import Device
from support.strict_canvas import StrictCanvas
from zontorn.games import GAMES
from zontorn.games.impuls import rules as impuls
from zontorn.games.noll import rules as noll
from zontorn.ui import texts
from zontorn.ui.font import SMALL
from zontorn.ui.widgets import banner
from zontorn_host.script.driver import KeyDriver

TOURS = sorted((Path(__file__).parents[1] / "scripts").glob("*.txt"))
FOLDER = Path(texts.FOLDER)
TWO_NAMES = ("no.trust", "no.donated", "no.glyph")  # other refusals have numbers after the first
EXTREMES = ((-99, 999), (20, 999), (70, 20), (99, -99))  # bonus and target
every_language = pytest.mark.parametrize("language", texts.languages())


@pytest.fixture(autouse=True)
def cuts(monkeypatch):
    """Every test here also fails if a text of the project's own was cut short."""
    cuts, press, play = Cuts(monkeypatch), KeyDriver.press, Device.play

    def pressing(driver, *args):
        press(driver, *args)
        cuts.learn_names(driver.app.ui.table)

    def playing(device, *args):
        result = play(device, *args)
        cuts.learn_names(device.ui.table)
        return result

    monkeypatch.setattr(KeyDriver, "press", pressing)
    monkeypatch.setattr(Device, "play", playing)
    yield cuts
    found = cuts.shipped()
    assert not found, "\n".join(["CUT " + cut for cut in found])


def table_of(language):
    table = {}
    for line in (FOLDER / f"{language}.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            section = line.strip("[]")
        elif line and not line.startswith("#"):
            name, text = line.split(" = ", 1)
            assert f"{section}.{name}" not in table
            table[f"{section}.{name}"] = text
    return table


def gaps(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field is not None}


def widened(tour):
    """The same tour with the widest names that are allowed."""
    names = {name for found in re.findall(r"players=(\S+)", tour) for name in found.split(",")}
    for letter, name in zip("ABCDEFGHIJKLMNOPQRSTUVXYZ", sorted(names), strict=False):
        tour = re.sub(rf"\b{re.escape(name)}\b", letter + "W" * 19, tour)
    return tour


def play(tour, language, displays=2):
    device = Device(f"language {language}", displays=displays)
    for line in tour.splitlines():
        for answer in device.run([line]):
            assert answer["ok"] and not device.canvas.faults, (line, answer, device.canvas.faults)


@every_language
def test_it_has_the_same_texts_and_gaps_as_english(language):
    english, table = table_of("en"), table_of(language)
    assert sorted(table) == sorted(english)
    assert [key for key in table if gaps(table[key]) != gaps(english[key])] == []
    assert {char for text in table.values() for char in text if not SMALL.has(char)} == set()


@every_language
def test_every_refusal_fits_with_the_widest_names(language):
    texts.use(language)
    for key in table_of(language):
        if key.startswith("no."):
            canvas = StrictCanvas()
            names = WIDE_NAMES[: 2 if key in TWO_NAMES else 1]
            values = [*names, 9999, 9999, 9999]
            banner(canvas, texts.t(key, *values) + "\n" + texts.t("flash.full"))
            assert not canvas.faults, key


@every_language
@pytest.mark.parametrize("tour", TOURS, ids=lambda path: path.stem)
def test_every_screen_fits(language, tour):
    play(widened(tour.read_text("utf-8")), language)
    play(widened(tour.read_text("utf-8")), language, displays=1)


def aims(rungs, face):
    """The widest margins and targets, then each rung reached with no target."""
    yield from (f"bonus={bonus} target={target}" for bonus, target in EXTREMES)
    yield from (f"bonus={total - face}" for total in (*rungs, 88, 100))


def noll_extremes():
    for aim in aims(noll.RUNGS, 5):
        for dice in ("2,3", "1,1", "6,6,6"):
            yield f"roll Ada {aim} dice={dice}"
        for ones in (1, 2, 3):
            yield f"roll Ada {aim} zone={ones} dice=2,3" + ",1" * ones
            yield from ("kind Ada robot", f"give Ada {ones}")
    for bonus, other in ((20, 80), (80, 80), (-99, 99), (99, -99)):
        yield f"roll Ada bonus={bonus} dice=2,3"
        yield from (f"oppose Bo bonus={other} even=yes dice=2,3", "press VS")
    yield "press 1 STAKE STAKE STAKE VS STAKE STAKE STAKE MENU 6 MENU 2 MINUS 6 MINUS 6 VS BACK"
    yield from ("give gm 9000", "roll gm zone=1 dice=2,3,1", "press BACK GM STAKE")


def impuls_extremes():
    yield "collect 99"
    yield "give impuls 9000"
    for aim in aims(impuls.RUNGS, 10):
        for face in (1, 10, 20):
            yield from (f"roll Ada {aim} dice={face}", "halve")
    yield f"grouproll target=99 bonuses={','.join('0' * 12)}"
    yield "damage Ada 12d20 bonus=99"
    yield "press 1 MENU 6 2 6 MENU 6 3" + " STAKE" * 9 + " VS" + " MINUS STAKE" * 9 + " BACK"


def highscifi_extremes():
    sixes, ones = ",".join("6" * 30), ",".join("1" * 30)
    for faces in (sixes, ones):
        yield f"roll Ada pool=30 need=30 dice={faces}"
        yield f"initiative Ada pool=30 dice={faces}"
        yield f"response system=30 skill=9 dice={faces}"
        yield f"cyberfight Ada pool=30 system=30 dice={faces},{sixes}"
    yield from (f"roll Ada pool=30 dice={ones}", f"oppose Bo pool=30 dice={sixes}")
    for hit in ("minor", "damage Bo unarmed=yes", "damage Bo laser=30"):
        yield from (f"roll Ada pool=30 dice={sixes}", hit)
    yield from ("roll Ada pool=1 mod=-9 need=30", "survive Ada wounds=9 dice=6,6")
    for need in ("", "need=1"):
        yield f"hack Ada pool=30 system=1 {need} dice={sixes},1"


def kellarirotat_extremes():
    yield "sheet Ada body=5 armour=9 weapon=staff"
    yield "sheet Bo body=5 armour=9 weapon=knife"
    yield from ("press 1 BACK 2 BACK", "hurt Ada doubtful", "hurt Bo stun 7", "press 2 BACK")
    yield from ("stabilise Bo", "press 2 BACK", "hurt Bo doubtful", "hurt Bo lethal 9", "press 2")


@every_language
@pytest.mark.parametrize(
    "extremes", [noll_extremes, impuls_extremes, highscifi_extremes, kellarirotat_extremes]
)
def test_words_fit_beside_the_widest_numbers(language, extremes):
    game = extremes.__name__.removesuffix("_extremes")
    play(widened("\n".join([f"new {game} players=Ada,Bo", *extremes()])), language)


@every_language
def test_the_fairness_heading_fits_a_long_campaign(language):
    device = Device(f"language {language}")
    device.ui.table.ledger.tally.update({"e20": [4000] * 20, "k20": [4000] * 20})
    device("press MENU 6 6 3 4 ROLL ROLL")
    assert texts.t("luck.title_k", 20, 80000) in device.gm_words()


@every_language
@pytest.mark.parametrize("game", GAMES)
def test_random_screens_fit(language, game):
    device = Device(f"new {game} players={','.join(WIDE_NAMES)}")
    for spell in range(4):
        device(f"language {language}")  # the monkey finds the language menu too
        for pool, count in device.pools().items() if spell % 2 else ():
            device.answer(f'give "{pool}" {88 - count}')
        rampage(device, f"{language} {game} {spell}", 150)
        go_home(device)


@every_language
def test_news_of_the_flash_and_the_host_fit(language, monkeypatch):
    def setup(table):
        pass

    device = Device(f"language {language}", "campaign 2", "campaign 1")
    device.ui.act(setup)
    device.ui.campaigns.store.notices += ["damaged", "spare", "log", "lost", "newer"]
    device("press" + " ROLL" * 7)
    monkeypatch.setattr("zontorn.store.slots.summaries", lambda _: {1: device.state, 2: None})
    device("press MENU 6 6 4 1")
    assert texts.t("table.unreadable") in device.gm_words()


def test_the_tours_show_every_text(monkeypatch):
    """So the tests above have seen them all. Refusals and faults have tests of their own."""
    shown, find = set(), texts._find
    monkeypatch.setattr(texts, "_find", lambda key: shown.add(key) or find(key))
    for tour in TOURS:
        play(tour.read_text("utf-8"), "en")
    elsewhere = ("no.", "flash.", "check.", "table.unreadable", "table.log_searching", "did.setup")
    elsewhere += ("kit.kept", "kit.elsewhere")
    unseen = [key for key in table_of("en") if key not in shown and not key.startswith(elsewhere)]
    assert not unseen, " ".join(unseen)


def test_the_language_is_chosen_on_the_keys_and_remembered():
    device = Device()
    for digit, language in enumerate(texts.languages(), 1):
        device(f"press MENU 6 6 6 1 {digit}")
        device.driver.boot()
        assert table_of(language)["common.pick_seat"] in device.gm_words()
