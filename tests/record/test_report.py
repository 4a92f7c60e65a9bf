import itertools
from fractions import Fraction
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from zontorn.games import GAMES
from zontorn.store.log import read_log
from zontorn_host import cli
from zontorn_host.record import source
from zontorn_host.record.corrections import corrected
from zontorn_host.record.evening import evening_of, latest_played
from zontorn_host.record.findings import Backlash, Bet, Throw

SCRIPTS = sorted((Path(__file__).parents[1] / "scripts").glob("*.txt"))


def campaign():
    return source.read(cli.parse(["report", "--state", "table"]))


def found(kind):
    history = campaign()
    rolls = history.reporter.rolls(corrected(history.standing(), history.reporter))
    findings = [each for roll in rolls for each in history.reporter.findings(roll)]
    return [each for each in findings if isinstance(each, kind)]


def all_faces(sides, count):
    throws = itertools.product(range(1, sides + 1), repeat=count)
    return [",".join(map(str, faces)) for faces in throws]


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        ("impuls", [f"roll A bonus=2 target=13 dice={face}" for face in all_faces(20, 1)]),
        ("highscifi", [f"roll A pool=2 dice={faces}" for faces in all_faces(6, 2)]),
        ("free", [f"roll A 3d4kh2+1 dice={faces}" for faces in all_faces(4, 3)]),
        (
            "noll",
            [
                f"roll A bonus=1 target=9 dice={faces if faces[:3] == '6,6' else faces[:3]}"
                for faces in all_faces(6, 3)
            ],
        ),
    ],
)
def test_whoever_throws_every_outcome_once_is_exactly_at_par(play, game, lines):
    play(f"new {game} players=A", *lines)
    assert sum(throw.rank() for throw in found(Throw)) == Fraction(len(lines), 2)
    for what in {bet.what for bet in found(Bet)}:
        assert sum(bet.happened - bet.expected for bet in found(Bet) if bet.what == what) == 0


def test_an_undone_roll_does_not_count_and_a_fixed_one_changes_hands(play):
    play(
        "new noll players=Anna,Bo",
        "roll Anna zone=1 dice=6,6,1,6",
        "undo",
        "roll Anna zone=1 dice=1,1,1",
        "fix seat=Bo",
        "trait Bo dice=6,5",
    )
    assert [(each.owner.seat, each.as_good, each.better) for each in found(Throw)] == [
        (2, 1, Fraction(35, 36)),
        (2, Fraction(3, 36), Fraction(1, 36)),
    ]
    assert [each.owner.seat for each in found(Backlash)] == [2]


def test_a_zone_die_that_is_added_or_taken_back_counts_from_the_throw(play):
    tower = play(
        "new noll players=Anna", "press 1 hold:3 ROLL dice=4,5", "press MENU 4 3 ROLL dice=1"
    )
    evening = evening_of(campaign(), 1)
    assert [(each.thrown, each.suffered) for each in evening.backlashes] == [("minor", "minor")]
    assert [each.outcome for each in evening.throws] == ["Total 10"]
    tower("press MENU 4 4")
    evening = evening_of(campaign(), 1)
    assert (evening.backlashes, [each.outcome for each in evening.throws]) == ([], ["Total 9"])


def test_the_pools_charts_book_a_fix_at_its_roll(play):
    play("new noll players=Anna,Bo", "roll Anna zone=2", "give Anna 1", "give Bo 4", "fix seat=Bo")
    counts = {course.label: course.counts for course in evening_of(campaign(), 1).courses}
    assert (counts["Anna"], counts["Bo"]) == ([3, 3, 4, 4], [3, 1, 1, 5])


def test_every_backlash_is_listed_once_as_thrown_and_as_suffered(play):
    play(
        "new noll players=Anna,Bo",
        "roll Anna zone=2 kind=robot dice=3,4,1,1",
        "oppose gm zone=1 dice=2,2,1",
        "buyoff Anna 1 dice=5",
        "roll Bo zone=1 dice=3,4,1",
        "buyoff Bo 1 dice=2",
    )
    assert [
        (each.owner.seat, each.thrown, each.suffered, each.damage) for each in found(Backlash)
    ] == [
        (1, "severe", "minor", 1),
        (0, "minor", "minor", 0),
        (2, "minor", "none", 0),
    ]
    wins = [bet for bet in found(Bet) if bet.what == "Successes"]
    assert [bet.happened for bet in wins] == [True, False]
    assert sum(bet.expected for bet in wins) == 1 - Fraction(1, 36**2)  # unless both fumble


