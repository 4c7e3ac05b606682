// A player with only fingers, and a phone to tilt.

import { newPlayer, Tab } from "./chromium.js";
import { sleep, until } from "./server.js";

export const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

export const onAnIPhone = () => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });

export async function newPhone(test, options = {}) {
  const usual = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
  const { page, server, context } = await newPlayer(test, { ...usual, ...options });
  return Object.assign(new Phone(page, server), { devices: await context.newCDPSession(page) });
}

class Phone extends Tab {
  touch(type, ...touchPoints) {
    return this.devices.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Scrolls to each first, if it is in a list. */
  async click(...names) {
    for (const name of names) {
      const { x, y } = await until(`${name} in reach`, async () => {
        const middle = await this.middleOf(name);
        const { height } = this.page.viewportSize();
        const by = middle.y > height - 20 ? -1 : Number(middle.y < 20);
        if (by === 0) return middle;
        await this.swipe([0, by], 100, { x: middle.x, y: height / 2 });
      });
      await this.page.touchscreen.tap(x, y);
    }
    return this;
  }

  async swipe([right, down], length = 60, from = { x: 200, y: 300 }) {
    await this.touch("touchStart", from);
    for (const part of [0.3, 0.6, 1]) {
      await this.touch("touchMove", { x: from.x + right * length * part, y: from.y + down * length * part });
    }
    await this.touch("touchEnd");
    return this;
  }

  /** Goes through these `[beta, gamma]`, so many milliseconds apart. */
  async hold(milliseconds, ...angles) {
    for (const [beta, gamma] of angles) {
      await this.devices.send("DeviceOrientation.setDeviceOrientationOverride", { alpha: 0, beta, gamma });
      await sleep(milliseconds);
    }
    return this;
  }
}
