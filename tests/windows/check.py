"""Installs the Windows packages under Wine and uses them. scripts/check-windows runs this."""

import contextlib
import json
import os
import pathlib
import re
import shutil
import socket
import subprocess
import sys
import unittest
import urllib.parse
import urllib.request
import zipfile
from collections.abc import Iterator

import tls
from wine import (DRIVE_C, PATIENCE, Word, desktop, events, eventually, first_line, hands, running,
                  windows_path, wine)

SOURCE = pathlib.Path(__file__).resolve().parents[2]
INSTALLED = DRIVE_C / "Игры" / "ゴルフ"
WORK = DRIVE_C / "مسار ⛳"
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Lipout"
SYSTEM_LIBRARIES = {"advapi32", "bcrypt", "crypt32", "gdi32", "iphlpapi", "kernel32", "msvcrt",
                    "mswsock", "normaliz", "ole32", "oleaut32", "psapi", "shell32", "user32",
                    "winmm", "ws2_32"}
# One hole, on the ground of degrees_deflate_int16.tif.
MAP = """<osm version="0.6">
<node id="1" lat="60.000" lon="6.010"/><node id="2" lat="60.002" lon="6.010"/>
<node id="3" lat="59.999" lon="6.008"/><node id="4" lat="59.999" lon="6.012"/>
<node id="5" lat="60.003" lon="6.012"/><node id="6" lat="60.003" lon="6.008"/>
<way id="1"><nd ref="1"/><nd ref="2"/><tag k="golf" v="hole"/></way>
<way id="2"><nd ref="3"/><nd ref="4"/><nd ref="5"/><nd ref="6"/><nd ref="3"/>
<tag k="leisure" v="golf_course"/><tag k="name" v="Fjord"/></way>
</osm>"""


def package(ending: str) -> pathlib.Path:
    found = pathlib.Path(os.environ["LIPOUT_PACKAGES"]).glob("lipout-*-windows" + ending)
    return max(found, key=os.path.getmtime)


def user_folder(name: str) -> pathlib.Path:
    (folder,) = DRIVE_C.glob("users/*/AppData/" + name)
    return folder


def files_in(folder: pathlib.Path) -> set[str]:
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def lipout(*words: Word, **variables: str) -> "subprocess.CompletedProcess[str]":
    return wine(INSTALLED / "lipout.com", *words, **variables)


def setUpModule() -> None:
    unittest.enterModuleContext(desktop())
    WORK.mkdir()
    (WORK / "карта.osm").write_text(MAP)
    wine(package("-setup.exe"), "/S", "/D=" + windows_path(INSTALLED)).check_returncode()


class Packages(unittest.TestCase):
    def test_zip_holds_what_the_installer_does_and_asks_only_for_libraries_of_windows(self) -> None:
        with zipfile.ZipFile(package(".zip")) as archive:
            names = {name.split("/", 1)[1] for name in archive.namelist() if name[-1] != "/"}
        self.assertEqual(names, files_in(INSTALLED) - {"uninstall.exe"})
        self.assertLessEqual({"docs/windows.md", "licences/libgeos-dev.txt"}, names)

        headers = subprocess.check_output(
            ["x86_64-w64-mingw32-objdump", "-p", INSTALLED / "lipout.exe"], text=True).lower()
        self.assertIn("windows gui", headers)
        self.assertLessEqual(set(re.findall(r"dll name: (.*)\.dll", headers)), SYSTEM_LIBRARIES)

    def test_installer_changes_nothing_while_the_game_runs(self) -> None:
        os.utime(INSTALLED / "README.md", (0, 0))
        with running("wine", INSTALLED / "lipout.exe", "simulate", "-") as game:
            assert game.stdin
            print("ball_speed_mph,launch_deg,spin_rpm", file=game.stdin, flush=True)
            self.assertIn("carry", first_line(game))
            # Wine's desktop would hold a pipe open for as long as the game runs.
            with running("wine", package("-setup.exe"), "/S",
                         "/D=" + windows_path(INSTALLED)) as setup:
                self.assertEqual(setup.wait(PATIENCE), 2)
        self.assertEqual((INSTALLED / "README.md").stat().st_mtime, 0)

    def test_uninstaller_leaves_the_saves_and_nothing_else(self) -> None:
        wine("reg", "delete", UNINSTALL_KEY, "/f")  # Or it would upgrade the other tests' copy.
        wine(package("-setup.exe"), "/S").check_returncode()
        program = user_folder("Local/Programs/Lipout")
        shortcut = user_folder("Roaming/Microsoft/Windows/Start Menu/Programs/Lipout.lnk")
        self.assertIn("uninstall.exe", wine("reg", "query", UNINSTALL_KEY).stdout)
        with running("wine", program / "lipout.com", "host", "minigolf", "--holes", "1", "--port",
                     "0", "--seats", "1") as host:
            link = json.loads(first_line(host))["url"]
            wine(program / "lipout.com", "join", link, "--name", "Ann", "--computer",
                 "5").check_returncode()
            host.communicate(timeout=PATIENCE)
        saves = files_in(user_folder("Roaming/Lipout"))
        self.assertTrue(any(name.endswith("-minigolf.json") for name in saves), saves)

        wine(program / "uninstall.exe", "/S").check_returncode()

        eventually(lambda: wine("reg", "query", UNINSTALL_KEY).returncode)  # It goes last.
        self.assertFalse(program.exists())
        self.assertFalse(shortcut.exists())
        self.assertEqual(files_in(user_folder("Roaming/Lipout")), saves)