def test_pools_and_luck_follow_a_person_and_not_a_seat(play):
    play(
        "new noll players=Anna,Bo",
        "give Anna 2",
        "session",
        "roll Bo zone=2 dice=2,2,2,2",
        "remove Bo",
        "add Cilla",
        "roll Cilla zone=1 dice=6,5,6",
        "rename Cilla Cia",
        "session",
        "give Anna 1",
    )
    evening = evening_of(campaign(), 2)
    assert {course.label: course.counts for course in evening.courses} == {
        "GM pool": [10] * 6,
        "Anna": [5] * 6,
        "Bo": [3, 1, 1, 1, 1, 1],
        "Cia": [3, 3, 3, 3, 2, 2],
    }
    assert [evening.names[luck.owner] for luck in evening.lucks] == ["Cia", "Bo"]


def test_the_usual_page_is_of_the_last_evening_played_and_keeps_secrets(zontorn, play, contents):
    play("new noll players=Anna", "session", "roll Anna target=77 secret=yes dice=3,4", "session")
    before = contents()
    zontorn("report --state table")
    page = Path("campaign-1-session-2.html").read_text("utf-8").partition("<body>")[2]
    assert "Anna rolls 7" in page
    assert "target 77" not in page
    assert "Successes <b>" not in page
    assert contents() == before
    assert "nothing has happened" in zontorn("report --state table --session 3", status=2).err


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_every_action_of_every_game_can_be_told(zontorn, play, script):
    """A `new` line ends a campaign, so each is exported just before."""
    tower, told = play(), 0
    for line in [*script.read_text("utf-8").splitlines(), "new noll players=A"]:
        if line.startswith("new ") and any(read_log(tower.ui.campaigns.store)):
            told += zontorn("log --state table --format csv --language en").out.count("\n")
            for session in {
                event.session for event in campaign().standing() if event.verb != "session"
            }:
                page = zontorn(f"report --state table --session {session} -o -").out
                assert "All that happened" in page
        list(tower.run([line.partition("=>")[0]]))
    assert told > 10


def test_in_a_browser_names_are_text_nothing_is_fetched_and_a_phone_fits(zontorn, play, chromium):
    names = ["<b>x</b>", "</style><img src=x>", "W" * 20]
    actions = {
        "impuls": "roll {} adv=9 target=10",
        "highscifi": "roll {} pool=30",
        "kellarirotat": "hurt {} stun",
        "free": "roll {} 100d100",
        "yearzero": "roll {} base=15 skill=15 gear=10",
        "2d20": "roll {} target=10",
        "blades": "roll {} pool=10",
        "wilddie": "roll {} die=4",
    } | dict.fromkeys(("duality", "fate", "bands", "fifth"), "roll {}")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 320, "height": 640})
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        for game in GAMES:
            tower = play(f"new {game} players=" + ",".join(f'"{name}"' for name in names))
            for name in names:
                tower(actions.get(game, "roll {} zone=3 dice=2,3,1,1,1").format(f'"{name}"'))
            zontorn("report --state table -o page.html")
            page.goto(Path("page.html").resolve().as_uri())
            page.evaluate("document.querySelector('details').open = true")
            assert all(page.inner_text("main").count(name) >= 2 for name in names)
            assert page.locator("img, script").count() == 0
            assert page.evaluate("document.documentElement.scrollWidth") == 320, game
    assert len(requests) == len(GAMES)


ROLLS = {"noll": "roll {}", "impuls": "roll {}", "highscifi": "roll {} pool=2"}


@pytest.mark.parametrize("game", ROLLS)
@pytest.mark.parametrize("leaving", [[], ["remove Bo"]])
def test_a_roll_goes_to_whoever_had_the_seat_when_it_was_fixed(zontorn, play, game, leaving):
    play(f"new {game} players=Anna,Bo", *leaving, ROLLS[game].format("Anna"))("add Cy")
    play("fix seat=Cy")
    assert '<p class="who">Cy</p>' in zontorn("report --state table -o -").out


