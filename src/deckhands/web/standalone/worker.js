// The engine's Web Worker. It passes the page's requests and frames to standalone/driver.py.
import { oneAtATime } from "../app/one-at-a-time.js";
import { read, write } from "./database.js";
import { addExtras, startPython } from "./python.js";

/**
 * @typedef {{verb: string, url: string, token: string, body: Uint8Array}} Asked
 * @typedef {{id: number, request?: Asked, open?: string, frame?: string, close?: true}} ToWorker
 * @typedef {{id?: number, status?: number, part?: Uint8Array, done?: true, frame?: string, progress?: number, failure?: string}} FromWorker
 */

/** These need no extras. The build plays through them, to find out which files they do need. */
const FOR_PLAYING = /^\/(lessons\/|tables(?!\/\w+\/pack))/;

/** @param {FromWorker} news */
const tell = (news) => postMessage(news);

/** If a worker ends with two transactions under way, Safari may never start another. */
const inTurn = oneAtATime();

const database = {
  read: async (/** @type {string} */ prefix) => JSON.stringify(await inTurn(() => read(prefix))),
  /** @param {string} prefix @param {number} follows @param {string} entries */
  write: (prefix, follows, entries) => inTurn(() => write(prefix, follows, JSON.parse(entries))),
};

const started = startPython((share) => tell({ progress: 0.9 * share })).then((python) => {
  const driver = python.pyimport("deckhands.standalone.driver").Driver(database);
  tell({ progress: 1 });
  return { python, driver };
});
started.catch((error) => tell({ failure: `${error}` }));

/** @type {Promise<void> | undefined} */
let extras;
/** By id. @type {Map<number, any>} */
const channels = new Map();

/** @param {number} id @param {Asked} asked */
async function answer(id, { verb, url, token, body }) {
  const { python, driver } = await started;
  if (!FOR_PLAYING.test(url)) {
    extras ??= addExtras(python);
    await extras.catch((error) => {
      extras = undefined;
      throw error;
    });
  }
  /** @param {number} status @param {any} part */
  const reply = (status, part) => tell({ id, status, part: part.toJs() });
  await driver.request(verb, url, token, python.toPy(body), reply);
}

/** @param {MessageEvent<ToWorker>} event */
self.onmessage = async ({ data: { id, request, open, frame, close } }) => {
  if (request)
    return answer(id, request).then(
      () => tell({ id, done: true }),
      (error) => tell({ id, failure: `${error}` }),
    );
  try {
    const { driver } = await started;
    const send = (/** @type {string} */ frame) => tell({ id, frame });
    if (open) channels.set(id, driver.open(open, send));
    const channel = channels.get(id);
    if (frame) await channel.take(frame);
    if (close && channels.delete(id)) {
      channel.close();
      channel.destroy();
    }
  } catch (error) {
    tell({ id, failure: `${error}` });
  }
};
