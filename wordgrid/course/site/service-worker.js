// Keeps a copy of the whole site, for when there is no network. The export supplies SITE.
/* global SITE */
const PREFIX = `wordgrid ${self.registration.scope} `;
const CACHE = PREFIX + SITE.edition;

async function keepCopy() {
  const cache = await caches.open(CACHE);
  // A script's address names its edition, but a page could come stale from the browser's cache.
  const fresh = (file) => new Request(file, { cache: file.includes("?") ? "default" : "no-cache" });
  await cache.addAll(SITE.files.map(fresh));
  await self.skipWaiting();
}

async function dropOlderCopies() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function fromCopy({ url }) {
  const file = new URL(url).pathname.replace(/\/$/, "/index.html");
  return (await caches.match(file, { cacheName: CACHE, ignoreSearch: true })) ?? Response.error();
}

self.addEventListener("install", (event) => event.waitUntil(keepCopy()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderCopies()));
// The network comes first, so that a teacher's new edition shows at once.
self.addEventListener("fetch", (event) => {
  event.respondWith(fetch(event.request).catch(() => fromCopy(event.request)));
});
