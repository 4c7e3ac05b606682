// Keeps the site for play without a connection.
//
// A version's files are in a folder named by their hash, and only index.html names that folder. So a
// page keeps to the version that it began with, and the next start takes the newest.

declare const self: ServiceWorkerGlobalScope;
declare const VERSION: string;
declare const FILES: string[];

/** How long a start waits for a slow connection. */
const PATIENCE_MS = 3000;
/** Other sites may share the caches. */
const PREFIX = `marble-escape ${self.registration.scope} `;
/** By name, since itch.io refuses the address of a folder. */
const PAGE = "index.html";
const FONTS = `${PREFIX}fonts`;

async function keepAll(): Promise<void> {
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("the site is being replaced");
  const cache = await caches.open(PREFIX + VERSION);
  await cache.addAll(FILES);
  // Last, so that a version with a page is whole.
  await cache.put(PAGE, page);
}

/** This runs once no page of an older version is open. */
async function dropOlder(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== FONTS);
  await Promise.all(names.slice(0, names.indexOf(PREFIX + VERSION)).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function newestPage(request: Request): Promise<Response> {
  const asked = fetch(request, { cache: "no-cache" });
  const patience = new Promise<null>((giveUp) => setTimeout(giveUp, PATIENCE_MS, null));
  const fresh = await Promise.race([asked, patience]).catch(() => null);
  if (fresh?.ok) return fresh;
  for (const cacheName of (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse()) {
    const kept = await caches.match(PAGE, { cacheName });
    if (kept) return kept;
  }
  return asked;
}

async function keepFont(url: string): Promise<void> {
  if (!(await caches.match(url))) await (await caches.open(FONTS)).add(url);
}

async function file(request: Request): Promise<Response> {
  if (request.url.includes("/fonts/")) await keepFont(request.url).catch(() => {});
  return (await caches.match(request)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
// The fonts that a page fetched before this was there.
self.addEventListener("message", (event) => event.waitUntil(Promise.all(event.data.map(keepFont))));
self.addEventListener("fetch", (event) => {
  const isThePage =
    event.request.mode === "navigate" && /\/(index\.html)?$/.test(new URL(event.request.url).pathname);
  event.respondWith(isThePage ? newestPage(event.request) : file(event.request));
});

export {};
