// Writes the site. Usage: build.ts BOUND SITE, where BOUND holds what wasm-bindgen made, and licences.txt.
// With an empty BOUND it only checks that it can run, and that SITE may be written.

import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { buildSync } from "esbuild";
import { type Files, hashOf, pack, packHard, read, root } from "./files";
import { FONT_PACKAGES, fonts } from "./fonts";

const [bound = "", site = ""] = process.argv.slice(2);
const BROTLI = "web/node_modules/brotli-dec-wasm";
const OF_THE_TITLE = /^(models\/|pictures\/wordmark|places\/workshop\/(table|floor|wall|light)\.)/;
const OURS = /^(v-[0-9a-f]{12}|fonts|index\.html|manifest\.json|offline\.js|licences\.txt)$/;

function bundle(
  source: string,
  constants: Record<string, unknown> = {},
  format: "esm" | "iife" = "esm",
): string {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, it]) => [name, JSON.stringify(it)]),
  );
  const [entryPoints, alias] = [[join(root, "web/src", source)], { game: resolve(bound, "game.js") }];
  const { outputFiles } = buildSync({
    entryPoints,
    alias,
    define,
    format,
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** Formatted here, so that the page need not carry Fluent. */
function wordsOf(language: string): Record<string, string> {
  const file = `assets/locales/${language}/page.ftl`;
  const resource = new FluentResource(existsSync(resolve(root, file)) ? read(file).toString() : "");
  const fluent = new FluentBundle(language);
  fluent.addResource(resource);
  return Object.fromEntries(resource.body.map(({ id, value }) => [id, fluent.formatPattern(value ?? id)]));
}

function ofTheVersion(korean: string[], listOfSlices: string): Files {
  const program = read(resolve(bound, "game_bg.wasm"));
  const art = readdirSync(join(root, "assets"), { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /^(map|models|pictures|places)\/.*\.(jpg|png|glb)$/.test(path))
    .sort();
  const languages = readdirSync(join(root, "assets/locales"));
  const constants = {
    WORDS: Object.fromEntries(languages.map((tag) => [tag, wordsOf(tag)])),
    PROGRAM_BYTES: program.length,
    FIRST_ART: art.filter((path) => OF_THE_TITLE.test(path)),
    KOREAN_FONTS: korean,
    LIST_OF_SLICES: listOfSlices,
  };
  return new Map<string, Uint8Array | string>([
    ["game.bin", packHard(program)],
    ["brotli.bin", pack(read(`${BROTLI}/pkg/brotli_dec_wasm_bg.wasm`))],
    ["page.js", bundle("page.ts", constants)],
    ["worker.js", bundle("worker.ts")],
    ["page.css", bundle("page.css")],
    ...readdirSync(join(root, "web/pictures")).map((name) => [name, read(`web/pictures/${name}`)] as const),
    ...art.map((path) =>
      path.endsWith(".glb")
        ? ([`art/${path}.bin`, pack(read(`assets/${path}`))] as const)
        : ([`art/${path}`, read(`assets/${path}`)] as const),
    ),
  ]);
}

const there = existsSync(site) ? readdirSync(site).filter((name) => !name.startsWith(".")) : [];
const foreign = there.find((name) => !OURS.test(name) || !there.includes("offline.js"));
if (foreign) {
  console.error(`error: ${site} holds ${foreign}, which is not the site's; name an empty folder`);
  process.exit(2);
}

if (!bound) process.exit(0);

const { files, korean, listOfSlices } = await fonts();
const own = ofTheVersion(korean, listOfSlices);
const pages = ["index.html", "manifest.json"].map(
  (name) => [name, read(`web/src/${name}`).toString()] as const,
);
const version = `v-${hashOf([...own, ...pages].flat())}`;
for (const [name, content] of own) files.set(`${version}/${name}`, content);
for (const [name, text] of pages) files.set(name, text.replaceAll("VERSION", version));
const kept = [...own.keys()].map((name) => `${version}/${name}`);
files.set("offline.js", bundle("offline/offline.ts", { VERSION: version, FILES: kept }, "iife"));
const licences = [
  "LICENSE-MIT",
  "LICENSE-APACHE",
  resolve(bound, "licences.txt"),
  `${BROTLI}/LICENSE-MIT.txt`,
  ...FONT_PACKAGES.map((it) => `${it}/LICENSE`),
];
files.set("licences.txt", licences.map(read).join("\n\n"));

for (const name of there) rmSync(join(site, name), { recursive: true });
for (const [name, content] of files) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), content);
}
