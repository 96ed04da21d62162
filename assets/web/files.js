// The game's files, which Emscripten holds in memory, and which of them have changed.

export const HOME = "/lipout";
export const FILES = `${HOME}/Files`;  // Where those of the device arrive.

const MOST_KEPT_BYTES = 32 << 20;  // Of one from the device. All that are kept are read at each start.
const MOST_BYTES = 512 << 20;

/** @typedef {import("./saves.js").Change} Change */

export class Files {
    /**
     * @param {any} fs Emscripten's.
     * @param {Change[]} stored
     */
    constructor(fs, stored) {
        this.fs = fs;
        fs.mkdirTree(FILES);
        for (const [path, bytes] of stored) {
            fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            fs.writeFile(path, bytes, {canOwn: true});
        }
        /** @type {Set<string>} */
        this.changed = new Set();
        const note = (/** @type {string} */ path) => this.changed.add(path);
        /** @type {(from: string, to: string) => void} */
        const onMovePath = (from, to) => [from, to].forEach(note);
        fs.trackingDelegate = {onWriteToFile: note, onDeletePath: note, onMovePath};
    }

    /** @returns {Change[]} */
    takeChanges() {
        // A file is written under another name, and then renamed.
        const paths = [...this.changed].filter(path => !/^\/dev\/|\/\.lipout-\d+\.part$/.test(path));
        this.changed.clear();
        return paths.map(path => [path, this.fs.analyzePath(path).exists ? this.fs.readFile(path) : null]);
    }

    /**
     * @param {File} file
     * @returns {Promise<string>} Its path.
     */
    async add(file) {
        if (file.size > MOST_BYTES) {
            throw new Error(`it is larger than the browser's limit of ${MOST_BYTES >> 20} MB`);
        }
        const path = `${FILES}/${file.name.replace(/\//g, "-")}`;
        this.fs.writeFile(path, new Uint8Array(await file.arrayBuffer()), {canOwn: true});
        if (file.size > MOST_KEPT_BYTES) {
            this.changed.delete(path);
        }
        return path;
    }
}
