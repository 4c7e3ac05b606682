// Which keys are the game's, and which stay the browser's.

import { canvas } from "./elements";
import { isAtLastStop } from "./tree";

const SHORTCUTS = /^[zycfs]$/i;
const FOR_THE_BROWSER = /^(F\d+|Browser|Audio|Media|PrintScreen)/;
const MODIFIERS = ["Control", "Meta", "Shift", "Alt", "AltGraph"];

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
    const { key, code } = event;
    if (isTheGames(event)) event.preventDefault();
    else event.stopPropagation();
    // macOS sends no keyup while Cmd is down, and a held undo repeats.
    if (event.metaKey) setTimeout(() => canvas.dispatchEvent(new KeyboardEvent("keyup", { key, code })));
  } else if ((event.target as Element).matches("#tree textarea") && !event.isComposing) {
    if (!["Enter", "Escape", "Tab"].includes(event.key)) return;
    event.preventDefault();
    passOn(event);
  }
}

export async function listenForKeys(): Promise<void> {
  addEventListener("keydown", route, { capture: true });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  const typed = await keyboard?.getLayoutMap().catch(() => null);
  layout = new Map([...(typed ?? [])].filter(([, letter]) => letter.length === 1));
}
