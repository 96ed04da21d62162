// Turns fingers, the buttons beside the picture and a phone's keyboard into the game's events.

import {moveTo, stepsOf} from "./input.js";

/** @typedef {import("./input.js").Send} Send */

const SECOND_FINGER_MS = 90;  // Two fingers seldom land together.
const PINCH_A_NOTCH = 1.17;

/**
 * One finger is the left button. Two are the right and the middle, so that they turn the camera in
 * play and move it in the editor, and their pinch is the wheel.
 * @param {HTMLElement} canvas
 * @param {Send} send
 */
export function listenToFingers(canvas, send) {
    /** @type {Map<number, PointerEvent>} */
    const fingers = new Map();
    /** @type {"idle" | "one" | "two" | "ending"} */
    let gesture = "idle";
    /** @type {?Parameters<Send>[]} What a first finger does, while a second may still come. */
    let withheld = null;
    let timer = 0;
    let spread = 0;

    /** @type {Send} */
    const sendSoon = (event, cause) => void (withheld ? withheld.push([event, cause]) : send(event, cause));
    const release = () => {
        withheld?.forEach(each => send(...each));
        withheld = null;
    };
    /** @param {Event} cause */
    const followTwo = cause => {
        const [a, b] = fingers.values();
        send(moveTo(canvas, {clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2}), cause);
        return Math.max(Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY), 1);
    };

    canvas.addEventListener("pointerdown", event => {
        if (event.pointerType === "mouse") {
            return;
        }
        fingers.set(event.pointerId, event);
        if (gesture === "idle") {
            gesture = "one";
            withheld = [[moveTo(canvas, event), event], [{kind: "button_down", button: 0}, event]];
            clearTimeout(timer);
            timer = setTimeout(release, SECOND_FINGER_MS);
        } else if (gesture === "one") {
            gesture = "two";
            withheld = null;
            send({kind: "blur"}, event);
            spread = followTwo(event);
            [1, 2].forEach(button => send({kind: "button_down", button}, event));
        }
    });
    canvas.addEventListener("pointermove", event => {
        if (!fingers.has(event.pointerId)) {
            return;
        }
        fingers.set(event.pointerId, event);
        if (gesture === "one") {
            stepsOf(event).forEach(step => sendSoon(moveTo(canvas, step), step));
        } else if (gesture === "two") {
            const now = followTwo(event);
            const notches = Math.log(now / spread) / Math.log(PINCH_A_NOTCH);
            if (Math.abs(notches) > 0.25) {  // Each takes a tick of its own.
                send({kind: "wheel", notches}, event);
                spread = now;
            }
        }
    });
    /** @param {PointerEvent} event */
    const lift = event => {
        if (!fingers.delete(event.pointerId)) {
            return;
        }
        release();
        send(gesture === "one" && event.type === "pointerup" ? {kind: "button_up", button: 0} : {kind: "blur"}, event);
        gesture = fingers.size > 0 ? "ending" : "idle";
    };
    canvas.addEventListener("pointerup", lift);
    canvas.addEventListener("pointercancel", lift);
}

/**
 * Each is held as the key that its `data-key` names.
 * @param {HTMLButtonElement} button
 * @param {Send} send
 */
export function listenToButton(button, send) {
    const key = button.dataset.key;
    /** @param {Event} event */
    const lift = event => {
        button.classList.remove("held");
        send({kind: "key_up", key}, event);
    };
    button.addEventListener("pointerdown", event => {
        event.preventDefault();
        button.setPointerCapture(event.pointerId);
        button.classList.add("held");
        send({kind: "key_down", key}, event);
    });
    button.addEventListener("pointerup", lift);
    button.addEventListener("pointercancel", lift);
    button.addEventListener("contextmenu", event => event.preventDefault());
}

/**
 * A phone's keyboard rewrites whole words, so the game is sent what it takes to follow the field.
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement} field
 * @param {Send} send
 */
export function listenToField(form, field, send) {
    /** @type {string[]} */
    let sent = [];
    /** @type {(key: string, cause: Event) => void} */
    const press = (key, cause) => ["key_down", "key_up"].forEach(kind => send({kind, key}, cause));
    field.addEventListener("input", event => {
        const now = [...field.value];
        while (sent.some((letter, index) => letter !== now[index])) {
            sent.pop();
            press("Backspace", event);
        }
        send({kind: "text", text: now.slice(sent.length).join("")}, event);
        sent = now;
    });
    field.addEventListener("keydown", event => {
        if (event.key === "Backspace" && field.value === "") {  // Of what the game offered.
            press("Backspace", event);
        }
    });
    form.addEventListener("submit", event => {
        event.preventDefault();
        press("Enter", event);
    });
    form.addEventListener("reset", () => {
        sent = [];
    });
}
