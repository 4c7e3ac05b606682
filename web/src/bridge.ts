// What the game calls. `src/platform/web/page.rs` declares it.

import { attempt } from "./attempt";
import { fail, uncover } from "./cover";
import { fetchArt, isFetching } from "./fetching";
import { chooseFile, copy, download, paste } from "./files";
import { fetchFontFor } from "./fonts";
import { notePageState, type PageState, site } from "./history";
import { layout } from "./keys";
import { listen, takeNews } from "./news";
import { notePhone, type Phone } from "./sensor";
import { play } from "./sound";
import { store } from "./store";
import { showTree } from "./tree";
import { Asked } from "./workers";

/** What has been fetched takes these to reach the screen. */
const FRAMES_TO_SHOW = 4;
/** Keeping the site for offline play fetches all the other places, which would slow the first level. */
const OFFLINE_AFTER_MS = 5000;
let framesWithAllFetched = 0;
let isShown = false;

function endFrame(page: PageState, phone: Phone): void {
  notePhone(phone);
  notePageState(page);
  framesWithAllFetched = isFetching() ? 0 : framesWithAllFetched + 1;
  if (isShown || framesWithAllFetched < FRAMES_TO_SHOW) return;
  isShown = true;
  uncover();
  setTimeout(
    () => attempt(() => navigator.serviceWorker.register("offline.js").catch(() => {})),
    OFFLINE_AFTER_MS,
  );
}

export const bridge = {
  listen,
  takeNews,
  endFrame,
  showTree,
  fail: (cause: string): void => fail("page-crashed", cause),
  site,
  canFillTheScreen: (): boolean => document.fullscreenEnabled === true,
  keyboardLayout: (): Map<string, string> => layout,
  copy,
  paste,
  chooseFile,
  download,
  fetchArt,
  fetchFontFor,
  play,
  // The bytes are a view of the game's memory.
  ask: (question: Uint8Array, isUrgent: boolean): Asked => new Asked(question.slice(), isUrgent),
  store,
};
