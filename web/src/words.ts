// What the page says where the game cannot, from each `page.ftl` in `assets/locales`.

const spoken = navigator.languages.map((tag) => tag.split("-")[0] ?? "").find((tag) => tag in WORDS);
document.documentElement.lang = spoken ?? "en";

export function say(id: string): string {
  return WORDS[document.documentElement.lang]?.[id] ?? WORDS.en?.[id] ?? id;
}
