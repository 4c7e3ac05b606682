// What `tools/build.ts` supplies.

declare module "game" {
  export default function load(from: { module_or_path: WebAssembly.Module }): Promise<{
    memory: WebAssembly.Memory;
  }>;
  export function play(): void;
  export function answer(question: Uint8Array, mostBytes: number): void;
  export function addFont(bytes: Uint8Array): void;
}

/** Unpacked. */
declare const PROGRAM_BYTES: number;
/** What a new player's first screen shows. */
declare const FIRST_ART: string[];
/** Beside the version's folder, so that they are fetched once for all versions. */
declare const KOREAN_FONTS: string[];
declare const LIST_OF_SLICES: string;
/** By language tag, and then by the id of the message. */
declare const WORDS: Record<string, Record<string, string>>;
