// The page's end of a worker that runs the service. To the page, it is much like a server.
/** @import { Channel } from "../app/net/transport.js" */
/** @import { FromWorker, ToWorker } from "./worker.js" */
import { t } from "../app/language.js";
import { oneAtATime } from "../app/one-at-a-time.js";
import { versionUrl } from "./site.js";

/** @param {string} reason @param {string} text */
export const refusal = (reason, text) => Response.json({ reason, text }, { status: 503 });

/** @param {RequestInit} options */
export const tokenIn = ({ headers }) =>
  new Headers(headers).get("authorization")?.split(" ")[1] ?? "";

export class Engine {
  isStopped = false;
  #worker = new Worker(versionUrl("app/worker.js"), { type: "module" });
  /** Who hears of each request and channel, by its id. @type {Map<number, (news: FromWorker) => void>} */
  #listeners = new Map();
  #ids = 0;
  #inTurn = oneAtATime();

  /** @param {(progress: number | "failed") => void} [onProgress] It is ready at 1. */
  constructor(onProgress) {
    /** @param {string} failure */
    const fail = (failure) => {
      console.warn(failure);
      this.stop();
      onProgress?.("failed");
    };
    this.#worker.onerror = ({ message }) => fail(message);
    this.#worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if (data.id && data.failure) console.warn(data.failure);
      if (data.id) this.#listeners.get(data.id)?.(data);
      else if (data.failure) fail(data.failure);
      else onProgress?.(data.progress ?? 0);
    };
  }

  stop() {
    this.isStopped = true;
    this.#worker.terminate();
    for (const listener of this.#listeners.values()) listener({ failure: "stopped" });
  }

  /**
   * One at a time, so that previews which typing has made stale are dropped before they begin.
   * @param {string} url @param {RequestInit} options @param {() => void} [onEnd]
   * @returns {Promise<Response>}
   */
  request(url, options, onEnd) {
    return new Promise((resolve, reject) => {
      options.signal?.addEventListener("abort", () => reject(options.signal?.reason));
      const send = async () => options.signal?.aborted || this.#send(url, options, resolve);
      this.#inTurn(send).catch(reject).finally(onEnd);
    });
  }

  /** Resolves at the reply's end. @param {string} url @param {RequestInit} options @param {(reply: Response) => void} begin */
  async #send(url, options, begin) {
    const body = new Uint8Array(await new Response(options.body).arrayBuffer());
    const request = { verb: options.method ?? "GET", url, token: tokenIn(options), body };
    const { readable, writable } = new TransformStream();
    const [id, writer] = [++this.#ids, writable.getWriter()];
    let hasBegun = false;
    await new Promise((end) => {
      this.#listeners.set(id, ({ status, part, failure }) => {
        if (failure)
          begin(
            refusal(
              "",
              t(failure.startsWith("PythonError") ? "web-gone-wrong" : "web-device-no-engine"),
            ),
          );
        else if (!hasBegun) begin(new Response(readable, { status }));
        hasBegun = true;
        (part ? writer.write(part) : writer.close()).catch(() => {});
        if (!part) end(this.#listeners.delete(id));
      });
      this.#post({ id, request });
    });
  }

  /** @param {string} url @returns {Channel} */
  open(url) {
    const id = ++this.#ids;
    /** @type {any} */
    const channel = {
      send: (/** @type {string} */ frame) => this.#post({ id, frame }),
      close: () => this.#listeners.delete(id) && this.#post({ id, close: true }),
    };
    this.#listeners.set(id, ({ frame: data }) =>
      data ? channel.onmessage?.({ data }) : channel.onclose?.(),
    );
    this.#post({ id, open: url });
    queueMicrotask(() => channel.onopen?.());
    return channel;
  }

  /** @param {ToWorker} message */
  #post(message) {
    if (this.isStopped) this.#listeners.get(message.id)?.({ failure: "stopped" });
    else this.#worker.postMessage(message);
  }
}
