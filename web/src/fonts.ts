// The fonts of scripts that the program does not carry. None holds up play.

import { attempt } from "./attempt";
import { fetchUntilItComes } from "./fetching";
import { tell } from "./news";

/** A part of a Japanese or Chinese font: its file, and the letters that it has. */
export type Slice = [file: string, letters: string];

const HANGUL = /\p{Script=Hangul}/u;
const JAPANESE_OR_CHINESE = /[\p{Script=Han}\u3000-\u30ff\uff00-\uffef]/gu;

/** Those that have come. */
export const fonts: Uint8Array[] = [];
const asked = new Set<string>();
let slices: Promise<Slice[]> | undefined;

async function fetchAndKeep(file: string): Promise<Uint8Array> {
  const bytes = await fetchUntilItComes(file);
  const address = new URL(file, import.meta.url).href;
  void attempt(() => navigator.serviceWorker.ready.then(({ active }) => active?.postMessage([address])));
  return bytes;
}

async function add(file: string): Promise<void> {
  if (asked.has(file)) return;
  asked.add(file);
  const Font = await fetchAndKeep(file);
  fonts.push(Font);
  tell({ Font });
}

async function addSliceWith(letter: string): Promise<void> {
  if (asked.has(letter)) return;
  asked.add(letter);
  slices ??= fetchAndKeep(LIST_OF_SLICES).then((bytes) => JSON.parse(new TextDecoder().decode(bytes)));
  const slice = (await slices).find(([, letters]) => letters.includes(letter));
  if (slice) await add(slice[0]);
}

/** Whether a Korean font for `text` is on its way. */
export function fetchFontFor(text: string): boolean {
  for (const letter of text.match(JAPANESE_OR_CHINESE) ?? []) void addSliceWith(letter);
  if (!HANGUL.test(text)) return false;
  for (const file of KOREAN_FONTS) void add(file);
  return true;
}