class Commands(unittest.TestCase):
    def test_terminal_gets_the_status_and_the_message(self) -> None:
        missing = lipout("simulate", "ゴルフ.csv")
        self.assertEqual(missing.returncode, 1)
        self.assertEqual(missing.stderr, "lipout: ゴルフ.csv: no such file\n")
        self.assertEqual(lipout("shot", "--nonsense").returncode, 2)

    def test_name_of_a_device_or_a_stream_is_refused_for_output(self) -> None:
        for name, reason in ("aux.lipout", "reserves"), ("Home: red.lipout", "cannot hold"):
            run = lipout("import", windows_path(WORK / "карта.osm"), "--out", name)
            self.assertEqual(run.returncode, 1)
            self.assertIn(reason, run.stderr)
        self.assertEqual(lipout("autoplay", "glen", "--save", "NUL").returncode, 0)

    def test_wildcard_is_expanded_and_the_usual_switch_gives_help(self) -> None:
        self.assertIn("Fjord", lipout("inspect", windows_path(WORK / "кар*.osm"),
                                      "--unrated").stdout)
        self.assertEqual(lipout("/?").stdout, lipout("--help").stdout)

    def test_program_taken_from_its_folder_says_what_it_lacks(self) -> None:
        alone = pathlib.Path(shutil.copy(INSTALLED / "lipout.exe", WORK / "alone.exe"))
        heights = SOURCE / "tests/data/heights/metres_with_heights_in_feet.tif"
        self.assertIn("proj.db, which is missing", wine(alone, "inspect", heights).stderr)

    def test_pipe_is_answered_row_by_row_and_a_reader_may_leave(self) -> None:
        with running("wine", INSTALLED / "lipout.exe", "simulate", "-") as process:
            assert process.stdin and process.stdout
            print("ball_speed_mph,launch_deg,spin_rpm\r", file=process.stdin, flush=True)
            self.assertIn("carry", first_line(process))
            print("50,20,4000\r", file=process.stdin, flush=True)
            self.assertIn("rest", first_line(process))
            process.stdout.close()
            print("60,20,4000", file=process.stdin, flush=True)
            process.stdin.close()
            self.assertEqual(process.wait(PATIENCE), 0)

    def test_map_imports_with_its_elevation_whatever_proj_lib_says(self) -> None:
        (WORK / "proj.db").write_text("another program's")
        astray = {"PROJ_LIB": windows_path(WORK), "PROJ_DATA": windows_path(WORK)}
        heights = SOURCE / "tests/data/heights"
        shutil.copy(heights / "degrees_deflate_int16.tif", WORK / "高さ.tif")

        run = lipout("import", windows_path(WORK / "карта.osm"), "--elevation",
                     windows_path(WORK / "高さ.tif"), "--out", windows_path(WORK / "поле.lipout"),
                     **astray)
        feet = lipout("inspect", heights / "metres_with_heights_in_feet.tif", "--json", **astray)

        self.assertEqual(run.returncode, 0, run.stderr)
        # Its cells hold 100 + column + 2 * row, which under the course is 115 to 135.
        self.assertAlmostEqual(json.loads((WORK / "поле.lipout").read_bytes())["altitude"], 125,
                               delta=10)
        # Only PROJ's database knows that EPSG:6360 is in feet. The highest cell holds 153.
        self.assertAlmostEqual(json.loads(feet.stdout)["height_m"][1], 153 * 0.3048, delta=0.1)

    def test_render_needs_no_window(self) -> None:
        run = lipout("render", "minigolf", "--size", "320x180", "--out", "picture.png")
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertGreater((DRIVE_C / "picture.png").stat().st_size, 20_000, "it is not plain")


