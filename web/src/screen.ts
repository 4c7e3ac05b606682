// The canvas: its pixels, and losing it.

import { attempt } from "./attempt";
import { fail } from "./cover";
import { canvas, element } from "./elements";
import { tell } from "./news";

const LAST_LOSS = "marble-escape/last-loss";
const LOSSES_APART_MS = 10_000;

/** The longest side of a texture, or 0 without WebGL 2. */
export function largestTexture(): number {
  const gl = document.createElement("canvas").getContext("webgl2");
  const side: number = gl?.getParameter(gl.MAX_TEXTURE_SIZE) ?? 0;
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
}

/** winit sizes the canvas and places touches by two figures. Here they become one, which we can limit. */
function limitPixels(largest: number): void {
  const ofTheScreen = Object.getOwnPropertyDescriptor(window, "devicePixelRatio")?.get;
  const real = (): number => ofTheScreen?.call(window) ?? 1;
  const fitting = (): number => (largest - 1) / Math.max(innerWidth, innerHeight);
  // Where pixels can be seen, the browser's exact count of them is worth keeping.
  if (real() < 2 && Math.max(screen.width, screen.height) * real() < largest) return;
  Object.defineProperty(window, "devicePixelRatio", { get: () => Math.min(real(), fitting()) });
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
}

/** All is stored, and a reload goes back to the game. */
function recover(): void {
  const last = Number(attempt(() => sessionStorage.getItem(LAST_LOSS)) ?? 0);
  attempt(() => sessionStorage.setItem(LAST_LOSS, String(Date.now())));
  fail("page-lost");
  if (Date.now() < last + LOSSES_APART_MS) return;
  if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
  else location.reload();
}

/** iOS lays its keyboard over the page. */
function makeRoomForTheKeyboard(): void {
  const isTyping = document.activeElement instanceof HTMLTextAreaElement && visualViewport?.scale === 1;
  const covered = isTyping ? innerHeight - (visualViewport?.height ?? innerHeight) : 0;
  element("#stage").style.setProperty("--keyboard", `${covered}px`);
  scrollTo(0, 0);
}

export function watchTheScreen(largest: number): void {
  limitPixels(largest);
  canvas.addEventListener("webglcontextlost", recover);
  document.addEventListener("visibilitychange", () => tell({ Hidden: document.hidden }));
  document.addEventListener("fullscreenchange", () => tell({ FullScreen: !!document.fullscreenElement }));
  visualViewport?.addEventListener("resize", makeRoomForTheKeyboard);
}
