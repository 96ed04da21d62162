// Gives the tasks of `TurnExecutor` their turns between frames, by JavaScript Promise Integration.
// That keeps a suspended task's own frames; its C++ stack is in memory, and is switched here.

/** @typedef {{address: number, stack: number, milliseconds: number, resume?: (was: boolean) => void}} Task */

const {Suspending, promising} = /** @type {any} */ (WebAssembly);

export class Turns {
    /** @param {(milliseconds: number) => void} onTurn */
    constructor(onTurn) {
        this.onTurn = onTurn;
        /** @type {Task[]} The one whose turn it is comes first. */
        this.tasks = [];
        /** @type {any} */
        this.engine = null;
        /** @type {(address: number) => void} */
        this.run = () => {};
        this.endTurn = () => {};
        this.isBusy = false;
        // A message waits for frames and input as a timer does, but has no least delay.
        this.channel = new MessageChannel();
        this.channel.port1.onmessage = () => this.giveTurn();
    }

    /**
     * @param {WebAssembly.Module} program
     * @param {any} imports
     */
    async instantiate(program, imports) {
        if (Suspending) {
            imports.env.lipout_suspend = new Suspending(() => new Promise(resume => {
                Object.assign(this.tasks[0], {stack: this.engine.stackSave(), resume});
                this.endTurn();
            }));
        }
        const instance = await WebAssembly.instantiate(program, imports);
        this.run = Suspending ? promising(instance.exports.lipout_run_task) : instance.exports.lipout_run_task;
        return instance;
    }

    /**
     * @param {number} address
     * @param {number} stack
     */
    add(address, stack) {
        this.tasks.push({address, stack, milliseconds: 0});
        if (!this.isBusy) {
            this.isBusy = true;
            this.channel.port2.postMessage(null);
        }
    }

    /** All of a turn happens in microtasks, so no frame can run on a task's stack. */
    async giveTurn() {
        // The caddie, who is waited for, goes before a rating that has been running for long.
        const [task] = this.tasks.sort((a, b) => a.milliseconds - b.milliseconds);
        const start = performance.now();
        const ownStack = this.engine.stackSave();
        this.engine.stackRestore(task.stack);
        await new Promise(resolve => {
            this.endTurn = () => resolve(null);
            if (task.resume) {
                task.resume(true);
            } else {
                Promise.resolve(this.run(task.address)).then(() => {
                    this.tasks.shift();
                    this.endTurn();
                });
            }
        });
        this.engine.stackRestore(ownStack);
        this.account(task, performance.now() - start);
    }

    /**
     * @param {Task} task
     * @param {number} milliseconds Of the turn that has ended.
     */
    account(task, milliseconds) {
        task.milliseconds += milliseconds;
        this.onTurn(milliseconds);
        this.isBusy = this.tasks.length > 0;
        if (this.isBusy) {
            this.channel.port2.postMessage(null);
        }
    }
}
