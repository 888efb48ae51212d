// Table talk: reactions and typed lines, the bubbles that show them, and muting.
/** @import * as P from "../protocol.js" */
/** @import { Session } from "../net/table.js" */
/** @import { Content } from "../ui.js" */

import { drawing } from "../components/art.js";
import { button } from "../components/button.js";
import { Dialog } from "../components/dialog.js";
import { folded, toggle } from "../components/forms.js";
import { toast } from "../components/toasts.js";
import { t } from "../language.js";
import { isBetween, reactions } from "../net/table.js";
import { notePlace, recall } from "../storage.js";
import { h, html, useEffect, useState } from "../ui.js";

/** @type {P.React["gesture"][]} */
const GESTURES = ["ahoy", "well-played", "suspicious", "ouch", "laugh", "hurry"];
const LONGEST_LINE = 80;
const SHOWN_FOR = 4000;
const LONG = 50; // letters, which get twice that

/**
 * @typedef {object} Talk
 * @property {Map<number, Content>} said By seat.
 * @property {string} spoken The latest, for a screen reader.
 * @property {(number | "bots")[]} muted People, by id.
 * @property {(who: number | "bots", isMuted: boolean) => void} mute
 * @property {(seat: number, line: string) => void} botSays
 * @property {boolean} mayType
 */

/** A reaction appears at its seat. One with no seat in sight is a toast. @param {string} code @param {P.TableState} [table] @returns {Talk} */
export function useTalk(code, table) {
  const [bubbles, setBubbles] = useState(
    /** @type {{seat: number, content: Content, text: string}[]} */ ([]),
  );
  const [muted, setMuted] = useState(() => recall().places[code]?.muted ?? []);
  /** @param {number} seat @param {Content} content @param {string} text */
  function show(seat, content, text) {
    const added = { seat, content, text };
    setBubbles((old) => [...old.filter((one) => one.seat !== seat), added]);
    const remove = () => setBubbles((old) => old.filter((one) => one !== added));
    setTimeout(remove, text.length > LONG ? 2 * SHOWN_FOR : SHOWN_FOR);
  }
  function hear() {
    const heard = reactions.value;
    if (!heard || !table || muted.includes(heard.person)) return;
    const seat = table.players.findIndex(({ person }) => person === heard.person);
    const content =
      heard.type === "said"
        ? html`<span class="typed">${heard.text}</span>`
        : reaction(heard.gesture);
    if (seat < 0 || isBetween(table)) toast(heard.text);
    else show(seat, content, heard.text);
  }
  useEffect(() => reactions.listen(hear), [table, muted]);
  return {
    said: new Map(bubbles.map(({ seat, content }) => [seat, content])),
    spoken: bubbles.at(-1)?.text ?? "",
    muted,
    mayType: table?.settings.chat ?? false,
    mute(who, isMuted) {
      const now = [...muted.filter((other) => other !== who), ...(isMuted ? [who] : [])];
      notePlace(code, { muted: now });
      setMuted(now);
    },
    botSays(seat, line) {
      if (muted.includes("bots")) return;
      show(seat, line, t("web-match-says", { who: table?.players[seat].name ?? "", line }));
    },
  };
}

/** @param {string} gesture */
const reaction = (gesture) => html`${drawing(gesture)}${t(`web-match-react-${gesture}`)}`;

/** For the bar of a screen that has room for them all. @param {Session} session @param {number} person */
export const quickReactions = ({ send }, person) => html`<span class="quick-reactions">
  ${GESTURES.map((gesture) => {
    const label = t(`web-match-react-${gesture}`);
    return html`<button type="button" class="button quiet round" aria-label=${label} title=${label}
      onClick=${() => send({ type: "react", person, gesture })}>${drawing(gesture)}</button>`;
  })}
</span>`;

/**
 * @param {object} props
 * @param {Session} props.session
 * @param {Talk} props.talk
 * @param {number} props.person Who speaks.
 * @param {() => void} props.onClose
 */
export function TalkDialog({ session: { table, mine, send }, talk, person, onClose }) {
  const [line, setLine] = useState("");
  const others = table.people.filter((one) => !mine.includes(one));
  const isSeated = table.players.some((player) => player.person === person);
  /** @param {P.React["gesture"]} gesture */
  function react(gesture) {
    send({ type: "react", person, gesture });
    onClose();
  }
  /** @param {SubmitEvent} event */
  async function say(event) {
    event.preventDefault();
    if (await send({ type: "say", person, line })) onClose();
  }
  const typing = html`<form class="share" onSubmit=${say}>
    <input class="field" value=${line} maxlength=${LONGEST_LINE} enterkeyhint="send" autocomplete="off"
      aria-label=${t("web-match-line")} placeholder=${t("web-match-line")}
      onInput=${(/** @type {{target: HTMLInputElement}} */ event) => setLine(event.target.value)} />
    <button class="button" type="submit">${t("web-match-say")}</button>
  </form>`;
  /** @param {number | "bots"} who @param {string} label */
  const muting = (who, label) =>
    toggle(label, talk.muted.includes(who), (isMuted) => talk.mute(who, isMuted));
  const switches = [
    others.map(({ id, name }) => muting(id, t("web-match-mute", { name }))),
    table.players.some((player) => player.person === null) &&
      muting("bots", t("web-match-mute-bots")),
  ];
  return h(Dialog, {
    title: t("web-match-reactions"),
    onClose,
    body: html`<div class="stack">
      <div class="reactions">
        ${GESTURES.map((gesture) => button(reaction(gesture), () => react(gesture), { kind: "quiet" }))}
      </div>
      ${talk.mayType && isSeated && others.length > 0 && typing}
      ${folded(t("web-match-muting"), switches)}
    </div>`,
  });
}
