"""Measures the web page in a headless Chromium. See docs/browser.md.

python tests/benchmark_web.py PAGE.html [opening] [slowed] [run] [frames] [idle] [marking]
    [tournament] [hour]
"""

import contextlib
import csv
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from battleship_sim.desk.pilot import Pilot
from battleship_sim.web.runtime import get_runtime
from support.classes import thirty_pupils, twenty_eight_bots
from support.webpage import CHROMIUM, LAPTOP, TAP, Tab, served

PARTS = "opening slowed run frames idle marking tournament hour"
REPEATS = 3
HOUR_STEPS = 600_000
COLLECT = "HeapProfiler.collectGarbage"
BARE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide({ lockFileContents: '{"info": {"abi_version": "2026_0"}, "packages": {}}' });
window.took = performance.now();
</script>"""
MENU = """window.onSight = (sight) => {
  if (sight.words?.includes("Play computer")) window.took ??= performance.now();
}"""
FIRST_LED = """() => new Promise((resolve) => {
  const start = performance.now();
  window.onSight = ({ lights }) => {
    if (lights?.colours[lights.own[55]][0]) resolve(performance.now() - start);
  };
  document.querySelector("#run").click();
})"""
ONE_LED = "from battleship.handheld import RED, Handheld\nHandheld().light(5, 5, RED)\n"
# Every LED of both grids changes in every frame, at the rate of the game's own animations.
# A colour is one number, as in the game.
WAVES = """import board, neopixel, time
from battleship.settings.values import Settings
pins = (Settings.pin_own, Settings.pin_target)
grids = [neopixel.NeoPixel(getattr(board, pin), 100, auto_write=False) for pin in pins]
for frame in range(10**6):
    due = time.monotonic() + 0.014
    for grid in grids:
        for led in range(100):
            grid[led] = 0x000202 + (led + frame) % 20
        grid.show()
    time.sleep(max(0, due - time.monotonic()))
