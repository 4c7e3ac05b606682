// What earlier releases stored, from the frozen samples.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { newPlayer, play } from "./chromium.js";

function sample(crate, name) {
  const buffer = readFileSync(new URL(`../../crates/${crate}/tests/samples/${name}`, import.meta.url));
  return { name, buffer, mimeType: "text/plain" };
}

/** The pairs of a RON map of strings. */
function pairsOf(ron) {
  const short = { 0: "\0", n: "\n", r: "\r", t: "\t" };
  const plain = (text) =>
    text.replace(/\\(?:u\{(\w+)\}|(.))/g, (_, code, letter) =>
      code ? String.fromCodePoint(Number.parseInt(code, 16)) : (short[letter] ?? letter),
    );
  return [...ron.matchAll(/"([^"]+)": "([^\n]*)",\n/g)].map(([, key, text]) => [key, plain(text)]);
}

test("the storage that release 306fcd2 left has its game, its wins, its levels and its trash", async (t) => {
  const pairs = pairsOf(sample("marble-store", "browser-306fcd2.ron").buffer.toString());
  const tab = await newPlayer(t);
  await tab.page.addInitScript((all) => {
    if (localStorage.length === 0) for (const pair of all) localStorage.setItem(...pair);
  }, pairs);
  await (await tab.open()).sees("Go on editing");
  await (await (await tab.press("Escape")).click("Continue")).sees("Moves: 2");
  await tab.click("Menu", "Settings", "Your data");
  const all = await tab.download("Export everything…");
  const keys = await tab.page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(
    keys.filter((key) => key.includes("damaged")),
    [],
  );
  const elsewhere = await (await play(t)).click("Menu", "Settings", "Your data");
  await (await elsewhere.upload(all, "Import…")).sees("4 new or better wins and 8 new files");
});

test("the links, files and export of every release open", async (t) => {
  const tab = await newPlayer(t);
  for (const [index, name] of ["Blue Brake", "Every piece", "Pad"].entries()) {
    const of = (kind) => sample("marble-core", kind.replace(".", `-${index + 1}.`));
    await (await tab.open(`#${of("code.txt").buffer.toString().trim()}`)).sees(name);
    await (await (await tab.paste(of("level.ron").buffer.toString())).sees("Undo")).sees(name);
    await (await (await tab.paste(of("replay.ron").buffer.toString())).sees("Timeline")).sees(name);
    await (await tab.paste(of("pack.ron").buffer.toString())).sees("Install");
  }
  const elsewhere = await (await play(t)).click("Menu", "Settings", "Your data");
  await (await elsewhere.upload(sample("marble-store", "export-1.zip"), "Import…")).sees("4 new files");
});
