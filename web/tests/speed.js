// The browser's figures of docs/performance.md. Usage: SITE=site node web/tests/speed.js [MARBLE LEVEL...]

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { newPlayer } from "./chromium.js";
import { until } from "./server.js";

const [marble, ...levels] = process.argv.slice(2);
const BYTES_A_SECOND = 20e6 / 8;

async function secondsFor(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

test("figures", async (t) => {
  const tab = await newPlayer(t, { serviceWorkers: "allow" });
  const devices = await tab.context.newCDPSession(tab.page);
  await devices.send("Network.enable");
  await devices.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 20,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  for (const visit of ["cold", "warm"]) {
    await tab.page.goto("about:blank");
    const seconds = await secondsFor(async () => {
      await (await (await tab.open()).press("Enter")).sees("Moves: 0");
      await (await tab.press("R", "D")).sees(/Moves: [12]/);
    });
    t.diagnostic(`first move, ${visit}: ${seconds.toFixed(1)} s`);
    await until("it is kept", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
  }
  for (const level of levels) {
    await tab.page.evaluate(() => {
      const { ask } = marblePage;
      window.asked = [];
      marblePage.ask = (question, isUrgent) => {
        window.asked.push(question.slice());
        return ask(question, isUrgent);
      };
    });
    await (await tab.paste("R.O")).sees("Par: 1\n");
    await (await (await tab.paste(readFileSync(level, "utf8"))).sees(/Par: [\d–]{2}|cannot be won/)).rest();
    // The search is the slowest of these questions. It is asked again while nothing is drawn.
    const inWorker = await tab.page.evaluate(async () => {
      let longest = 0;
      for (const question of [...window.asked]) {
        const [began, asked] = [performance.now(), marblePage.ask(question, true)];
        while ((await asked.next()) !== "Done");
        longest = Math.max(longest, performance.now() - began);
      }
      return longest / 1000;
    });
    const native = await secondsFor(() => execFileSync(marble, ["solve", level]));
    t.diagnostic(`${level}: ${inWorker.toFixed(2)} s in a worker, ${native.toFixed(2)} s native`);
  }
});
