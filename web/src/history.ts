// The address, Back and reloading.
//
// There is an entry for the title, and one for all that is inside it. Back steps off the second, the
// game goes back a screen, and the page steps on to it again.

import { attempt } from "./attempt";
import { isInAnothersFrame } from "./device";
import { tell } from "./news";

export type PageState = {
  isInside: boolean;
  isBusy: boolean;
  trail: string;
  isAtLink: boolean;
  hasUnwrittenWork: boolean;
};

const TRAIL = "marble-escape/trail";

let last: PageState = { isInside: false, isBusy: false, trail: "", isAtLink: false, hasUnwrittenWork: false };
let depth = 0;
let hasEntryAhead = false;
let isStepping = false;
/** The game is still where it was for a frame or two. */
let framesToWait = 0;

/** Empty where a link would lead nowhere. */
export function site(): string {
  return isInAnothersFrame() ? "" : location.origin + location.pathname;
}

const withoutLink = (): string => location.pathname + location.search;

function openLink(): void {
  const typed = location.hash.slice(1);
  tell({ Incoming: { Link: attempt(() => decodeURIComponent(typed)) ?? typed } });
  framesToWait = 3;
}

export function followHistory(): void {
  const { hash } = location;
  const isReturn = typeof history.state === "number";
  depth = isReturn ? history.state : 0;
  if (!isReturn) {
    history.replaceState(0, "", withoutLink());
    if (hash) history.pushState(++depth, "", hash);
  }
  const trail = isReturn && attempt(() => sessionStorage.getItem(TRAIL));
  if (hash) openLink();
  else if (trail) tell({ Incoming: { Reloaded: trail } });
  framesToWait = 3;

  addEventListener("popstate", () => {
    const [before, wasOurs] = [depth, isStepping];
    isStepping = false;
    if (typeof history.state !== "number") {
      history.replaceState(++depth, "");
      if (location.hash) openLink();
      return;
    }
    depth = history.state;
    hasEntryAhead = depth < before;
    if (!last.isAtLink || wasOurs) history.replaceState(depth, "", withoutLink());
    if (wasOurs || depth >= before) return step();
    tell({ Incoming: "Back" });
    framesToWait = 3;
  });
  addEventListener("beforeunload", (event) => last.hasUnwrittenWork && event.preventDefault());
}

function step(): void {
  if (isStepping || last.isInside === depth > 0) return;
  // A browser lets Back skip entries that were added without a gesture, so the old one is used again.
  if (last.isInside && !hasEntryAhead) history.pushState(++depth, "");
  else {
    isStepping = true;
    history.go(last.isInside ? 1 : -1);
  }
}

export function notePageState(now: PageState): void {
  if (last.isAtLink && !now.isAtLink) history.replaceState(depth, "", withoutLink());
  if (now.trail !== last.trail) attempt(() => sessionStorage.setItem(TRAIL, now.trail));
  last = now;
  if (framesToWait-- <= 0 && !now.isBusy) step();
}
