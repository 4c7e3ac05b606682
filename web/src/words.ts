// What the page says where the game cannot. The Korean is model-made.

const ENGLISH = {
  loading: "Setting out the marbles…",
  noWebGl: "This browser gives the game no WebGL 2. Turn on hardware acceleration, or try another browser.",
  notFetched: "The game could not be downloaded. Check your connection.",
  waiting: "Waiting for the connection…",
  crashed: "The game has stopped on a fault of its own. It keeps your moves and drafts as you make them.",
  lost: "The browser took the graphics away.",
  again: "Try again",
  copy: "The browser keeps the clipboard from the game. Copy this:",
  on: "on",
  off: "off",
};

const KOREAN: typeof ENGLISH = {
  loading: "구슬을 놓는 중…",
  noWebGl: "이 브라우저에서는 WebGL 2를 쓸 수 없습니다. 하드웨어 가속을 켜거나 다른 브라우저를 써 보세요.",
  notFetched: "게임을 내려받지 못했습니다. 연결을 확인하세요.",
  waiting: "연결을 기다리는 중…",
  crashed: "게임이 오류로 멈췄습니다. 둔 수와 초안은 그때그때 저장됩니다.",
  lost: "브라우저가 그래픽을 회수했습니다.",
  again: "다시 시도",
  copy: "브라우저가 클립보드를 막았습니다. 이것을 복사하세요:",
  on: "켜짐",
  off: "꺼짐",
};

document.documentElement.lang = navigator.language.startsWith("ko") ? "ko" : "en";

export type Saying = keyof typeof ENGLISH;

export function say(saying: Saying): string {
  return (document.documentElement.lang === "ko" ? KOREAN : ENGLISH)[saying];
}
