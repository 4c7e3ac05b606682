// Plays each sound at once, and keeps so far ahead of it that a slow frame is not heard.

/** As in `src/platform/web/speaker.rs`. */
const RATE = 44_100;
const CHUNK = RATE / 5;
const AHEAD_SECONDS = 0.4;
const PUMP_MS = 100;
const LONGEST_SILENCE_MS = 5000;

type Voice = { next: (count: number) => Float32Array<ArrayBuffer>; due: number };

let context: AudioContext | undefined;
let voices: Voice[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

/** A browser lets sound begin only in a gesture. */
export function listenForAGesture(): void {
  for (const gesture of ["keydown", "pointerup", "touchend"]) {
    addEventListener(gesture, () => rouse(), { capture: true });
  }
}

function rouse(): void {
  context ??= new AudioContext({ sampleRate: RATE });
  void context.resume();
  clearTimeout(timer);
  timer = setTimeout(pump);
}

export function play(next: Voice["next"]): void {
  if (!context) {
    queueMicrotask(() => next(0));
    return;
  }
  voices.push({ next, due: 0 });
  rouse();
}

/** Says whether there is more to come. */
function feed(output: AudioContext, voice: Voice): boolean {
  while (voice.due < output.currentTime + AHEAD_SECONDS) {
    const samples = voice.next(CHUNK);
    if (samples.length === 0) {
      voice.next(0);
      return false;
    }
    const buffer = output.createBuffer(1, samples.length, RATE);
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(output, { buffer });
    source.connect(output.destination);
    // On a whole sample and not in the past, or the joins would click.
    if (voice.due < output.currentTime) voice.due = Math.ceil((output.currentTime + 0.01) * RATE) / RATE;
    source.start(voice.due);
    voice.due += buffer.duration;
  }
  return true;
}

function pump(): void {
  const output = context;
  if (!output) return;
  voices = voices.filter((voice) => feed(output, voice));
  timer =
    voices.length > 0 ? setTimeout(pump, PUMP_MS) : setTimeout(() => output.suspend(), LONGEST_SILENCE_MS);
}
