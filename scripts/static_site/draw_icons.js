// Draws an SVG file as square PNG files beside it: node draw_icons.js FILE SIZE...
import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [file, ...sizes] = process.argv.slice(2);
await initWasm(readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
for (const size of sizes) {
  const picture = new Resvg(readFileSync(file), { fitTo: { mode: "width", value: Number(size) } });
  writeFileSync(file.replace(/\.svg$/, `-${size}.png`), picture.render().asPng());
}
