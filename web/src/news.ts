// What the game is told in its next frame. `src/platform/web/news.rs` reads it.

export type Upload = { name: string; bytes: Uint8Array };

type Incoming =
  | { Pasted: string }
  | { Link: string }
  | { Reloaded: string }
  | { Handheld: boolean }
  | { Leaned: [number, number] }
  | { Tipped: [number, number] }
  | "SensorRefused"
  | "PasteRefused"
  | "Copied"
  | "Back"
  | "StorageUnsafe"
  | "StorageBlocked";

type News =
  | { Incoming: Incoming }
  | { Dropped: Upload }
  | { Font: Uint8Array }
  | { Hidden: boolean }
  | { FullScreen: boolean }
  | { Pressed: string }
  | { Focused: string }
  | { Typed: [string, string] };

const waiting: News[] = [];
let wakeTheGame = (): void => {};

export function listen(wake: () => void): void {
  wakeTheGame = wake;
}

export function wake(): void {
  // The game may be the caller.
  queueMicrotask(wakeTheGame);
}

export function tell(news: News): void {
  waiting.push(news);
  wake();
}

export function takeNews(): News[] {
  return waiting.splice(0);
}
