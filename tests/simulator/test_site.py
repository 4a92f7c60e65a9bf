"""The web site in headless Chromium, served from a subfolder."""

import json
import os
import shutil
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.page import SHINING, assert_all_fits, key, played_without_a_browser, words
from support.play import Device
from zontorn.games import GAMES
from zontorn.store import Store
from zontorn.store.log import read_log
from zontorn.store.slots import saved_states
from zontorn_dev.site import build, npm
from zontorn_dev.site.hosting import hosted
from zontorn_host.cli import main
from zontorn_host.install import uf2
from zontorn_host.problem import Problem
from zontorn_host.saved import backup
from zontorn_host.saved.copy import Copy, damage_in, listing
from zontorn_host.virtual.files import snapshot

TESTS = Path(__file__).parents[1]
SAMPLE = TESTS / "record/format-1.backup"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 720}}
SEED = ",".join("0" * 8)
WATCH = """
  crypto.getRandomValues = (numbers) => numbers;
  window.painted = { gm: [], players: [] };
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (image, ...rest) {
    const frame = Array(1024).fill(0);
    for (let y = 0; y < 64; y++) for (let x = 0; x < 128; x++)
      if (image.data[4 * (y * 128 + x) + 3]) frame[(y >> 3) * 128 + x] |= 1 << (y & 7);
    painted[this.canvas.id].push(frame.map((byte) => byte.toString(16).padStart(2, 0)).join(""));
    return put.call(this, image, ...rest);
  };
"""
SAVE_UNHEARD = """async () => {
  const { Storage } = await import("./storage.js");
  const storage = new Storage();
  await storage.load();
  await storage.save({ games: btoa("{}") });
}"""
STORED = 'import("./storage.js").then(({ Storage }) => new Storage().load())'


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """In place of MicroPython, the UF2 files have only its name plates."""
    if not shutil.which("npm"):
        pytest.skip("npm is not on PATH: apt install npm")
    with pytest.MonkeyPatch.context() as patch:
        boards = ("Raspberry Pi Pico", "Raspberry Pi Pico2")
        for board, (chip, variable) in zip(boards, build.IMAGES.values(), strict=True):
            plates = f"\0MicroPython v1.24.1 on 2024-11-29\0; {board} with {chip.name}\0"
            image = tmp_path_factory.mktemp("stock") / "stock.uf2"
            image.write_bytes(uf2.encode(uf2.paginate(0, plates.encode()), chip))
            patch.setenv(variable, str(image))
        return build.site_files()


@pytest.fixture
def host():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def site(files, host, tmp_path):
    build.write(files, tmp_path / "dice")
    return host.enter_context(hosted(tmp_path / "dice"))


@pytest.fixture
def visitor(browser, site):
    """Gives a new browser profile, which must meet no error and ask nothing of another host."""
    errors = []
    with ExitStack() as stack:

        def visitor(**options):
            context = stack.enter_context(browser.new_context(base_url=site, **options))
            context.on("weberror", lambda error: errors.append(error.error))
            context.on("request", lambda sent: sent.url.startswith(site) or errors.append(sent.url))
            context.add_init_script(WATCH)
            return context

        yield visitor
    assert errors == []


def table(context, address="play/"):
    page = context.new_page()
    page.goto(address)
    expect(page.locator("body")).to_have_class("running")
    return page


def the_gm_has(page, points):
    """In Fate, each has a light."""
    expect(page.locator(SHINING)).to_have_count(points)


def give_the_gm(page, total):
    key(page, "IMP+").click()
    the_gm_has(page, total)


def saved_backup(page, path):
    page.get_by_role("button", name="Backups").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save a backup").click()
    download.value.save_as(path)
    page.keyboard.press("Escape")
    return backup.load(str(path))


def offer(page, path):
    page.get_by_role("button", name="Backups").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a backup").click()
    chooser.value.set_files(path)


def open_backup(page, path):
    offer(page, path)
    page.get_by_role("button", name="Replace them").click()
    expect(page.get_by_role("dialog")).to_be_hidden()


def campaigns(copy):
    store = Store(copy)
    return {
        slot: (state, list(read_log(store, slot))) for slot, state in saved_states(store).items()
    }


def test_it_is_small_and_has_a_uf2_for_each_pico_with_the_licences(files):
    assert sum(len(files[name]) for name in files.keys() - build.IMAGES) <= 2_000_000
    for name, (chip, _) in build.IMAGES.items():
        flash = b"".join(uf2.decode(files[name]).values())
        assert f"with {chip.name}".encode() in flash and b"NOT SAVING" in flash
        assert f'href="{name}"'.encode() in files["index.html"]
    licences = files["licences.txt"].decode()
    for part in ("Damien P. George", "Adafruit", "Raspberry Pi", "Redistribution", "Apache Lic"):
        assert part in licences
    assert "<year>" not in licences and "text here" not in licences


