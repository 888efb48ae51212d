// How each game looks. A new game adds its folder, and a line here.
import { seaOfLies } from "./sea-of-lies/index.js";
import { sunkenCrown } from "./sunken-crown/index.js";

/** @type {Record<string, import("../match/scene.js").GameLook>} */
export const GAMES = { "sea-of-lies": seaOfLies, "sunken-crown": sunkenCrown };
