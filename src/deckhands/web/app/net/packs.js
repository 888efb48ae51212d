// HTTP requests about packs. Only the server interprets cards.
/** @import * as P from "../protocol.js" */

import { t } from "../language.js";
import { request } from "./api.js";

/** @param {Blob} file */
const named = (file) => (file instanceof File ? `?name=${encodeURIComponent(file.name)}` : "");

/** @param {string} game @returns {Promise<P.EditorSetup>} */
export const getEditorSetup = async (game) => (await request(`/workshops/${game}`)).json();

/** @param {string} words @returns {Promise<string[]>} */
export const getIcons = async (words) =>
  (await request(`/icons?like=${encodeURIComponent(words)}`)).json();

/** @param {Blob} file @returns {Promise<P.OpenedDraft>} */
export const readPack = async (file) =>
  (await request(`/packs/read${named(file)}`, { body: file })).json();

/** @param {P.Draft} draft @param {boolean} plays @param {AbortSignal} signal @returns {Promise<P.Preview>} */
export const getPreview = async (draft, plays, signal) =>
  (await request(`/packs/preview?plays=${plays}`, { body: JSON.stringify(draft), signal })).json();

/** @param {P.Draft} draft @param {string} kind A file's ending, or a size of paper. */
export const exportPack = async (draft, kind) =>
  (await request(`/packs/export?as=${kind}`, { body: JSON.stringify(draft) })).blob();

/** Null while it has the house's. @param {{code: string, token: string}} ticket @returns {Promise<P.Draft | null>} */
export const getTablePack = ({ code, token }) =>
  request(`/tables/${code}/pack`, { token }).then(
    async (reply) => (await reply.json()).draft,
    (error) => (error.reason === "not_found" ? null : Promise.reject(error)),
  );

/**
 * @param {{code: string, token: string}} ticket @param {Blob | null} file Null for the house's.
 * @returns {Promise<P.Problem[]>} What was noticed in the file.
 */
export async function setPack({ code, token }, file) {
  const path = `/tables/${code}/pack`;
  if (!file) return request(path, { method: "DELETE", token }).then(() => []);
  const query = new URLSearchParams(named(file));
  query.set("remarks", "true");
  return (await (await request(`${path}?${query}`, { method: "PUT", body: file, token })).json())
    .remarks;
}

/** @param {P.CheckBalance} draft @param {(news: P.BalanceNews) => void} hear @param {AbortSignal} signal */
export async function checkBalance(draft, hear, signal) {
  const { body } = await request("/packs/balance", { body: JSON.stringify(draft), signal });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.filter((one) => one.endsWith("}"))) {
      const news = JSON.parse(line);
      hear(news);
      if (news.balance || news.error) return;
    }
  }
  throw new Error(t("web-check-cut-off"));
}
