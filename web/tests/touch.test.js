// By touch alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPhone, onAnIPhone, WAYS } from "./phone.js";
import { BOARD, until } from "./server.js";

async function askForHelpAndWin(phone) {
  await phone.sees(/Moves: 0.*Par: \d/s);
  await (await phone.click("Help")).sees("Next:");
  await (await phone.click("Help")).sees("to go");
  await (await phone.click("Help")).sees("Preview");
  for (let moves = 1; ; moves++) {
    const [, way, left] = await until("the next move", async () => {
      const words = await phone.words();
      const [first, second] = [/^Move 1: (\w+)/m, /^Move 2: /m].map((it) => words.match(it));
      return first && [...first, second];
    });
    await (await phone.swipe(WAYS[way.toLowerCase()])).sees(`Moves: ${moves}`);
    if (!left) return phone.sees("Play again");
  }
}

test("the first chapter is won, a replay is watched, and the next gives its idea", async (t) => {
  const phone = await (await (await newPhone(t)).open()).click("Play");
  await phone.sees("Swipe anywhere");
  assert.doesNotMatch(await phone.words(), /Esc/);
  for (let level = 1; level <= 12; level++) {
    if (level === 2) await (await phone.sees("Tilt to play")).click("Back");
    await askForHelpAndWin(phone);
    if (level === 3) {
      await (await phone.click("Watch a replay", "This game")).sees("Won in");
      await phone.click("Back");
    }
    await phone.click(level < 12 ? "Next level" : "On to Good company");
  }
  await (await phone.click(/^Up next/, "Help")).sees("Ask again for the next stage");
});

test("a level is made and named, and its link goes to the share sheet and opens", async (t) => {
  const phone = await newPhone(t);
  await phone.page.addInitScript("navigator.share = async ({ url }) => (window.shared = url)");
  await (await phone.open()).click("Make and share", "Editor", "More", "Size");
  await (await phone.type("7 x 7")).click("OK", "More");
  const board = await (await phone.sees("7 × 7")).page
    .getByText("Board", { exact: true })
    .first()
    .boundingBox();
  const [x, y] = [board.x + board.width / 2, board.y + board.height / 2];
  for (const [brush, aside] of [
    ["Red", -50],
    ["Hole", 50],
  ]) {
    await (await phone.click(brush)).rest();
    await phone.page.touchscreen.tap(x + aside, y);
  }
  await (await (await phone.sees("It can be won")).click("Details")).type("구슬");
  await phone.page.setViewportSize({ width: 390, height: 480 });
  const field = await (await phone.rest()).page.locator("textarea:focus").boundingBox();
  assert.ok(field.y >= 0 && field.y + field.height <= 480);
  await phone.page.setViewportSize({ width: 390, height: 844 });
  await phone.click("OK", "More", "Copy", "Copy link");
  const link = await until("it is shared", () => phone.page.evaluate(() => window.shared));
  const friend = await (await newPhone(t)).open(new URL(link).hash);
  await friend.sees(/구슬.*Par: \d/s);
});

for (const deviceScaleFactor of [2.625, 3]) {
  test(`at a pixel ratio of ${deviceScaleFactor} taps land, and nothing reloads, zooms or is too large`, async (t) => {
    const phone = await newPhone(t, { deviceScaleFactor, viewport: { width: 360, height: 800 } });
    // The least that WebGL 2 promises, which this screen is over.
    await phone.page.addInitScript(() => {
      const { getParameter } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getParameter = function (name) {
        return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
      };
    });
    await (await (await phone.open()).paste(BOARD)).sees("Par: 9");
    await phone.page.evaluate("window.isTheSamePage = true");
    await phone.swipe(WAYS.down, 500, { x: 180, y: 30 });
    await (await (await phone.swipe(WAYS.left)).swipe(WAYS.up)).sees("Moves: 3");
    const { x, y } = await phone.middleOf("Undo");
    for (const aside of [-18, 18]) await phone.page.touchscreen.tap(x + aside, y + aside);
    await phone.sees("Moves: 1");
    assert.deepEqual(await phone.page.evaluate(() => [window.isTheSamePage, visualViewport.scale, scrollY]), [
      true,
      1,
      0,
    ]);
  });
}

