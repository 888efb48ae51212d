/** @import * as P from "../protocol.js" */

import { inLanguage } from "../language.js";
import { transport } from "./transport.js";

const SILENCE = 10_000;
const FIRST_WAIT = 200;
const LONGEST_WAIT = 3000;
const BEFORE_RESENDING = 500;
const TEMPORARY = ["too_fast", "not_saved", "unavailable"];

/**
 * @typedef {object} Listener
 * @property {() => object} hello The fields of the next hello.
 * @property {(frame: P.Frame) => void} take
 * @property {(why: string) => void} lost For now.
 * @property {(goodbye: P.Goodbye) => void} dismissed For good.
 */

/** A table's socket. It reconnects and resends by itself, one command at a time. */
export class TableSocket {
  /** @type {import("./transport.js").Channel | null} */
  #socket = null;
  /** @type {{command: P.Command, done: (refusal: P.Refusal | null) => void}[]} */
  #unanswered = [];
  #isWelcome = false;
  #wait = FIRST_WAIT;
  #timer = 0;
  #ids = 0;
  // `crypto.randomUUID` is missing over plain HTTP.
  #idPrefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #ending = new AbortController();
  #path;
  #listener;

  /** @param {string} code @param {Listener} listener */
  constructor(code, listener) {
    this.#path = `/tables/${code}/socket`;
    this.#listener = listener;
    const { signal } = this.#ending;
    // A socket that has slept may be dead without knowing it, and a new one costs a round trip.
    const wake = () => document.hidden || transport.device || this.reopen();
    addEventListener("offline", () => transport.device || this.#lose(""), { signal });
    addEventListener("online", () => this.#socket ?? this.#connect(), { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    this.#connect();
  }

  /** @param {P.Command} command @returns {Promise<P.Refusal | null>} */
  send(command) {
    return new Promise((done) => {
      const id = `${this.#idPrefix}-${++this.#ids}`;
      if (this.#unanswered.push({ command: { ...command, id }, done }) === 1) this.#sendNext();
    });
  }

  /** Says hello afresh. */
  reopen() {
    this.#hangUp();
    this.#connect();
  }

  close() {
    this.#ending.abort();
    this.#hangUp();
  }

  #connect() {
    const socket = transport.open(inLanguage(this.#path));
    this.#socket = socket;
    this.#expectAFrame();
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", ...this.#listener.hello() }));
    socket.onmessage = ({ data }) => this.#take(JSON.parse(data));
    socket.onclose = () => this.#lose("");
  }

  /** @param {P.Frame} frame */
  #take(frame) {
    this.#expectAFrame();
    if (frame.type === "ping") {
      this.#socket?.send(JSON.stringify({ type: "pong", number: frame.number }));
    } else if (frame.type === "goodbye") {
      if (TEMPORARY.includes(frame.reason)) return this.#lose(frame.text);
      this.close();
      this.#listener.dismissed(frame);
    } else if (frame.type === "ack" || frame.type === "refusal") {
      const [sent] = this.#unanswered;
      if (sent && (frame.id ?? sent.command.id) === sent.command.id) this.#answer(frame);
    } else {
      this.#listener.take(frame);
      if (frame.type !== "welcome") return;
      [this.#isWelcome, this.#wait] = [true, FIRST_WAIT];
      this.#sendNext();
    }
  }

  /** @param {P.Ack | P.Refusal} answer */
  #answer(answer) {
    const refusal = answer.type === "refusal" ? answer : null;
    if (refusal && TEMPORARY.includes(refusal.reason)) {
      setTimeout(() => this.#sendNext(), BEFORE_RESENDING);
    } else {
      this.#unanswered.shift()?.done(refusal);
      this.#sendNext();
    }
  }

  #sendNext() {
    const [next] = this.#unanswered;
    if (next && this.#isWelcome) this.#socket?.send(JSON.stringify(next.command));
  }

  #expectAFrame() {
    clearTimeout(this.#timer);
    if (!transport.device) this.#timer = setTimeout(() => this.#lose(""), SILENCE);
  }

  /** @param {string} why */
  #lose(why) {
    this.#hangUp();
    this.#listener.lost(why);
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
    this.#timer = setTimeout(() => this.#connect(), this.#wait * (0.5 + Math.random() / 2));
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    [this.#socket, this.#isWelcome] = [null, false];
  }
}
