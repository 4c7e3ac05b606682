// The program, the art and the fonts.

import { attempt } from "./attempt";
import { showWaiting } from "./cover";
import { tell, wake } from "./news";

const RETRY_MS = 2000;

/** The Korean ones, once they have come. */
export const fonts: Uint8Array[] = [];
let areFontsAsked = false;
let pending = 0;
const stuck = new Set<string>();

export function isFetching(): boolean {
  return pending > 0;
}

/** Packed by us, since a host may not do it, and would hide how much is left. */
async function open(path: string): Promise<ReadableStream<Uint8Array<ArrayBuffer>>> {
  const { ok, status, body } = await fetch(new URL(path, import.meta.url));
  if (!ok || !body) throw new Error(`${path}: ${status}`);
  return path.endsWith(".bin") ? body.pipeThrough(new DecompressionStream("gzip")) : body;
}

export async function fetchProgram(onProgress: (part: number) => void): Promise<WebAssembly.Module> {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      bytes += chunk.length;
      onProgress(bytes / PROGRAM_BYTES);
      out.enqueue(chunk);
    },
  });
  const stream = (await open("game.bin")).pipeThrough(counter);
  return WebAssembly.compileStreaming(
    new Response(stream, { headers: { "Content-Type": "application/wasm" } }),
  );
}

async function fetchUntilItComes(path: string): Promise<Uint8Array> {
  pending += 1;
  for (;;) {
    const bytes = await open(path)
      .then((stream) => new Response(stream).arrayBuffer())
      .catch(() => null);
    if (bytes) stuck.delete(path);
    else stuck.add(path);
    showWaiting(stuck.size > 0);
    if (bytes) {
      pending -= 1;
      wake();
      return new Uint8Array(bytes);
    }
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

export function fetchArt(path: string): Promise<Uint8Array> {
  return fetchUntilItComes(`art/${path.replace(/\.glb$/, ".glb.bin")}`);
}

/** Whether a font for `text` is on its way. */
export function fetchFontFor(text: string): boolean {
  if (!/\p{Script=Hangul}/u.test(text)) return false;
  if (!areFontsAsked) {
    areFontsAsked = true;
    void Promise.all(FONTS.map(fetchUntilItComes)).then((all) => {
      fonts.push(...all);
      for (const Font of all) tell({ Font });
      const addresses = FONTS.map((font) => new URL(font, import.meta.url).href);
      void attempt(() => navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(addresses)));
    });
  }
  return true;
}
