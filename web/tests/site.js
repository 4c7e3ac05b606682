// The built site behind a server of our own, and a player who sees it as a screen reader does.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const SITE = process.env.SITE;
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
};
const FOLDER = "/some/path/";
const PATIENCE_MS = 60_000;

const program = execFileSync("sh", [
  "-c",
  "command -v chromium || command -v chromium-browser || command -v google-chrome",
]);
export const browser = await chromium.launch({
  executablePath: program.toString().trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"],
});
after(() => browser.close());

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
  test.after(() => http.close().closeAllConnections());
  return Object.assign(server, { address: `http://127.0.0.1:${http.address().port}${FOLDER}` });
}

/** A new browser profile with one tab, which has not gone anywhere yet. */
export async function newPlayer(test, options = {}) {
  const server = await serve(test);
  const context = await browser.newContext({
    viewport: { width: 900, height: 620 },
    locale: "en-GB",
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write", "accelerometer", "gyroscope"],
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  test.after(() => context.close());
  return new Tab(await context.newPage(), server);
}

export async function play(test, hash = "", options = {}) {
  return (await newPlayer(test, options)).open(hash);
}

export class Tab {
  constructor(page, server) {
    Object.assign(this, { page, server, frame: page.mainFrame(), context: page.context() });
  }

  async another() {
    return new Tab(await this.context.newPage(), this.server);
  }

  async open(hash = "") {
    await this.page.goto(this.server.address + hash);
    return this.ready();
  }

  async ready() {
    await until(
      () => this.frame.locator("#cover").innerText(),
      () => this.frame.evaluate(() => document.querySelector("#cover")?.hidden).catch(() => false),
    );
    return this;
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  words() {
    const wordsOf = (node) =>
      [node.ariaLabel, node.ariaDescription, node.textContent].filter(Boolean).join(": ");
    return this.frame
      .evaluate(`[...document.querySelectorAll("#tree > *")].map(${wordsOf}).join("\\n")`)
      .catch(() => "");
  }

  async sees(words) {
    const has = (all) => (words instanceof RegExp ? words.test(all) : all.includes(words));
    await until(
      async () => `${words} in\n${await this.words()}\n${await this.frame.locator("#cause").textContent()}`,
      async () => has(await this.words()),
    );
    return this;
  }

  /** Waits until the game draws nothing more. */
  async rest() {
    await this.frame.evaluate(async () => {
      const { endFrame } = marblePage;
      let last = performance.now();
      marblePage.endFrame = (...told) => {
        last = performance.now();
        endFrame(...told);
      };
      while (performance.now() < last + 350) {
        await new Promise((resume) => setTimeout(() => requestAnimationFrame(() => setTimeout(resume)), 100));
      }
      marblePage.endFrame = endFrame;
    });
    return this;
  }

  /** How many frames the game draws in so long. */
  framesIn(milliseconds) {
    return this.frame.evaluate(async (wait) => {
      const { endFrame } = marblePage;
      let count = 0;
      marblePage.endFrame = (...told) => {
        count += 1;
        endFrame(...told);
      };
      await new Promise((resume) => setTimeout(resume, wait));
      marblePage.endFrame = endFrame;
      return count;
    }, milliseconds);
  }

  async middleOf(name) {
    const control = this.frame.locator("#tree").getByLabel(name, { exact: true }).last();
    await until(
      async () => `${name} in\n${await this.words()}`,
      () => control.count(),
    );
    await this.rest();
    const { x, y, width, height } = await control.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** On the canvas, with the real mouse. */
  async click(...names) {
    for (const name of names) {
      const { x, y } = await this.middleOf(name);
      await this.page.mouse.move(x, y);
      await this.page.mouse.click(x, y);
    }
    return this;
  }

  async type(text) {
    await this.frame.locator("#tree textarea:focus").waitFor();
    await this.page.keyboard.insertText(text);
    return this;
  }

  /** Capitals are the arrows. */
  async press(...keys) {
    const arrows = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
    for (const key of keys) await this.page.keyboard.press(arrows[key] ?? key);
    return this;
  }

  async paste(text) {
    await this.frame.evaluate((it) => navigator.clipboard.writeText(it), text);
    return this.press("Control+v");
  }

  copied() {
    return this.frame.evaluate(() => navigator.clipboard.readText());
  }

  async download(...names) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(...names)]);
    return {
      name: file.suggestedFilename(),
      buffer: readFileSync(await file.path()),
      mimeType: "text/plain",
    };
  }

  async upload(file, ...names) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click(...names)]);
    await chooser.setFiles(file);
    return this;
  }
}
