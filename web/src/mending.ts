// Where a browser and winit or wgpu do not get on.

import { canvas, element } from "./elements";

/** winit then takes each move itself. In iOS the gathered ones have no offsets, and Firefox for Android may give none. */
function takeMovesOneByOne(): void {
  Reflect.deleteProperty(PointerEvent.prototype, "getCoalescedEvents");
}

/** The whole page fills the screen, since the text fields must come along. winit is told that the canvas does. */
function fillTheScreenWithThePage(): void {
  const real = Object.getOwnPropertyDescriptor(Document.prototype, "fullscreenElement")?.get;
  Object.defineProperty(document, "fullscreenElement", { get: () => (real?.call(document) ? canvas : null) });
  canvas.requestFullscreen = async (options) =>
    element("html")
      .requestFullscreen(options)
      .catch(() => {});
}

/** Apple's GPUs have the other order only by a slow emulation. All three corners carry the same flat values. */
function takeFlatValuesFromTheFirstCorner(): void {
  const getContext = canvas.getContext.bind(canvas);
  const withTheOrderSet = (kind: string, options?: unknown): RenderingContext | null => {
    const context = getContext(kind, options);
    const order = context instanceof WebGL2RenderingContext && context.getExtension("WEBGL_provoking_vertex");
    if (order) order.provokingVertexWEBGL(order.FIRST_VERTEX_CONVENTION_WEBGL);
    return context;
  };
  Object.assign(canvas, { getContext: withTheOrderSet });
}

/** A browser counts a wheel, two fingers and a pinch all in pixels. The game zooms by lines, and pans by pixels. */
function tellTheWheelFromFingers(): void {
  let isControlDown = false;
  for (const kind of ["keydown", "keyup", "pointermove"] as const) {
    addEventListener(kind, (event) => (isControlDown = event.ctrlKey), { capture: true });
  }
  const route = (event: WheelEvent & { wheelDeltaY?: number }): void => {
    if (event.target !== canvas || !event.isTrusted) return;
    // With Ctrl the wheel is the browser's zoom, which the game must not answer too.
    if (event.ctrlKey && isControlDown) {
      event.stopPropagation();
      return;
    }
    event.preventDefault();
    const notches = -(event.wheelDeltaY ?? 1) / 120;
    const isAWheel = event.deltaX === 0 && notches !== 0 && Number.isInteger(notches);
    if (!isAWheel && !event.ctrlKey) return;
    event.stopPropagation();
    const deltaY = event.ctrlKey ? Math.round(event.deltaY / 2) / 8 : notches;
    const { clientX, clientY } = event;
    const inLines = { deltaY, deltaMode: WheelEvent.DOM_DELTA_LINE, clientX, clientY };
    canvas.dispatchEvent(new WheelEvent("wheel", inLines));
  };
  addEventListener("wheel", route, { capture: true, passive: false });
}

export function mend(): void {
  takeMovesOneByOne();
  fillTheScreenWithThePage();
  takeFlatValuesFromTheFirstCorner();
  tellTheWheelFromFingers();
}
