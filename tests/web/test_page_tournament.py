"""The tournament, on a projector's screen."""

import csv
from pathlib import Path

from support.classes import BROKEN_BOTS, download, solution, zipped
from support.webpage import Tab

PROJECTOR = {"width": 1024, "height": 768}
SMALLEST_WORDS = """() => Math.min(
  ...[...document.querySelectorAll("#tournament :is(span, h1, h2, p)")]
  .filter((each) => each.textContent && each.checkVisibility())
  .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
CUT_NAMES = """() => [...document.querySelectorAll("#tournament :is(hgroup p, h2)")]
  .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent)"""


def test_the_page_shows_the_commands_tournament_in_large_letters(browser, built, battleship):
    lessons = {5: solution(5), 6: solution(6), 9: solution(9)}
    files = dict([download("Alexandra Papadopoulos", "aaaaaa", lessons)])
    files |= {f"{name}/lesson6.py": source for name, (source, _) in BROKEN_BOTS.items()}
    files |= {"Cy Fox/sneaky.py": solution(5).partition("\n")[2], "Eve Wu/notes.docx": "PK"}
    Path("class.zip").write_bytes(zipped(files))
    with browser.new_context(viewport=PROJECTOR) as context:
        tab = Tab(context, built.as_uri() + "#tournament").opened()
        page = tab.page
        page.set_input_files("#pick-files", "class.zip")
        tab.wait_for("#tally", "for 6 in the class")
        page.click("#knockout")
        tab.wait_for("#question", "With no bot: Eve Wu.")
        page.check("#question label:has-text('hard') input")
        page.fill("#question [type=number]", "3")
        tab.answer("yes")
        battleship("tournament", "class.zip", "hard", "--seed", 3, "--csv", "games.csv")
        rows = csv.DictReader(Path("games.csv").read_text("utf-8-sig").splitlines())
        games = [row for row in rows if row["loser"]]
        page.wait_for_selector("#tournament[data-scene=bracket]")

        for game in games:
            assert page.evaluate(SMALLEST_WORDS) >= 27
            assert page.locator("#bracket .next .won").count() == 0
            page.keyboard.press("ArrowRight")
            page.keyboard.press("ArrowRight")
            shots = f" in {game['shots']} shots" if game["shots"] else ""
            assert page.inner_text("#tournament hgroup p") == f"{game['winner']} wins{shots}"
            assert page.text_content("#reason").partition("bot: ")[2] == game["reason"]
            assert page.evaluate(CUT_NAMES) == []
            page.keyboard.press("ArrowRight")
        assert len([game for game in games if game["reason"]]) == len(BROKEN_BOTS)
        assert page.inner_text("#tournament hgroup p") == games[-1]["winner"]

        page.click("#initials")
        surnames = {"Papadopoulos", "King", "Roy", "Diaz", "Fox"}
        assert not surnames & set(page.inner_text("body").split())
        page.click("#show-back")
        page.click("#show-back")
        page.select_option("#speed", "Fastest")
        page.keyboard.press("Space")
        page.wait_for_selector("#duel .sea .miss")
        page.wait_for_selector("#tournament[data-scene=champion]")
        assert tab.is_sound_and_alone()
