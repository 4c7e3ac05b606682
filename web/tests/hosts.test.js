// Where people host the site, and what their browsers do that Chromium does not.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPhone, WAYS } from "./phone.js";
import { BOARD, fileOf, newPlayer, play, serve, until } from "./site.js";

const levelNamed = (name) => fileOf("level.ron", `Level(name: "${name}", rows: ["R.O"])`);
const fontsAsked = (tab) => tab.server.asked.filter(([name]) => name.startsWith("fonts/")).length;
const onAnIPhone = () => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });

test("as on itch.io it starts in another site's frame, is kept, and says only what it copied", async (t) => {
  const tab = await newPlayer(t, { serviceWorkers: "allow", permissions: [] });
  tab.server.isLikeItch = true;
  const host = await serve(t);
  host.change = () => `<iframe src="${tab.server.address}index.html" width=820 height=560></iframe>`;
  await tab.page.goto(`${host.address}host.html`);
  [, tab.frame] = tab.page.frames();
  await (await (await tab.ready()).click("Play")).sees("Moves: 0");
  await until("it is kept", () => tab.frame.evaluate(() => navigator.serviceWorker.controller !== null));
  await tab.press("Control+c");
  const field = tab.frame.locator("#to-copy textarea");
  await field.waitFor();
  assert.match(await field.inputValue(), /^ME\d-/);
  assert.doesNotMatch(await (await tab.rest()).words(), /Copied/);
});

test("with no font to be had, a Korean browser still starts, and speaks Korean once it has come", async (t) => {
  const tab = await newPlayer(t, { locale: "ko-KR" });
  tab.server.change = (name, bytes) => (name.startsWith("fonts/") ? null : bytes);
  await (await (await tab.open()).press("Enter")).sees("Moves: 0");
  assert.ok(await tab.page.locator("#notice").isHidden());
  tab.server.change = (_name, bytes) => bytes;
  await tab.sees("첫 기울임");
});

test("a Japanese and Chinese name fetches only the slices that it needs", async (t) => {
  const tab = await (await play(t)).upload(levelNamed("ビー玉 弹珠"), "Make and share", /^Open/);
  await tab.sees("ビー玉");
  await until("the list and two slices have come", () => fontsAsked(tab) >= 3);
  await tab.rest();
  assert.ok(fontsAsked(tab) <= 7, `${fontsAsked(tab)}`);
  if (process.env.PICTURES) await tab.page.screenshot({ path: `${process.env.PICTURES}/names.png` });
});

test("where storage may be deleted, the first win leads once to an export", async (t) => {
  const tab = await newPlayer(t);
  await tab.page.addInitScript(onAnIPhone);
  await tab.page.addInitScript("navigator.storage.persist = async () => false");
  await (await (await tab.open()).click("Play")).sees("Moves: 0");
  await (await (await tab.press("R")).sees("Perfect!")).click("Menu", "Main menu");
  await tab.sees("Home Screen");
  assert.match((await tab.download("Export everything…")).name, /\.zip$/);
  await (await (await tab.reload()).click("Continue")).sees("Moves: 0");
  await (await (await tab.press("R", "D")).sees("Perfect!")).click("Menu", "Main menu");
  assert.doesNotMatch(await (await tab.rest()).words(), /Home Screen/);
});

test("a swipe goes its own way though the browser gathers no moves", async (t) => {
  const phone = await newPhone(t);
  await phone.page.addInitScript("PointerEvent.prototype.getCoalescedEvents = () => []");
  await (await (await phone.open()).click("Play")).sees("Moves: 0");
  await (await phone.swipe(WAYS.right)).sees("Perfect!");
});

test("the picker's input stays in the page while it is open", async (t) => {
  const tab = await play(t);
  const [chooser] = await Promise.all([
    tab.page.waitForEvent("filechooser"),
    tab.click("Make and share", /^Open/),
  ]);
  assert.ok(await chooser.element().evaluate((input) => input.isConnected));
});

test("Settings leaves full screen again, and has no such line where there is none", async (t) => {
  const tab = await (await play(t)).click("Menu", "Settings");
  const isFull = () => tab.page.evaluate(() => document.querySelector(":fullscreen") !== null);
  for (const wanted of [true, false]) {
    await tab.middleOf("Full screen");
    await tab.page.locator("#tree").getByLabel("Full screen", { exact: true }).last().dispatchEvent("click");
    await until(`full screen is ${wanted}`, async () => (await isFull()) === wanted);
  }
  await tab.page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: false }));
  await (await (await (await tab.reload()).click("Menu", "Settings")).sees("Language")).rest();
  assert.doesNotMatch(await tab.words(), /Full screen/);
});

test("a browser that is too old is told so", async (t) => {
  const tab = await newPlayer(t);
  await tab.page.addInitScript("delete window.DecompressionStream");
  await tab.page.goto(tab.server.address);
  await tab.page.locator("#cover").getByText("too old").waitFor();
});

test("help does not wait behind work in the background", async (t) => {
  const tab = await (await (await play(t)).paste(BOARD)).sees("Par: 9");
  await tab.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => {};
    for (let count = 0; count < 6; count++) marblePage.ask(new Uint8Array(), false);
    Worker.prototype.postMessage = postMessage;
  });
  await (await tab.press("h")).sees("Tilt down");
});
