// Plays the game's sounds, once the player has touched the page: until then a browser allows none.

/** @type {?AudioContext} */
let context = null;
/** @type {AudioBuffer[]} */
const sounds = [];

export function wakeSound() {
    context = context ?? new AudioContext();
    if (context.state !== "running") {
        context.resume().catch(() => {});  // The next touch tries again.
    }
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
export function addSound(samples, sampleRate) {
    const sound = new AudioBuffer({length: samples.length, sampleRate});
    sound.copyToChannel(samples, 0);
    sounds.push(sound);
}

/**
 * @param {number} index
 * @param {number} gain
 */
export function playSound(index, gain) {
    if (context?.state === "running") {
        const voice = new AudioBufferSourceNode(context, {buffer: sounds[index]});
        voice.connect(new GainNode(context, {gain})).connect(context.destination);
        voice.start();
    }
}
