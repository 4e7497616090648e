// The socket to the box. It reconnects by itself, and the box then sends the whole frame again.

import { seatKey } from "./seat-key.js";

const PING_MS = 4000;
const RETRY_MS = [100, 500, 1000, 2000];
const LOST = { refusal: "Sensei is out of reach, so that may not have been done." };

export class Socket {
  #socket = null;
  #waiting = [];
  #failures = 0;
  #silent = false;
  #retry = null;

  /** onState gets "open", "lost" or "ended". */
  constructor(onMessage, onState) {
    this.onMessage = onMessage;
    this.onState = onState;
    setInterval(() => this.#check(), PING_MS);
    // A phone that slept may hold a socket that is dead and does not know it.
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    addEventListener("online", () => this.connect());
    addEventListener("hashchange", () => this.connect());
    this.connect();
  }

  connect() {
    this.#drop();
    const url = new URL(`socket?seat=${encodeURIComponent(seatKey())}`, location.href);
    url.protocol = "ws";
    const socket = new WebSocket(url);
    this.#socket = socket;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#silent = false;
      this.#failures = 0;
      if (message.type === "reply") this.#waiting.shift()?.(message);
      else this.onMessage(message);
    };
    socket.onopen = () => {
      this.#ping();
      this.onState("open");
    };
    socket.onclose = () => this.#lost();
  }

  /** Nothing is kept to send later: a late tap would land in a game that has moved on. */
  ask(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return Promise.resolve(LOST);
    this.#socket.send(JSON.stringify(message));
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #check() {
    if (!this.#socket) return;
    if (this.#silent) return this.#lost();
    this.#silent = true;
    this.#ping();
  }

  /** The box learns this browser's clock from these, and so can tell a tap that was held up. */
  #ping() {
    this.ask({ type: "ping", at_ms: Date.now() });
  }

  async #lost() {
    this.#drop();
    this.onState("lost");
    this.#retry = setTimeout(() => this.connect(), RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)]);
    // A socket does not say why it was refused, and a plain request does.
    const answer = await fetch("icon.svg", { method: "HEAD" }).catch(() => null);
    if (answer?.status !== 403) return;
    this.#drop();
    this.onState("ended");
  }

  #drop() {
    clearTimeout(this.#retry);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#silent = false;
    for (const resolve of this.#waiting.splice(0)) resolve(LOST);
  }
}
