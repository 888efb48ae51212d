// Fetches Python and its files, and starts it. scripts/build_site.py makes the bundles.
import { loadPyodide } from "pyodide";
import { CACHE, ENGINE, siteUrl } from "./site.js";

/** @typedef {{path: string, size: number}} File */

/**
 * It is kept at once, so that getting ready for offline use does not fetch it again.
 * @param {File} file @param {(bytes: number) => void} count
 */
async function fetched({ path, size }, count) {
  const [url, cache] = [siteUrl(path), await globalThis.caches?.open(CACHE).catch(() => undefined)];
  const kept = await cache?.match(url);
  const { body } = kept ?? (await fetch(url));
  const counting = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  const blob = await new Response(body?.pipeThrough(counting)).blob();
  if (blob.size !== size) {
    await cache?.delete(url);
    throw new Error(`${path} did not arrive whole`);
  }
  if (!kept) cache?.put(url, new Response(blob)).catch(() => {});
  return blob;
}

/** A bundle is gzipped here, since a plain host compresses nothing. Its first line lists its files. @param {Blob} blob */
async function unpacked(blob) {
  const stream = blob.stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return sizes.map(([path, size]) => {
    at += size;
    return { path, content: bytes.subarray(at - size, at) };
  });
}

/** @param {any} disk Emscripten's. @param {{path: string, content: Uint8Array}[]} files */
function install(disk, files) {
  for (const folder of new Set(files.map(({ path }) => path.replace(/\/[^/]+$/, ""))))
    disk.mkdirTree(folder);
  for (const { path, content } of files) disk.writeFile(path, content, { canOwn: true });
}

/** With all that playing needs. @param {(share: number) => void} onProgress */
export async function startPython(onProgress) {
  const { wasm, loader, libraries, game } = ENGINE;
  const total = wasm.size + loader.size + libraries.size + game.size;
  let done = 0;
  /** @param {number} bytes */
  function count(bytes) {
    done += bytes;
    onProgress(done / total);
  }
  /** @param {File} file */
  const load = (file) => fetched(file, count).then(unpacked);
  /** @param {File} file @param {string} type */
  const addressOf = async (file, type) =>
    URL.createObjectURL(new Blob([(await load(file))[0].content], { type }));
  const [binary, script, ...files] = await Promise.all([
    addressOf(wasm, "application/wasm"),
    addressOf(loader, "text/javascript"),
    load(libraries),
    load(game),
  ]);
  const python = await loadPyodide({
    indexURL: `${binary}#`, // Pyodide adds the binary's name, which the # makes harmless
    createPyodideModule: (await import(script)).default,
    lockFileContents: ENGINE.lock,
    stdLibURL: "data:,", // ours is among the files, and compiled already
    env: { PYTHONPATH: ENGINE.library },
    fsInit: async (disk) => install(disk, files.flat()),
  });
  for (const address of [binary, script]) URL.revokeObjectURL(address);
  return python;
}

/** What the editor, replays and the coach need too. @param {import("pyodide").PyodideAPI} python */
export async function addExtras(python) {
  const [extras, icons] = await Promise.all(
    [ENGINE.extras, ENGINE.icons].map((file) => fetched(file, () => {})),
  );
  const content = new Uint8Array(await icons.arrayBuffer());
  install(python.FS, [...(await unpacked(extras)), { path: ENGINE.iconsAt, content }]);
  python.runPython("import importlib; importlib.invalidate_caches()");
}
