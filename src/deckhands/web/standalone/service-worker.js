// Keeps one whole version of the site, and serves it without the network.

/**
 * `files` has the key in the cache of each path. It ends in a hash, unless the path has one.
 * @type {{files: Record<string, string>, icons: string, iconPlaces: string, brass: string}}
 */
// @ts-expect-error: scripts/build_site.py defines it
const { files, icons, iconPlaces, brass } = BUILT;

/** The type checker has a page's globals, and not a service worker's. @type {any} */
const worker = self;
const ROOT = worker.registration.scope;
const CACHE = `deckhands ${ROOT}`;
const KEYS = Object.values(files).map((key) => ROOT + key);
const LAST_KEYS = `${ROOT}keys.json`;

/** If any file is missing it fails, and the version before goes on. The next try fetches the rest. */
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(KEYS.map(async (key) => (await cache.match(key)) ?? keep(cache, key)));
}

/** @param {Cache} cache @param {string} key */
async function keep(cache, key) {
  const reply = await fetch(key);
  if (!reply.ok) throw new Error(`${key}: ${reply.status}`);
  // Afresh, since a page cannot be answered with a reply that the host had redirected.
  const headers = { "content-type": reply.headers.get("content-type") ?? "" };
  await cache.put(key, new Response(await reply.blob(), { headers }));
}

/** The version before this one stays too, for any tab that is still playing on it. */
async function activate() {
  const cache = await caches.open(CACHE);
  const wanted = new Set([...KEYS, ...((await (await cache.match(LAST_KEYS))?.json()) ?? [])]);
  for (const { url } of await cache.keys()) if (!wanted.has(url)) await cache.delete(url);
  await cache.put(LAST_KEYS, Response.json(KEYS));
  await worker.clients.claim();
}

/** Where each icon begins and ends in the zip file. @type {Promise<Map<string, number[]>> | undefined} */
let places;

/** An unknown one gets the fallback in `?or=`, as from a server. @param {Cache} cache @param {string} name @param {string} or */
async function icon(cache, name, or) {
  places ??= cache.match(ROOT + iconPlaces).then(async (kept) => new Map(await kept?.json()));
  const [known, zip] = await Promise.all([places, cache.match(ROOT + icons)]);
  const place = known.get(name) ?? known.get(or) ?? known.get("card-random");
  if (!zip || !place) return undefined;
  const packed = (await zip.blob()).slice(place[0], place[1]).stream();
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
    : cache.match(ROOT + (files[path] ?? path));
  return (await kept) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = () => worker.skipWaiting();
worker.onfetch = (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT)) event.respondWith(answer(event.request));
};

export {};
