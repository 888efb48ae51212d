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
