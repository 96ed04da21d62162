// The page: input, sound, saves and downloads. The game runs in worker.js, and so never holds it up.
// Each line of the game's log is dispatched on the window as a `lipout` event.

import {listenToKeys, listenToMouse} from "./input.js";
import {Saves} from "./saves.js";
import {addSound, playSound, wakeSound} from "./sound.js";
import {listenToButton, listenToField, listenToFingers} from "./touch.js";

const MOST_PIXELS = 4e6;  // Past this the picture is stretched, to keep the frame rate.
// A function with one SIMD instruction and one `try`, which older browsers refuse.
const NEEDED_WASM = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 13, 1, 11, 0,
    6, 64, 65, 0, 253, 15, 26, 25, 11, 11);

/** @param {string} id */
const element = id => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
const typing = /** @type {HTMLFormElement} */ (element("typing"));
const picker = /** @type {HTMLInputElement} */ (element("picker"));
const progress = /** @type {HTMLProgressElement} */ (element("progress"));
const buttons = [...element("pad").querySelectorAll("button")];

/** @type {?Worker} Null once the game has stopped. */
let worker = null;
let touch = matchMedia("(pointer: coarse)").matches;
let view = {isPlaying: false, takesText: false, canBeCompact: true, hasUnsavedWork: false};

/** @type {(kind: string, ...values: unknown[]) => void} */
const tell = (...message) => worker?.postMessage(message);

/** @type {import("./input.js").Send} */
const send = (event, cause) => tell("device", event, performance.timeOrigin + cause.timeStamp);

/**
 * @param {string} text
 * @param {?number} share Of the work that is done, if there is any.
 * @param {string} button The label of one that reloads the page.
 */
function cover(text, share, button = "") {
    element("cover").hidden = false;
    element("status").textContent = text;
    progress.hidden = share === null;
    progress.value = share ?? 0;
    element("reload").hidden = button === "";
    element("reload").textContent = button;
}

/** @param {string} text */
function stop(text, button = "Start again") {
    worker?.terminate();
    worker = null;
    view.hasUnsavedWork = false;
    cover(text, null, button);
}

/** @param {string} text */
function warn(text) {
    element("warning").hidden = text === "";
    element("warning").textContent = text;
}

/** @param {string} text */
function warnBriefly(text) {
    warn(text);
    setTimeout(() => element("warning").textContent === text && warn(""), 15000);
}

const saves = new Saves(
    () => stop("Lipout is now open in another tab, which has your saved games.", "Play here instead"),
    problem => warn(problem ? `The browser did not keep your last changes (${problem.name}).` : ""));

function follow() {
    element("pad").hidden = !touch;
    buttons.forEach(button => {
        button.textContent = button.dataset[view.isPlaying ? "playing" : "else"] ?? "";
    });
    const {width, height} = canvas.getBoundingClientRect();
    const isSmall = width < 768 || height < 432;
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / Math.max(width * height, 1)));
    tell("display", {width: Math.round(width * density), height: Math.round(height * density), touch, isSmall,
        isHidden: document.hidden});
    element("turn").hidden = !(touch && isSmall) || view.canBeCompact;
    const offersField = touch && view.takesText;
    if (typing.hidden === offersField) {
        typing.hidden = !offersField;
        typing.reset();
        element("line")[offersField ? "focus" : "blur"]();
    }
}

function followDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, {once: true});
    follow();
}

/** @param {boolean} isUsed */
function useTouch(isUsed) {
    if (touch !== isUsed) {
        touch = isUsed;
        follow();
    }
}

/** @param {string} text */
function copy(text) {
    // Unlike `navigator.clipboard`, this works on a page that is not secure.
    document.addEventListener("copy", event => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
    }, {once: true});
    document.execCommand("copy");
}

