/** @import * as P from "../protocol.js" */
/** @import { Content } from "../ui.js" */
/** @import { Beat, Marks } from "./beats.js" */
import { capitalised, t } from "../language.js";

/**
 * All that a game's components draw from, whether the match is live, a lesson or a replay.
 * @template {P.View} [V=P.View]
 * @template {Beat} [B=Beat]
 * @typedef {object} Scene
 * @property {P.Cards} cards
 * @property {Record<string, P.Face>} faces
 * @property {P.Player[]} players
 * @property {P.Update} update Its offers are empty while none can be taken.
 * @property {P.Update} latest With its offers, also while the timeline plays or a move is on its way.
 * @property {boolean} isSending
 * @property {Map<string, {occasion: string, value: unknown}>} unsent For `useUnsent`.
 * @property {V} view As far as the timeline has got.
 * @property {P.Event[]} events Those that have begun.
 * @property {B[]} beats One for each of them.
 * @property {boolean} hasLanded Whether the last of them has taken effect.
 * @property {number} seconds How long that one is being played for, or 0 at rest.
 * @property {Marks} marks
 * @property {P.StoryLine[]} lines
 * @property {number | null} me
 * @property {boolean} isGuided
 * @property {boolean} isSolo Whether a person plays alone against bots.
 * @property {string} story What the teller says, unless they are muted.
 * @property {boolean} mayType Whether a story may be in one's own words.
 * @property {Content} clock
 * @property {Content} coverButton On a shared device, the button that covers the open hand.
 * @property {Content} stopAuto The button that stops an automatic move, while one is near.
 * @property {(move: string, more?: {payment?: string[], story?: string}) => Promise<boolean>} play
 */

/**
 * What each game gives the shared screens.
 * @typedef {object} TableLook
 * @property {(scene: Scene<any, any>, seat: number) => Content} seat What a seat's plaque shows.
 * @property {(scene: Scene<any, any>, seat: number) => Content} seatDetails
 * @property {(props: {scene: Scene<any, any>}) => Content} Stage The middle of the table.
 * @property {(props: {scene: Scene<any, any>, inspect: (seat: number) => void, own: Content}) => Content} Dock
 *   `own` is the player's plaque.
 * @property {(view: any) => Content} scenery What lies behind the seats and the stage.
 * @property {(events: P.Event[], faces: Record<string, P.Face>) => Beat[]} beats One for each event.
 * @property {(view: any, event: any, beats: any[], next: any) => P.View} advance The view once an event
 *   has landed. `beats` are its own and those after it, up to the `next` view.
 * @property {(view: any) => boolean} hasSecrets Whether a shared device must be covered.
 * @property {(view: any, seat: number) => {score: number, unit: string, how: string}} result
 */

/** @param {Pick<Scene, "me" | "players">} scene @param {number} seat */
export const nameOf = ({ me, players }, seat) =>
  seat === me ? capitalised(t("web-match-you")) : players[seat].name;
