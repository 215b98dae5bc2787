// Makes planeur.js from the engine that `cargo xtask bundle` has put in a folder.
// Usage: node build.js FOLDER OUTPUT BANNER

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "@fluent/syntax";
import { build } from "esbuild";

const [folder, outfile, banner] = process.argv.slice(2);
const common = { bundle: true, minify: true, format: "iife", target: "es2022", loader: { ".css": "text" } };

const small = join(folder, "small.wasm");
const features = [
  "simd",
  "bulk-memory",
  "sign-ext",
  "nontrapping-float-to-int",
  "reference-types",
  "multivalue",
];
const optimiser = [
  "node_modules/binaryen/bin/wasm-opt",
  "-Os",
  ...features.map((name) => `--enable-${name}`),
];
execFileSync(process.execPath, [...optimiser, join(folder, "engine_bg.wasm"), "-o", small], {
  stdio: "inherit",
});

const alias = { "planeur-wasm": resolve(folder, "engine.js") };
const worker = await build({ ...common, entryPoints: ["src/worker.ts"], alias, write: false });

/** The page's own words, which are the messages of the catalogue that start with `web-` or `tool-`. */
function words(language) {
  const locales = "../crates/planeur/locales";
  const files = readdirSync(locales, { recursive: true }).filter((file) => file.endsWith(`${language}.ftl`));
  const texts = files.sort().map((file) => readFileSync(join(locales, file), "utf8"));
  const catalogue = parse(texts.join(""));
  const found = {};
  for (const entry of catalogue.body) {
    if (entry.type === "Junk") throw new Error(`${language}.ftl does not parse at: ${entry.content}`);
    if (entry.type === "Message" && /^(web|tool)-/.test(entry.id.name))
      found[entry.id.name] = plainText(entry);
  }
  return found;
}

/** The page has no Fluent of its own, so its messages can take no argument. */
function plainText(message) {
  const [text, ...others] = message.value.elements;
  if (text.type !== "TextElement" || others.length > 0)
    throw new Error(`${message.id.name} is not plain text`);
  return text.value;
}

// Browsers unpack only gzip, which would make the script over a quarter larger.
const packed = execFileSync("xz", ["-6e", "--check=crc32", "--stdout", small], { maxBuffer: Infinity });

const constants = {
  WASM: packed.toString("base64"),
  WORKER: worker.outputFiles[0].text,
  WORDS: { en: words("en"), fr: words("fr") },
};
const define = Object.fromEntries(
  Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
);
await build({ ...common, entryPoints: ["src/main.ts"], define, outfile, banner: { js: banner } });
