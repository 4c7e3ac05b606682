// A player in Chromium, who sees the game as a screen reader does.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { PATIENCE_MS, serve, until } from "./server.js";

const program = execFileSync("sh", [
  "-c",
  "command -v chromium || command -v chromium-browser || command -v google-chrome",
]);
export const browser = await chromium.launch({
  executablePath: program.toString().trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"],
});
after(() => browser.close());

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
      // The game takes the press and the release in a frame each. A key sent sooner would overtake them.
      await this.frame.evaluate(async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      });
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
