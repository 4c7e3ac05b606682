// What the desktop game does, in a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPlayer, play } from "./chromium.js";
import { BOARD, fileOf, until } from "./server.js";

test("the first level is won, heard and announced, with less than 7.5 MB and from no other host", async (t) => {
  const tab = await newPlayer(t);
  const hosts = new Set();
  tab.context.on("request", (request) => hosts.add(new URL(request.url()).host));
  await tab.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.wasHeard ||= this.context.state === "running" && this.buffer.getChannelData(0).some(Boolean);
      start.apply(this, when);
    };
  });
  await tab.open();
  assert.equal(await tab.page.evaluate(() => window.wasHeard), undefined);
  await (await tab.click("Play")).sees("Moves: 0");
  await tab.rest();
  const bytes = tab.server.asked.reduce((sum, [, size]) => sum + size, 0);
  t.diagnostic(`${bytes} bytes before the first move`);
  assert.ok(bytes <= 7.5e6, `${bytes}`);
  const art = tab.server.asked.map(([name]) => name).filter((name) => name.includes("/art/"));
  assert.equal(new Set(art).size, art.length, `${art}`);
  assert.equal(await tab.page.title(), "First Tilt – Marble Escape");
  await (await tab.press("R")).sees("Perfect!");
  await until("the win and the focus are announced", async () =>
    /hole.*Next level/s.test(await tab.page.locator("#said").textContent()),
  );
  assert.ok(await tab.page.evaluate(() => window.wasHeard));
  assert.deepEqual([...hosts], [new URL(tab.server.address).host]);
  assert.ok(!tab.server.asked.some(([name]) => name.startsWith("fonts/")));
});

test("help, the viewer and its picture work on a pasted board", async (t) => {
  const tab = await (await play(t)).paste(BOARD);
  await tab.sees("Par: 9");
  await (await tab.press("n")).sees("Next:");
  await (await tab.press("n")).sees("Tilt down");
  await (await tab.press(..."DLURDRULU")).click("Watch a replay", "This game");
  await tab.sees("Timeline");
  await (await tab.press("End")).click("More", "Export");
  assert.equal((await tab.download("Picture of the level (PNG)")).buffer.toString("latin1", 1, 4), "PNG");
});

test("daily and endless boards are made", async (t) => {
  const tab = await (await play(t)).click("Daily");
  await tab.sees("Previous month");
  await (await tab.press("Enter")).sees(/Daily level.*Par: \d/s);
  await tab.click("Menu", "Main menu", "Endless", "Gentle");
  await tab.sees(/Gentle No.*Par: \d/s);
});

test("a level is edited and saved, and a dropped pack is edited and downloaded", async (t) => {
  const tab = await (await play(t)).click("Make and share", "Editor");
  await (await tab.paste(BOARD)).sees("It can be won");
  await (await tab.click("Details")).type("<img src=x> 구슬");
  await (await tab.press("Enter")).click("Save");
  await tab.sees("Saved");
  assert.equal(await tab.page.title(), "<img src=x> 구슬 – Marble Escape");
  assert.equal(await tab.page.locator("#stage img").count(), 0);
  await tab.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(
      new File(['Pack(name: "Two", levels: [(rows: ["R.O"]), (rows: ["R..", "..O"])])'], "two.ron"),
    );
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await tab.sees("Pack of 2");
  assert.match((await tab.download("Export")).buffer.toString(), /name: "Two"/);
});

test("an uploaded file opens, and a bad one is named", async (t) => {
  const tab = await (await play(t)).click("Make and share");
  await (await tab.upload(fileOf("bad.txt", "R?O"), "Open file…")).sees("bad.txt");
  await tab.click("Make and share");
  await (await tab.upload(fileOf("good.txt", BOARD), "Open file…")).sees("Par: 9");
});

test("Korean fetches its font", async (t) => {
  const tab = await (await play(t, "", { locale: "ko-KR" })).sees("레벨");
  assert.equal(tab.server.asked.filter(([name]) => name.startsWith("fonts/")).length, 2);
  assert.equal(await tab.page.locator("html").getAttribute("lang"), "ko");
});

test("a pad wakes the game and tilts", async (t) => {
  const tab = await (await (await play(t)).click("Play")).sees("Moves: 0");
  await tab.page.evaluate(() => {
    const own = (kind, fields) => Object.create(kind.prototype, Object.getOwnPropertyDescriptors(fields));
    const pad = () => {
      const button = (_, at) =>
        own(GamepadButton, { pressed: at === window.held, value: Number(at === window.held) });
      const buttons = Array.from({ length: 17 }, button);
      return own(Gamepad, {
        id: "Pad",
        index: 0,
        connected: true,
        mapping: "standard",
        axes: [0, 0, 0, 0],
        buttons,
      });
    };
    navigator.getGamepads = () => [pad()];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await tab.rest();
  await tab.page.evaluate("window.held = 15");
  await tab.sees("Moves: 1");
});

const HEAVY = Array.from({ length: 40 }, (_, row) =>
  Array.from({ length: 40 }, (_, column) => {
    const chance = (row * 7919 + column * 104729 + row * column * 31) % 97;
    return row === 20 && column === 20
      ? "O"
      : chance < 14
        ? "#"
        : chance === 20
          ? "R"
          : chance === 30
            ? "B"
            : ".";
  }).join(""),
).join("\n");

test("a heavy board is searched in a worker, which ends when the board is left", async (t) => {
  const tab = await newPlayer(t);
  await tab.page.addInitScript(() => {
    const { terminate } = Worker.prototype;
    Worker.prototype.terminate = function () {
      window.wasEnded = true;
      terminate.call(this);
    };
  });
  await (await (await tab.open()).paste(HEAVY)).sees("Par: …");
  await tab.paste(BOARD);
  await until("the worker is ended", () => tab.page.evaluate(() => window.wasEnded));
  await tab.sees("Par: 9");
});

test("a worker that runs out of memory has given up", async (t) => {
  const tab = await newPlayer(t);
  // So large a reservation leaves the search almost none of the 4 GiB that a program can have.
  const crowd =
    "const{instantiate:i}=WebAssembly;WebAssembly.instantiate=async(...a)=>{const m=await i(...a),{memory:y}=m.exports;y.grow(65536-400-y.buffer.byteLength/65536);return m};";
  tab.server.change = (name, bytes) => (name.endsWith("worker.js") ? crowd + bytes : bytes);
  await (await (await tab.open()).paste(HEAVY)).sees("Par: ?");
  await (await tab.press("n")).sees("too many positions");
});

test("a resting or hidden tab draws nothing", async (t) => {
  const tab = await (await (await play(t)).paste(BOARD)).sees("Par: 9");
  // On a busy machine the last frames come most of a second apart, so no fixed pause is sure to outlast them.
  await until("it rests", async () => (await tab.framesIn(3000)) === 0);
  assert.equal(await tab.framesIn(2000), 0);
  await (await tab.press("g")).sees("Preview");
  assert.ok((await tab.framesIn(1500)) > 0);
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  // One frame may be on its way, one hears the news, and one sets the long sleep.
  assert.ok((await tab.framesIn(5000)) <= 3);
});

test("Cmd+Z undoes once, though macOS never lets go of the Z", async (t) => {
  const tab = await (await (await play(t)).paste(BOARD)).sees("Par: 9");
  await (await tab.press("D", "L", "U")).sees("Moves: 3");
  for (const key of ["Meta", "z"]) await tab.page.keyboard.down(key);
  await (await tab.sees("Moves: 2")).framesIn(1500);
  assert.match(await tab.words(), /Moves: 2/);
});
