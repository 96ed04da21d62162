"""Headless Chromium with Lipout's page in it, and a plain static server for the site."""

import base64
import functools
import http.server
import json
import os
import re
import subprocess
import threading
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TypeVar

Event = dict[str, Any]
Found = TypeVar("Found")

PATIENCE_SECONDS = 240
# A name for the loopback address, which unlike `localhost` makes a page that is not secure.
HOST_NAME = "lipout.test"
FLAGS = [
    "--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic",
    "--no-first-run", "--disable-background-networking", "--disable-component-update",
    "--disable-sync", "--disable-dev-shm-usage", "--no-proxy-server", "--mute-audio",
    f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
LISTENER = """
    window.heard = [];
    addEventListener("lipout", event => heard.push(event.detail));
    new PerformanceObserver(list => list.getEntries().forEach(task => heard.push(
        {event: "long_task", work: "page", milliseconds: Math.round(task.duration)}
    ))).observe({type: "longtask"});
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
        heard.push({event: "sound"});
        start.call(this);
    };
"""
KEY_CODES = {"Enter": 13, "Escape": 27, " ": 32, "End": 35, "Home": 36, "ArrowLeft": 37,
             "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}


def wait_for(find: Callable[[], Found | None], what: str) -> Found:
    limit = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        if time.monotonic() > limit:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(0.1)
    return found


class StaticServer(http.server.ThreadingHTTPServer):
    """Serves the folder above the site, so that the site is in a subfolder."""

    def __init__(self, site: Path) -> None:
        self.bytes_sent = 0
        server = self

        class Handler(http.server.SimpleHTTPRequestHandler):
            def send_header(self, keyword: str, value: str) -> None:
                server.bytes_sent += int(value) if keyword == "Content-Length" else 0
                super().send_header(keyword, value)

            def log_message(self, format: str, *args: Any) -> None:
                pass

        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=str(site.parent)))
        self.url = f"http://{HOST_NAME}:{self.server_port}/{site.name}/"


@contextmanager
def served(site: Path) -> Iterator[StaticServer]:
    with StaticServer(site.resolve()) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def running(command: list[str], home: Path | None = None) -> Iterator["subprocess.Popen[str]"]:
    environment = {"HOME": str(home)} if home else None
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            yield process
        finally:
            process.kill()


class Browser:
    def __init__(self, undo: ExitStack, flags: tuple[str, ...] = ()) -> None:
        driver = undo.enter_context(running(["chromedriver", "--port=0"]))
        assert driver.stdout
        port = next(found[1] for line in driver.stdout
                    if (found := re.search(r"successfully on port (\d+)", line)))
        self.address = f"http://127.0.0.1:{port}/session"
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        self.events: list[Event] = []
        self.awaited = 0  # How many of them `event` has passed.
        options = {"args": [*FLAGS, *flags] + ["--no-sandbox"] * (os.geteuid() == 0)}
        self.address += "/" + self.ask("", {"capabilities": {"alwaysMatch": {
            "goog:chromeOptions": options, "goog:loggingPrefs": {"browser": "ALL"},
            "timeouts": {"script": 1000 * PATIENCE_SECONDS}}}})["sessionId"]
        undo.callback(self.ask, "", None, "DELETE")
        self.listen()

    def ask(self, path: str, body: object, method: str = "POST") -> Any:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.address + path, data, method=method)
        try:
            with self.opener.open(request, timeout=PATIENCE_SECONDS) as answer:
                return json.load(answer)["value"]
        except urllib.error.HTTPError as refusal:
            raise AssertionError(json.load(refusal)["value"]["message"]) from None

    def devtools(self, command: str, **parameters: object) -> Any:
        return self.ask("/goog/cdp/execute", {"cmd": command, "params": parameters})

    def run(self, script: str, *values: object) -> Any:
        return self.ask("/execute/sync", {"script": script, "args": values})

    def listen(self) -> None:
        self.devtools("Page.addScriptToEvaluateOnNewDocument", source=LISTENER)

    def resize(self, width: int, height: int, is_phone: bool = False) -> None:
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height,
                      deviceScaleFactor=2 if is_phone else 1, mobile=is_phone)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=is_phone, maxTouchPoints=5)

    def open(self, url: str) -> None:
        self.ask("/url", {"url": url})
        self.event("shown")

    def hear(self) -> None:
        self.events += self.run("return window.heard?.splice(0) ?? []")

    def event(self, *kinds: str, **values: object) -> Event:
        """The next line of the game's log that is of one of the kinds and has the values."""
        def find() -> Event | None:
            self.hear()
            for event in self.events[self.awaited:]:
                self.awaited += 1
                if event["event"] in kinds and values.items() <= event.items():
                    return event
            if stopped := self.stop_text():
                raise AssertionError(stopped)
            return None
        return wait_for(find, f"{kinds} {values}, after {self.events[-5:]}")

    def stop_text(self) -> str:
        """What the page says if the game has stopped, or could not start."""
        return str(self.run("""
            const [cover, progress, status] = ["cover", "progress", "status"].map(
                id => document.getElementById(id));
            return !cover.hidden && progress.hidden ? status.textContent : ""
        """))

    def console_errors(self) -> list[str]:
        """With the warnings of WebGL, for that is how it tells of a wrong call."""
        return [line["message"] for line in self.ask("/se/log", {"type": "browser"})
                if line["level"] == "SEVERE" or re.search("GL_INVALID|WebGL: ", line["message"])]

    def press(self, *chords: str, at: float | None = None) -> None:
        for keys in (chord.split("+") for chord in chords):
            for kind, order in ("keyDown", keys), ("keyUp", keys[::-1]):
                for key in order:
                    self.devtools("Input.dispatchKeyEvent", type=kind, key=key,
                                  windowsVirtualKeyCode=KEY_CODES.get(key, 0),
                                  modifiers=2 * ("Control" in keys), timestamp=at or time.time())

    def touch(self, kind: str, *points: tuple[float, float], at: float | None = None) -> None:
        self.devtools("Input.dispatchTouchEvent", type="touch" + kind, timestamp=at or time.time(),
                      touchPoints=[{"x": x, "y": y} for x, y in points])

    def tap(self, x: float, y: float, at: float | None = None) -> None:
        self.touch("Start", (x, y), at=at)
        self.touch("End", at=at)

    def drag(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        self.touch("Start", start)
        self.touch("Move", end)
        self.touch("End")

    def mouse(self, kind: str, x: float, y: float) -> None:
        self.devtools("Input.dispatchMouseEvent", type="mouse" + kind, x=x, y=y, button="left",
                      buttons=int(kind != "Released"), clickCount=1)

    def box(self, name: str) -> dict[str, float]:
        return dict(self.run(
            "return document.getElementById(arguments[0]).getBoundingClientRect().toJSON()", name))

    def centre(self, name: str) -> tuple[float, float]:
        box = self.box(name)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drop(self, *files: Path) -> None:
        data = {"items": [], "files": [str(file.resolve()) for file in files],
                "dragOperationsMask": 1}
        for kind in "dragEnter", "dragOver", "drop":
            self.devtools("Input.dispatchDragEvent", type=kind, x=100, y=100, data=data)

    def picture(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(self.ask("/screenshot", None, "GET")))
