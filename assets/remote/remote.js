// The phone remote. It asks the game how play stands, and sends it commands. All that it shows goes
// in as text, for players choose their own names.
"use strict";

/**
 * @typedef {[number, number]} Point  East and south, in metres.
 * @typedef {{heading: string, line: string}} Legend
 * @typedef {{label: string, command: string, question: string}} Action
 * @typedef {{top_left: Point, top_right: Point, bottom_left: Point, ball: Point, cup: Point,
 *            aim: Point}} HoleMap
 * @typedef {{player: Legend, pin: Legend, club: Legend, banner: Legend, wind: string,
 *            advice: string, credit: string, may_aim: boolean, may_place: boolean,
 *            map: ?HoleMap, actions: Action[], card: string[][],
 *            clubs: {code: string, name: string, carry: string, is_in_hand: boolean}[],
 *            tiles: {label: string, value: string, unit: string}[]}} Play
 * @typedef {{has_monitor?: boolean, notices?: string[], play?: ?Play}} State
 */

const POLL_MS = 300;
const PATIENCE_MS = 5000;
const AIM_STEP = Math.PI / 180;

/** @type {?Play} */
let play = null;
let isPlacing = false;
/** @type {Map<string, string>} What each list was last filled from. */
const filledFrom = new Map();

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
const marks = /** @type {HTMLCanvasElement} */ (byId("marks"));

/**
 * @param {string} tag
 * @param {...(string | Node)} children
 */
function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
}

/**
 * @param {() => void} onClick
 * @param {...(string | Node)} children
 */
function button(onClick, ...children) {
    const made = /** @type {HTMLButtonElement} */ (element("button", ...children));
    made.addEventListener("click", onClick);
    return made;
}

/**
 * Only when `data` has changed: a button that is replaced under a finger loses the tap.
 * @param {string} id
 * @param {unknown} data
 * @param {() => Node[]} make
 */
function fill(id, data, make) {
    if (filledFrom.get(id) !== JSON.stringify(data)) {
        filledFrom.set(id, JSON.stringify(data));
        byId(id).replaceChildren(...make());
    }
}

/** @param {string | object} command */
function send(command) {
    const body = typeof command === "string" ? command : JSON.stringify(command);
    fetch("command", {method: "POST", body}).catch(() => {
        byId("status").textContent = "That did not reach the game.";
    });
}

/**
 * @param {string} question
 * @param {Action[]} answers
 */
function ask(question, answers) {
    /** @param {Action} answer */
    const choice = (answer) => button(() => {
        sheet.close();
        send(answer.command);
    }, answer.label);
    byId("question").textContent = question;
    byId("answers").replaceChildren(...answers.map(choice), button(() => sheet.close(), "Cancel"));
    sheet.showModal();
}

/** @param {Play} now */
function actionButtons(now) {
    const drops = now.actions.filter((action) => JSON.parse(action.command).do === "drop");
    const buttons = now.actions.filter((action) => !drops.includes(action)).map((action) => button(
        () => action.question ? ask(action.question, [action]) : send(action.command), action.label));
    if (drops.length > 0) {
        buttons.push(button(() => ask("Take a drop", drops), "Drop…"));
    }
    if (now.may_place) {
        buttons.push(button(() => {
            isPlacing = !isPlacing;
        }, isPlacing ? "Now tap the map" : "Place the ball"));
    }
    return buttons;
}

/**
 * @param {Point} a
 * @param {Point} b
 * @returns {Point}
 */
const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];

/**
 * @param {HoleMap} map
 * @param {Point} point
 * @returns {Point} On the canvas.
 */
function pixelOf(map, point) {
    const [x, z] = minus(point, map.top_left);
    /** @param {Point} corner */
    const share = (corner) => {
        const edge = minus(corner, map.top_left);
        return Math.min(Math.max((x * edge[0] + z * edge[1]) / (edge[0] ** 2 + edge[1] ** 2), 0), 1);
    };
    return [share(map.top_right) * marks.width, share(map.bottom_left) * marks.height];
}

/**
 * @param {HoleMap} map
 * @param {boolean} showsAim
 */
