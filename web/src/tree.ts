// The game's accessibility tree as elements over the canvas, and its text fields as real ones.

import { isApples, isHandheld } from "./device";
import { canvas, element } from "./elements";
import { fetchFontFor } from "./fonts";
import { tell } from "./news";
import { say } from "./words";

/** As in `src/platform/web/reader.rs`. */
export type Part = {
  id: string;
  role: string;
  words: string;
  state: string;
  language?: string;
  isOn?: boolean;
  isDisabled: boolean;
  isLive: boolean;
  hasFocus: boolean;
  takesFocus: boolean;
  mostCharacters?: number;
  /** Left, top, width and height, in the canvas's pixels. */
  bounds?: [number, number, number, number];
};

const SAYINGS_KEPT = 8;
const CONTROLS = ["Button", "SpinButton", "Switch", "CheckBox", "RadioButton", "Slider"];

const [tree, said] = [element("#tree"), element("#said")];
let shown = new Map<string, HTMLElement>();
let heard = new Set<string>();
let lastField: string | undefined;
let lastWords = "";
let stops: Part[] = [];

/** Whether Tab has no further to go in the game, and so leaves it. */
export function isAtLastStop(isBackwards: boolean): boolean {
  return stops.at(isBackwards ? 0 : -1)?.hasFocus ?? true;
}

function announce(words: string): void {
  said.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (said.childElementCount > SAYINGS_KEPT) said.firstChild?.remove();
}

/** It has the system's keyboard, input method and selection, which a canvas cannot get. */
function makeField(part: Part): HTMLElement {
  const field = document.createElement("textarea");
  Object.assign(field, { value: part.state, maxLength: part.mostCharacters ?? 0, enterKeyHint: "done" });
  field.oninput = () => tell({ Typed: [part.id, field.value.replaceAll("\n", " ")] });
  field.onfocus = () => tell({ Focused: part.id });
  return field;
}

function make(part: Part): HTMLElement {
  if (part.role === "TextInput") return makeField(part);
  if (!CONTROLS.includes(part.role)) return document.createElement("p");
  return Object.assign(document.createElement("button"), { onclick: () => tell({ Pressed: part.id }) });
}

function update(node: HTMLElement, part: Part): void {
  const [left, top, width, height] = (part.bounds ?? []).map((it) => `${it / devicePixelRatio}px`);
  Object.assign(node.style, { left, top, width, height });
  node.classList.toggle("scrolled-away", part.bounds?.[3] === 0);
  if (node instanceof HTMLParagraphElement) {
    if (node.textContent !== part.words) node.textContent = part.words;
    return;
  }
  Object.assign(node, { tabIndex: -1, ariaLabel: part.words, disabled: part.isDisabled });
  if (node instanceof HTMLButtonElement) {
    Object.assign(node, { ariaDescription: part.state, ariaPressed: part.isOn?.toString() ?? null });
  }
}

function followFocus(focused: Part | undefined, wasInAField: boolean): void {
  const node = shown.get(focused?.id ?? "");
  if (node instanceof HTMLTextAreaElement) {
    // iOS raises its keyboard only for a focus that a touch gives, so there the field waits for one.
    const mayFocus = wasInAField || !(isApples() && isHandheld());
    if (mayFocus && lastField !== focused?.id && document.activeElement !== node) {
      node.focus({ preventScroll: true });
      node.select();
    }
    [lastField, lastWords] = [focused?.id, ""];
    return;
  }
  if (wasInAField) canvas.focus();
  const position = focused?.isOn === undefined ? "" : say(focused.isOn ? "page-on" : "page-off");
  const words = [focused?.words, focused?.state, position].filter(Boolean).join(", ");
  if (words && words !== lastWords) announce(words);
  [lastField, lastWords] = [undefined, words];
}

export function showTree(parts: Part[]): void {
  const root = parts.find((part) => part.role === "Window");
  document.documentElement.lang = root?.language ?? "en";
  document.title = root?.words ?? "";
  const wasInAField = document.activeElement?.matches("#tree textarea") ?? false;
  const placed = parts.filter((part) => part.bounds);
  const before = shown;
  shown = new Map(placed.map((part) => [part.id, before.get(part.id) ?? make(part)]));
  for (const [id, node] of before) if (!shown.has(id)) node.remove();
  placed.forEach((part, index) => {
    const node = shown.get(part.id) as HTMLElement;
    update(node, part);
    if (tree.children[index] !== node) tree.insertBefore(node, tree.children[index] ?? null);
    fetchFontFor(part.words + part.state);
  });
  const live = parts.filter((part) => part.isLive);
  for (const part of live) if (!heard.has(part.id)) announce(part.words);
  heard = new Set(live.map((part) => part.id));
  stops = parts.filter((part) => part.takesFocus);
  followFocus(
    placed.find((part) => part.hasFocus),
    wasInAField,
  );
}
