// Turns the phone's angle into a lean of the board and into moves. `src/input/sensor.rs` takes them.

import { isApples, isHandheld } from "./device";
import { tell } from "./news";

/** As in `src/platform/state.rs`. */
export type Phone = { isSensorWanted: boolean; isTilted: boolean; levellings: number; isKnocked: boolean };
/** To the right and down the screen, in degrees. */
type Angles = [number, number];

const MOVE = 14;
/** Within this of level, the next move may begin. */
const LEVEL = 6;
/** Further than this, the phone is being put down or shown to someone. */
const TOO_FAR = 38;
/** Within this of face up, it lies on a table. */
const FLAT = 3;
/** A lean is a move once it has grown no more for so long, which a tremor never does. */
const STEADY_MS = 120;
const SILENCE_MS = 3000;
const RADIANS = Math.PI / 180;

let last: Phone = { isSensorWanted: false, isTilted: false, levellings: 0, isKnocked: false };
let [held, level]: (Angles | undefined)[] = [];
let told: Angles = [0, 0];
let [isReady, peak] = [false, 0];
let steady: ReturnType<typeof setTimeout> | undefined;
let reading: DeviceOrientationEvent | undefined;

/** From upright, as the sensor counts. An iPad's `screen.orientation.angle` counts from landscape. */
function turnOfTheScreen(): number {
  return (isApples() ? window.orientation : undefined) ?? screen.orientation.angle;
}

/** From the way that gravity points, since the event's own angles jump when the phone is upright. */
function anglesOf({ beta, gamma }: DeviceOrientationEvent): Angles {
  const [pitch, roll, turn] = [(beta ?? 0) * RADIANS, (gamma ?? 0) * RADIANS, turnOfTheScreen() * RADIANS];
  const [x, y, z] = [Math.sin(roll) * Math.cos(pitch), Math.sin(pitch), Math.cos(pitch) * Math.cos(roll)];
  const [right, down] = [x * Math.cos(turn) + y * Math.sin(turn), y * Math.cos(turn) - x * Math.sin(turn)];
  return [Math.asin(right) / RADIANS, Math.atan2(down, z) / RADIANS];
}

function leanFrom(from: Angles, to: Angles): Angles {
  return [to[0] - from[0], ((to[1] - from[1] + 540) % 360) - 180];
}

function follow(now: Angles, lean: Angles): void {
  const size = Math.hypot(...lean);
  const parts: Angles = [lean[0] / MOVE, lean[1] / MOVE];
  // In steps, or a hand's own trembling would keep the game drawing.
  if (Math.hypot(...leanFrom(told, lean)) > 1.5) {
    told = lean;
    tell({ Incoming: { Leaned: size < TOO_FAR ? parts : [0, 0] } });
  }
  if (size < LEVEL) isReady = true;
  if (size > TOO_FAR) isReady = false;
  if (!isReady || size < MOVE - 3) {
    clearTimeout(steady);
    peak = 0;
  } else if (size > Math.max(MOVE, peak + 1)) {
    clearTimeout(steady);
    peak = size;
    steady = setTimeout(() => {
      isReady = false;
      if (Math.hypot(...(held ?? now)) > FLAT) tell({ Incoming: { Tipped: parts } });
    }, STEADY_MS);
  }
}

function read(event: DeviceOrientationEvent): void {
  if (event.beta === null) return;
  reading = event;
  held = anglesOf(event);
  level ??= held;
  if (last.isTilted) follow(held, leanFrom(level, held));
}

function setLevel(): void {
  clearTimeout(steady);
  [level, told, isReady, peak] = [reading && anglesOf(reading), [0, 0], true, 0];
  tell({ Incoming: { Leaned: told } });
}

async function begin(): Promise<void> {
  const { requestPermission } = DeviceOrientationEvent as { requestPermission?: () => Promise<string> };
  const answer = await (requestPermission?.call(DeviceOrientationEvent) ?? Promise.resolve("granted")).catch(
    () => null,
  );
  if (!last.isSensorWanted) return;
  // iOS asks only within a tap.
  if (answer === null) return addEventListener("touchend", begin, { once: true, capture: true });
  if (answer !== "granted") return tell({ Incoming: "SensorRefused" });
  addEventListener("deviceorientation", read);
  setTimeout(
    () => !reading && last.isSensorWanted && !document.hidden && tell({ Incoming: "SensorRefused" }),
    SILENCE_MS,
  );
}

export function notePhone(now: Phone): void {
  const before = last;
  last = now;
  if (now.isSensorWanted && !before.isSensorWanted) void begin();
  if (!now.isSensorWanted && before.isSensorWanted) removeEventListener("deviceorientation", read);
  if (now.isTilted !== before.isTilted || now.levellings !== before.levellings) setLevel();
  if (now.isKnocked) navigator.vibrate?.(12);
}

export function noticeAPhone(): void {
  if (!isHandheld()) return;
  tell({ Incoming: { Handheld: "DeviceOrientationEvent" in window && "orientation" in screen } });
  screen.orientation?.addEventListener("change", setLevel);
  document.addEventListener("visibilitychange", () => {
    reading = undefined;
    setLevel();
  });
}