class Tls(unittest.TestCase):
    def test_course_is_fetched_only_from_a_server_that_windows_trusts(self) -> None:
        pem = tls.make_certificate(WORK / "maps.pem")
        with running(sys.executable, SOURCE / "tools/stand_in_server.py", WORK / "карта.osm",
                     "--certificate", pem, stderr=subprocess.DEVNULL) as server:
            url = first_line(server).replace("127.0.0.1", "localhost")
            words = ["import", "--at", "60.001,6.01", "--out", "fetched.lipout", "--map-server",
                     url + "/map", "--height-server", url + "/tiles/{z}/{x}/{y}.png"]
            self.assertIn("cannot be trusted", lipout(*words).stderr)
            tls.trust(pem)
            run = lipout(*words)
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertAlmostEqual(json.loads((DRIVE_C / "fetched.lipout").read_bytes())["altitude"],
                               120, delta=12)

    def test_round_is_joined_only_through_a_proxy_that_windows_trusts_by_that_name(self) -> None:
        pem = tls.make_certificate(WORK / "proxy.pem")
        with running("wine", INSTALLED / "lipout.com", "host", "minigolf", "--holes", "1", "--port",
                     "0", "--seats", "1") as host:
            link = urllib.parse.urlsplit(json.loads(first_line(host))["url"])
            with tls.proxy(pem, link.port) as port:
                def join(name: str) -> "subprocess.CompletedProcess[str]":
                    return lipout("join", f"https://{name}:{port}{link.path}", "--name", "Ann",
                                  "--computer", "5")

                self.assertIn("certificate verify failed", join("localhost").stderr)
                tls.trust(pem)
                self.assertIn("certificate verify failed", join("127.0.0.1").stderr)
                self.assertIn('"final":true', join("localhost").stdout)


class Window(unittest.TestCase):
    log = WORK / "log.jsonl"

    @contextlib.contextmanager
    def playing(self, *words: str) -> Iterator["subprocess.Popen[str]"]:
        """The game at its first tee, with the keyboard."""
        self.log.unlink(missing_ok=True)
        with running("wine", INSTALLED / "lipout.exe", "play", *words, "--seed", "1", "--size",
                     "640x360", "--quality", "low", "--log", windows_path(self.log),
                     stderr=subprocess.STDOUT) as game:
            eventually(lambda: events(self.log, "ready") or game.poll() is not None)
            self.assertIsNone(game.poll())
            self.window = eventually(lambda: hands("search --onlyvisible --name ^Lipout$"))
            hands(f"windowfocus --sync {self.window}")
            yield game
        eventually(lambda: not hands("search --onlyvisible --name ^Lipout$"))

    def test_plays_a_stroke_by_keyboard_and_one_by_mouse_and_saves_them(self) -> None:
        with self.playing("meadow"):
            hands("key space key space key space")
            eventually(lambda: len(events(self.log, "ready")) == 2)
            move = f"mousemove --window {self.window} 320"
            hands(f"{move} 150 mousedown 1 {move} 170 {move} 200 mouseup 1")
            eventually(lambda: len(events(self.log, "stop")) == 2)
            eventually(lambda: list(DRIVE_C.glob("users/*/AppData/*/Lipout/rounds/*-meadow.json")))
        for stop in events(self.log, "stop"):
            self.assertGreater(stop["total_yd"], 0)
        saved = user_folder("Roaming/Lipout/rounds/*-meadow.json")
        self.assertIn("2 of 2 shots", lipout("replay", windows_path(saved), "--verify").stdout)

    def test_plays_a_stroke_from_a_monitor_and_serves_the_remote(self) -> None:
        shot = {"DeviceID": "Test", "ShotNumber": 1, "APIversion": "1",
                "BallData": {"Speed": 150, "VLA": 12, "HLA": 0, "TotalSpin": 2800, "SpinAxis": 0},
                "ShotDataOptions": {"ContainsBallData": True}}
        with self.playing("links", "--wind", "0", "--listen", "0", "--remote", "0") as game:
            said = ""
            while "http://" not in said or "monitor on" not in said:
                said += (first_line(game) or self.fail(said)) + "\n"
            (port,) = re.findall(r"monitor on 127\.0\.0\.1:(\d+)", said)
            (remote,) = re.findall(r"http://\S+", said)
            with socket.create_connection(("127.0.0.1", int(port)), PATIENCE) as monitor:
                replies = bytearray()
                while b'"Code":202' not in replies:
                    replies += monitor.recv(4096) or self.fail("the game hung up")
                monitor.sendall(json.dumps(shot).encode())
                (stop,) = eventually(lambda: events(self.log, "stop"))
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            self.assertIn(b"Lipout", direct.open(remote, timeout=PATIENCE).read())
        self.assertAlmostEqual(stop["carry_yd"], 245, delta=25)

    def test_double_click_without_opengl_33_gives_a_message_box(self) -> None:
        with running("wine", "start", "/wait", windows_path(INSTALLED / "lipout.exe"),
                     env=os.environ | {"MESA_GL_VERSION_OVERRIDE": "2.1"}) as start:
            def press_enter() -> bool:
                if box := hands("search --onlyvisible --name ^Lipout$"):
                    seen.append(hands(f"windowfocus {box} key Return"))
                return start.poll() is not None

            seen: list[str] = []
            eventually(press_enter)
        self.assertTrue(seen)
        self.assertEqual(start.returncode, 1)


if __name__ == "__main__":
    unittest.main()
