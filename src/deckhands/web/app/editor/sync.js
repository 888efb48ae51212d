// Syncs this browser's copy of a draft with the server's, losing no change on either side.
/** @import * as P from "../protocol.js" */
/** @import { Copy } from "../draft-storage.js" */
import { addCopy, changeCopy, forgetCopy, keepCopy, recallCopy, same } from "../draft-storage.js";
import { t } from "../language.js";
import { addDraft, deleteDraft, getDraft, replaceLinks, saveDraft } from "../net/drafts.js";
import { transport } from "../net/transport.js";
import { oneAtATime } from "../one-at-a-time.js";
import { Signal } from "../signal.js";
import { baselinesOf, forgetStrayBaselines, keepBaseline } from "./baselines.js";
import { merged } from "./merge.js";

const betweenSaves = () => (transport.device ? 0 : 3000);
const BEFORE_RETRY = 5000;
/** Sending the same again would not help. */
const LASTING = ["too_large", "malformed", "illegal", "unreadable"];

/** @typedef {Error & {reason?: string}} Failure With no reason, the server was not reached. */

/** Why a draft could not be saved, by its id. */
export const failures = new Signal(/** @type {Record<string, Failure | undefined>} */ ({}));

/** @type {Map<string, number>} */
const timers = new Map();
/** So that each exchange begins from what the last one learned. */
const inTurn = oneAtATime();

/** Whether it has changes to send. One whose link was revoked waits for its owner's word. @param {Copy} copy */
export const isUnsent = (copy) =>
  copy.token ? Boolean(copy.base) : !copy.isUntouched && copy.notice !== "unlinked";

/** @param {Copy} copy @returns {Partial<Copy>} */
const wantedOnServer = ({ notice }) => ({
  isUntouched: undefined,
  notice: notice === "unlinked" ? undefined : notice,
});

/** Stores a change here at once, and on the server soon. @param {Copy} copy @param {P.Draft} draft */
export function save(copy, draft) {
  const base = copy.token ? (copy.base ?? copy.draft) : undefined;
  keepCopy({ ...copy, ...wantedOnServer(copy), draft, base, changedAt: Date.now() });
  if (!baselinesOf(copy.id).start) keepBaseline(copy.id, "start", copy.draft);
  syncLater(copy.id, copy.token ? betweenSaves() : 0);
}

/** @param {string} id @param {number} delay */
function syncLater(id, delay) {
  if (timers.has(id)) return;
  const timer = setTimeout(() => sync(id), delay);
  timers.set(id, timer);
}

/** Sends what is unsent. @param {string} id @param {boolean} [looks] Whether to fetch changes too. */
export function sync(id, looks = false) {
  return inTurn(async () => {
    clearTimeout(timers.get(id));
    /** @type {Failure | undefined} */
    const failure = await exchange(id, looks).catch((error) => error);
    timers.delete(id);
    if (failure || failures.value[id]) failures.set({ ...failures.value, [id]: failure });
    const copy = recallCopy(id);
    if (copy && isUnsent(copy) && !LASTING.includes(failure?.reason ?? ""))
      syncLater(id, failure ? BEFORE_RETRY : betweenSaves());
  });
}

/** @param {string} id @param {boolean} looks @returns {Promise<undefined>} */
async function exchange(id, looks) {
  const copy = recallCopy(id);
  if (!copy || !(isUnsent(copy) || (looks && copy.token))) return;
  const { token, revision = 0, draft } = copy;
  /** The copy as it is now, unless another tab has had an answer meanwhile. */
  function current() {
    const now = recallCopy(id);
    return now?.token === token && now?.revision === copy?.revision ? now : undefined;
  }
  try {
    if (token && (looks || copy.sent)) {
      const kept = await getDraft(token);
      const now = current();
      if (now) takeIn(now, kept);
      return exchange(id, false);
    }
    if (token) changeCopy(id, { sent: draft });
    const saved = await (token ? saveDraft(token, revision, draft) : addDraft(draft));
    const now = current();
    if (now) keepCopy({ ...agreed(now, draft), ...saved });
  } catch (error) {
    const { reason } = /** @type {Failure} */ (error);
    if (reason === "stale") return exchange(id, true);
    if (reason !== "bad_token") throw error;
    const now = current();
    if (now) keepCopy({ ...withoutLink(now), notice: "unlinked" });
  }
}

/** @param {Copy} copy @param {P.Draft} onServer @returns {Copy} */
const agreed = (copy, onServer) => ({
  ...copy,
  base: same(copy.draft, onServer) ? undefined : onServer,
  sent: undefined,
});

/** @param {Copy} copy @returns {Copy} */
const withoutLink = ({ id, draft, openedAt, changedAt }) => ({ id, draft, openedAt, changedAt });

/** @param {Copy} copy @param {P.KeptDraft} kept */
function takeIn(copy, { draft: theirs, revision, changed_at }) {
  const base = copy.base ?? copy.draft;
  if ([base, copy.draft, copy.sent].some((known) => same(known, theirs)))
    return keepCopy({ ...agreed(copy, theirs), revision });
  const changedAt = Date.parse(changed_at);
  // A server that was restored from a backup has an older draft, which must not replace ours.
  const draft = revision > (copy.revision ?? 0) && merged(base, copy.draft, theirs);
  if (draft) return keepCopy({ ...agreed({ ...copy, draft }, theirs), revision, changedAt });
  // The link stays with the server's version, and ours goes on as a draft of its own.
  const openedAt = copy.openedAt - 1;
  const other = addCopy(theirs, { token: copy.token, revision, changedAt, openedAt });
  return keepCopy({ ...withoutLink(copy), notice: "split", other: other.id });
}

/** Has the server keep it now, and gives the secret of its private link. @param {string} id */
export async function tokenOf(id) {
  await sync(id, true);
  const copy = recallCopy(id);
  if (copy && !copy.token && !isUnsent(copy)) {
    changeCopy(id, wantedOnServer(copy));
    await sync(id);
  }
  const token = recallCopy(id)?.token;
  if (!token) throw failures.value[id] ?? new Error(t("editor-deleted"));
  return token;
}

/** Revokes both of its links, and gives it a new private one. @param {string} id */
export const renewLink = (id) =>
  inTurn(async () => {
    const { token } = await replaceLinks(recallCopy(id)?.token ?? "");
    changeCopy(id, { token });
  });

/** From the server and from this browser. @param {string} id */
export const discard = (id) =>
  inTurn(async () => {
    const token = recallCopy(id)?.token;
    if (token)
      await deleteDraft(token).catch((error) => {
        if (error.reason !== "bad_token") throw error;
      });
    forgetCopy(id);
    forgetStrayBaselines();
  });
