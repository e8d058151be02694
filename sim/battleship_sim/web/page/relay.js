// A cable to a friend's browser, through `battleship serve`. See docs/relay.md.

import { contents, toHex } from "./dom.js";

const { path, mostMessage, askMs, silenceMs, retryMs, refusals } = contents.relay;
const MOST_UNSENT = 4096;

/** Whether this page came from a relay. Any other copy is forbidden to connect to anything. */
export const hasRelay =
  location.protocol === "http:" && Boolean(document.querySelector("meta[content*='connect-src']"));

/** @returns {Ticket} a room of one's own, to invite a friend to */
export const newRoom = () => ({
  key: toHex(crypto.getRandomValues(new Uint8Array(16))),
  seat: 0,
  friend: "invited",
});

/** Keeps a WebSocket open, whatever happens to the last. */
export class Relay {
  /** @type {WebSocket | null} */
  #socket = null;
  #heardAt = 0;
  #askedAt = 0;
  #timer;
  #ticket;
  #ends;

  /**
   * @param {Ticket} ticket
   * @param {Ends} ends
   */
  constructor(ticket, ends) {
    this.#ticket = ticket;
    this.#ends = ends;
    this.#timer = setInterval(() => this.#check(), retryMs);
    this.#connect();
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes which are lost if nobody is there, as on a cable */
  send(bytes) {
    const socket = this.#socket;
    if (socket?.readyState !== WebSocket.OPEN || socket.bufferedAmount > MOST_UNSENT) return;
    for (let at = 0; at < bytes.length; at += mostMessage)
      socket.send(bytes.subarray(at, at + mostMessage));
  }

  close() {
    clearInterval(this.#timer);
    this.#hangUp();
  }

  #hangUp() {
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #connect() {
    const { key, seat, code = "", friend } = this.#ticket;
    const query = key
      ? `key=${key}&seat=${seat}${friend === "invited" ? "&invite" : ""}`
      : `code=${encodeURIComponent(code)}`;
    const socket = new WebSocket(`ws://${location.host}${path}?${query}`);
    [this.#socket, this.#heardAt, this.#askedAt] = [socket, Date.now(), Date.now()];
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => {
      [this.#heardAt, this.#askedAt] = [Date.now(), 0];
      if (typeof data !== "string") return this.#ends.receive(new Uint8Array(data));
      this.#ticket = JSON.parse(data);
      this.#ends.change(this.#ticket.friend ?? "away", this.#ticket);
    };
    socket.onclose = ({ code }) => {
      this.#socket = null;
      if (code in refusals) this.#ends.fail(refusals[code]);
      else this.#ends.change("looking");
    };
  }

  /** A phone that has slept may never be told that its connection has gone. */
  #check() {
    const now = Date.now();
    if (this.#socket && this.#askedAt && now - this.#askedAt > silenceMs - askMs) {
      this.#hangUp();
      this.#ends.change("looking");
    }
    if (!this.#socket) {
      this.#connect();
    } else if (!this.#askedAt && now - this.#heardAt > askMs) {
      this.#askedAt = now;
      this.#socket.send("?");
    }
  }
}
