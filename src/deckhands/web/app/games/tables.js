// How each game looks in play. It is apart from `index`, so that the home page need not fetch it.
import { seaOfLies } from "./sea-of-lies/table.js";
import { sunkenCrown } from "./sunken-crown/table.js";

/** @type {Record<string, import("../match/scene.js").TableLook>} */
export const TABLES = { "sea-of-lies": seaOfLies, "sunken-crown": sunkenCrown };
