// The live card and map of a hosted round. It joins as a spectator, by the protocol that players
// use. All that it shows goes in as text, for players choose their own names.
"use strict";

/**
 * @typedef {[number, number]} Point  East and south, in metres.
 * @typedef {{index: number, number: number, par: number}} Hole
 * @typedef {{name: string, side: number, scores: (?number)[], gross: number, to_par: string,
 *            net: number, points: number, strokes: number, in_play: boolean, ball: Point,
 *            paths: Point[][]}} Player
 * @typedef {{format: string, points: string, net: boolean, teams: boolean, final: boolean,
 *            result: string, current: number, cup: Point, holes: Hole[], players: Player[]}} Board
 * @typedef {{name: string, state: string}} Seat
 * @typedef {{top_left: Point, top_right: Point, bottom_left: Point, credit: string}} Corners
 */

const PROTOCOL = 1;
const RETRY_MS = 2000;
const COLORS = ["#ffffff", "#ffe94d", "#ff9a3d", "#7fd4ff", "#ff8fc8", "#b6f25c", "#c5a3ff", "#ff5a52",
    "#3fd8c0", "#d9b382", "#6f8bff", "#4fc45f", "#e35fe0", "#b4bcc2", "#c9c23a", "#ffc9b0"];
const ROOT = location.pathname.replace(/\/(watch)?$/, "");

/** @type {?Board} */
let board = null;
/** @type {Seat[]} */
let seats = [];
/** @type {{index: number, corners: ?Corners}} The map that is shown, or on its way. */
let map = {index: -1, corners: null};

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(string | Node)} children
 */
function element(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
}

function showLobby() {
    byId("lobby").hidden = board !== null;
    byId("seats").replaceChildren(...seats.map((seat) => element("tr", "",
        element("td", "", seat.name), element("td", "", seat.state.replace("_", " ")))));
}

/**
 * @param {Board} shown
 * @param {Player} player
 * @param {number} place
 */
function cardRow(shown, player, place) {
    const ball = element("span", "ball");
    ball.style.background = COLORS[place];
    const state = seats[place]?.state ?? "ready";
    const note = state === "ready" || (shown.final && state !== "removed") ? "" : ` (${state})`;
    const scores = player.scores.map((score, hole) => {
        if (score === null) {
            return element("td", "playing", hole === shown.current && player.strokes ? `${player.strokes}…` : "");
        }
        return element("td", score < shown.holes[hole].par ? "under" : "", String(score));
    });
    const sums = [player.gross, player.to_par, ...(shown.teams ? [player.side + 1] : []),
        ...(shown.net ? [player.net] : []), ...(shown.points ? [player.points] : [])];
    return element("tr", "", element("td", "", ball, player.name + note), ...scores,
        ...sums.map((sum) => element("td", "sum", String(sum))));
}

/** @param {Board} shown */
function showCard(shown) {
    /** @param {(string | number)[]} cells */
    const heading = (cells) => element("tr", "", ...cells.map((cell) => element("th", "", String(cell))));
    const pars = shown.holes.map((hole) => hole.par);
    byId("card").replaceChildren(
        heading(["Hole", ...shown.holes.map((hole) => hole.number), "Total", "To par",
            ...(shown.teams ? ["Team"] : []), ...(shown.net ? ["Net"] : []),
            ...(shown.points ? [shown.points] : [])]),
        heading(["Par", ...pars, pars.reduce((sum, par) => sum + par)]),
        ...shown.players.map((player, place) => cardRow(shown, player, place)));
}

/**
 * @param {Corners} corners
 * @param {Point} point
 * @returns {Point} From 0 to 1, across the picture and down it.
 */
function placeOnMap(corners, point) {
    const [x, z] = corners.top_left;
    /** @param {Point} end */
    const along = (end) => ((point[0] - x) * (end[0] - x) + (point[1] - z) * (end[1] - z)) /
        ((end[0] - x) ** 2 + (end[1] - z) ** 2);
    return [along(corners.top_right), along(corners.bottom_left)];
}

/**
 * @param {Board} shown
 * @param {Corners} corners
 */
function drawMarks(shown, corners) {
    const canvas = /** @type {HTMLCanvasElement} */ (byId("marks"));
    [canvas.width, canvas.height] = [640, 1120];
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    /** @type {(point: Point) => Point} */
    const pixel = (point) => {
        const [across, down] = placeOnMap(corners, point);
        return [across * canvas.width, down * canvas.height];
    };
    /** @type {(point: Point, radius: number, color: string) => void} */
    const dot = (point, radius, color) => {
        pen.beginPath();
        pen.arc(...pixel(point), radius, 0, 2 * Math.PI);
        [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [color, "#000a", 3];
        pen.stroke();
        pen.fill();
    };
    shown.players.forEach((player, place) => {
        [pen.strokeStyle, pen.lineWidth] = [COLORS[place] + "b0", 3];
        for (const path of player.paths) {
            pen.beginPath();
            path.forEach((point) => pen.lineTo(...pixel(point)));
            pen.stroke();
        }
    });
    dot(shown.cup, 6, "#101d20");
    shown.players.forEach((player, place) => player.in_play && dot(player.ball, 8, COLORS[place]));
}

/** @param {number} index Of the hole, on the course. */
async function loadMap(index) {
    const wanted = map = {index, corners: /** @type {?Corners} */ (null)};
    /** @type {HTMLImageElement} */ (byId("picture")).src = `${ROOT}/map-${index}.png`;
    try {
        wanted.corners = await (await fetch(`${ROOT}/map-${index}.json`)).json();
        showRound();
    } catch {
        wanted.index = -1;  // The next board tries again.
    }
}

function showRound() {
    if (board === null) {
        return;
    }
    const hole = board.holes[board.current];
    byId("round").hidden = false;
    byId("result").textContent = (board.final ? "Final: " : "") + board.result;
    byId("format").textContent = board.format;
    byId("hole-name").textContent = `Hole ${hole.number} · Par ${hole.par}`;
    showCard(board);
    if (map.index !== hole.index) {
        loadMap(hole.index);
    } else if (map.corners !== null) {
        byId("credit").textContent = map.corners.credit;
        drawMarks(board, map.corners);
    }
}

function connect() {
    const socket = new WebSocket(location.origin.replace("http", "ws") + ROOT);
    let mayReturn = true;
    socket.onopen = () => socket.send(JSON.stringify({do: "hello", protocol: PROTOCOL, view: "board"}));
    socket.onmessage = ({data}) => {
        const message = JSON.parse(data);
        if (message.event === "welcome") {
            byId("title").textContent = document.title = message.course.title;
            byId("status").textContent = "";
        } else if (message.event === "lobby") {
            seats = message.seats;
        } else if (message.event === "board") {
            board = message;
        } else if (message.event === "goodbye") {
            mayReturn = message.may_return ?? false;
            byId("status").textContent = board?.final ? "" : `Closed: ${message.reason}.`;
        }
        showLobby();
        showRound();
    };
    socket.onclose = () => {
        if (mayReturn && !board?.final) {
            byId("status").textContent = "The host cannot be reached. Trying again…";
            setTimeout(connect, RETRY_MS);
        }
    };
}

connect();
