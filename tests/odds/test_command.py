"""`zontorn odds`, as it is typed."""

import shlex
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from PIL import Image

from zontorn.games.highscifi import rules as scifi
from zontorn_host.cli import main
from zontorn_host.commands import odds as command
from zontorn_host.odds.plot import draw
from zontorn_host.odds.question import answer
from zontorn_host.odds.terminal import percent

EXAMPLES = [line.strip() for line in command.__doc__.splitlines() if "zontorn odds" in line]


def chances(question):
    return answer(question).first.chances


def test_it_tells_what_a_third_zone_die_buys_and_costs(capsys):
    assert main(["odds", "noll", "bonus=1", "target=13"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "zone=2 75.6% 30.6% 27.8% 2.8% 0%" in lines
    assert "zone=2 → zone=3: success +16.8, backlash +11.6 points" in lines
    assert [line.split()[1] for line in lines if line.startswith("►")] == ["13"]


def test_backlash_is_split_by_severity():
    risks = chances("noll zone=3")
    assert [216 * risks[name] for name in risks] == [91, 75, 15, 1]


def test_only_two_fumbles_leave_an_opposed_roll_without_a_winner():
    duel = chances("NOLL Zone=1 bonus=2 VS zone=1 bonus=2")
    assert 1 - duel["wins"] - duel["loses"] == Fraction(1, 36**2)
    assert duel["wins"] > duel["loses"]  # the active side takes the ties


@pytest.mark.parametrize(
    ("question", "name", "chance"),
    [
        ("impuls bonus=4 adv=1 target=15", "success", Fraction(3, 4)),
        ("impuls adv=1 dis=2", "natural 20", Fraction(1, 400)),
        ("impuls bonus=50", "natural 1", Fraction(1, 20)),
        ("impuls bonuses=0,0 target=11", "success", Fraction(3, 4)),
        ("highscifi pool=3 mod=-4", "success", Fraction(1, 6)),
        ("highscifi pool=2 skilled=no need=2", "success", Fraction(1, 36)),
        ("2 W6 + 3 target=15", "success", Fraction(1, 36)),
        ("free 2d6 >= 5 target=2", "success", Fraction(1, 9)),
        ("impuls bonus=−1 target=10", "success", Fraction(1, 2)),
        ("d6 vs d6", "wins", Fraction(15, 36)),
        ("d4 vs d6", "tie", Fraction(1, 6)),
    ],
)
def test_chances(question, name, chance):
    assert chances(question)[name] == chance


def test_an_opposed_pool_has_the_odds_that_the_tower_shows():
    shown = scifi.odds(2, scifi.ways(*scifi.shape(7 - 2)), scifi.ways(*scifi.shape(4)))
    assert chances("highscifi pool=7 mod=-2 need=2 vs pool=4")["success"] == Fraction(*shown)


def test_only_the_certain_is_all_or_nothing():
    tiny = Fraction(1, 10**9)
    shown = [percent(Fraction(chance)) for chance in (0, tiny, "1/400", 1 - tiny, 1)]
    assert shown == ["0%", "<0.1%", "0.3%", ">99.9%", "100%"]


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_examples_in_the_help_work(example, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(shlex.split(example)[1:]) == 0
    assert max(map(len, capsys.readouterr().out.splitlines())) < 80


@pytest.mark.parametrize(
    "question", ["noll", "impuls bonuses=1,2", "3d20<=10", "d6>=1", "100d%", "3d6!,d20 vs d2"]
)
def test_plots(question, tmp_path):
    for name in ("odds.svg", "odds.PNG"):
        assert main(["odds", question, "--plot", str(tmp_path / name)]) == 0
    svg = ElementTree.parse(tmp_path / "odds.svg")
    assert answer(question).title in svg.getroot().itertext()
    curves, *_ = draw(answer(question)).axes
    for line, odds in zip(curves.lines, answer(question).cases.values(), strict=False):
        assert list(line.get_ydata()) == [float(odds.curve(at)) for at in line.get_xdata()]
    with Image.open(tmp_path / "odds.PNG") as picture:
        assert (0x00, 0x72, 0xB2, 0xFF) in {colour for _, colour in picture.getcolors(2**20)}


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("nol", "did you mean 'noll'"),
        ("noll zon=2", "did you mean 'zone'"),
        ("noll zone=4", "0 to 3 zone dice"),
        ("noll 2", "as in zone=2"),
        ("noll bonus=x", "whole number"),
        ("noll bonus=1,2", "6 cases can be compared: give fewer values than zone=0,1,2,3 bonus"),
        ("kellarirotat", "has no dice"),
        ("free", "the dice are missing"),
        ("3d6 vs", "the dice are missing"),
        ("noll target=9 vs zone=1", "has no target"),
        ("impuls vs bonus=2", "against a target"),
        ("highscifi", "pool= is missing"),
        ("highscifi pool=31", "30"),
        ("2d", "Cannot read"),
        ("101d6", "1 to 100 dice"),
        ("100d100!", "too long"),
        ("d6 --plot odds.pdf", ".png or .svg"),
        ("d6 --plot no/such/odds.png", "odds.png"),
    ],
)
def test_a_mistake_gets_a_message(words, why, capsys):
    assert main(["odds", *words.split()]) == 2
    assert why in capsys.readouterr().err


def chart(question, capsys):
    assert main(["odds", *question.split()]) == 0
    return [
        " ".join(line.split()) for line in capsys.readouterr().out.split("\n\n")[-1].split("\n")
    ]


def test_a_roll_under_is_charted_from_below(capsys):
    lines = chart("3d6<=12", capsys)
    assert lines[0] == "total at most exactly"
    assert any(line.startswith("12 74.1% 11.6%") for line in lines)


def test_cases_on_one_curve_share_a_column(capsys):
    assert chart("blades pool=1,2,3", capsys)[0] == "pool chance"
