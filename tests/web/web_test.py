"""The web version, played in Chromium with real events. Run it through scripts/check-web."""

import json
import os
import shutil
import struct
import subprocess
import tempfile
import unittest
import urllib.error
import zlib
from contextlib import ExitStack
from pathlib import Path

from browser import HOST_NAME, Browser, Event, running, served, wait_for
from player import Player

SITE = Path(os.environ["LIPOUT_SITE"]).resolve()
LIPOUT = Path(os.environ["LIPOUT"]).resolve()
CHECKED = Path("build-web/checked").resolve()
MOST_FIRST_BYTES = 6_000_000
LONGEST_TASK_MS = 500
SLOPE = "v 0 0 0\nv 0 0 90\nv 90 1 90\nv 90 1 0\nf 1 2 3 4\n"


def ramp_png(side: int) -> bytes:
    rows = b"".join(bytes([0, *range(row, row + side)]) for row in range(side))
    chunks = [b"IHDR" + struct.pack(">II5B", side, side, 8, 0, 0, 0, 0),
              b"IDAT" + zlib.compress(rows), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks)


class WebTest(unittest.TestCase):
    def setUp(self) -> None:
        self.undo = self.enterContext(ExitStack())
        self.folder = Path(self.undo.enter_context(tempfile.TemporaryDirectory()))
        self.server = self.undo.enter_context(served(SITE))
        self.browser = Browser(self.undo)
        self.browser.devtools("Browser.setDownloadBehavior", behavior="allow",
                              downloadPath=str(self.folder / "downloads"))
        self.browser.resize(960, 540)

    def tearDown(self) -> None:
        self.picture(self.id().rpartition(".test_")[2][:30] + "-end")
        self.assertEqual(self.browser.console_errors(), [])

    def picture(self, name: str) -> None:
        self.browser.picture(CHECKED / f"{name}.png")

    def lipout(self, *words: str) -> str:
        return subprocess.run([LIPOUT, *words], env={"HOME": str(self.folder)}, check=True,
                              text=True, stdout=subprocess.PIPE).stdout

    def downloaded(self, pattern: str) -> Path:
        return wait_for(lambda: next(self.folder.glob("downloads/" + pattern), None), pattern)

    def assert_never_blocked(self, since: Event) -> None:
        self.browser.hear()
        events = self.browser.events
        later = events[next(place for place, event in enumerate(events) if event is since):]
        longest = {work: max((event["milliseconds"] for event in later
                              if event.get("work") == work), default=0)
                   for work in ("page", "frame", "turn")}
        print("\nLongest tasks in ms, where 0 is under 50:", longest)
        self.assertLessEqual(max(longest.values()), LONGEST_TASK_MS)

    def test_keyboard_plays_a_hole_through_a_reload(self) -> None:
        browser, player = self.browser, Player(self.browser)
        browser.open(self.server.url)
        print(f"\nFirst download: {self.server.bytes_sent} bytes")
        with self.subTest("size"):
            self.assertLess(self.server.bytes_sent, MOST_FIRST_BYTES)
        self.assertFalse(browser.run("return isSecureContext"))
        browser.press("Enter")
        browser.event("ready", hole=1, stroke=1)
        player.marked_power()
        self.picture("keyboard-tee")
        player.swing_by_key()
        browser.event("stroke")
        browser.event("sound")

        browser.open(self.server.url)
        self.picture("keyboard-title")
        browser.press("Enter")
        ready = browser.event("ready")
        self.assertEqual(ready["hole"], 1)
        self.assertGreater(ready["stroke"], 1)
        card = player.finish_hole(player.swing_by_key)
        self.assertGreater(card["players"][0]["holes"][0]["strokes"], 1)
        browser.event("ready", hole=2, stroke=1)
        browser.press("a")  # The caddie thinks while the next stroke is made.
        player.swing_by_key()
        browser.event("stop")
        self.assert_never_blocked(since=ready)

    def test_finger_types_a_name_and_plays_a_hole(self) -> None:
        browser = self.browser
        browser.resize(390, 760, is_phone=True)
        browser.open(self.server.url)
        self.picture("phone-title")
        x, middle = browser.centre("game")
        # Dragged to its end, the list has Players, Statistics and Settings last.
        browser.drag((x, middle + 200), (x, middle - 200))
        browser.tap(x, 473)
        browser.event("menu", title="Players")
        browser.tap(*browser.centre("down"))
        browser.tap(*browser.centre("swing"))
        browser.event("menu")
        wait_for(lambda: browser.box("line")["width"], "the field")
        browser.tap(*browser.centre("line"))
        browser.devtools("Input.insertText", text="Zoë 山田 <b>")
        self.picture("phone-name")
        browser.devtools("Input.dispatchKeyEvent", type="char", text="\r")
        browser.event("menu", title="Zoë 山田 <b>")
        browser.tap(*browser.centre("swing"))  # Play as them.
        browser.drag((x, middle - 200), (x, middle + 200))
        browser.tap(x, 95)
        ready = browser.event("ready", hole=1, stroke=1)
        self.assertEqual(ready["player"], "Zoë 山田 <b>")
        player = Player(browser, meter_width=366)
        player.marked_power()
        self.picture("phone-upright")
        browser.drag((x, middle), (x + 25, middle))
        browser.tap(*browser.centre("down"))
        player.swing_by_button()
        stroke = browser.event("stroke")
        self.assertNotEqual(stroke["club"], ready["club"])
        self.assertGreater(stroke["direction_deg"], 0)
        browser.event("ready")

        browser.resize(844, 390, is_phone=True)
        scale = browser.box("game")["width"] / 740
        player = Player(browser, scale, meter_width=352)
        player.marked_power()
        self.picture("phone-sideways")
        browser.tap(*browser.centre("menu"))
        browser.event("menu", title="Paused")
        self.picture("phone-menu")
        browser.tap(*browser.centre("menu"))
        card = player.finish_hole(player.swing_by_drag)
        self.assertGreater(card["players"][0]["holes"][0]["strokes"], 1)
        self.assert_never_blocked(since=ready)

    def test_guest_joins_from_the_link_and_linux_verifies_the_round(self) -> None:
        browser, player = self.browser, Player(self.browser)
        shutil.copy(LIPOUT, self.folder / "lipout")
        (self.folder / "web").symlink_to(SITE)
        host = self.undo.enter_context(running(
            [str(self.folder / "lipout"), "host", "minigolf", "--holes", "1", "--port", "0",
             "--seats", "1", "--difficulty", "easy", "--linger", "1"], self.folder))
        assert host.stdout
        link = json.loads(host.stdout.readline())["url"]
        with browser.opener.open(link + "/watch") as page:
            self.assertIn(b"watch.js", page.read())
        for wrong in link + "/../lipout", link + "/..%2Flipout", link[:-1] + "/engine.js":
            with self.assertRaisesRegex(urllib.error.HTTPError, "404"):
                browser.opener.open(wrong)

        link = link.replace("127.0.0.1", HOST_NAME)
        browser.open(link)
        browser.event("menu", title="Join a round")
        self.picture("guest-invited")
        browser.press("Enter")
        browser.event("ready", stroke=1)
        browser.open(link)  # A reload leads back to the seat.
        browser.event("ready", stroke=1)
        card = player.finish_hole(player.swing_by_key)
        self.assertTrue(card["final"])
        self.assertEqual(json.loads(host.stdout.readlines()[-1])["players"], card["players"])

        browser.event("menu", title="Scorecard")
        self.picture("guest-card")
        browser.press("ArrowRight", "Enter")
        played = shutil.copy(self.downloaded("*.json"), CHECKED / "round.json")
        self.assertRegex(self.lipout("replay", str(played), "--verify"), r"^([1-9]\d*) of \1 shots")

    def test_dropped_files_open_and_a_course_is_saved_by_download(self) -> None:
        browser = self.browser
        self.lipout("autoplay", "links", "--hole", "3", "--save", str(self.folder / "round.json"))
        (self.folder / "slope.obj").write_text(SLOPE)
        (self.folder / "hill.png").write_bytes(ramp_png(64))
        browser.open(self.server.url)
        browser.drop(self.folder / "round.json")
        verdict = browser.event("verified")
        self.assertGreater(verdict["shots"], 0)
        self.assertEqual(verdict["same"], verdict["shots"])
        for name in "hill.png", "slope.obj":
            browser.drop(self.folder / name)
            browser.event("terrain", name=name)
            browser.event("ready")
        browser.press("e")
        browser.event("terrain")
        self.picture("editor")
        browser.press("Control+s")
        browser.event("menu", title="Save the course")
        browser.press("Enter")
        self.assertIn("slope", self.lipout("inspect", str(self.downloaded("*.lipout"))))

    def test_mouse_starts_a_round_and_swings(self) -> None:
        browser = self.browser
        browser.resize(740, 390)
        browser.open(self.server.url)
        browser.mouse("Pressed", 200, 115)  # Play.
        browser.mouse("Released", 200, 115)
        browser.event("ready", hole=1, stroke=1)
        browser.mouse("Pressed", 370, 120)
        browser.mouse("Moved", 370, 220)
        browser.mouse("Released", 370, 220)
        self.assertGreater(browser.event("stroke")["ball_speed_mph"], 30)

    def test_architect_can_be_cancelled_and_then_designs_a_hole(self) -> None:
        browser = self.browser
        browser.resize(480, 300)
        browser.open(self.server.url)
        browser.press("ArrowDown", "Enter", "End", "ArrowUp", "ArrowUp", "Enter", "Enter")
        begun = browser.event("menu", title="Designing a course")
        self.picture("architect")
        browser.press("Escape", *["ArrowDown"] * 3, "ArrowRight", "Home", "Enter")
        browser.event("menu", title="Designing a course")
        browser.event("course_added")
        self.assert_never_blocked(since=begun)

    def test_character_for_one_is_drawn_as_a_level_stroke_an_em_wide(self) -> None:
        self.browser.resize(320, 200)
        self.browser.open(self.server.url)
        advance, width, inked_rows = self.browser.run("""
            return import("./glyphs.js").then(({drawGlyph, glyphAdvance}) => {
                const {width, coverage} = drawGlyph(0x4E00, 60, 0);
                const rows = [...coverage.keys()].filter(place => coverage[place] > 127);
                return [glyphAdvance(0x4E00), width, new Set(rows.map(at => at / width | 0)).size];
            })""")
        self.assertAlmostEqual(advance, 1.0, places=2)
        self.assertGreater(inked_rows, 0)
        self.assertGreater(width, 6 * inked_rows)

    def test_second_tab_takes_the_saves_over(self) -> None:
        browser = self.browser
        browser.resize(320, 200)
        browser.open(self.server.url)
        first = browser.ask("/window", None, "GET")
        browser.ask("/window", {"handle": browser.ask("/window/new", {})["handle"]})
        browser.listen()
        browser.resize(320, 200)
        browser.open(self.server.url)
        browser.ask("/window", {"handle": first})
        self.assertIn("another tab", wait_for(browser.stop_text, "the first tab to stop"))

    def test_lost_graphics_are_told_of(self) -> None:
        self.browser.resize(320, 200)
        self.browser.open(self.server.url)
        self.browser.devtools("Browser.crashGpuProcess")
        self.assertIn("took the graphics", wait_for(self.browser.stop_text, "the game to stop"))
        self.assertEqual([line for line in self.browser.console_errors()
                          if "CONTEXT_LOST" not in line], [])

    def test_browser_without_webgl_is_told_so(self) -> None:
        plain = Browser(self.undo, ("--use-gl=disabled", "--disable-software-rasterizer"))
        plain.ask("/url", {"url": self.server.url})
        self.assertIn("needs WebGL 2", wait_for(plain.stop_text, "the refusal"))


if __name__ == "__main__":
    unittest.main()
