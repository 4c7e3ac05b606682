// The page around the game: starting, failing, the browser's keys, and being kept.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { brotliCompressSync } from "node:zlib";
import { newPlayer, play } from "./chromium.js";
import { SITE, until } from "./server.js";

const says = (tab, words) => tab.page.locator("#cover").getByText(words).waitFor();

test("a picture and a bar show before the program has come, and a failed download is told", async (t) => {
  const tab = await newPlayer(t);
  const held = new Promise((hold) => tab.page.route("**/game.bin", hold));
  await tab.page.goto(tab.server.address);
  assert.ok(await tab.page.locator("#cover img").evaluate((it) => it.naturalWidth > 0));
  assert.ok(await tab.page.locator("progress").isVisible());
  await (await held).abort();
  await says(tab, "could not be downloaded");
});

test("no WebGL, and a fault in the program, get a plain message", async (t) => {
  const tab = await newPlayer(t);
  tab.server.change = (name, bytes) =>
    name.endsWith("game.bin") ? brotliCompressSync("\0asm\x01\0\0\0") : bytes;
  await tab.page.goto(tab.server.address);
  await says(tab, "a fault of its own");
  await tab.page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
  await tab.page.reload();
  await says(tab, "no WebGL 2");
});

test("a panic gets a plain message", async (t) => {
  const tab = await play(t);
  await tab.page.evaluate("marblePage.takeNews = () => 7");
  await tab.press("Tab");
  await says(tab, "a fault of its own");
  await says(tab, "panicked");
});

test("the browser keeps its keys, and Tab leaves the game", async (t) => {
  const tab = await play(t);
  await tab.page.evaluate(() => {
    addEventListener("keydown", (event) => (window.last = event), { capture: true });
  });
  for (const key of [
    "F5",
    "F12",
    "Control+l",
    "Control+=",
    "Control+-",
    "Control+0",
    "Alt+ArrowLeft",
    "ArrowDown",
  ]) {
    await tab.press(key);
    assert.equal(await tab.page.evaluate(() => window.last.defaultPrevented), key === "ArrowDown", key);
  }
  await until("the focus leaves", async () => {
    await (await tab.press("Tab")).rest();
    return tab.page.evaluate(() => document.activeElement.id !== "game");
  });
});

test("it plays in a frame", async (t) => {
  const tab = await newPlayer(t);
  tab.server.change = (name, bytes) =>
    name === "/host.html" ? `<iframe src="${tab.server.address}" width=820 height=560></iframe>` : bytes;
  await tab.page.goto(new URL("/host.html", tab.server.address).href);
  [, tab.frame] = tab.page.frames();
  await (await (await tab.ready()).click("Play")).sees("Moves: 0");
  await (await tab.press("R")).sees("Perfect!");
});

test("it can be installed, works offline after one visit, and takes a new version at the next start", async (t) => {
  const tab = await play(t, "", { serviceWorkers: "allow" });
  await until("it is kept", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
  const { installabilityErrors } = await (await tab.context.newCDPSession(tab.page)).send(
    "Page.getInstallabilityErrors",
  );
  assert.deepEqual(
    installabilityErrors.filter((it) => it.errorId !== "in-incognito"),
    [],
  );
  tab.server.change = () => null;
  await (await tab.reload()).click("Levels", "Glass");
  await tab.sees("Watch a replay");
  await (await tab.press("Enter")).sees("Moves: 0");

  const [old, next] = [readdirSync(SITE).find((name) => name.startsWith("v-")), "v-000000000000"];
  tab.server.change = (name) => {
    if (name.startsWith(old) || name.startsWith("/")) return undefined;
    const bytes = readFileSync(join(SITE, name.replace(next, old)));
    return name.includes("/") ? bytes : bytes.toString().replaceAll(old, next);
  };
  await tab.click("Menu", "Levels", "To the map", "Doors");
  await tab.sees("Watch a replay");
  await (await (await tab.press("Enter")).sees("Moves: 0")).rest();
  const versions = () =>
    tab.page.evaluate(() => [
      ...new Set(performance.getEntriesByType("resource").flatMap((it) => it.name.match(/v-\w{12}/) ?? [])),
    ]);
  assert.deepEqual(await versions(), [old]);
  assert.ok(await tab.page.locator("#notice").isHidden());
  await (await tab.reload()).sees("Moves: 0");
  assert.deepEqual(await versions(), [next]);
});
