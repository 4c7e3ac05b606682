// Starts the game.

import load, { play } from "game";
import { bridge } from "./bridge";
import { fail, showProgress } from "./cover";
import { fetchFirstArt, fetchProgram } from "./fetching";
import { listenForFiles } from "./files";
import { followHistory } from "./history";
import { listenForKeys } from "./keys";
import { mend } from "./mending";
import { watchPads } from "./pads";
import { largestTexture, watchTheScreen } from "./screen";
import { noticeAPhone } from "./sensor";
import { listenForAGesture } from "./sound";
import { openStore } from "./store";
import { startWorkers } from "./workers";

async function start(): Promise<void> {
  if (!("DecompressionStream" in window && "WebAssembly" in window)) return fail("page-too-old");
  showProgress(0);
  const fetched = fetchProgram(showProgress).catch((error) => {
    // A whole program is refused only for instructions that the browser lacks.
    const isTooOld = error instanceof WebAssembly.CompileError && !/end|length|EOF/i.test(error.message);
    fail(isTooOld ? "page-too-old" : "page-not-fetched", String(error));
  });
  const largest = largestTexture();
  if (largest === 0) return fail("page-no-web-gl");
  watchPads();
  const [program] = await Promise.all([fetched, openStore(), listenForKeys()]);
  if (!program) return;
  fetchFirstArt();
  Object.assign(globalThis, { marblePage: bridge });
  startWorkers(program);
  mend();
  watchTheScreen(largest);
  followHistory();
  noticeAPhone();
  listenForFiles();
  listenForAGesture();
  await load({ module_or_path: program });
  play();
}

// Running out of memory ends the program without a panic.
addEventListener(
  "error",
  ({ error }) => error instanceof WebAssembly.RuntimeError && fail("page-crashed", String(error)),
);
start().catch((error) => fail("page-crashed", String(error)));
