// Turns the keyboard and the mouse into the game's events.

/**
 * As `DeviceEvent` in C++. `x` and `y` are shares of the canvas, and `key` is a name that
 * `key_named` knows.
 * @typedef {{kind: string, key?: string, text?: string, button?: number, x?: number, y?: number,
 *     notches?: number}} DeviceEvent
 * @typedef {(event: DeviceEvent, cause: Event) => void} Send
 */

/** @type {Record<string, string>} By `KeyboardEvent.key`. */
const NAMED_KEYS = {
    "Escape": "Esc", "Enter": "Enter", "Tab": "Tab", "Backspace": "Backspace", "Delete": "Delete",
    "ArrowLeft": "Left", "ArrowRight": "Right", "ArrowUp": "Up", "ArrowDown": "Down",
    "PageUp": "Page Up", "PageDown": "Page Down", "Home": "Home", "End": "End", "Shift": "Shift",
    "Control": "Ctrl", "Meta": "Ctrl", " ": "Space",
};
/** @type {Record<string, string>} By `KeyboardEvent.code`: their places on a US keyboard. */
const SIGN_KEYS = {
    Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\", Semicolon: ";",
    Quote: "'", Backquote: "`", Comma: ",", Period: ".", Slash: "/",
};
const BROWSERS_KEYS = ["F5", "F11"];
const GAMES_WITH_CONTROL = ["D", "O", "S", "Y", "Z"];
const BUTTONS = [1, 2, 4];  // Left, right and middle, in `MouseEvent.buttons`.

/** @param {KeyboardEvent} event */
function nameOf(event) {
    if (/^([a-z]|F\d+)$/i.test(event.key)) {
        return event.key.toUpperCase();
    }
    return NAMED_KEYS[event.key] ?? SIGN_KEYS[event.code] ?? /^(?:Key|Digit)(.)$/.exec(event.code)?.[1] ?? "None";
}

/**
 * @param {Send} send
 * @param {(event: Event) => boolean} isOurs
 */
export function listenToKeys(send, isOurs) {
    addEventListener("keydown", event => {
        const key = nameOf(event);
        const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
        if (!isOurs(event) || BROWSERS_KEYS.includes(key)) {
            return;
        }
        if (isShortcut ? GAMES_WITH_CONTROL.includes(key) : !event.altKey) {
            event.preventDefault();
        }
        send({kind: event.repeat ? "key_repeat" : "key_down", key}, event);
        if (!isShortcut && [...event.key].length === 1) {
            send({kind: "text", text: event.key}, event);
        }
    });
    addEventListener("keyup", event => send({kind: "key_up", key: nameOf(event)}, event));
    document.addEventListener("paste", event => {
        const line = event.clipboardData?.getData("text").trim().replace(/\p{Cc}/gu, " ");
        if (isOurs(event) && line) {
            send({kind: "text", text: [...line].slice(0, 3000).join("")}, event);
        }
    });
    addEventListener("blur", event => send({kind: "blur"}, event));
}

/**
 * @param {HTMLElement} canvas
 * @param {{clientX: number, clientY: number}} point
 * @returns {DeviceEvent}
 */
export function moveTo(canvas, point) {
    const box = canvas.getBoundingClientRect();
    return {kind: "move", x: (point.clientX - box.left) / box.width, y: (point.clientY - box.top) / box.height};
}

/**
 * A swing is judged by its timing, so each step of a drag keeps its own.
 * @param {PointerEvent} event
 */
export function stepsOf(event) {
    const steps = event.getCoalescedEvents?.() ?? [];  // Only a secure page has them.
    return steps.length > 0 ? steps : [event];
}

/**
 * @param {HTMLElement} canvas
 * @param {Send} send
 */
export function listenToMouse(canvas, send) {
    let held = 0;
    /** @param {PointerEvent} event A second button comes as a move. */
    const follow = event => {
        if (event.pointerType !== "mouse") {
            return;
        }
        stepsOf(event).forEach(step => send(moveTo(canvas, step), step));
        BUTTONS.forEach((bit, button) => {
            if ((event.buttons ^ held) & bit) {
                send({kind: event.buttons & bit ? "button_down" : "button_up", button}, event);
            }
        });
        held = event.buttons;
    };
    canvas.addEventListener("pointerdown", event => {
        canvas.setPointerCapture(event.pointerId);
        follow(event);
    });
    canvas.addEventListener("pointermove", follow);
    canvas.addEventListener("pointerup", follow);
    canvas.addEventListener("contextmenu", event => event.preventDefault());
    canvas.addEventListener("wheel", event => {
        event.preventDefault();
        const notch = [100, 3, 1][event.deltaMode];  // In pixels, lines or pages.
        send({kind: "wheel", notches: -event.deltaY / notch}, event);
    }, {passive: false});
}