function drawMap(map, showsAim) {
    const source = "map.png?" + map.top_left.join();
    if (byId("picture").getAttribute("src") !== source) {
        byId("picture").setAttribute("src", source);
    }
    [marks.width, marks.height] = [400, 700];
    const pen = /** @type {CanvasRenderingContext2D} */ (marks.getContext("2d"));
    /**
     * @param {Point} point
     * @param {number} radius
     * @param {string} colour
     */
    const disc = (point, radius, colour) => {
        pen.beginPath();
        pen.arc(...pixelOf(map, point), radius, 0, 2 * Math.PI);
        pen.fillStyle = colour;
        pen.fill();
        pen.stroke();
    };
    [pen.lineWidth, pen.strokeStyle] = [3, "white"];
    if (showsAim) {
        pen.moveTo(...pixelOf(map, map.ball));
        pen.lineTo(...pixelOf(map, map.aim));
        pen.stroke();
        disc(map.aim, 16, "#ffd24a80");
    }
    disc(map.cup, 7, "#ff3b30");
    pen.strokeStyle = "black";
    disc(map.ball, 9, "white");
}

/** @param {Play} now */
function showPlay(now) {
    for (const [id, legend] of Object.entries({player: now.player, pin: now.pin, club: now.club})) {
        byId(id).textContent = legend.heading;
        byId(id + "-line").textContent = legend.line;
    }
    byId("wind").textContent = now.wind;
    byId("credit").textContent = now.credit;
    byId("advice").textContent =
        [now.banner.heading, now.banner.line].filter(Boolean).join(" · ") || now.advice;
    byId("left").toggleAttribute("disabled", !now.may_aim);
    byId("right").toggleAttribute("disabled", !now.may_aim);
    byId("card-tab").hidden = now.card.length === 0;
    if (now.map) {
        drawMap(now.map, now.may_aim);
    }
    fill("clubs", [now.clubs, now.may_aim], () => now.clubs.map((club) => {
        const made = button(() => send({do: "club", club: club.code}), club.code, element("small", club.carry));
        made.title = club.name;
        made.disabled = !now.may_aim;
        made.setAttribute("aria-pressed", String(club.is_in_hand));
        return made;
    }));
    fill("actions", [now.actions, now.may_place, isPlacing], () => actionButtons(now));
    fill("figures-page", now.tiles, () => now.tiles.map(
        (tile) => element("div", element("small", tile.label), tile.value, element("span", tile.unit))));
    fill("card", now.card, () => now.card.map(
        (row) => element("tr", ...row.map((cell) => element("td", cell)))));
}

/** @param {State} state */
function show(state) {
    play = state.play || null;
    byId("link").hidden = Boolean(state.has_monitor);
    byId("play").hidden = !play;
    byId("status").textContent = (state.notices || []).slice(-2).join("\n") ||
        (play ? "" : "Start a round, or go to the range, and it will show here.");
    if (play) {
        showPlay(play);
    }
}

async function poll() {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MS);
    try {
        const response = await fetch("state", {signal: patience.signal});
        if (response.ok) {
            show(await response.json());
        } else {
            show({notices: ["This link has ended. Scan the code in the game again."]});
        }
    } catch (problem) {
        byId("status").textContent = "The game does not answer. If it was closed, scan its new code.";
    }
    setTimeout(poll, POLL_MS);
}

/** @param {number} angle To the right, in radians. */
function turnAim(angle) {
    if (play && play.map) {
        const {ball} = play.map;
        const [x, z] = minus(play.map.aim, ball);
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        // A second tap may come before the game has answered the first.
        play.map.aim = [ball[0] + x * cos - z * sin, ball[1] + x * sin + z * cos];
        send({do: "aim", at_m: play.map.aim});
    }
}

marks.addEventListener("click", (tap) => {
    if (play && play.map && play.may_aim) {
        const {top_left: corner, top_right: right, bottom_left: foot} = play.map;
        const across = tap.offsetX / marks.clientWidth;
        const down = tap.offsetY / marks.clientHeight;
        const point = corner.map((start, axis) => start + across * (right[axis] - start) + down * (foot[axis] - start));
        send({do: isPlacing && play.may_place ? "place" : "aim", at_m: point});
        isPlacing = false;
    }
});
byId("left").addEventListener("click", () => turnAim(-AIM_STEP));
byId("right").addEventListener("click", () => turnAim(AIM_STEP));

const tabs = Array.from(document.querySelectorAll("nav button"));
for (const tab of tabs) {
    tab.addEventListener("click", () => {
        for (const other of tabs) {
            other.setAttribute("aria-pressed", String(other === tab));
            byId(String(other.getAttribute("data-page"))).hidden = other !== tab;
        }
    });
}
poll();
