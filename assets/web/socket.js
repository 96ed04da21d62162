// A guest's way to the host of a round: `Channel` in C++.

const [OPENED, MESSAGE, CLOSED, DENIED] = [0, 1, 2, 3];

export class RoundSocket {
    /**
     * @param {string} link
     * @param {number} longestMessage
     */
    constructor(link, longestMessage) {
        this.link = link;
        this.longestMessage = longestMessage;
        /** @type {?WebSocket} */
        this.socket = null;
        /** @type {{kind: number, text: string}[]} */
        this.events = [];
    }

    open() {
        this.close();
        try {
            this.listen(this.socket = new WebSocket(this.link.replace("http", "ws")));
        } catch {
            // As from a secure page to a host that is not.
            this.events.push({kind: DENIED, text: "this page may not reach that host; open the link itself instead"});
        }
    }

    /** @param {WebSocket} socket */
    listen(socket) {
        /** @type {(kind: number, text: string) => unknown} */
        const note = (kind, text) => this.socket === socket && this.events.push({kind, text});
        const url = new URL(this.link);
        let wasOpen = false;
        socket.onopen = () => {
            wasOpen = true;
            note(OPENED, "");
        };
        socket.onmessage = ({data}) => {
            if (typeof data === "string" && data.length <= this.longestMessage) {
                note(MESSAGE, data);
            } else {
                socket.close();
            }
        };
        socket.onclose = async () => {
            // A socket does not say why it was refused, and only the page's own host can be asked.
            const mayAsk = !wasOpen && this.socket === socket && url.origin === location.origin;
            if (mayAsk && await fetch(url.href).then(answer => answer.status === 404, () => false)) {
                note(DENIED, `${url.host} has no round with that code; expected the host's whole link`);
            } else {
                note(CLOSED, wasOpen ? "the connection was lost" : `${url.host} could not be reached, or has no such round`);
            }
        };
    }

    /** @param {string} message */
    send(message) {
        if (this.socket?.readyState === WebSocket.OPEN) {
            this.socket.send(message);
        }
    }

    receive() {
        return this.events.splice(0);
    }

    close() {
        this.socket?.close();
        this.socket = null;
        this.events = [];
    }
}
