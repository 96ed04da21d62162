"""Plays as a person would: it reads the power mark off the meter, and swings in real time."""

import time
from collections.abc import Callable

from browser import Browser, Event, wait_for

# As in presenter/swing_meter.hpp and hand_swing.hpp.
RISE_SECONDS = 1.15
RETURN_SECONDS = 0.85
MISS_RANGE = 0.14
FULL_PULL = 0.3
PUSH_SECONDS = 0.2

# Gives the pixels from the middle of the sweet spot to the mark, or 0 while the meter is not
# there or still shows the last swing. `scale` is the pixels to a unit of layout.
READ_METER = """
    const [scale, width] = arguments;
    const game = document.getElementById("game");
    const box = game.getBoundingClientRect();
    const copy = new OffscreenCanvas(box.width, box.height).getContext("2d");
    copy.drawImage(game, 0, 0, box.width, box.height);
    const row = copy.getImageData((box.width - width * scale) / 2, box.height - 45 * scale,
                                  width * scale, 1).data;
    const find = color => [...Array(row.length / 4).keys()].filter(
        x => color.every((level, channel) => Math.abs(row[4 * x + channel] - level) < 45));
    const [spot, mark, power] = [[143, 227, 164], [255, 79, 123], [255, 210, 74]].map(find);
    return spot.length && mark.length && !power.length
        ? (mark[0] + mark.at(-1) - spot[0] - spot.at(-1)) / 2 : 0;
"""


def at_moments(moments: list[float], act: Callable[[int, float], None]) -> None:
    """Each event is stamped with its moment, so that a busy computer cannot spoil the timing."""
    start = time.time()
    for index, moment in enumerate(moments):
        time.sleep(max(start + moment - time.time(), 0))
        act(index, start + moment)


class Player:
    def __init__(self, browser: Browser, scale: float = 1, meter_width: float = 440) -> None:
        self.browser = browser
        self.scale = scale
        self.meter_width = meter_width

    def marked_power(self) -> float:
        pixels: float = wait_for(
            lambda: float(self.browser.run(READ_METER, self.scale, self.meter_width)), "the meter")
        return min(pixels / self.scale * (1 + MISS_RANGE) / (self.meter_width - 50), 1)

    def press_three_times(self, press: Callable[[float], None]) -> None:
        top = RISE_SECONDS * self.marked_power()
        at_moments([0, top, top + RETURN_SECONDS], lambda _, moment: press(moment))

    def swing_by_key(self) -> None:
        self.press_three_times(lambda moment: self.browser.press(" ", at=moment))

    def swing_by_button(self) -> None:
        x, y = self.browser.centre("swing")
        self.press_three_times(lambda moment: self.browser.tap(x, y, at=moment))

    def swing_by_drag(self) -> None:
        power = self.marked_power()
        height = self.browser.box("game")["height"]
        x, y = self.browser.centre("game")[0], 0.3 * height
        push = PUSH_SECONDS * (0.6 + 0.4 * power)
        steps = [(0, "Start", 0), (0.1, "Move", 0.2), (0.3, "Move", power),
                 (0.7, "Move", power - 0.04), (0.7 + push / 2, "Move", power / 2 - 0.06),
                 (0.7 + push, "Move", -0.15)]
        at_moments([step[0] for step in steps], lambda index, moment: self.browser.touch(
            steps[index][1], (x, y + steps[index][2] * FULL_PULL * height), at=moment))
        self.browser.touch("End")

    def finish_hole(self, swing: Callable[[], None]) -> Event:
        """From a ball that is ready, to the card."""
        for _ in range(25):
            swing()
            stroke = self.browser.event("stroke")
            print(f"{stroke['club']} {stroke['ball_speed_mph']:.0f} mph", end=", ")
            if (event := self.browser.event("ready", "card"))["event"] == "card":
                return event
        raise AssertionError("the ball was never holed")
