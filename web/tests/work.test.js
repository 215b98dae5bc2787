// Work is never lost.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { control, drop, FRENCH_PHONE, keys, open, press, reload, saved, stroke, text } from "./app.js";
import { address, CHROMIUM_ONLY, figures, folder, planeur, quit, touchscreen, until } from "./browser.js";

after(quit);

const unpack = (link) => gunzipSync(Buffer.from(link.slice(3), "base64url")).toString();
const pack = (rle) => `v1.${gzipSync(rle).toString("base64url")}`;

/** The texts of the edits of each drawing in storage. */
async function drawings(page) {
  const entries = await page.evaluate(() => Object.entries(localStorage));
  const records = entries.filter(([key]) => key.startsWith("planeur:pattern:"));
  return records.map(([, value]) => JSON.parse(value).edits.map(unpack));
}

async function drawBlinker(page) {
  await keys(page, "n", "d", "ArrowRight", "d", "ArrowRight", "d");
  await until(page, figures, "0: 3");
  return text(page);
}

async function reopen(page, name) {
  await press(page, "My patterns");
  await press(page, `Open ${name}`);
  await page.locator("dialog").waitFor({ state: "detached" });
}

test("a drawing outlasts a run, undo, redo, the gallery, a link and reloads", async (t) => {
  const page = await open(t, "block");
  const drawing = await drawBlinker(page);
  await keys(page, " ", " ", " ");
  await until(page, figures, "3: 3");
  await keys(page, "z", "Shift+Z");
  await until(page, figures, "3: 3");
  await reload(page);
  assert.equal(await text(page), drawing);

  await press(page, "Gallery");
  await page.getByRole("button", { name: /^Pulsar/ }).click();
  await until(page, figures, "0: 48");
  await page.evaluate((link) => location.assign(`#${link}`), pack("5o!"));
  await until(page, figures, "0: 5");
  await reload(page);
  await until(page, figures, "0: 5");
  await page.getByText("kept in My patterns").waitFor();
  assert.deepEqual(await drawings(page), [[drawing]]);
  await reopen(page, "Drawing 1");
  assert.equal(await text(page), drawing);
});

test("My patterns renames, exports, deletes and brings back", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, "block");
  await drawBlinker(page);
  await press(page, "My patterns");
  await page.locator(".drawing img").waitFor();
  await page.getByLabel("Name").fill("<b>Léa</b>");
  await keys(page, "Tab");
  const info = JSON.parse(planeur("info", await saved(page, "Export"), "--json"));
  assert.deepEqual([info.name, info.population], ["<b>Léa</b>", 3]);
  await press(page, "Delete");
  assert.deepEqual(await drawings(page), []);
  await press(page, "Bring it back");
  await reload(page);
  await page.locator("header").getByText("<b>Léa</b>").waitFor();
  await press(page, "My patterns");
  await press(page, "Delete");
  await reload(page);
  assert.deepEqual(await drawings(page), []);
});

test("two tabs on one drawing each keep theirs", async (t) => {
  const first = await open(t, "block");
  const drawing = await drawBlinker(first);
  const second = await first.context().newPage();
  await second.goto(address("app.html"));
  await second.waitForSelector("planeur-app[ready]");
  assert.equal(await text(second), drawing);
  await keys(second, "d");
  const other = await text(second);
  await first.bringToFront();
  await until(first, () => Object.keys(localStorage).length, 2);
  await reload(first);
  assert.equal(await text(first), drawing);
  assert.deepEqual((await drawings(first)).flat().sort(), [drawing, other].sort());
});

test("what the first release stored opens, and stays", async (t) => {
  const page = await open(t, "block");
  const slots = await page.evaluate(
    ([own, other]) => {
      const start = document.querySelector("planeur-app").getAttribute("start");
      const hash = [...start].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, 0);
      const slots = { [`planeur:drawing:${hash}`]: own, "planeur:drawing:0": other, "planeur:theme": "dark" };
      for (const entry of Object.entries(slots)) localStorage.setItem(...entry);
      return slots;
    },
    [pack("7o!"), pack("9o!")],
  );
  await reload(page);
  await until(page, figures, "0: 7");
  await page.waitForSelector("planeur-app.dark");
  await keys(page, "d");
  await until(page, figures, "0: 6");
  await press(page, "My patterns");
  await page.locator(".drawing img").nth(2).waitFor();
  for (const [key, value] of Object.entries(slots)) {
    assert.equal(await page.evaluate((key) => localStorage.getItem(key), key), value);
  }
});

