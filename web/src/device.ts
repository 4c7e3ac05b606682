// What kind of browser this is, and where the page stands in it.

import { attempt } from "./attempt";

export const isHandheld = (): boolean => matchMedia("(pointer: coarse)").matches;

/** Safari, or any browser on an iPhone or an iPad. */
export const isApples = (): boolean => navigator.vendor.startsWith("Apple");

/** As on itch.io, where each upload has an address of its own that is not meant to be passed on. */
export const isInAnothersFrame = (): boolean => attempt(() => top?.location.origin) !== location.origin;

export const isInstalled = (): boolean => !matchMedia("(display-mode: browser)").matches;
