// Reading, naming and packing the site's files.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants, deflateSync } from "node:zlib";

export type Files = Map<string, Uint8Array | string>;

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const read = (path: string): Buffer => readFileSync(resolve(root, path));

/** Never as gzip, which itch.io knows by its first bytes and has the browser unpack. */
export const pack = (bytes: Uint8Array): Uint8Array => deflateSync(bytes, { level: 9 });

export const packHard = (bytes: Uint8Array): Uint8Array =>
  brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS } });

export function hashOf(parts: (Uint8Array | string)[]): string {
  return parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);
}
