// HTTP requests about drafts. A link's secret goes in a header, never in a URL.
/** @import * as P from "../protocol.js" */
import { request } from "./api.js";

const PATIENCE = 30_000;
const LONGEST_KEPT_ALIVE = 15_000; // in characters; browsers allow 64 kB

/** A short one goes on even if the page closes. @param {string} method @param {string} path @param {string} [token] @param {P.Draft} [draft] */
async function call(method, path, token, draft) {
  const body = draft && JSON.stringify(draft);
  const keepalive = document.hidden && (body?.length ?? 0) < LONGEST_KEPT_ALIVE;
  const signal = AbortSignal.timeout(PATIENCE);
  const reply = await request(path, { method, token, body, keepalive, signal });
  return reply.status === 204 ? undefined : reply.json();
}

/** @param {P.Draft} draft @returns {Promise<P.NewDraft>} */
export const addDraft = (draft) => call("POST", "/drafts", undefined, draft);

/** @param {string} token @returns {Promise<P.KeptDraft>} */
export const getDraft = (token) => call("GET", "/draft", token);

/** @param {string} token @param {number} follows @param {P.Draft} draft @returns {Promise<P.DraftSaved>} */
export const saveDraft = (token, follows, draft) =>
  call("PUT", `/draft?follows=${follows}`, token, draft);

/** @param {string} token @returns {Promise<void>} */
export const deleteDraft = (token) => call("DELETE", "/draft", token);

/** @param {string} token @returns {Promise<P.DraftLinks>} */
export const getLinks = (token) => call("GET", "/draft/links", token);

/** @param {string} token @returns {Promise<P.DraftLinks>} */
export const shareDraft = (token) => call("PUT", "/draft/links/shared", token);

/** @param {string} token @returns {Promise<void>} */
export const stopSharing = (token) => call("DELETE", "/draft/links/shared", token);

/** @param {string} token @returns {Promise<P.NewDraft>} */
export const replaceLinks = (token) => call("POST", "/draft/links/private", token);
