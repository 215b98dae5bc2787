// Playing a challenge by touch, as a pupil does.

import { control } from "./app.js";
import { touchscreen } from "./browser.js";

export const tap = (page, name) => control(page, name).tap();

export const board = (page) => page.locator(".board.main");

export const tile = (page, id) => page.locator(`.tile[data-id="${id}"]`);

/** Opens one of the course's challenges by its link. */
export async function goTo(page, id) {
  const before = await page.locator(".challenge").elementHandles();
  await page.evaluate((id) => location.assign(`#learn/${id}`), id);
  for (const screen of before) await screen.waitForElementState("hidden");
  await page.locator(".challenge").waitFor();
}

/** The middle of a cell of the board, in the window. */
export function pixelOf(page, [x, y]) {
  return board(page).evaluate(
    async (board, [x, y]) => {
      await new Promise((wake) => requestAnimationFrame(() => requestAnimationFrame(wake)));
      const pixel = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(board.firstChild.getScreenCTM());
      return [pixel.x, pixel.y];
    },
    [x, y],
  );
}

export async function tapCells(page, cells) {
  for (const cell of cells) await page.touchscreen.tap(...(await pixelOf(page, cell)));
}

/** Drags from one cell to another. */
export async function drag(page, from, to) {
  const touch = await touchscreen(page);
  const [x, y] = await pixelOf(page, from);
  await touch("touchStart", [x, y]);
  // A finger that moves little has tapped.
  await touch("touchMove", [x + 20, y + 20]);
  await touch("touchMove", await pixelOf(page, to));
  await touch("touchEnd");
}

/** The cells of one kind that a board shows, in reading order. */
export async function shown(board, kind) {
  const outline = await board.locator(`path.${kind}`).getAttribute("d");
  const cells = [...outline.matchAll(/M(\S+) ([-\d.]+)/g)].map(([, x, y]) => [Math.floor(x), Math.floor(y)]);
  return cells.sort(([x1, y1], [x2, y2]) => y1 - y2 || x1 - x2);
}

/** Where the piece in hand is, by the line under the board. */
export async function placeOfPiece(page) {
  const line = await page.locator(".state", { hasText: "(" }).textContent();
  return line
    .match(/\((-?\d+),\s(-?\d+)\)/)
    .slice(1)
    .map(Number);
}

/** The next generation on the plane. It shares nothing with the engine. */
export function successor(cells) {
  const counts = new Map();
  for (const [x, y] of cells)
    for (const dx of [-1, 0, 1])
      for (const dy of [-1, 0, 1]) {
        const key = `${[x + dx, y + dy]}`;
        counts.set(key, (counts.get(key) ?? 0) + 1);
      }
  // Each count takes in the cell itself.
  const lives = ([key, count]) => count === 3 || (count === 4 && cells.some((cell) => `${cell}` === key));
  return [...counts].filter(lives).map(([key]) => key.split(",").map(Number));
}

/** The generation that a prediction starts from. */
export function model(page) {
  return shown(page.locator(".board:not(.main)"), "live");
}

/** Checks, and gives the sentence of the verdict. */
export async function check(page) {
  await page.locator(".foot .primary").tap();
  return page.locator(".sentence").textContent();
}
