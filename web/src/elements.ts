// The parts of index.html.

export function element<T extends HTMLElement = HTMLElement>(selector: string): T {
  return document.querySelector(selector) as T;
}

export const canvas = element<HTMLCanvasElement>("#game");
