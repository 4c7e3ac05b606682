// A player in WebKit or Firefox. Playwright drives only its own builds of those, so this speaks WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { until } from "./server.js";

export const ENGINES = {
  WebKit: { driver: "WebKitWebDriver", wanted: {} },
  Firefox: {
    driver: "geckodriver",
    wanted: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } },
  },
};
const KEYS = { U: "\uE013", D: "\uE015", L: "\uE012", R: "\uE014", Control: "\uE009" };

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  return port;
}

async function send(address, body, method = "POST") {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(address, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${address}: ${value.message}`);
  return value;
}

/** A new profile on a display of its own, so that it has the keyboard and the clipboard to itself. */
export async function newWindow(test, { driver, wanted }) {
  const port = await freePort();
  const display = ["--auto-servernum", "--server-args=-screen 0 1280x900x24 -nolisten tcp"];
  const program = spawn("xvfb-run", [...display, driver, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const root = `http://127.0.0.1:${port}`;
  let session;
  test.after(async () => {
    if (session) await send(session, undefined, "DELETE").catch(() => {});
    process.kill(-program.pid);
  });
  await until(`${driver} starts`, () => fetch(`${root}/status`).catch(() => false));
  const { sessionId } = await send(`${root}/session`, { capabilities: { alwaysMatch: wanted } });
  session = `${root}/session/${sessionId}`;
  return new Window(session);
}

class Window {
  constructor(session) {
    this.session = session;
  }

  ask(command, body = {}) {
    return send(`${this.session}/${command}`, body);
  }

  evaluate(script, ...args) {
    return this.ask("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  async open(url) {
    await this.ask("url", { url });
    return this.ready();
  }

  async reload() {
    await this.ask("refresh");
    return this.ready();
  }

  async ready() {
    await until(
      () => this.evaluate(() => document.querySelector("#cover").textContent),
      () => this.evaluate(() => document.querySelector("#cover")?.hidden),
    );
    return this;
  }

  async sees(words) {
    const all = () =>
      this.evaluate(() =>
        [...document.querySelectorAll("#tree > *")].map((it) => it.ariaLabel ?? it.textContent).join("\n"),
      );
    await until(
      async () => `${words} in\n${await all()}`,
      async () => (await all()).includes(words),
    );
    return this;
  }

  /** Each is a key, or a chord such as `Control+c`. Capitals are the arrows. */
  async press(...chords) {
    const actions = chords.flatMap((chord) => {
      const keys = chord.split("+").map((key) => KEYS[key] ?? key);
      return ["keyDown", "keyUp"].flatMap((type) => keys.map((value) => ({ type, value })));
    });
    await this.ask("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    return this;
  }

  /** On the canvas, with the real mouse, once the control has stopped moving. */
  async click(...names) {
    for (const name of names) {
      const middle = (label) => {
        const box = [...document.querySelectorAll("#tree > *")]
          .findLast((it) => it.ariaLabel === label)
          ?.getBoundingClientRect();
        return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
      };
      const [x, y] = await until(name, async () => {
        const before = await this.evaluate(middle, name);
        await this.evaluate(
          () => new Promise((resume) => setTimeout(() => requestAnimationFrame(resume), 400)),
        );
        return `${before}` === `${await this.evaluate(middle, name)}` && before;
      });
      const actions = [
        { type: "pointerMove", x, y },
        { type: "pause", duration: 200 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await this.ask("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    }
    return this;
  }

  /** WebDriver cannot answer the system's dialog, so the bytes are taken from the link that would open it. */
  async download(...names) {
    await this.evaluate(() => {
      URL.createObjectURL = (blob) => {
        HTMLAnchorElement.prototype.click = async () => {
          window.downloaded = [...new Uint8Array(await blob.arrayBuffer())];
        };
      };
    });
    await this.click(...names);
    return Buffer.from(await until("a download", () => this.evaluate(() => window.downloaded)));
  }

  async upload(path, ...names) {
    await this.evaluate(() => {
      HTMLInputElement.prototype.click = () => {};
    });
    await this.click(...names);
    const input = await until("a picker", () => this.evaluate(() => document.querySelector("[type=file]")));
    await this.ask(`element/${Object.values(input)[0]}/value`, { text: path });
    return this;
  }
}
