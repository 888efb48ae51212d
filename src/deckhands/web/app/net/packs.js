// The routes about packs. The server alone knows what a card means.
/** @import * as P from "../protocol.js" */
import { request } from "./api.js";

/** @param {Blob} file */
const named = (file) => (file instanceof File ? `?name=${encodeURIComponent(file.name)}` : "");

/** @param {string} game @returns {Promise<P.Workshop>} */
export const getWorkshop = async (game) => (await request(`/workshops/${game}`)).json();

/** @param {string} words @returns {Promise<string[]>} */
export const getIcons = async (words) =>
  (await request(`/icons?like=${encodeURIComponent(words)}`)).json();

/** @param {File} file @returns {Promise<P.Opened>} */
export const readPack = async (file) =>
  (await request(`/packs/read${named(file)}`, { body: file })).json();

/** @param {P.Draft} draft @param {boolean} plays @returns {Promise<P.Preview>} */
export const getPreview = async (draft, plays) =>
  (await request(`/packs/preview?plays=${plays}`, { body: JSON.stringify(draft) })).json();

/** @param {P.Draft} draft @param {string} kind A file's ending, or a size of paper. */
export const exportPack = async (draft, kind) =>
  (await request(`/packs/export?as=${kind}`, { body: JSON.stringify(draft) })).blob();

/** @param {{code: string, token: string}} ticket @param {Blob | null} file Null for the house's. */
export const setPack = ({ code, token }, file) =>
  request(`/tables/${code}/pack${file ? named(file) : ""}`, {
    method: file ? "PUT" : "DELETE",
    body: file ?? undefined,
    token,
  });

/** @param {P.Draft} draft @param {(news: P.BalanceNews) => void} hear @param {AbortSignal} signal */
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
  throw new Error("The connection was lost before the check was done.");
}
