// Keeps one whole version of the site, and serves it without the network.

/**
 * Each path has its key in the cache, which ends in the version unless the path has a hash.
 * @type {{files: Record<string, {key: string, integrity: string}>, version: string, icons: string, iconPlaces: string, brass: string}}
 */
// @ts-expect-error: scripts/build_site.py defines it
const { files, version, icons, iconPlaces, brass } = BUILT;

/** The type checker has a page's globals, and not a service worker's. @type {any} */
const worker = self;
const ROOT = worker.registration.scope;
const CACHE = `deckhands ${ROOT}`;
const KEYS = Object.values(files).map(({ key }) => ROOT + key);
const LAST_KEYS = `${ROOT}keys.json`;

/** If any file is missing it fails, and the version before goes on. The next try fetches the rest. */
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all((await missingFrom(cache)).map((path) => keep(cache, path)));
  if ((await missingFrom(cache)).length) throw new Error("the browser did not keep every file");
}

/** @param {Cache} cache */
async function missingFrom(cache) {
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  return Object.keys(files).filter((path) => !kept.has(ROOT + files[path].key));
}

/** In mid-upload, a host may answer with another version's file. @param {Cache} cache @param {string} path */
async function keep(cache, path) {
  const [{ key, integrity }, isPage] = [files[path], path === "index.html"];
  // Some hosts add to a page, so its hash cannot be checked.
  const reply = await fetch(ROOT + key, { cache: "no-cache", integrity: isPage ? "" : integrity });
  const content = await reply.blob();
  if (isPage && !(await content.text()).includes(version)) throw new Error("not this version");
  // Afresh, since a page cannot be answered with a reply that the host had redirected.
  const headers = { "content-type": reply.headers.get("content-type") ?? "" };
  await cache.delete(ROOT + key); // Safari silently ignores a put over an entry that it has lost
  await cache.put(ROOT + key, new Response(content, { headers }));
}

/** The version before this one stays too, for any tab that is still playing on it. */
async function activate() {
  const cache = await caches.open(CACHE);
  const wanted = new Set([...KEYS, ...((await (await cache.match(LAST_KEYS))?.json()) ?? [])]);
  for (const { url } of await cache.keys()) if (!wanted.has(url)) await cache.delete(url);
  await cache.put(LAST_KEYS, Response.json(KEYS));
  await worker.clients.claim();
}

/** The zip file, and where each icon begins and ends in it. @type {[Blob, Map<string, number[]>] | undefined} */
let archive;

/** An unknown one gets the fallback in `?or=`, as from a server. @param {Cache} cache @param {string} name @param {string} or */
async function icon(cache, name, or) {
  if (!archive) {
    const [zip, list] = await Promise.all(
      [icons, iconPlaces].map((one) => cache.match(ROOT + one)),
    );
    if (!zip || !list) return undefined;
    archive = [await zip.blob(), new Map(await list.json())];
  }
  const [zip, places] = archive;
  const [start, end] = places.get(name) ?? places.get(or) ?? places.get("card-random") ?? [];
  const packed = zip.slice(start, end).stream();
  const picture = await new Response(
    packed.pipeThrough(new DecompressionStream("deflate-raw")),
  ).text();
  const headers = { "content-type": "image/svg+xml" };
  return new Response(picture.replaceAll("currentColor", brass), { headers });
}

/** @param {Request} request */
async function answer(request) {
  const [cache, url] = [await caches.open(CACHE), new URL(request.url)];
  const path = (url.origin + url.pathname).slice(ROOT.length) || "index.html";
  const [, name] = /^icons\/(.+)\.svg$/.exec(path) ?? [];
  const kept = name
    ? icon(cache, name, url.searchParams.get("or") ?? "")
    : cache.match(ROOT + (files[path]?.key ?? path));
  return (await kept) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = (/** @type {any} */ event) => {
  if (event.data === "take over") return worker.skipWaiting();
  // Another site on this origin may have emptied the cache.
  const isWhole = install().then(
    () => true,
    () => false,
  );
  event.waitUntil(isWhole.then((answer) => event.ports[0].postMessage(answer)));
};
worker.onfetch = (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT)) event.respondWith(answer(event.request));
};

export {};
