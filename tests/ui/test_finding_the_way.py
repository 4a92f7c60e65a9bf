"""A GM with no manual: the first set-up, the held keys, messages and the keys' help."""

import random

import pytest

from support.play import Device
from zontorn.games import GAMES
from zontorn.keys import LAYOUT
from zontorn.store.slots import saved_states
from zontorn.ui import texts
from zontorn.ui.texts import t

every_game = pytest.mark.parametrize("game", GAMES)
ANNA = "1 1 3 2 3 2 1 1 ROLL"


def choosing(index):
    return "MENU " * (index // 6) + str(index % 6 + 1)


@every_game
@pytest.mark.parametrize("language", texts.languages())
def test_four_players_are_set_up_in_ten_presses(game, language):
    device = Device()
    assert t("common.offer_set_up") in device.gm_words()
    keys = f"VS {choosing(texts.languages().index(language))} {choosing(GAMES.index(game))} 4 1"
    keys += " 2" * (game != "kellarirotat")
    device("press " + keys)
    assert len(keys.split()) <= 10
    assert (device.state["game"], len(device.ui.table.players())) == (game, 4)
    assert device.state["dice"] == ("electronic" if game == "kellarirotat" else "keyed")
    assert list(saved_states(device.ui.campaigns.store)) == [1]
    again = Device(files=device.board.files)
    assert again.ui.settings["language"] == language
    assert t("common.offer_set_up") not in again.gm_words()


def test_the_offer_ends_with_the_first_roll_and_vs_then_replaces_nothing():
    device = Device("press 2 3 ROLL", "press VS 2 2 2 1 1")
    assert device.state["game"] == "noll+impuls"
    assert len(device.ui.table.players()) == 4


def test_leaving_the_set_up_half_way_keeps_the_first_table():
    device = Device("press VS 2 3 2 hold:BACK")
    assert device.at_home() and device.state["game"] == "noll+impuls"


def test_back_in_the_set_up_goes_one_question_back_and_keeps_the_names():
    device = Device("press VS 2 1 2 2", "press " + ANNA, "press 1 2 3 3 ROLL", "press BACK")
    assert t("table.name_for", 2) in device.gm_words()
    device("press 1 2 3 3 3 3 ROLL 1")
    assert device.state["names"][1:3] == ["Anna", "Boo"]


def test_back_leaves_the_set_up_from_its_first_question():
    device = Device("press VS 2 3 BACK BACK")
    assert t("device.language") in device.gm_words()
    device("press BACK")
    assert device.at_home() and device.ui.campaigns.untouched()


def test_a_digit_too_many_does_not_drop_the_awards():
    device = Device("new noll players=Ada,Bo", "press MENU 6 5 1 1 1 1 1 ROLL")
    assert (device.pool("Ada"), device.pool("Bo")) == (4, 4)


@pytest.mark.parametrize("game", ["noll", "impuls", "2d20", "fate"])
def test_award_alone_says_that_it_follows_a_seat(game):
    assert Device(f"new {game} players=Ada", "press AWARD").ui.message == t("common.award_whom")


def test_the_keys_help_has_no_impuls_in_a_game_without_it():
    assert "Impuls" not in Device("new noll players=Ada", "press hold:MENU MENU").gm_words()


def test_a_four_letter_name_takes_nine_presses():
    device = Device("press VS 2 1 2 2", "press " + ANNA, "press 1 2 3 3 ROLL 1")
    assert device.state["names"][1:3] == ["Anna", "Bo"]
    assert len(ANNA.split()) == 9


def test_a_taken_name_is_refused_while_it_can_still_be_mended():
    device = Device("press VS 2 1 2 2", "press " + ANNA, "press " + ANNA)
    assert t("no.name_taken", "Anna") in device.gm_words()
    device("press MINUS ROLL 1")
    assert device.state["names"][1:3] == ["Anna", "Ann"]


def test_names_on_the_device_are_offered():
    device = Device("new impuls players=Mira,Sören,Selma", "campaign 2", "press hold:MENU 2 1 1")
    assert "AWARD Mira" in device.gm_words()
    device("press 4 1 AWARD AWARD ROLL")
    assert device.state["names"][1] == "Sören"


@every_game
def test_held_back_leads_home_from_anywhere_and_changes_nothing(game):
    chance, device = random.Random(1), Device(f"new {game} players=Ada,Bo")
    left = 0
    for _ in range(40):
        device("press " + " ".join(chance.choices(LAYOUT + ("MENU", "6"), k=chance.randint(1, 4))))
        if not device.at_home() and not device.ui.stack[-1].PLAIN_KEYS:
            before, left = device.snapshot(), left + 1
            device("press hold:BACK")
            assert device.at_home() and not device.ui.base.armed
            assert device.snapshot() == before
    assert left > 10


@every_game
@pytest.mark.parametrize("depth", ["", "1", "MENU", "1 MENU 6", "hold:MENU 6 1"])
def test_held_menu_opens_the_tables_menu(game, depth):
    device = Device(f"new {game} players=Ada,Bo", f"press {depth} hold:MENU")
    assert t("table.campaigns") in device.gm_words()


def test_a_set_up_waits_under_the_tables_menu():
    device = Device("press 2 3 hold:MENU BACK")
    assert device("press ROLL dice=2,2")["total"] == 7


@every_game
@pytest.mark.parametrize("language", texts.languages())
def test_one_screen_tells_what_every_key_does(game, language):
    device = Device(f"language {language}", f"new {game} players=Ada", "press 1 hold:MENU MENU")
    meanings = device.ui.base.key_help()
    assert sorted(meanings) == sorted(LAYOUT)
    meanings |= {key: texts.t("keys.hold_" + key.lower()) for key in ("MENU", "BACK")}
    for meaning in [*meanings.values(), texts.t("keys.hold_gm"), texts.t("keys.hold_vs")]:
        assert meaning and meaning in device.gm_words()


def test_a_seats_key_never_confirms_a_question():
    device = Device("campaign 2", "campaign 1", "press hold:MENU 4 3 2")
    assert device("press 2 3 ROLL dice=2,2")["total"] == 7
    assert list(saved_states(device.ui.campaigns.store)) == [1, 2]


def test_deleting_a_campaign_names_it_before_and_after():
    device = Device("campaign 2", "session", "campaign 1", "press hold:MENU 4 3")
    assert "#1" in device.gm_words() and "#2" in device.gm_words()
    device("press 2")
    assert "campaign 2" in device.gm_words() and "session 2" in device.gm_words()
    device("press ROLL")
    assert t("table.deleted", 2) in device.gm_words()


@pytest.mark.parametrize(
    ("game", "taught"),
    [("noll", ["STAKE", "VS", "hold 1-6", "GM"]), ("impuls", ["STAKE", "VS", "hold 1-6"])],
)
def test_a_set_up_says_what_its_keys_do(game, taught):
    words = Device(f"new {game} players=Ada", "press 1").gm_words()
    assert [key for key in taught if key not in words] == []


@pytest.mark.parametrize(
    ("before", "keys", "refusal"),
    [
        (["trust Bo Ada 3", "donate Ada Bo 1"], "MENU 5 1 2", "has donated"),
        (["give Ada -3"], "MENU 5 1", "Too few zone dice"),
        (["give Bo 7"], "MENU 5 1 2", "cannot hold"),
        (["give Ada 7"], "MENU AWARD 4 1", "cannot hold"),
        ([], "MENU AWARD 4 1 2", "trusts"),
        (["awards", "advance Ada influence"], "MENU AWARD 1 1 1", "tried to advance"),
        (["give impuls -2"], "MENU IMP-", "Too little Impuls"),
        ([], "MENU IMP- MENU 1", "Too little Impuls"),
    ],
)
def test_a_refusal_comes_at_the_first_key_that_dooms_the_action(before, keys, refusal):
    *earlier, last = keys.split()
    device = Device("new noll+impuls players=Ada,Bo", *before, "press " + " ".join(earlier))
    assert not device.ui.message
    device("press " + last)
    assert refusal in device.ui.message


def test_raising_trust_for_a_gift_says_what_the_book_allows():
    assert "one step a game session" in Device("press MENU 5 1 2 2").gm_words()


def test_undo_names_the_change_that_it_takes_back():
    device = Device("press IMP+ hold:BACK")
    assert device.ui.base.news == ["Undone: Imp 4→5"]


def test_a_full_pool_is_named_once():
    device = Device("give P1 7", "give P2 7", "awards mission=2 conviction=P1 goal=P1")
    assert device.ui.base.news[-1].endswith(": P1, P2")
