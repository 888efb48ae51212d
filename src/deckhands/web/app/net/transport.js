// How requests and frames reach the service. Nothing else in the page touches the network.
/** @import { Content } from "../ui.js" */
import { urlOf } from "../routing.js";

/**
 * Paths are the protocol's, such as "/tables".
 * @typedef {object} Transport
 * @property {(path: string, options: RequestInit) => Promise<Response>} request
 * @property {(path: string) => Channel} open A table's frames, both ways.
 * @property {(path: string) => string} pictureUrl
 * @property {(path: string, options: RequestInit) => Promise<Response>} file One of the page's own.
 * @property {Device} [device] Only on the static site, whose service runs in this browser.
 *
 * @typedef {object} Device
 * @property {() => Content} Loading The engine's progress, until it runs.
 * @property {() => Content} Status
 * @property {(props: {onChange: () => void}) => Content} HomePanels
 * @property {() => Content} Friends In place of an invitation.
 * @property {(code: string) => Promise<unknown>} forgetTable
 *
 * @typedef {Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose">} Channel
 */

/** HTTP and WebSocket. @param {string} api The address that the paths follow. @returns {Transport} */
export const serverTransport = (api) => ({
  request: (path, options) => fetch(api + path, options),
  open: (path) => new WebSocket(api.replace(/^http/, "ws") + path),
  pictureUrl: (path) => api + path,
  file: (path, options) => fetch(urlOf(path), options),
});

/** The one that the page was started with. @type {Transport} */
export let transport;

/** @param {Transport} chosen */
export function setTransport(chosen) {
  transport = chosen;
}
