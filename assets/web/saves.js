// The player's files, in IndexedDB. The game holds them all in memory, so two tabs would write over
// each other. Instead the newest tab takes them over, and no write of an older one is let through.

/** @typedef {[path: string, bytes: ?Uint8Array]} Change The bytes are null if it is removed. */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

export class Saves {
    /**
     * @param {() => void} onTakenOver
     * @param {(problem: ?DOMException) => void} onWritten Hears null if all is well.
     */
    constructor(onTakenOver, onWritten) {
        this.onTakenOver = onTakenOver;
        this.onWritten = onWritten;
        this.tab = crypto.getRandomValues(new Uint32Array(4)).join();
        /** @type {?IDBDatabase} */
        this.database = null;
        /** @type {Map<string, Change>} What is not yet known to be stored. It goes with each write. */
        this.unstored = new Map();
        this.tabs = new BroadcastChannel("lipout");
    }

    /** @returns {Promise<Change[]>} Every file. */
    async takeOver() {
        const opening = indexedDB.open("lipout", 1);
        opening.onupgradeneeded = () => {
            opening.result.createObjectStore("files");
            opening.result.createObjectStore("owner");
        };
        const database = await resultOf(opening);
        const transaction = database.transaction(["files", "owner"], "readwrite");
        transaction.objectStore("owner").put(this.tab, "tab");
        const files = transaction.objectStore("files");
        const [paths, contents] = await Promise.all([resultOf(files.getAllKeys()), resultOf(files.getAll())]);
        this.database = database;
        this.tabs.onmessage = () => this.write([]);
        this.tabs.postMessage("taken");
        return paths.map((path, index) => [String(path), contents[index]]);
    }

    /**
     * All of them or none.
     * @param {Change[]} changes
     */
    write(changes) {
        if (!this.database) {
            return;
        }
        changes.forEach(change => this.unstored.set(change[0], change));
        const written = [...this.unstored.values()];
        const transaction = this.database.transaction(["files", "owner"], "readwrite");
        const owner = transaction.objectStore("owner").get("tab");
        owner.onsuccess = () => {
            if (owner.result !== this.tab) {
                this.database = null;
                this.unstored.clear();
                this.onTakenOver();
                return;
            }
            const files = transaction.objectStore("files");
            written.forEach(([path, bytes]) => bytes ? files.put(bytes, path) : files.delete(path));
            transaction.commit();
        };
        transaction.oncomplete = () => {
            written.filter(change => this.unstored.get(change[0]) === change)
                .forEach(([path]) => this.unstored.delete(path));
            this.onWritten(null);
        };
        transaction.onabort = () => this.onWritten(transaction.error ?? new DOMException());
    }
}
