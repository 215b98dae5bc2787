// Chromium, and pages made by the planeur command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const folder = mkdtempSync(join(tmpdir(), "planeur-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function planeur(...words) {
  const program = process.env.PLANEUR ?? join(import.meta.dirname, "../../target/debug/planeur");
  return execFileSync(program, words, {
    cwd: folder,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
}

export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = process.env.PATH.split(delimiter).flatMap((place) => names.map((name) => join(place, name)));
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  assert(executablePath, "install Chromium, or give its path in CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-background-networking"] });
}

export function address(name) {
  return pathToFileURL(join(folder, name)).href;
}

/** Writes a page with some HTML after the script. */
export function site(name, html) {
  planeur("open", "--script", "planeur.js");
  const head =
    '<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title><link rel="icon" href="data:,">';
  writeFileSync(join(folder, name), `${head}<script src="planeur.js"></script>${html}`);
  return address(name);
}

/** A page for one test, which fails if it throws, opens an alert or asks anything of another place. */
export async function visit(test, browser, url, options = {}) {
  const context = await browser.newContext({
    locale: "en-GB",
    viewport: { width: 1100, height: 720 },
    ...options,
  });
  const [page, faults] = [await context.newPage(), []];
  const own = url.startsWith("file:") ? address("") : new URL(url).origin;
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  context.on(
    "request",
    (request) =>
      /^(blob|data):/.test(request.url()) || request.url().startsWith(own) || faults.push(request.url()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (options.before) await page.addInitScript(options.before);
  await page.goto(url);
  return page;
}

/** Waits until a function of the first element gives what is expected. */
export async function until(page, read, expected) {
  const element = page.locator("planeur-life").first();
  for (const end = Date.now() + 20_000; ; await page.waitForTimeout(20)) {
    try {
      return assert.deepEqual(await element.evaluate(read), expected);
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export const figures = (life) => `${life.generation}: ${life.population}`;
