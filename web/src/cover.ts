// What is shown before the game, or in its place.

import { canvas, element } from "./elements";
import { say } from "./words";

const cover = element("#cover");
let hasFailed = false;

export function showProgress(part: number): void {
  element<HTMLProgressElement>("#progress").value = part;
  element("#words").textContent ||= say("page-loading");
}

export function uncover(): void {
  if (hasFailed || cover.hidden) return;
  cover.hidden = true;
  // In a frame, the page around it would jump to the game.
  if (window === top) canvas.focus();
}

/** One fault often causes the next, so the first stays. */
export function fail(messageId: string, cause = ""): void {
  if (hasFailed) return;
  hasFailed = true;
  const again = element("#again");
  element("#words").textContent = say(messageId);
  Object.assign(element("#cause"), { textContent: cause, hidden: !cause });
  Object.assign(again, { textContent: say("page-again"), hidden: false, onclick: () => location.reload() });
  element("#progress").hidden = element("#stage").hidden = true;
  cover.hidden = false;
  again.focus();
}

export function showWaiting(isWaiting: boolean): void {
  Object.assign(element("#notice"), { textContent: say("page-waiting"), hidden: !isWaiting });
}
