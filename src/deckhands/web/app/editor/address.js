// Maps the page's URL to a draft and back.
/** @import * as P from "../protocol.js" */
/** @import { Copy } from "../draft-storage.js" */
import { addCopy, copyWithToken, listCopies, recallCopy, startFrom } from "../draft-storage.js";
import { getDraft } from "../net/drafts.js";
import { transport } from "../net/transport.js";
import { go } from "../routing.js";
import { draftAtTable } from "./table-pack.js";

/** The secret in either kind of link. @param {string} link */
export const tokenIn = (link) => /#(?:private-do-not-share|shared)=([\w-]*)/.exec(link)?.[1];

/** Once the server keeps a draft, its address is its private link. @param {Copy} copy */
export const addressOf = ({ draft, token }) =>
  `cards/${draft.game}${token && !transport.device ? `#private-do-not-share=${token}` : ""}`;

/** Goes to another page of the editor, for the same table if there is one. @param {string} path @param {object} [state] */
export const goInEditor = (path, state) => go(path, { table: history.state?.table, ...state });

/** @param {Copy} copy @param {P.Problem[]} [remarks] On the file that it came from. */
export const openCopy = (copy, remarks) => goInEditor(addressOf(copy), { draft: copy.id, remarks });

/**
 * A draft to edit, or one that a friend has shared.
 * @param {P.Draft} house
 * @returns {Promise<{copy: Copy} | {shared: P.KeptDraft}>}
 */
export async function findDraft(house) {
  const token = tokenIn(location.hash);
  // The history's entry still knows the draft after its link has been replaced.
  const known = (token && copyWithToken(token)) || recallCopy(history.state?.draft);
  if (known) return { copy: known };
  if (token === undefined) {
    const atTable = await draftAtTable(house.game);
    return { copy: atTable ?? listCopies(house.game)[0] ?? startFrom(house) };
  }
  const kept = await getDraft(token);
  if (!kept.owner) return { shared: kept };
  const more = { token, revision: kept.revision, changedAt: Date.parse(kept.changed_at) };
  return { copy: copyWithToken(token) ?? addCopy(kept.draft, { ...more, notice: "arrived" }) };
}
