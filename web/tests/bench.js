// A soup of 2048² at full speed in the app, beside the command on one thread; and the time of a frame.
// `cargo xtask bench web` runs it.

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

/** The milliseconds that the worker takes for a frame, at the zoom where that is longest. */
async function slowestFrame(...start) {
  planeur("render", ...start, "-o", "still.html");
  await page.goto(address("still.html"));
  await page.waitForSelector("planeur-app[ready]");
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const [hear, post] = [self.onmessage, self.postMessage];
    let heard;
    self.times = [];
    self.onmessage = (event) => {
      heard = performance.now();
      hear(event);
    };
    self.postMessage = (message, options) => {
      if (message.frame) self.times.push(performance.now() - heard);
      post.call(self, message, options);
    };
  });
  let slowest = 0;
  for (let zoom = 0; zoom < 12; zoom++) {
    for (const key of "hlhlhlhl") await page.keyboard.press(key, { delay: 60 });
    slowest = Math.max(slowest, Math.min(...(await worker.evaluate(() => self.times.splice(0)))));
    await page.keyboard.press("PageUp", { delay: 60 });
  }
  return Math.round(slowest);
}

planeur("run", "--soup", "2048x2048", "--seed", "33", "-g", "1000", "-o", "ash.rle");
planeur("run", "breeder", "-g", "1e9", "-o", "breeder.mc");
const frames = {
  "a fresh soup that fills the view": await slowestFrame("--soup", "2560x1600", "--seed", "33"),
  "a soup after 1,000 generations": await slowestFrame("ash.rle"),
  "a breeder after 10^9": await slowestFrame("breeder.mc"),
};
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
for (const [name, time] of Object.entries(frames))
  console.log(`| the slowest frame at 1280 × 800 of ${name} | ${time} ms |`);
console.log(`| the longest wait for the page's thread | ${Math.round(longest)} ms |`);
console.log(
  `| the script, gzipped | ${Math.round(gzipSync(readFileSync(join(folder, "planeur.js"))).length / 1000)} kB |`,
);
