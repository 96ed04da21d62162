// Runs the game: it loads the engine, gives it a canvas and its files, and calls it once a frame.

import {FILES, Files, HOME} from "./files.js";
import {drawGlyph, glyphAdvance} from "./glyphs.js";
import {RoundSocket} from "./socket.js";
import {Turns} from "./turns.js";

const UNSEEN_STEP_MS = 100;  // A hidden page gets no frames, but must still answer a round's host.
const MOST_FRAMES_UNDER_WAY = 2;
const LONG_TASK_MS = 50;

/** @type {(kind: string, ...values: unknown[]) => void} */
const tell = (...message) => postMessage(message);

/** @type {any} */
let engine = null;
/** @type {WebGL2RenderingContext} */
let gl;
/** @type {Files} */
let files;
let display = {width: 0, height: 0, touch: false, isSmall: false, isHidden: false};
/** @type {object[]} */
const devices = [];
/** @type {{paths: string[], wasPicked: boolean}[]} */
const arrivals = [];
/** @type {WebGLSync[]} One for each frame that the device has not finished. */
const fences = [];
let isCovered = true;
let hasStopped = false;
let lastStep = 0;
let lastReport = 0;
let onStarted = () => {};
const started = new Promise(resolve => onStarted = () => resolve(null));

/** @param {string} text */
function stop(text) {
    hasStopped = true;
    tell("stop", text);
}

/** @type {(work: string, milliseconds: number) => void} */
function afterWork(work, milliseconds) {
    const changes = files.takeChanges();
    if (changes.length > 0) {
        tell("store", changes);
    }
    if (milliseconds > LONG_TASK_MS) {
        tell("log", {event: "long_task", work, milliseconds: Math.round(milliseconds)});
    }
}

const turns = new Turns(milliseconds => afterWork("turn", milliseconds));

/** Returns false if none is to be drawn: queued behind a slow device, it would stall the game. */
function beginFrame() {
    while (fences.length > 0 && gl.getSyncParameter(fences[0], gl.SYNC_STATUS) === gl.SIGNALED) {
        gl.deleteSync(fences.shift() ?? null);
    }
    const {width, height} = display;
    const isResized = gl.canvas.width !== width || gl.canvas.height !== height;
    if (display.isHidden || width * height === 0 || fences.length >= (isResized ? 1 : MOST_FRAMES_UNDER_WAY)) {
        return false;
    }
    if (isResized) {
        Object.assign(gl.canvas, {width, height});
    }
    // Chromium wipes the last frame at the first clear or draw, and so would wipe a blit before that.
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.clear(gl.COLOR_BUFFER_BIT);
    return true;
}

/** What the C++ calls: see `browser_host`. */
const host = {
    tell, drawGlyph, glyphAdvance,
    fail: (/** @type {string} */ problem) => stop(`Lipout has stopped: ${problem}`),
    addTask: turns.add.bind(turns),
    takeArrival: () => arrivals.shift(),
    /** @type {(link: string, longestMessage: number) => RoundSocket} */
    newSocket: (link, longestMessage) => new RoundSocket(link, longestMessage),

    takeEvents() {
        return {...display, ...beginFrame() ? {} : {width: 0, height: 0}, devices: devices.splice(0)};
    },

    present() {
        const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
        fences.push(...fence ? [fence] : []);
        gl.flush();
        if (isCovered) {
            isCovered = false;
            tell("shown");
            tell("log", {event: "shown"});
        }
    },

    /** @type {(stage: string, share: number) => void} In a browser that cannot suspend a task. */
    stillWorking(stage, share) {
        const now = performance.now();
        if (now - lastStep > 700 && now - lastReport > 200) {
            lastReport = now;
            isCovered = true;
            tell("progress", `${stage}…`, share, "Cancel");
        }
    },
};