test("full storage is told until there is room, and so is refused storage", async (t) => {
  const page = await open(t, "block");
  await page.evaluate(() => {
    for (let size = 1 << 23, count = 0; size > 0; ) {
      try {
        localStorage.setItem(`other${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const drawing = await drawBlinker(page);
  await page.getByRole("alert").getByText("storage is full").waitFor();
  await page.evaluate(() => localStorage.clear());
  await reload(page);
  assert.deepEqual(await drawings(page), [[drawing]]);
  assert.equal(await page.getByText("storage is full").count(), 0);

  const before = () => {
    const get = () => {
      throw new DOMException("no", "SecurityError");
    };
    for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get });
  };
  const locked = await open(t, "block", { before });
  await drawBlinker(locked);
  await locked.getByRole("alert").getByText("refuses to store").waitFor();
});

test("going back past an edit says so, and the edit is kept with its start", async (t) => {
  const page = await open(t, "block");
  const start = await drawBlinker(page);
  await keys(page, " ", " ");
  await until(page, figures, "2: 3");
  await keys(page, "ArrowRight", "d");
  const edited = await text(page);
  await keys(page, "r");
  await page.getByText("dropped the edit made at generation 2").waitFor();
  assert.deepEqual(await drawings(page), [[start, edited]]);
  await reopen(page, "Drawing 1");
  assert.equal(await text(page), edited);
  await keys(page, "r");
  assert.equal(await text(page), start);
});

test("a two-finger move leaves Redo, in French on a phone", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, "block", FRENCH_PHONE);
  const touch = await touchscreen(page);
  await page.touchscreen.tap(60, 360);
  await until(page, figures, "0: 5");
  await control(page, "Annuler").tap();
  await touch("touchStart", [100, 200]);
  await until(page, figures, "0: 5");
  await touch("touchStart", [100, 200], [260, 200]);
  await touch("touchMove", [100, 240], [260, 240]);
  await touch("touchEnd");
  await until(page, figures, "0: 4");
  assert.deepEqual(await drawings(page), []);
  await control(page, "Rétablir").tap();
  await until(page, figures, "0: 5");
});

test("a selection dragged over a torus's edge wraps, and blank text drops nothing", async (t) => {
  const page = await open(t, "block --grid torus:6x6");
  const before = await text(page);
  await press(page, "Select");
  await keys(page, "a");
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const middle = [x + width / 2 + 20, y + height / 2 + 20];
  await stroke(page, middle, [middle[0] + 3 * 40, middle[1]]);
  const moved = await text(page);
  assert.match(moved, /o4bo\$o4bo!/);
  assert.notEqual(moved, before);
  await drop(page, "", " \n");
  await drop(page, "blank.txt", "\n");
  await page.getByText("blank.txt: the file is empty").waitFor();
  assert.equal(await text(page), moved);
});

test("More applies all its fields, across a change of theme", async (t) => {
  const page = await open(t, "glider");
  await press(page, "More");
  await page.getByLabel("Go to generation").fill("8");
  await page.getByLabel("Rule", { exact: true }).fill("HighLife");
  await page.getByLabel("Theme").selectOption("dark");
  await page.waitForSelector("select[name=theme]:focus");
  await page.waitForSelector("planeur-app.dark");
  await page.getByLabel("Grid", { exact: true }).fill("torus:20x10");
  await press(page, "Apply");
  await until(page, figures, "8: 5");
  assert.match(await text(page), /B36\/S23:T20,10/);
});

function advanced(rle, generations) {
  writeFileSync(join(folder, "edit.rle"), rle);
  return planeur("run", "edit.rle", "-g", `${generations}`, "-o", "-");
}

/** The numbers from 0 to 1 of a linear congruential generator. */
function random(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

test("a random walk never loses a drawing, nor leaves the screen and storage at odds", async (t) => {
  const seed = Number(process.env.SEED ?? 1);
  const next = random(seed);
  const pick = (items) => items[Math.floor(next() * items.length)];
  const page = await open(t, "glider --grid torus:16x12");
  const place = () => [330 + 400 * next(), 180 + 300 * next()];
  const move = (selector) =>
    page.locator(selector).evaluate((element) => element.parentNode.prepend(element));
  /** What changes the drawing on the screen, and what must leave every drawing as it is. */
  const edits = {
    stroke: () => stroke(page, place(), place()),
    turn: () => keys(page, "x"),
    undo: () => keys(page, "z"),
    redo: () => keys(page, "Shift+Z"),
    random: () => keys(page, "m"),
  };
  const looks = {
    step: () => keys(page, " ", " "),
    run: () => keys(page, "Enter", "Enter"),
    back: () => keys(page, "Backspace"),
    reset: () => keys(page, "r"),
    clear: () => keys(page, "n"),
    load: () => drop(page, "", "bo$2bo$3o!"),
    reload: () => reload(page),
    moveApp: () => move("planeur-app"),
    moveElement: () => move("planeur-life"),
  };
  const kept = async () => (await drawings(page)).map((edits) => edits.join()).sort();
  /** The start or the edit that the cells on the screen come from. */
  const lastEdit = () =>
    page
      .evaluate(() => JSON.parse(Object.values(sessionStorage)[0] ?? "{}").edits?.at(-1))
      .then((link) => link && unpack(link));
  const generationOf = (rle) => Number(/Gen=(\d+)/.exec(rle)?.[1] ?? 0);
  const walk = [];
  for (let count = 0; count < 90; count++) {
    const name = pick(["stroke", "stroke", "stroke", "undo", ...Object.keys(edits), ...Object.keys(looks)]);
    walk.push(name);
    const why = `seed ${seed}: ${walk}`;
    const before = await kept();
    const [shownBefore, editBefore] = [await text(page), await lastEdit()];
    await (edits[name] ?? looks[name])();
    const shown = await text(page);
    const now = await kept();
    const lost = before.filter((drawing) => !now.includes(drawing));
    assert(name in edits ? lost.length <= 1 : lost.length === 0 && now.length === before.length, why);
    if (name.startsWith("move")) assert.equal(shown, shownBefore, why);
    if (name === "reload" && editBefore) assert.equal(shown, editBefore, why);
    if (name === "stroke" && shown !== shownBefore && /o/.test(shown.split("\n").at(-2))) {
      assert(
        (await drawings(page)).some((edits) => edits.at(-1) === shown),
        why,
      );
    }
    const edit = await lastEdit();
    if (!edit) continue;
    const way = generationOf(shown) - generationOf(edit);
    assert.equal(way === 0 ? edit : advanced(edit, way), shown, why);
  }
  assert((await kept()).length > 2);
});
