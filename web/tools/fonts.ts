// The fonts that the page fetches when a text needs them.

import woff2 from "wawoff2";
import type { Slice } from "../src/fonts";
import { type Files, hashOf, pack, read } from "./files";

/** Japanese comes before Chinese, so that its own forms of the letters that both have are used. */
export const FONT_PACKAGES = ["kr", "jp", "sc"].map((it) => `web/node_modules/@fontsource/noto-sans-${it}`);

type Fonts = { files: Files; korean: string[]; listOfSlices: string };

/** From a list such as `U+3041-3096,U+30fc`. */
function lettersIn(ranges: string): string[] {
  return ranges.split(",").flatMap((range) => {
    const [first = 0, last = first] = range.split("-").map((it) => Number.parseInt(it.replace("U+", ""), 16));
    return Array.from({ length: last + 1 - first }, (_, step) => String.fromCodePoint(first + step));
  });
}

export async function fonts(): Promise<Fonts> {
  const files: Files = new Map();
  /** Gives its name as the page fetches it. */
  const add = (bytes: Uint8Array): string => {
    const packed = pack(bytes);
    // Browsers keep fonts for good, so the name must change with the packing too.
    const name = `fonts/${hashOf([packed])}.bin`;
    files.set(name, packed);
    return `../${name}`;
  };
  const addFont = async (folder: string, part: string): Promise<string> =>
    add(await woff2.decompress(read(`${folder}/files/${folder.split("/").at(-1)}-${part}-normal.woff2`)));
  const [ofKorean = "", ...sliced] = FONT_PACKAGES;
  const korean = [await addFont(ofKorean, "korean-400"), await addFont(ofKorean, "korean-700")];
  const [slices, covered]: [Slice[], Set<string>] = [[], new Set()];
  for (const folder of sliced) {
    const ranges: Record<string, string> = JSON.parse(read(`${folder}/unicode.json`).toString());
    for (const [name, range] of Object.entries(ranges).filter(([name]) => name.startsWith("["))) {
      const letters = lettersIn(range).filter((letter) => !covered.has(letter));
      for (const letter of letters) covered.add(letter);
      if (letters.length > 0)
        slices.push([await addFont(folder, `${name.slice(1, -1)}-400`), letters.join("")]);
    }
  }
  return { files, korean, listOfSlices: add(Buffer.from(JSON.stringify(slices))) };
}