function step() {
    if (!hasStopped && !gl.isContextLost()) {
        const start = performance.now();
        engine.step();
        lastStep = performance.now();
        afterWork("frame", lastStep - start);
    }
}

function stepEachFrame() {
    step();
    requestAnimationFrame(stepEachFrame);
}

/** @param {number} size In bytes, as it is packed. */
async function loadProgram(size) {
    const answer = await fetch(`engine.wasm.gz${location.search}`);
    if (!answer.ok || !answer.body) {
        throw new Error(`its engine could not be loaded (${answer.status})`);
    }
    let loaded = 0;
    const count = new TransformStream({transform(chunk, out) {
        loaded += chunk.length;
        tell("progress", `Loading ${(size / 1e6).toFixed(1)} MB…`, Math.min(loaded / size, 1));
        out.enqueue(chunk);
    }});
    const bytes = await new Response(answer.body.pipeThrough(count)).arrayBuffer();
    tell("progress", "Starting…", 1);
    // Some hosts say that the file is compressed, and then the browser has unpacked it.
    if (new Uint8Array(bytes)[0] === 0) {
        return WebAssembly.compile(bytes);
    }
    const unpack = new (/** @type {any} */ (self).DecompressionStream)("gzip");
    return WebAssembly.compile(await new Response(new Response(bytes).body?.pipeThrough(unpack)).arrayBuffer());
}

/**
 * @param {HTMLCanvasElement} canvas Its offscreen twin.
 * @param {import("./saves.js").Change[]} stored
 * @param {string} link Of the round to join, or empty.
 * @param {number} size As for `loadProgram`.
 */
async function start(canvas, stored, link, size) {
    const context = canvas.getContext("webgl2",
        {alpha: false, antialias: false, depth: false, powerPreference: "high-performance"});
    if (!context) {
        stop("Lipout needs WebGL 2, which this browser lacks or has turned off.");
        return;
    }
    gl = context;
    canvas.addEventListener("webglcontextlost",
        () => stop("The browser took the graphics away from Lipout. Your round is saved up to its last stroke."));
    const [program, {default: createEngine}] =
        await Promise.all([loadProgram(size), import(`./engine.js${location.search}`)]);
    engine = turns.engine = await createEngine({
        host,
        print: (/** @type {string} */ line) => tell("log", JSON.parse(line)),
        printErr: console.warn,
        /** @type {(imports: object, take: (instance: WebAssembly.Instance) => void) => void} */
        instantiateWasm: (imports, take) => void turns.instantiate(program, imports).then(take),
    });
    engine.GL.makeContextCurrent(engine.GL.registerContext(gl, {majorVersion: 2}));
    files = new Files(engine.FS, stored);
    engine.start(HOME, FILES, link);
    onStarted();
    stepEachFrame();
    setInterval(() => performance.now() - lastStep > UNSEEN_STEP_MS && step(), UNSEEN_STEP_MS);
}

/** @type {Record<string, (...values: any[]) => unknown>} What the page may tell. */
const handlers = {
    start,
    display: now => display = now,
    device(event, moment) {
        // The page's clock may drift from this one, and an event of the future would wait.
        const time = Math.min(moment - performance.timeOrigin, performance.now()) / 1000;
        devices.push(...isCovered && event.kind !== "move" ? [] : [{...event, time}]);
    },
    fullScreen: isOn => engine?.noteFullScreen(isOn),
    async files(/** @type {File[]} */ given, wasPicked) {
        await started;
        const paths = [];
        for (const file of given) {
            try {
                paths.push(await files.add(file));
            } catch (problem) {
                tell("warn", `${file.name} cannot be opened: ${/** @type {Error} */ (problem).message}`);
            }
        }
        arrivals.push(...paths.length > 0 ? [{paths, wasPicked}] : []);
    },
};

onmessage = ({data: [kind, ...values]}) => handlers[kind](...values);
addEventListener("unhandledrejection", event => host.fail(event.reason?.message ?? "for a reason unknown"));
