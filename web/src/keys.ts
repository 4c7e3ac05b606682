// Which keys are the game's, and which stay the browser's. Pads too.

import { canvas } from "./elements";
import { wake } from "./news";
import { isAtLastStop } from "./tree";

const SHORTCUTS = /^[zycfs]$/i;
const FOR_THE_BROWSER = /^(F\d+|Browser|Audio|Media|PrintScreen)/;
const MODIFIERS = ["Control", "Meta", "Shift", "Alt", "AltGraph"];
const PAD_MS = 16;

export let layout = new Map<string, string>();

function isTheGames(event: KeyboardEvent): boolean {
  if (event.key === "Tab") return !event.ctrlKey && !isAtLastStop(event.shiftKey);
  if (event.altKey || FOR_THE_BROWSER.test(event.key)) return false;
  if (!event.ctrlKey && !event.metaKey) return true;
  // A letter that is not Latin goes by its place.
  return SHORTCUTS.test(/^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", ""));
}

function passOn(event: KeyboardEvent): void {
  const { key, code, shiftKey } = event;
  // A phone's keyboard names no place.
  const pressed = { key, code: code || key, shiftKey };
  const shift = shiftKey ? [{ key: "Shift", code: "ShiftLeft" }] : [];
  for (const it of [...shift, pressed]) canvas.dispatchEvent(new KeyboardEvent("keydown", it));
  for (const it of [pressed, ...shift]) canvas.dispatchEvent(new KeyboardEvent("keyup", it));
}

function route(event: KeyboardEvent): void {
  if (!event.isTrusted || MODIFIERS.includes(event.key)) return;
  if (event.target === canvas) {
    if (isTheGames(event)) event.preventDefault();
    else event.stopPropagation();
  } else if ((event.target as Element).matches("#tree textarea") && !event.isComposing) {
    if (!["Enter", "Escape", "Tab"].includes(event.key)) return;
    event.preventDefault();
    passOn(event);
  }
}

/** A browser has no event for a pad's buttons. */
function watchPads(): void {
  let [last, timer] = ["", undefined as ReturnType<typeof setInterval> | undefined];
  const look = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const state = String(
      pads.map((pad) => [pad.buttons.map((it) => it.pressed), pad.axes.map((it) => it.toFixed(1))]),
    );
    if (state !== last) wake();
    last = state;
    if (pads.length === 0) clearInterval(timer);
  };
  addEventListener("gamepadconnected", () => {
    clearInterval(timer);
    timer = setInterval(look, PAD_MS);
  });
}

export async function listenForKeys(): Promise<void> {
  addEventListener("keydown", route, { capture: true });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // With Ctrl the wheel is the browser's zoom, which the game must not answer too.
  const wheel = (event: WheelEvent): void =>
    event.ctrlKey ? event.stopPropagation() : event.preventDefault();
  addEventListener("wheel", (event) => event.target === canvas && wheel(event), {
    capture: true,
    passive: false,
  });
  watchPads();
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  const typed = await keyboard?.getLayoutMap().catch(() => null);
  layout = new Map([...(typed ?? [])].filter(([, letter]) => letter.length === 1));
}
