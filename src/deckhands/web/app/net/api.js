// HTTP requests about tables, lessons and replays.
/** @import * as P from "../protocol.js" */

import { inLanguage, t } from "../language.js";
import { transport } from "./transport.js";

/** @param {string} path @param {{body?: BodyInit, token?: string, method?: string, signal?: AbortSignal, keepalive?: boolean}} [options] */
export async function request(
  path,
  { body, token, signal, keepalive, method = body === undefined ? "GET" : "POST" } = {},
) {
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  const reply = await transport
    .request(inLanguage(path), { method, body, headers, signal, keepalive })
    .catch(() => null);
  if (reply?.ok) return reply;
  const refusal = await reply?.json().catch(() => null);
  const unexplained = t(reply?.status === 500 ? "web-gone-wrong" : "web-unreachable");
  throw Object.assign(new Error(refusal?.text ?? unexplained), { reason: refusal?.reason });
}

/** @param {string} path @param {P.RequestBody} body @param {string} [token] */
const post = async (path, body, token) =>
  (await request(path, { body: JSON.stringify(body), token })).json();

/** @returns {Promise<P.Cards[]>} */
export const getGames = async () => (await request("/games")).json();

/** @param {P.OpenTable} wish @returns {Promise<P.Ticket>} */
export const openTable = (wish) => post("/tables", wish);

/** @param {string} code @param {string | null} name Null to watch. @param {string} [key] @returns {Promise<P.Ticket>} */
export const joinTable = (code, name, key) => post(`/tables/${code}/join`, { name, key });

/** @param {string} code @param {string} move The link's secret. @param {string} key @param {string} [token] @returns {Promise<P.Ticket>} */
export const moveHere = (code, move, key, token) =>
  post(`/tables/${code}/join`, { move, key }, token);

/** @param {{code: string, token: string}} place @param {number} person @returns {Promise<P.MoveLink>} */
export const getMoveLink = async ({ code, token }, person) =>
  (await request(`/tables/${code}/people/${person}/link`, { token, method: "POST" })).json();

/** @param {{code: string, token: string}} place @param {number} person */
export const cancelMoveLink = ({ code, token }, person) =>
  request(`/tables/${code}/people/${person}/link`, { token, method: "DELETE" });

/** @param {string} code @returns {Promise<P.TableInfo>} */
export const getTableInfo = async (code) => (await request(`/tables/${code}`)).json();

/** @param {string} code @param {string} site */
export const qrCodeUrl = (code, site) =>
  transport.pictureUrl(`/tables/${code}/qr.svg?at=${encodeURIComponent(site)}`);

/** @typedef {{code: string, token: string, match: number}} MatchKey */

/** @param {MatchKey} key */
export const getRecord = async ({ code, token, match }) =>
  (await request(`/tables/${code}/matches/${match}/record`, { token })).text();

/** @param {MatchKey} key @returns {Promise<P.Summary>} */
export const getSummary = async ({ code, token, match }) =>
  (await request(`/tables/${code}/matches/${match}/summary`, { token })).json();

/** @param {Blob | string} record @param {string} eyes @param {number} step @returns {Promise<P.ReplayPart>} */
export const getReplay = async (record, eyes, step) =>
  (await request(`/replays?eyes=${eyes}&step=${step}`, { body: record })).json();

/** @param {string} code @param {string} token @param {number} after @returns {Promise<P.Played>} */
export const getPlayed = async (code, token, after) =>
  (await request(`/tables/${code}/played?after=${after}`, { token })).json();

/** @param {Blob | string} record @param {string} [query] @returns {Promise<P.Analysis>} */
export const getAnalysis = async (record, query) =>
  (await request(query ? `/analyses?${query}` : "/analyses", { body: record })).json();

/** @param {P.TryAgain} wish @returns {Promise<P.Retry>} */
export const getRetry = (wish) => post("/retries", wish);

/** @param {{code: string, token: string}} place @returns {Promise<P.Hint>} */
export const getHint = async ({ code, token }) =>
  (await request(`/tables/${code}/hint`, { token })).json();

/** @param {string} game @param {P.LessonChoice[]} choices @returns {Promise<P.Lesson>} */
export const getLesson = (game, choices) => post(`/lessons/${game}`, { choices });
