/** @import * as P from "../protocol.js" */
/** @import { Content } from "../ui.js" */
import { capitalised, t } from "../language.js";

/**
 * All that a game's components draw from, whether the match is live, a lesson or a replay.
 * @template {P.View} [V=P.View]
 * @typedef {object} Scene
 * @property {P.Cards} cards
 * @property {Record<string, P.Face>} faces
 * @property {P.Player[]} players
 * @property {P.Update} update Its offers are empty while none can be taken.
 * @property {P.Update} latest With its offers, also while news is acted out or a move is on its way.
 * @property {boolean} isSending
 * @property {Map<string, {occasion: string, value: unknown}>} unsent For `useUnsent`.
 * @property {V} view
 * @property {P.Event[]} events All so far.
 * @property {P.StoryLine[]} lines
 * @property {number | null} me
 * @property {P.Event[] | null} drama News that is being acted out, while `view` is the one before.
 * @property {boolean} isGuided
 * @property {Content} clock
 * @property {Content} coverButton On a shared device, the button that covers the open hand.
 * @property {Content} stopAuto The button that stops an automatic move, while one is near.
 * @property {(move: string, more?: {payment?: string[], story?: string}) => Promise<boolean>} play
 */

/**
 * What each game gives the shared screens.
 * @typedef {object} GameLook
 * @property {string} title
 * @property {() => Content} art
 * @property {(face: P.Face, marksSource: boolean) => Content} card
 * @property {(scene: Scene<any>, seat: number) => Content} seat What a seat's plaque shows.
 * @property {(scene: Scene<any>, seat: number) => Content} seatDetails
 * @property {(props: {scene: Scene<any>}) => Content} Stage The middle of the table.
 * @property {(props: {scene: Scene<any>, inspect: (seat: number) => void, own: Content}) => Content} Dock
 *   `own` is the player's plaque.
 * @property {(view: any) => Record<string, number>} [light] Style properties for the cloth.
 * @property {(events: P.Event[]) => number} suspense Milliseconds for acting these out.
 * @property {(event: P.Event) => import("./animations.js").Flight | null} flight
 * @property {(view: any) => boolean} hasSecrets Whether a shared device must be covered.
 * @property {(view: any, seat: number) => {score: number, unit: string, how: string}} result
 */

/** @param {Pick<Scene, "me" | "players">} scene @param {number} seat */
export const nameOf = ({ me, players }, seat) =>
  seat === me ? capitalised(t("web-match-you")) : players[seat].name;
