// Portraits, cards' pictures and named drawings, put together from the sheets in web/art.
// packs/art.py does the same for paper.
/** @import * as P from "../protocol.js" */

import { urlOf } from "../routing.js";
import { classes, h } from "../ui.js";
import { need } from "./art-sheets.js";

/** @typedef {"calm" | "smug" | "shocked" | "cross" | "glad"} Mood */

const SQUARE = "0 0 128 128";
const TALES = ["feat", "rumor", "secret", "hogwash"];
const ISLANDS = [1, 2, 3, 4, 5, 6].map((number) => `island-${number}`);

/** The sheet and the frame of each drawing that is not a square in `pieces`. @type {Record<string, string[]>} */
const ELSEWHERE = {
  ship: ["ship", "0 0 256 208"],
  deck: ["deck", "0 0 1200 600", "xMidYMid slice"],
  ...Object.fromEntries(ISLANDS.map((name) => [name, ["islands", "0 0 160 120"]])),
};

/** The icons that `cards` has a drawing for. */
const DRAWN = new Set(
  `rope-coil pirate-hook old-lantern broadsword grapple treasure-map blunderbuss crossed-pistols
  pearl-necklace locked-chest crown brandy-bottle monkey two-coins smoke-bomb coffee-mug dove
  fishing-net spyglass crab bat snake boar skeleton shark-jaws ghost kraken-tentacle sunset`.split(
    /\s+/,
  ),
);

/** For a card whose icon is missing or unknown. @type {Record<string, string>} */
const STAND_INS = { carry: "swap-bag", boon: "sparkles", yikes: "fangs", sunset: "sunset" };

/** From back to front: a trait, the trait that colours it, and the ending of its part's name. */
const LAYERS = [
  ["hat", "hat-colour", "-back"],
  ["hair", "hair-colour", "-back"],
  ["neck", "skin", ""],
  ["clothes", "clothes-colour", ""],
  ["head", "skin", ""],
  ["mood", "skin", "-MOOD-back"],
  ["beard", "hair-colour", ""],
  ["extra", "skin", "-back"],
  ["mouth", "skin", "-MOOD"],
  ["eyes", "skin", "-MOOD"],
  ["beard", "hair-colour", "-front"],
  ["nose", "skin", ""],
  ["hair", "hair-colour", ""],
  ["hat", "hat-colour", ""],
  ["brows", "hair-colour", "-MOOD"],
  ["extra", "skin", ""],
  ["mood", "skin", "-MOOD"],
];
const BODY = ["neck", "clothes"];

/** @param {string} name @param {object} [more] */
const part = (name, more) => h("use", { href: `#art-${name}`, ...more });

/** @param {object} attributes @param {import("../ui.js").Content} parts */
const frame = (attributes, parts) =>
  h("svg", { viewBox: SQUARE, "aria-hidden": "true", ...attributes }, parts);

/** It sets `color`. Hats and clothes share their dyes. @param {string} trait @param {string} word */
export const colourClass = (trait, word) =>
  `${trait.replace(/(hat|clothes)-colour/, "dye")}-${word}`;

/** Head and shoulders. A card that is no person gets its picture. @param {Pick<P.Face, "look" | "icon" | "kind">} face @param {Mood} [mood] @returns {import("preact").VNode<any>} */
export function portrait(face, mood = "calm") {
  const { look } = face;
  if (!look?.head) return picture(face);
  need("faces");
  // A part that was never drawn, such as the back of most hats, shows nothing.
  const parts = LAYERS.map(([trait, colour, ending]) => {
    const name = look[trait] ? `${trait}-${look[trait]}` : trait;
    const style = classes(colourClass(colour, look[colour]), !BODY.includes(trait) && "tilts");
    return look[trait] !== "none" && part(name + ending.replace("MOOD", mood), { class: style });
  });
  return frame({ class: "portrait", "data-mood": mood }, parts);
}

/** Any card's picture. An icon that we have not drawn is set in a medallion. @param {Pick<P.Face, "look" | "icon" | "kind">} face */
export function picture(face) {
  if (face.look?.head) return portrait(face);
  if (TALES.includes(face.kind)) {
    need("pieces");
    return frame({ class: "picture" }, part(face.kind));
  }
  const or = STAND_INS[face.kind] ?? "card-random";
  const icon = /^[a-z0-9-]+$/.test(face.icon) ? face.icon : or;
  const href = urlOf(`icons/${icon}.svg?or=${or}`);
  need("cards");
  return frame({ class: "picture" }, [
    face.kind === "yikes" && part("peril"),
    DRAWN.has(icon) ? part(`icon-${icon}`) : part("medallion", { class: `enamel-${face.kind}` }),
    !DRAWN.has(icon) && h("image", { href, x: 33, y: 33, width: 62, height: 62 }),
  ]);
}

/** A place, a piece, a reaction or a tale. docs/art.md lists them. @param {string} name */
export function drawing(name) {
  const [sheet, viewBox, preserveAspectRatio] = ELSEWHERE[name] ?? ["pieces", SQUARE];
  need(sheet);
  return frame({ class: "drawing", "data-name": name, viewBox, preserveAspectRatio }, part(name));
}
