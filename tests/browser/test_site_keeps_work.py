"""Work on the website: over a reload, in two tabs, after a restart, and with nowhere to keep it."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

import at_the_desk as desk
import lab
import websites
from ktane_lab.my_work.record import Answer, Record
from on_the_site import forget_python, live, turn_to, visitor, watched

pytestmark = pytest.mark.slow

CAESAR, ROT13, PRACTISE = "ucr/06-caesar.html", "ucr/07-rot13.html", "coach/03-what-next.html"
SOLVER = "ucr/22-solver.html"


def exercise(page):
    return live(page).locator(".ktane-panel").first


def reply(page, text):
    lab.box(exercise(page), "answer").fill(text)
    page.keyboard.press("Enter")
    expect(exercise(page)).to_contain_text("✓" if text == "pcb" else "✗")


def open_the_record(page, site):
    turn_to(page, site + PRACTISE).get_by_role("button", name="Options").click()


def downloaded_record(page, site, folder):
    open_the_record(page, site)
    page.get_by_role("button", name="Download my record").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save it as a file").click()
    record = Record(folder / f"record-{len(list(folder.iterdir()))}.jsonl")
    record.merge(download.value.path().read_bytes())
    return [answer.reply.lower() for answer in record.answers()]


@contextmanager
def with_a_profile(browser, folder):
    launch = browser.browser_type.launch_persistent_context
    with launch(folder, executable_path=lab.CHROMIUM, args=lab.QUIET) as context:
        yield context


@pytest.mark.parametrize("pythons", ["shared", "one each"])
def test_two_tabs_and_a_reload_lose_nothing(browser, site, tmp_path, pythons):
    with visitor(browser, site) as one:
        if pythons == "one each":
            one.context.add_init_script("delete window.SharedWorker")
        other = one.context.new_page()
        one.goto(site + CAESAR)
        other.goto(site + ROT13)
        for page, text in [(one, "aaa"), (other, "bbb"), (one, "ccc")]:
            reply(page, text)
        lab.box(exercise(one), "answer").fill("half")
        one.reload()
        expect(lab.box(exercise(one), "answer")).to_have_value("half")
        assert downloaded_record(other, site, tmp_path) == ["aaa", "bbb", "ccc"]

        for page, text in [(one, "xlix"), (other, "vii")]:
            desk.click(turn_to(page, site + SOLVER), "New bomb")
            page.keyboard.type(f"{text}\ni")
            desk.settle(page)
        for page, text in [(one, "XLIX"), (other, "VII")]:
            page.reload()
            expect(live(page).locator(".dk-row .dk-value").first).to_have_text(text)
            expect(page.locator(".dk-line")).to_have_value("i")


def test_a_half_typed_answer_is_kept_when_a_link_is_followed(browser, site):
    with visitor(browser, site) as page:
        page.goto(site + CAESAR)
        lab.box(exercise(page), "answer").fill("half")
        turn_to(turn_to(page, site + ROT13), site + CAESAR)
        expect(lab.box(exercise(page), "answer")).to_have_value("half")


def test_work_outlives_the_browser_and_two_sites_keep_theirs_apart(browser, host, site, tmp_path):
    another = host.put("/another/", websites.built())
    with with_a_profile(browser, tmp_path) as context, watched(context, site):
        page = context.new_page()
        page.goto(site + CAESAR + "?path=ciphers")
        turn_to(live(page), site + CAESAR + "?path=ucr")
        reply(page, "pcb")
    with with_a_profile(browser, tmp_path) as context, watched(context, site):
        page = context.new_page()
        page.goto(another + CAESAR + "?path=ciphers")
        expect(lab.box(exercise(page), "answer")).to_have_value("")
        page.goto(site + CAESAR)
        expect(page.locator(".kl-trail")).to_contain_text("Unfair's Cruel Revenge")
        expect(lab.box(exercise(page), "answer")).to_have_value("pcb")


def test_a_record_moves_by_its_file_and_a_reset_lasts(browser, site, tmp_path):
    at_home = Record(tmp_path / "at-home.jsonl")
    at_home.add(Answer("drill", "a key", "Caesar", "ABC", "from home", True, 5.0))
    with visitor(browser, site) as page:
        page.goto(site + CAESAR)
        reply(page, "pcb")
        open_the_record(page, site)
        page.locator("input[type=file]").set_input_files(at_home.path)
        expect(page.get_by_text("New entries: 1.")).to_be_visible()
        forget_python(page)
        page.goto(site)
        assert downloaded_record(live(page), site, tmp_path) == ["from home", "pcb"]

        page.get_by_role("button", name="Reset my record").click()
        page.get_by_role("button", name="Yes, reset it").click()
        expect(page.get_by_text("Your record is now empty")).to_be_visible()
        reply(turn_to(page, site + CAESAR), "aaa")
        forget_python(page)
        page.goto(site)
        assert downloaded_record(live(page), site, tmp_path) == ["aaa"]


def test_storage_that_is_refused_is_told_of_once_and_all_still_works(browser, site, tmp_path):
    (tmp_path / "profile/Default").mkdir(parents=True)
    no_cookies = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "profile/Default/Preferences").write_text(json.dumps(no_cookies))
    with with_a_profile(browser, tmp_path / "profile") as context, watched(context, site):
        page = context.new_page()
        page.goto(site + CAESAR)
        expect(page.get_by_role("alert")).to_contain_text("does not let the site save your work")
        reply(page, "pcb")
        desk.click(turn_to(page, site + SOLVER), "New bomb")
        desk.enter(page, "xlix")
        assert desk.question(page)["label"] == "Page 2"
        turn_to(page, site + ROT13)
        expect(page.locator("#kl-notices")).to_be_empty()
        expect(page.locator("footer")).to_contain_text("not being saved")
        assert downloaded_record(page, site, tmp_path) == ["pcb"]


def test_work_that_found_no_room_is_saved_when_there_is_some(browser, host, site, tmp_path):
    with visitor(browser, site, service_workers="block") as page:
        page.goto(site + "licences.txt")
        quota = page.context.new_cdp_session(page)
        quota.send("Storage.overrideQuotaForOrigin", {"origin": host.address, "quotaSize": 20_000})
        page.goto(site + PRACTISE)
        open_the_record(live(page), site)
        long = Record(tmp_path / "long.jsonl")
        for number in range(3000):
            long.add(Answer("drill", f"key {number}", "Caesar", "ABC", "xyz", True, 5.0))
        page.locator("input[type=file]").set_input_files(long.path)
        expect(page.locator("#kl-notices")).to_contain_text("no more room")
        reply(turn_to(page, site + CAESAR), "aaa")
        expect(page.locator("#kl-notices")).to_be_empty()

        quota.send("Storage.overrideQuotaForOrigin", {"origin": host.address})
        reply(page, "pcb")
        expect(page.locator("#kl-notices")).to_contain_text("being saved again")
        forget_python(page)
        page.goto(site)
        assert downloaded_record(live(page), site, tmp_path) == ["xyz"] * 3000 + ["aaa", "pcb"]
