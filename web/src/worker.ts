// Answers one question after another, with the game's own program.

import load, { addFont, answer } from "game";

export type WorkerRequest = {
  program: WebAssembly.Module;
  fonts: Uint8Array[];
  question: Uint8Array;
  mostBytes: number;
};
export type WorkerMessage =
  { reply: Uint8Array } | { progress: [number, number] } | { usedBytes: number } | { fault: string };

const PROGRESS_MS = 100;
const send = (word: WorkerMessage): void => postMessage(word);
let lastProgress = 0;

Object.assign(globalThis, {
  marbleWorker: {
    // A view would take all of the program's memory along.
    reply: (bytes: Uint8Array): void => send({ reply: bytes.slice() }),
    progress(positions: number, percent: number): void {
      if (performance.now() < lastProgress + PROGRESS_MS) return;
      lastProgress = performance.now();
      send({ progress: [positions, percent] });
    },
  },
});

self.onmessage = async ({ data }: MessageEvent<WorkerRequest>): Promise<void> => {
  try {
    const { memory } = await load({ module_or_path: data.program });
    data.fonts.forEach(addFont);
    answer(data.question, data.mostBytes);
    send({ usedBytes: memory.buffer.byteLength });
  } catch (error) {
    send({ fault: String(error) });
  }
};
