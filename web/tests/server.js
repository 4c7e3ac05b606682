// The built site behind a server of our own, and what the tests of every browser share.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const SITE = process.env.SITE;
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
};
const FOLDER = "/some/path/";
export const PATIENCE_MS = 60_000;

/** Won by DLURDRULU. */
export const BOARD = "######## #.#O.#R# #....#B# #.#....# #......# #......# ########";
export const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export const sleep = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

export async function until(what, holds) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
    const found = await holds();
    if (found) return found;
  }
  throw new Error(`never: ${await (typeof what === "function" ? what() : what)}`);
}

/** `server.change` may give other bytes for a file, or null to fail it.
 * With `server.isLikeItch` it refuses a folder, and has the browser unpack whatever begins as gzip does. */
export async function serve(test) {
  const server = { asked: [], change: (_name, bytes) => bytes };
  const http = createServer((request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const name = path.startsWith(FOLDER) ? path.slice(FOLDER.length) || "index.html" : path;
    const bytes = server.change(
      name,
      existsSync(join(SITE, name)) ? readFileSync(join(SITE, name)) : undefined,
    );
    if (bytes === null) return response.destroy();
    server.asked.push([name, bytes?.length ?? 0]);
    if (server.isLikeItch && path.endsWith("/")) return response.writeHead(403).end();
    const looksPacked = server.isLikeItch && bytes?.[0] === 0x1f && bytes[1] === 0x8b;
    response.writeHead(bytes ? 200 : 404, {
      ...(looksPacked && { "Content-Encoding": "gzip" }),
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(bytes);
  });
  await new Promise((listening) => http.listen(0, "127.0.0.1", listening));
  test.after(() => {
    http.close();
    http.closeAllConnections();
  });
  return Object.assign(server, { address: `http://127.0.0.1:${http.address().port}${FOLDER}` });
}