"""
COUNT_FRAMES = """(seconds) => new Promise((resolve) => {
  const pens = [...document.querySelectorAll(".target canvas")].map((c) => c.getContext("2d"));
  const frames = [0, 0], steps = units.map((unit) => unit.steps);
  pens.forEach((pen, n) => {
    const draw = pen.drawImage.bind(pen);  // each frame begins with the whole dark panel
    pen.drawImage = (image, x, y) => {
      frames[n] += image.width === pen.canvas.width;
      draw(image, x, y);
    };
  });
  setTimeout(() => resolve([
    Math.min(...frames) / seconds,
    Math.min(...units.map((unit, n) => unit.steps - steps[n])) / 100 / seconds,
  ]), 1000 * seconds);
})"""


class Bench:
    def __init__(self, playwright, address):
        self.playwright, self.address = playwright, address
        self.bare = None

    @contextlib.contextmanager
    def browser(self):
        """Start a browser with nothing cached, and let it settle."""
        with self.playwright.chromium.launch(executable_path=CHROMIUM) as browser:
            context = browser.new_context(viewport=LAPTOP)
            context.add_init_script(MENU)
            context.new_page().wait_for_timeout(1500)
            yield context

    def tab(self, context, ending=""):
        return Tab(context, self.address + "page.html" + ending).opened()

    def time_to_start(self, name, slowed=False):
        """Give the seconds by the clock, and of processor time."""
        with self.browser() as context, quarter_speed() if slowed else contextlib.nullcontext():
            before = cpu_seconds()
            page = Tab(context, self.address + name).page
            took = page.wait_for_function("window.took", polling=200).json_value()
            return took / 1000, cpu_seconds() - before

    def opening(self):
        runs = [
            (*self.time_to_start("bare.html"), *self.time_to_start("page.html"))
            for _ in range(REPEATS)
        ]
        self.bare, bare_cpu, page, page_cpu = map(statistics.median, zip(*runs))
        print(f"Bare Pyodide starts in {self.bare:.2f} s ({bare_cpu:.1f} s of processor time)")
        print(f"Opening to the menu: {page:.2f} s ({page_cpu:.1f} s), {page / self.bare:.2f}x bare")

    def slowed(self):
        print(f"Opening at a quarter speed: {self.time_to_start('page.html', True)[0]:.1f} s")

    def run(self):
        self.bare = self.bare or self.time_to_start("bare.html")[0]
        with self.browser() as context:
            tab = self.tab(context, "#code")
            tab.write(ONE_LED)
            took = []
            for _ in range(1 + REPEATS):
                took.append(tab.page.evaluate(FIRST_LED) / 1000)
                tab.wait_for("#status", "ended")
        for which, seconds in (("first", took[0]), ("later", statistics.median(took[1:]))):
            print(f"Run to the LED, {which}: {seconds:.2f} s, {seconds / self.bare:.2f}x bare")

    def frames(self):
        with self.browser() as context:
            tab = self.tab(context, "#code")
            tab.page.click("#two")
            tab.write(WAVES)
            tab.page.click("#run")
            tab.page.evaluate("document.body.dataset.view = 'play'")  # as big as they get
            tab.page.wait_for_function("units[1]?.steps > 300", polling=200)
            before = cpu_seconds()
            rate, pace = tab.page.evaluate(COUNT_FRAMES, 10)
            cores = (cpu_seconds() - before) / 10
        print(
            f"Two units: {rate:.0f} frames/s each, at {pace:.2f}x real time, on {cores:.1f} cores"
        )

    def idle(self):
        with self.browser() as context:
            tab = self.tab(context)
            for where in ("at the menu", "waiting for a shot"):
                tab.page.wait_for_timeout(10_000)
                before = cpu_seconds()
                tab.page.wait_for_timeout(10_000)
                print(f"One unit {where}: {10 * (cpu_seconds() - before):.1f}% of a core")
                tab.play([Pilot("Play computer", 1)], lambda: bool(tab.reading().big))

    def marking(self):
        with tempfile.TemporaryDirectory() as folder:
            work, marks = Path(folder, "class.zip"), Path(folder, "marks.csv")
            work.write_bytes(thirty_pupils())
            began, done = time.monotonic(), []
            for lesson in "123456":
                command = [sys.executable, "-m", "battleship_sim", "lesson", lesson, work]
                subprocess.run([*command, "--csv", marks], check=True, capture_output=True)
                done += [row["done"] for row in csv.DictReader(marks.read_text().splitlines())]
            by_command = time.monotonic() - began
            with self.browser() as context:
                tab = self.tab(context, "#teacher")
                began = time.monotonic()
                tab.page.set_input_files("#pick-files", work)
                finished = "document.querySelector('#tally').textContent.startsWith('180 of')"
                tab.page.wait_for_function(finished, polling=500, timeout=0)
                in_page = time.monotonic() - began
                rows = list(csv.reader(tab.download("#csv")[1].read_text().splitlines()))[1:]
        alike = sum(map(str.__eq__, done, [row[n] for n in range(2, 8) for row in rows]))
        print(
            f"Marking 30 pupils' six lessons: {in_page:.0f} s, {in_page / by_command:.2f}x the "
            f"command's {by_command:.0f} s. {alike} of {len(done)} marks are the same."
        )

    def tournament(self):
        with tempfile.TemporaryDirectory() as folder, self.browser() as context:
            Path(folder, "class.zip").write_bytes(twenty_eight_bots())
            tab = self.tab(context, "#teacher")
            tab.page.set_input_files("#pick-files", Path(folder, "class.zip"))
            tab.wait_for("#tally", "of 28 programs")
            tab.page.click("#knockout")
            tab.page.fill("#question [type=number]", "7")
            began = time.monotonic()
            tab.answer("yes")
            tab.page.wait_for_selector("#tournament[data-scene=bracket]", timeout=0)
            print(f"A tournament of 28, three of them broken: {time.monotonic() - began:.0f} s")

    def hour(self):
        with self.browser() as context:
            tab = self.tab(context, "?speed=100")
            devtools = context.new_cdp_session(tab.page)
            targets = devtools.send("Target.getTargets")["targetInfos"]
            [worker] = [target["targetId"] for target in targets if target["type"] == "worker"]
            inside = devtools.send("Target.attachToTarget", {"targetId": worker})
            pilot, games = Pilot("Play computer", 1), 0
            for mark in range(HOUR_STEPS // 6, HOUR_STEPS + 1, HOUR_STEPS // 6):
                while tab.seen()["steps"] < mark:
                    tab.play([pilot], lambda m=mark: pilot.finished or tab.seen()["steps"] >= m)  # noqa: B023
                    if pilot.finished:
                        games, pilot = games + 1, Pilot("Play computer", games)
                        tab.page.evaluate(TAP, ["Enter"])
                        tab.page.wait_for_timeout(500)
                with_garbage = tab_bytes()
                devtools.send(COLLECT)
                message = json.dumps({"id": 1, "method": COLLECT})  # a worker has its own heap
                devtools.send("Target.sendMessageToTarget", {**inside, "message": message})
                tab.page.wait_for_timeout(1000)
                print(
                    f"{mark} steps, {games} games: {with_garbage / 1e6:.0f} MB, and "
                    f"{tab_bytes() / 1e6:.0f} MB once the garbage is collected",
                    flush=True,
                )
            print(f"Errors: {tab.errors or 'none'}")


def browser_processes():
    """List what this benchmark has started, less Playwright's own driver."""
    return [p for p in psutil.Process().children(recursive=True) if "chrom" in p.name()]


def cpu_seconds():
    return sum(sum(process.cpu_times()[:2]) for process in browser_processes())


def tab_bytes():
    return max(process.memory_info().rss for process in browser_processes())


@contextlib.contextmanager
def quarter_speed():
    """Pause the browser for 30 ms in every 40. Its own throttle would leave the workers alone."""
    done = threading.Event()

    def stutter():
        while not done.is_set():
            processes = browser_processes()
            for _ in range(5):
                for act, seconds in ((psutil.Process.suspend, 0.03), (psutil.Process.resume, 0.01)):
                    for process in processes:
                        with contextlib.suppress(psutil.Error):
                            act(process)
                    time.sleep(seconds)

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def main(page, *parts):
    print(f"Size: {Path(page).stat().st_size / 1e6:.1f} MB")
    with tempfile.TemporaryDirectory() as folder, served(folder) as address:
        shutil.copy(page, Path(folder, "page.html"))
        for name, data in {**get_runtime(), "bare.html": BARE.encode()}.items():
            Path(folder, name).write_bytes(data)
        with sync_playwright() as playwright:
            bench = Bench(playwright, address)
            for part in parts or PARTS.split():
                getattr(bench, part)()
                sys.stdout.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
