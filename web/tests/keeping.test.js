// Links, and that nothing is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { newPlayer, play } from "./chromium.js";
import { BOARD, until } from "./server.js";

const codeIn = (name) =>
  readFileSync(new URL(`../../crates/marble-core/tests/samples/${name}`, import.meta.url), "utf8").trim();

test("a link opens its level, replay or pack, also in an open tab, and leaves the game as it was", async (t) => {
  const tab = await (await (await play(t)).paste(BOARD)).sees("Par: 9");
  await (await tab.press("D", "L", "Control+c")).sees("Copied a link");
  const link = await tab.copied();
  assert.ok(link.startsWith(`${tab.server.address}#ME`), link);
  await (await tab.open(`#${codeIn("code-3.txt")}`)).sees("Timeline");
  await (await tab.open(`#${codeIn("pack-code-3.txt")}`)).sees("Install");
  await (await tab.open(link.slice(link.indexOf("#"), -3))).sees("cut short or mistyped");
  await tab.page.close();
  await (await (await tab.another()).open(link.slice(link.indexOf("#")))).sees(/Moves: 2.*Par: 9/s);
});

test("a move survives a reload, Back, a lost context and a killed tab", async (t) => {
  const tab = await (await (await play(t)).click("Levels", /^Blue brakes/, /^Blue Brake\b/)).sees("Par: 9");
  await (await tab.press("D")).sees("Moves: 1");
  await (await tab.reload()).sees("Moves: 1");
  await (await tab.press("L")).sees("Moves: 2");
  await Promise.all([
    tab.page.waitForEvent("load"),
    tab.page.evaluate(() =>
      document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
    ),
  ]);
  await (await tab.ready()).sees("Moves: 2");
  for (const screen of ["0 of 30", "The journey", "Continue"]) {
    await until("the page has an entry to step off", () => tab.page.evaluate("history.state > 0"));
    await (await tab.rest()).page.evaluate("history.back()");
    await tab.sees(screen);
  }
  await (await tab.click("Continue")).sees("Moves: 2");
  await (await tab.press("U")).sees("Moves: 3");
  (await tab.context.newCDPSession(tab.page)).send("Page.crash").catch(() => {});
  await (await (await (await tab.another()).open()).click("Continue")).sees("Moves: 3");
});

test("two tabs keep each other's wins and drafts, and an export carries all to another browser", async (t) => {
  const one = await newPlayer(t);
  await one.page.addInitScript(() => {
    navigator.storage.persist = async () => (window.wasAsked = true);
  });
  const other = await (await (await one.open()).another()).open();
  await (await (await other.click("Make and share", "Editor")).paste(BOARD)).sees("It can be won");
  await one.page.bringToFront();
  await (await one.click("Play")).sees("Moves: 0");
  await (await one.press("R")).sees("Perfect!");
  await until("storage is asked to persist", () => one.page.evaluate(() => window.wasAsked));
  await other.page.bringToFront();
  await (await other.click("Test")).sees("Test run");
  await other.page.close();
  await (await one.reload()).sees("Moves");
  await one.click("Menu", "Settings", "Your data");
  const all = await one.download("Export everything…");
  const elsewhere = await (await play(t)).click("Menu", "Settings", "Your data");
  await (await elsewhere.upload(all, "Import…")).sees("1 new or better win and 2 new files");
});

for (const [fault, words] of [
  ["SecurityError", "blocks storage"],
  ["QuotaExceededError", "storage is full"],
]) {
  test(`after a ${fault} play goes on and says so`, async (t) => {
    const tab = await newPlayer(t);
    await tab.page.addInitScript((name) => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", name);
      };
    }, fault);
    await (await (await tab.open()).click("Play")).sees("Moves: 0");
    await (await tab.press("R")).sees("Perfect!");
    assert.match(await tab.page.locator("#said").textContent(), new RegExp(words));
  });
}
