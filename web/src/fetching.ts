// The program and the art.

import loadBrotli, { BrotliDecStream, BrotliStreamResultCode } from "brotli-dec-wasm/web";
import { showWaiting } from "./cover";
import { wake } from "./news";

const RETRY_MS = 2000;
const PIECE_BYTES = 1 << 18;

let pending = 0;
const stuck = new Set<string>();
const early = new Map<string, Promise<Uint8Array | undefined>>();

export function isFetching(): boolean {
  return pending > 0;
}

async function open(path: string): Promise<ReadableStream<Uint8Array<ArrayBuffer>>> {
  const { ok, status, body } = await fetch(new URL(path, import.meta.url));
  if (!ok || !body) throw new Error(`${path}: ${status}`);
  return body;
}

/** A `.bin` is packed by us, since a host may not do it. */
async function bytesOf(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const body = await open(path);
  const stream = path.endsWith(".bin") ? body.pipeThrough(new DecompressionStream("deflate")) : body;
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Brotli, which few browsers unpack for a page, makes it a third smaller than they can. */
export async function fetchProgram(onProgress: (part: number) => void): Promise<WebAssembly.Module> {
  const [packed] = await Promise.all([
    open("game.bin"),
    bytesOf("brotli.bin").then((bytes) => loadBrotli({ module_or_path: bytes })),
  ]);
  const brotli = new BrotliDecStream();
  const unpacking = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      for (let [rest, hasMore] = [chunk, true]; hasMore; ) {
        const piece = brotli.decompress(rest, PIECE_BYTES);
        out.enqueue(piece.buf);
        rest = rest.subarray(piece.input_offset);
        hasMore = piece.code === BrotliStreamResultCode.NeedsMoreOutput;
        piece.free();
      }
      onProgress(brotli.total_out() / PROGRAM_BYTES);
    },
  });
  return WebAssembly.compileStreaming(
    new Response(packed.pipeThrough(unpacking), { headers: { "Content-Type": "application/wasm" } }),
  );
}

export async function fetchUntilItComes(path: string, onFailure = (): void => {}): Promise<Uint8Array> {
  for (;;) {
    const bytes = await bytesOf(path).catch(onFailure);
    if (bytes) return bytes;
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

const addressOf = (art: string): string => `art/${art.replace(/\.glb$/, ".glb.bin")}`;

/** For while the program sets itself up, when the network has nothing else to do. */
export function fetchFirstArt(): void {
  for (const path of FIRST_ART)
    early.set(
      path,
      bytesOf(addressOf(path)).catch(() => undefined),
    );
}

export async function fetchArt(path: string): Promise<Uint8Array> {
  const onFailure = (): void => {
    stuck.add(path);
    showWaiting(true);
  };
  pending += 1;
  const bytes = (await early.get(path)) ?? (await fetchUntilItComes(addressOf(path), onFailure));
  pending -= 1;
  early.delete(path);
  stuck.delete(path);
  showWaiting(stuck.size > 0);
  wake();
  return bytes;
}
