// A browser has no event for a pad's buttons, so they are polled to wake the game.

import { wake } from "./news";

const PAD_MS = 16;

export function watchPads(): void {
  let [last, timer] = ["", undefined as ReturnType<typeof setInterval> | undefined];
  const look = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const state = String(
      pads.map((pad) => [pad.buttons.map((it) => it.pressed), pad.axes.map((it) => it.toFixed(1))]),
    );
    if (state !== last) wake();
    last = state;
    if (pads.length === 0) clearInterval(timer);
  };
  addEventListener("gamepadconnected", () => {
    clearInterval(timer);
    timer = setInterval(look, PAD_MS);
  });
}
