// Where people host the site, and what their browsers do that Chromium does not.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPlayer, play } from "./chromium.js";
import { newPhone, onAnIPhone, WAYS } from "./phone.js";
import { BOARD, fileOf, serve, until } from "./server.js";

const levelNamed = (name) => fileOf("level.ron", `Level(name: "${name}", rows: ["R.O"])`);
const fontsAsked = (tab) => tab.server.asked.filter(([name]) => name.startsWith("fonts/")).length;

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

test("with no font to be had, a level with a Hangul name is played", async (t) => {
  const tab = await newPlayer(t);
  tab.server.change = (name, bytes) => (name.startsWith("fonts/") ? null : bytes);
  await (await (await tab.open()).upload(levelNamed("구슬"), "Make and share", /^Open/)).sees("Moves: 0");
  await (await tab.press("R")).sees("Perfect!");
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

for (const [browser, gathered] of [
  ["Firefox for Android, which gathers no moves", "() => []"],
  ["iOS 18.2, whose gathered moves have no offsets", '() => [new PointerEvent("pointermove")]'],
]) {
  test(`a swipe goes its own way in ${browser}`, async (t) => {
    const phone = await newPhone(t);
    await phone.page.addInitScript(`PointerEvent.prototype.getCoalescedEvents = ${gathered}`);
    await (await (await phone.open()).click("Play")).sees("Moves: 0");
    await (await phone.swipe(WAYS.right)).sees("Perfect!");
  });
}

test("on an iPhone a text field gets its focus from a touch, which alone raises the keyboard", async (t) => {
  const phone = await newPhone(t);
  await phone.page.addInitScript(onAnIPhone);
  await (await (await phone.open()).click("Make and share", "Editor", "Details")).sees("Name");
  await phone.rest();
  assert.equal(await phone.page.locator("textarea:focus").count(), 0);
  await (await (await phone.click("Name")).type("Typed")).click("OK");
  await phone.sees("Typed");
});

test("flat values are taken from the first corner where the browser offers that", async (t) => {
  const tab = await newPlayer(t);
  await tab.page.addInitScript(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    const order = {
      FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d,
      provokingVertexWEBGL: (it) => (window.order = it),
    };
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_provoking_vertex" && this.canvas.isConnected
        ? order
        : getExtension.call(this, name);
    };
  });
  assert.equal(await (await tab.open()).page.evaluate(() => window.order), 0x8e4d);
});

test("a wheel reaches the game in lines, which zoom, and two fingers in pixels, which pan", async (t) => {
  const { page } = await play(t);
  await page.evaluate(() => {
    window.units = [];
    document.querySelector("canvas").addEventListener("wheel", (it) => window.units.push(it.deltaMode));
  });
  await page.mouse.move(300, 300);
  for (const [count, by] of [
    [0, 120],
    [2, 7],
  ].entries()) {
    await page.mouse.wheel(...by);
    await until("it has come", async () => (await page.evaluate(() => window.units.length)) > count);
  }
  assert.deepEqual(await page.evaluate(() => window.units), [1, 0]);
});

test("on a phone the four workers together are given 256 MiB", async (t) => {
  const phone = await (await (await newPhone(t)).open()).rest();
  const shares = await phone.page.evaluate(() => {
    const given = [];
    Worker.prototype.postMessage = ({ mostBytes }) => given.push(mostBytes);
    for (let count = 0; count < 8; count++) marblePage.ask(new Uint8Array(), count % 2 === 0);
    return given;
  });
  assert.equal(
    shares.reduce((sum, it) => sum + it),
    256 << 20,
  );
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
