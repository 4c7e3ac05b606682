// The game's files. Only localStorage has stored a move by the time that its frame ends.

import { attempt } from "./attempt";
import { isApples, isInAnothersFrame, isInstalled } from "./device";
import { tell } from "./news";

const TAB = "marble-escape/tab/";
/** As in `marble-store/src/storage/keyed.rs`. */
const CLAIMS = "marble-escape/claim/";
const WARNED = "marble-escape/warned-of-deletion";

const own = crypto.getRandomValues(new Uint32Array(4)).join("-");
const watched = new Set<string>();
const closed = new Set<string>();
let hasAskedToPersist = false;

export const store = {
  get: (key: string): string | undefined => attempt(() => localStorage.getItem(key)) ?? undefined,
  remove: (key: string): void => attempt(() => localStorage.removeItem(key)),
  beginningWith: (start: string): string[] =>
    attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(start))) ?? [],
  noteWarning: (): void => void store.set(WARNED, "yes"),
  ownTab: (): string => own,

  set(key: string, text: string): "done" | "full" | "blocked" {
    try {
      localStorage.setItem(key, text);
    } catch (error) {
      return (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
    }
    // Some browsers ask the player, so not before there is a win or a level to keep.
    if (!hasAskedToPersist && /\/file\/(replays|levels|drafts)\//.test(key)) {
      hasAskedToPersist = true;
      void askToPersist();
    }
    return "done";
  },

  /** Each tab holds a lock for as long as it lives, however it ends. */
  isOpen(tab: string): boolean {
    if (tab === own) return true;
    watch(tab);
    return !closed.has(tab);
  },
};

/** Most browsers that refuse still delete nothing until the disk is full. Safari does, and so may any in a frame. */
async function askToPersist(): Promise<void> {
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  const isAtRisk = (!isKept && isInAnothersFrame()) || (isApples() && !isInstalled());
  if (isAtRisk && !store.get(WARNED)) tell({ Incoming: "StorageUnsafe" });
}

function watch(tab: string): void {
  if (watched.has(tab)) return;
  watched.add(tab);
  const isGone = (): void => void closed.add(tab);
  if (navigator.locks) navigator.locks.request(TAB + tab, { mode: "shared" }, isGone).catch(isGone);
  else isGone();
}

export async function openStore(): Promise<void> {
  if (!attempt(() => localStorage)) return tell({ Incoming: "StorageBlocked" });
  navigator.locks?.request(TAB + own, () => new Promise(() => {})).catch(() => {});
  addEventListener("storage", ({ key, newValue }) => key?.startsWith(CLAIMS) && newValue && watch(newValue));
  for (const claim of store.beginningWith(CLAIMS)) store.isOpen(store.get(claim) ?? own);
  // Its answer comes after the locks of closed tabs have been granted.
  await navigator.locks?.query().catch(() => {});
}
