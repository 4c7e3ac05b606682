// A short path through the game in the browsers that are not Chromium.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "./server.js";
import { ENGINES, newWindow } from "./webdriver.js";

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`in ${name} a player wins, reloads, gets help, copies a link, exports and imports`, async (t) => {
    const { address } = await serve(t);
    const player = await (await newWindow(t, engine)).open(address);
    await (await player.click("Play")).sees("Moves: 0");
    await (await player.press("R")).sees("Perfect!");
    await (await player.click("Next level")).sees("Moves: 0");
    await (await player.press("R")).sees("Moves: 1");
    await (await player.reload()).sees("Moves: 1");
    await (await player.click("Help")).sees("Next:");
    await (await player.press("Control+c")).sees("Copied a link");
    await (await player.click("Menu", "Main menu")).sees("Continue");
    await (await player.press("Control+v")).sees("Par: 2");

    const folder = mkdtempSync(join(tmpdir(), "marble-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const file = join(folder, "export.zip");
    writeFileSync(file, await player.download("Menu", "Settings", "Your data", "Export everything…"));
    // Another port is another site, with nothing stored.
    await player.open((await serve(t)).address);
    await (await player.upload(file, "Menu", "Settings", "Your data", "Import…")).sees("1 new or better win");
  });
}