/** @type {(name: string, bytes: Uint8Array) => void} */
function download(name, bytes) {
    const link = Object.assign(document.createElement("a"), {download: name});
    link.href = URL.createObjectURL(new Blob([bytes], {type: "application/octet-stream"}));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @type {Record<string, (...values: any[]) => void>} What the worker may tell. */
const handlers = {
    addSound, playSound, copy, download, stop,
    progress: cover,
    warn: warnBriefly,
    shown: () => element("cover").hidden = true,
    store: changes => saves.write(changes),
    log: detail => dispatchEvent(new CustomEvent("lipout", {detail})),
    view(isPlaying, takesText, canBeCompact, hasUnsavedWork) {
        view = {isPlaying, takesText, canBeCompact, hasUnsavedWork};
        follow();
    },
    pickFiles(extensions) {
        // A mesh or a round may need other files with it, so those get no filter.
        picker.accept = /\.(lipout|obj|json)/.test(extensions) ? "" : extensions.replace(/ /g, ",");
        picker.click();
    },
    fullScreen(isOn) {
        if (isOn !== Boolean(document.fullscreenElement)) {
            Promise.resolve(isOn ? document.body.requestFullscreen?.() : document.exitFullscreen())
                .catch(() => {}).then(tellFullScreen);  // It is refused unless the player has just asked.
        }
    },
};

function tellFullScreen() {
    tell("fullScreen", Boolean(document.fullscreenElement));
}

function listen() {
    const isForGame = (/** @type {Event} */ event) => element("cover").hidden && event.target !== element("line");
    // The buttons take room from the picture, which must not move under a finger that is down.
    addEventListener("pointerup", event => useTouch(event.pointerType !== "mouse"), true);
    addEventListener("keydown", event => isForGame(event) && useTouch(false), true);
    ["keydown", "pointerup"].forEach(type => addEventListener(type, event => {
        if (/** @type {KeyboardEvent} */ (event).key !== "Escape") {  // Which allows no sound.
            wakeSound();
        }
    }));
    listenToKeys(send, isForGame);
    listenToMouse(canvas, send);
    listenToFingers(canvas, send);
    buttons.forEach(button => listenToButton(button, send));
    listenToField(typing, /** @type {HTMLInputElement} */ (element("line")), send);

    canvas.addEventListener("click", () => typing.hidden || element("line").focus());

    addEventListener("dragover", event => event.preventDefault());
    addEventListener("drop", event => {
        event.preventDefault();
        tell("files", [...event.dataTransfer?.files ?? []], false);
    });
    picker.addEventListener("change", () => {
        tell("files", [...picker.files ?? []], true);
        picker.value = "";
    });
    addEventListener("beforeunload", event => {
        if (view.hasUnsavedWork || saves.unstored.size > 0) {
            event.preventDefault();
        }
    });
    document.addEventListener("fullscreenchange", tellFullScreen);
    document.addEventListener("visibilitychange", follow);
    new ResizeObserver(follow).observe(canvas);
    followDensity();
}

async function start() {
    element("reload").addEventListener("click", () => location.reload());
    // A round's host marks the page that it serves.
    const link = document.getElementById("round") ? location.origin + location.pathname : "";
    element("watch").hidden = link === "";
    if (!("transferControlToOffscreen" in canvas && "DecompressionStream" in window &&
          "WebAssembly" in window && WebAssembly.validate(NEEDED_WASM))) {
        stop("This browser is too old for Lipout, or has WebAssembly turned off.", "");
        return;
    }
    const files = await saves.takeOver().catch(() => {
        warnBriefly("This browser lets Lipout keep nothing, so your games will be gone when you leave.");
        return [];
    });
    const {engine, bytes} = document.body.dataset;
    worker = new Worker(new URL(`worker.js?${engine}`, import.meta.url), {type: "module"});
    worker.onmessage = ({data: [kind, ...values]}) => worker && handlers[kind](...values);
    worker.onerror = event => stop(`Lipout has stopped: ${event.message ?? "its files could not be loaded"}`);
    const offscreen = /** @type {any} */ (canvas).transferControlToOffscreen();
    worker.postMessage(["start", offscreen, files, link, Number(bytes)], [offscreen]);
    listen();
}

start();