test("the game keeps clear of notches either way up, and a turn in mid-roll loses no move", async (t) => {
  const phone = await newPhone(t);
  await (await (await phone.open()).paste(BOARD)).sees("Par: 9");
  for (const [width, height, insets, way, moves] of [
    [844, 390, { top: 0, left: 47, right: 47, bottom: 21 }, WAYS.down, 1],
    [390, 844, { top: 47, left: 0, right: 0, bottom: 34 }, WAYS.left, 2],
  ]) {
    await phone.swipe(way);
    await phone.page.setViewportSize({ width, height });
    await phone.devices.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await (await phone.sees(`Moves: ${moves}`)).rest();
    assert.deepEqual(await phone.page.locator("#game").boundingBox(), {
      x: insets.left,
      y: insets.top,
      width: width - insets.left - insets.right,
      height: height - insets.top - insets.bottom,
    });
    // Near its corner, so that a tap which is off by a notch misses.
    const { x, y } = await phone.middleOf("Undo");
    await phone.page.touchscreen.tap(x + 18, y + 18);
    await (await (await phone.sees(`Moves: ${moves - 1}`)).click("Redo")).sees(`Moves: ${moves}`);
  }
});

async function atTheOffer(t, permission) {
  const phone = await newPhone(t);
  await phone.page.addInitScript((answer) => {
    let isInATap = false;
    addEventListener(
      "touchend",
      () => {
        isInATap = true;
        setTimeout(() => (isInATap = false));
      },
      { capture: true },
    );
    DeviceOrientationEvent.requestPermission = async () => (isInATap ? answer : Promise.reject());
    navigator.vibrate = () => (window.wasKnocked = true);
  }, permission);
  await (await (await phone.hold(0, [40, 0])).open()).click("Play");
  await (await phone.sees("Moves: 0")).swipe(WAYS.right);
  await phone.click("Next level", "Try it", "Set level");
  return phone;
}

test("a refused sensor leaves swipes", async (t) => {
  await (await atTheOffer(t, "denied")).sees("Swipe to play");
});

test("an upright iPad, whose screen counts its angle from landscape, tilts the way it leans", async (t) => {
  const tablet = await atTheOffer(t, "granted");
  await (await tablet.paste(BOARD)).sees("Par: 9");
  await tablet.page.evaluate(onAnIPhone);
  await tablet.page.evaluate(() => {
    Object.defineProperty(window, "orientation", { value: 0 });
    Object.defineProperty(screen.orientation, "angle", { value: 90 });
    screen.orientation.dispatchEvent(new Event("change"));
  });
  await (await tablet.hold(300, [40, 0], [60, 0], [61, 0])).sees("Moves: 1");
  await (await tablet.click("Help", "Help")).sees("8 moves to go");
});

test("a lean is one move however the phone is held, and a tremor or putting it down is none", async (t) => {
  const phone = await atTheOffer(t, "granted");
  await (await phone.paste(BOARD)).sees("Par: 9");
  let moves = 0;
  const played = async (count) => {
    moves += count;
    await (await phone.sees(`Moves: ${moves}`)).rest();
    assert.match(await phone.words(), new RegExp(`Moves: ${moves}`));
  };
  await phone.hold(0, [40, 0], [56, 0], [40, 0], [24, 0], [40, 0], [56, 0], [40, 0]);
  await phone.hold(30, [34, 0], [28, 0], [22, 0], [16, 0], [10, 0], [4, 0], [0, 0]);
  await played(0);
  // For each turn of the screen: level, then down, left, up and right, which is how the board's solution begins.
  for (const [angle, level, ...leans] of [
    [0, [85, 0], [105, 0], [70, -80], [65, 0], [70, 80]],
    [90, [0, -40], [0, -60], [-20, -40], [0, -20], [20, -40]],
    [180, [-40, 0], [-60, 0], [-40, 25], [-20, 0], [-40, -25]],
    [270, [0, 40], [0, 60], [20, 40], [0, 20], [-20, 40]],
  ]) {
    await (await phone.hold(100, level)).page.evaluate((value) => {
      Object.defineProperty(screen.orientation, "angle", { value, configurable: true });
      screen.orientation.dispatchEvent(new Event("change"));
    }, angle);
    for (const lean of leans) {
      await phone.hold(300, level, lean, [lean[0] + 1, lean[1]]);
      await played(1);
    }
    await (await phone.click("Help", "Help")).sees("5 moves to go");
    await phone.click("Help", "Help", "Restart");
    await played(-4);
  }
  assert.ok(await phone.page.evaluate(() => window.wasKnocked));
});
