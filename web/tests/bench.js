// A soup of 2048² at full speed in the app, beside the command on one thread. `cargo xtask bench web` runs it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { address, folder, launch, planeur } from "./browser.js";

// Much later the torus is in a cycle, which the page would skip.
const GENERATIONS = 6000;
const soup = ["--soup", "2048x2048", "--seed", "33", "--grid", "torus"];

planeur("render", ...soup, "-o", "soup.html");
planeur("open", "--script", "planeur.js");
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.goto(address("soup.html"));
await page.waitForSelector("planeur-app[ready]");

const { generations, seconds, longest, end } = await page
  .locator("planeur-life")
  .evaluate(async (life, span) => {
    const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
    life.setAttribute("speed", "1e9");
    const start = performance.now();
    await life.play();
    let longest = 0;
    for (let last = performance.now(); life.generation < span; last = performance.now()) {
      await sleep(0);
      longest = Math.max(longest, performance.now() - last);
    }
    await life.pause();
    return {
      generations: Number(life.generation),
      seconds: (performance.now() - start) / 1000,
      longest,
      end: `${life.population}`,
    };
  }, GENERATIONS);
await browser.close();

if (process.arch === "x64") process.env.PLANEUR_SIMD = "avx2";
const start = performance.now();
const report = JSON.parse(
  planeur("run", ...soup, "-g", `${generations}`, "--engine", "dense", "--threads", "1", "--json"),
);
const native = (performance.now() - start) / 1000;
if (`${report.population}` !== end)
  throw new Error(`the page has ${end} cells, and the command ${report.population}`);

console.log("| In Chromium | |\n|---|--:|");
console.log(
  `| a 2048² soup on a torus, drawn as it runs | ${Math.round(generations / seconds)} generations a second |`,
);
console.log(`| that, as a share of the command's rate on one thread | ${(native / seconds).toFixed(2)} |`);
console.log(`| the longest wait for the page's thread | ${Math.round(longest)} ms |`);
console.log(
  `| the script, gzipped | ${Math.round(gzipSync(readFileSync(join(folder, "planeur.js"))).length / 1000)} kB |`,
);