def test_another_micropython_than_the_pinned_one_is_refused(files, monkeypatch):
    monkeypatch.setitem(npm.SHA512, npm.MICROPYTHON, npm.SHA512[npm.LICENCE_TEXTS])
    with pytest.raises(Problem, match="differs"):
        npm.files_of(npm.MICROPYTHON)


def test_the_release_workflow_passes_actionlint():
    if not shutil.which("actionlint"):
        pytest.skip("actionlint is not on PATH: micromamba install -c conda-forge actionlint")
    subprocess.run(["actionlint", TESTS.parent / ".github/workflows/release.yml"], check=True)


@pytest.mark.parametrize(
    ("game", "size"), [*((game, "desktop") for game in GAMES), ("fate", "phone")]
)
def test_two_clicks_start_a_game_with_the_virtual_boards_pixels(visitor, game, size):
    page = visitor(**(PHONE if size == "phone" else DESKTOP)).new_page()
    page.goto("")
    for part in ("#sentence", "#picture", "#games button >> nth=0"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    page.get_by_role("radio", name="2").click()
    page.locator(f'[name="game"][value="{game}"]').click()
    expect(page.locator("body")).to_have_class("running")
    keys = ["1", "2", "ROLL"]
    for name in keys:
        (key(page, name).tap if size == "phone" else key(page, name).click)()
    frames = [frame.hex() for frame in played_without_a_browser(SEED, keys, game)]
    shown = "([gm, players]) => painted.gm.includes(gm) && painted.players.includes(players)"
    page.wait_for_function(shown, arg=frames)


def test_a_phone_shows_the_whole_device_and_a_held_key_opens_the_tracker(visitor):
    page = table(visitor(**PHONE), "play/?game=fate")
    page.get_by_role("button", name="Hold next key").tap()
    key(page, "GM").tap()
    expect(words(page, "gm")).to_contain_text("AWARD")
    assert_all_fits(page)


def test_the_table_outlasts_a_power_cycle_a_reload_and_a_closed_tab(visitor):
    context = visitor()
    page = table(context, "play/?game=fate")
    give_the_gm(page, 5)
    page.get_by_role("button", name="Power cycle").click()
    expect(page.locator("body")).to_have_class("off")
    expect(page.locator("body")).to_have_class("running")
    the_gm_has(page, 5)
    page.reload()
    give_the_gm(page, 6)
    page.close()
    the_gm_has(table(context), 6)


def test_choosing_a_game_never_replaces_a_campaign(visitor, tmp_path):
    context = visitor()
    give_the_gm(table(context, "play/?game=fate"), 5)
    for players in range(1, 6):
        table(context, f"play/?game=bands&players={players}").close()
    seventh = table(context, "play/?game=blades")
    expect(words(seventh, "gm")).to_contain_text("1, Fate dice")  # it asks which to delete
    page = table(context, "play/?game=fate")
    the_gm_has(page, 5)
    assert listing(Store(saved_backup(page, tmp_path / "b"))).count("Bands") == 5


def test_the_newest_tab_has_the_table_until_another_asks_for_it(visitor):
    context = visitor()
    first = table(context, "play/?game=fate")
    give_the_gm(first, 5)
    second = table(context)
    expect(first.get_by_role("status")).to_contain_text("open in another tab")
    key(first, "IMP-").click()
    give_the_gm(second, 6)
    first.get_by_role("button", name="Play in this tab").click()
    give_the_gm(first, 7)
    expect(second.get_by_role("status")).to_contain_text("open in another tab")


def test_a_tab_that_has_not_heard_of_another_still_writes_nothing(visitor):
    page = table(visitor(), "play/?game=fate")
    page.evaluate(SAVE_UNHEARD)
    before = page.evaluate(STORED)
    key(page, "IMP+").click()
    expect(page.get_by_role("status")).to_contain_text("open in another tab")
    assert page.evaluate(STORED) == before


def test_full_storage_is_told_of_and_caught_up_with(visitor, site):
    page = visitor(service_workers="block").new_page()
    session, origin = page.context.new_cdp_session(page), {"origin": site.removesuffix("/dice/")}
    session.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    page.goto("play/?game=fate")
    for part in (page.get_by_role("status"), words(page, "gm")):
        expect(part).to_contain_text("NOT SAVING")
        expect(part).to_contain_text("full")
    key(page, "IMP+").click()
    session.send("Storage.overrideQuotaForOrigin", origin)
    expect(page.get_by_role("status")).to_be_empty()
    give_the_gm(page, 6)
    page.reload()
    the_gm_has(page, 6)


def test_with_storage_forbidden_a_backup_has_all_the_play(playwright, chromium, site, tmp_path):
    settings = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    build.write({"profile/Default/Preferences": json.dumps(settings).encode()}, tmp_path)
    launch = playwright.chromium.launch_persistent_context
    with launch(tmp_path / "profile", executable_path=chromium) as context:
        page = table(context, site + "play/?game=fate")
        for part in (page.get_by_role("status"), words(page, "gm")):
            expect(part).to_contain_text("NOT SAVING")
        for _ in range(3):
            key(page, "IMP+").click()
        _, log = campaigns(saved_backup(page, tmp_path / "b"))[1]
    assert len(log) == 3


def test_it_works_offline_and_a_new_release_replaces_the_old(visitor, files, host, tmp_path):
    context = visitor()
    page = context.new_page()
    page.goto("")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    newer = {name: files[name] for name in files.keys() - build.IMAGES - {build.SERVICE_WORKER}}
    newer["play/index.html"] = newer["play/index.html"].replace(b"<title>", b"<title>Newer ")
    build.write(build.with_service_worker(newer), tmp_path / "dice")
    for path in (tmp_path / "dice").rglob("*"):  # the host tells versions apart by whole seconds
        os.utime(path, (time.time() + 5,) * 2)
    page.goto("play/?game=fate")
    expect(page).to_have_title("Newer Zontorn simulator")
    give_the_gm(page, 5)
    assert len(page.evaluate("caches.keys()")) == 1
    host.close()
    context.set_offline(True)
    page.goto("index.html")
    page.get_by_role("link", name="Open my table").click()
    give_the_gm(page, 6)


def test_the_backups_of_earlier_releases_go_through_it_whole(visitor, tmp_path):
    page = table(visitor())
    samples = sorted(TESTS.glob("record/*.backup"))
    assert len(samples) >= 3
    for sample in samples:
        open_backup(page, sample)
        page.reload()
        expect(page.locator("body")).to_have_class("running")
        copy = saved_backup(page, tmp_path / "b")
        before, after = campaigns(backup.load(str(sample))), campaigns(copy)
        assert after.keys() == before.keys() and not damage_in(copy)
        for slot, (state, log) in before.items():
            # A game may have gained counters since, which opening it adds.
            assert {key: after[slot][0].get(key) for key in state} == state, sample.name
            assert after[slot][1] == log
    assert backup.is_backup(tmp_path / "b")
    assert main(["restore", str(tmp_path / "b"), "--state", str(tmp_path / "table")]) == 0


def test_a_backup_brings_its_language_but_no_wiring_and_no_code_that_runs(visitor, tmp_path):
    copy = backup.load(str(TESTS / "record/added-game-1.1.0.backup"))
    store = Store(copy)
    store.settings.update(language="sv", keypad="matrix")
    store.note_settings()
    store.open(1)
    copy.games = {"mine": {".py": b"while True: pass"}}
    backup.save(copy, tmp_path / "a")
    (tmp_path / "a").write_text((tmp_path / "a").read_text(), "utf-16", newline="\r\n")
    page = table(visitor())
    open_backup(page, tmp_path / "a")
    expect(page.locator("#game")).to_have_text("mine")
    page.reload()
    expect(page.locator("#legend")).to_have_attribute("lang", "sv")
    again = saved_backup(page, tmp_path / "b")
    assert again.games == copy.games and "keypad" not in Store(again).settings


def test_a_bad_or_unconfirmed_backup_changes_nothing(visitor, tmp_path):
    page = table(visitor(), "play/?game=fate")
    give_the_gm(page, 5)
    before, whole = campaigns(saved_backup(page, tmp_path / "b")), SAMPLE.read_bytes()
    backup.save(Copy("", {"campaign1": b"zontorn 2 0\n"}), tmp_path / "newer")
    backup.save(Copy("", snapshot(Device().board.files) | {"../x": b""}), tmp_path / "odd")
    for content, answer in [
        (whole[:-300], "damaged or cut short"),
        (whole.replace(b'"campaign1"', b'"campaign3"'), "damaged or cut short"),
        (b'["zontorn backup", ' + b"[" * 100_000, "damaged or cut short"),
        ((tmp_path / "odd").read_bytes(), "damaged or cut short"),
        (whole.replace(b'"version": 1', b'"version": 2'), "later version"),
        ((tmp_path / "newer").read_bytes(), "no campaign that this version"),
        (bytes(range(256)), "not a backup"),
        (whole + b" " * 9_000_000, "not a backup"),
        (whole, "2  Impuls d20, game session 1: Lena"),
    ]:
        (tmp_path / "file").write_bytes(content)
        offer(page, tmp_path / "file")
        expect(page.get_by_role("dialog")).to_contain_text(answer)
        page.keyboard.press("Escape")
    assert campaigns(saved_backup(page, tmp_path / "b")) == before