@pytest.mark.parametrize(
    ("game", "lines", "successes"),
    [
        ("noll+impuls", ["roll A target=10 dice=2,3", "reroll group dice=6,5"], 1),
        ("noll+impuls", ["roll A target=10 dice=6,5", "reroll gm dice=2,3"], 0),
        ("noll", ["roll A zone=1 target=10 dice=2,3,1", "buyoff A 1 dice=6"], 1),
        ("noll", ["advance A robot dice=2,3", "trait A dice=6,5"], 1),
        ("impuls", ["roll A target=10 dice=15", "reroll gm dice=5"], 0),
        ("impuls", ["roll A target=10 dice=15", "reroll gm dice=16"], 1),
    ],
)
def test_a_success_counts_as_the_roll_ended(play, game, lines, successes):
    play(f"new {game} players=A", *lines)
    assert [bet.happened for bet in found(Bet) if bet.what == "Successes"] == [successes]


def test_a_reroll_s_dice_and_bonus_add_up_to_its_total(play):
    play("new noll players=A", "roll A zone=2 bonus=1 dice=2,3,4,2", "trait A dice=6,5")
    _, reroll = found(Throw)
    assert [die.face for die in reroll.dice] == [6, 5, 4, 2]
    assert (reroll.outcome, reroll.judged) == ("Total 18 with +1, on a reroll", "The base dice")


def attendance(session):
    evening = evening_of(campaign(), session)
    return [[evening.names[one] for one in some] for some in (evening.players, evening.absent)]


def test_absent_players_are_listed_as_absent_in_that_game_session_only(zontorn, play):
    play("new noll players=Anna,Bo,Cy", "roll Anna", "session", "absent Bo", "roll Anna", "session")
    Path("t.toml").write_text('players = ["Anna", "Bo"]')
    zontorn("setup t.toml --state table")
    play("roll Anna", "absent Bo", "session", "present Bo", "present Cy")
    assert attendance(1) == [["Anna", "Bo", "Cy"], []]
    assert attendance(2) == [["Anna", "Cy"], ["Bo"]]
    assert attendance(3) == [["Anna", "Bo"], ["Cy"]]
    assert "Absent: Cy" in zontorn("report --state table -o -").out


def test_attendance_that_a_table_file_of_release_1_set_is_worked_out(play):
    def setup(table):
        table.state["away"] = [2]
        return []

    tower = play("new noll players=Anna,Bo", "roll Anna", "session")
    tower.ui.act(setup)
    tower("roll Anna")
    assert (attendance(1), attendance(2)) == ([["Anna", "Bo"], []], [["Anna"], ["Bo"]])


@pytest.mark.parametrize(
    ("game", "played", "prepared"),
    [
        ("noll", ["roll A"], ["trust A B 2", "pool 12", "give A 1", "advance A taught"]),
        ("impuls", ["roll A"], ["counter A life 9", "rest", "loose d6"]),
        ("impuls", ["roll A", "session", "mode chips", "give impuls 1"], ["counter A life 9"]),
        ("highscifi", ["roll A pool=2"], ["sheet A armour=2", "rest"]),
        ("kellarirotat", ["hurt A lethal"], ["sheet A melee=2", "mend A"]),
        ("free", ["roll d6"], ["save 1 d8", "counter 1 cap=3"]),
        ("free", ["give A 1"], ["add C"]),
    ],
)
def test_preparing_a_game_session_does_not_make_it_the_usual_one(play, game, played, prepared):
    tower = play(f"new {game} players=A,B", *played, "session", *prepared)
    assert latest_played(campaign()) == tower.state["session"] - 1


def test_a_group_check_counts_for_each_roller(play):
    play(
        "new impuls players=A,B",
        "grouproll target=11 bonuses=0,0 adv=1,0 dice=3,15,4",
        "reroll group roller=B dice=12",
    )
    throws = [(each.owner.seat, [die.face for die in each.dice]) for each in found(Throw)]
    assert throws == [(1, [3, 15]), (2, [4]), (2, [12])]
    bets = [(bet.happened, bet.expected) for bet in found(Bet) if bet.what == "Successes"]
    assert bets == [(True, Fraction(3, 4)), (True, Fraction(1, 2))]


def test_damage_is_reported_by_its_type(play):
    hit = "roll A pool=1 dice=5"
    blade, laser = "damage B weapon=5 type=cut cut=2", "damage B laser=1 radiation=3 dice=6"
    play("new highscifi players=A,B", hit, blade, hit, laser)
    assert [
        (bet.what, bet.happened, bet.expected) for bet in found(Bet) if "dealt" in bet.what
    ] == [
        ("Cut damage dealt", 4, 4),
        ("Radiation damage dealt", 4, Fraction(1 + 2 + 3 + 4, 6)),
    ]
