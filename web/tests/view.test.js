// Asking never edits, and the view shows the cells.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { control, drop, FRENCH_PHONE, keys, open, press, stroke, text } from "./app.js";
import { CHROMIUM_ONLY, figures, ink, quit, until } from "./browser.js";

after(quit);

const pixels = (life) => life.shadowRoot.querySelector("canvas").toDataURL();
const picture = (page) => page.locator("planeur-life").first().evaluate(pixels);

/** Waits until the first element shows some cells. */
const showsCells = (page, least = 0) =>
  page.waitForFunction(`(${ink})(document.querySelector("planeur-life")) > ${least}`);

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("by touch, Why? explains the cell as it is", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, "blinker", FRENCH_PHONE);
  await control(page, "Pourquoi\u00a0?").tap();
  await page.touchscreen.tap(...(await middle(page.locator("canvas"))));
  await page.getByText(/^R2, survie/).waitFor();
  await until(page, figures, "0: 3");
});

test("a double tap on a card draws nothing, and an empty grid suits a finger", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, "r-pentomino", FRENCH_PHONE);
  await control(page, "Galerie").tap();
  const card = await middle(page.getByRole("button", { name: /^Ruche/ }));
  await page.touchscreen.tap(...card);
  await page.touchscreen.tap(...card);
  await page.locator("header").getByText("Ruche").waitFor();
  assert.match(await text(page), /b2o\$o2bo\$b2o!/);

  for (const far of ["x = 1, y = 1\no90bo!", "x = 1, y = 1, rule = Life:T50,30\no!"]) {
    await drop(page, "", far);
    await control(page, "Tout effacer").tap();
    await page.touchscreen.tap(100, 300);
    await until(page, figures, "0: 1");
    const { width, height } = await page.locator("canvas").boundingBox();
    await showsCells(page, 22 ** 2 / (width * height));
  }
});

test("after a click on a button or the slider, Space steps and Enter runs", async (t) => {
  const page = await open(t, "block");
  await press(page, "Random cells");
  await keys(page, " ");
  await until(page, (life) => life.generation, 1n);
  await press(page, "Gallery");
  await page.getByRole("button", { name: /^Toad/ }).click();
  await keys(page, " ");
  await until(page, figures, "1: 6");
  await page.getByRole("slider", { name: "Speed" }).click();
  await keys(page, " ");
  await until(page, figures, "2: 6");
  await press(page, "Clear everything");
  await keys(page, "Enter");
  await control(page, "Pause").waitFor();
  await control(page, "Pause").focus();
  await keys(page, " ");
  await control(page, "Run").waitFor();
});

test("what grows outwards stays in view, and so does the start", async (t) => {
  const page = await open(t, "block");
  for (const rule of ["Seeds", "B2/S/C3", "W30", "Parity"]) {
    await drop(page, "", `x = 2, y = 2, rule = ${rule}\n2o$2o!`);
    await page.locator("planeur-life").evaluate(async (life) => {
      for (let count = 0; count < 90; count++) await life.step();
    });
    await showsCells(page);
    const before = await picture(page);
    await keys(page, " ");
    await page.waitForFunction(`(${pixels})(document.querySelector("planeur-life")) !== "${before}"`);
  }
  await keys(page, "l", "l", "l", "l", "l", "l", "l", "l", "l", "r");
  await until(page, figures, "0: 4");
  await showsCells(page, 0.005);
});

test("long numbers are rounded, a refusal goes with the next deed, and a far fill is small", async (t) => {
  const page = await open(t, "gosper-gun", { viewport: { width: 360, height: 640 } });
  await page.locator("planeur-life").evaluate((life) => life.step("1e30"));
  const status = page.locator("footer").getByText(/^Generation 10³⁰, ≈\s1.666\s×\s10²⁹ cells$/);
  assert(
    await status.evaluate(
      (line) => line.scrollHeight <= line.clientHeight + 1 && line.scrollWidth <= line.clientWidth,
    ),
  );
  await drop(page, "odd.rle", "x = 1, y = 1, rule = Unheard\no!");
  const alarm = page.getByRole("alert").getByText("Unheard");
  assert.doesNotMatch(await alarm.innerText(), /PLANEUR_RULES/);
  await keys(page, "n", ...Array(60).fill("/"));
  await alarm.waitFor({ state: "detached" });
  await press(page, "Random cells");
  await until(page, (life) => life.population > 15_000n && life.population < 25_000n, true);
});

test(
  "the twins start on a cell that matters, follow their cells, and take a tap after a run",
  CHROMIUM_ONLY,
  async (t) => {
    const page = await open(t, "glider", FRENCH_PHONE);
    await control(page, "Apprendre").tap();
    const busy = page.getByText("Calcul en cours").waitFor();
    await control(page, "Une case changée").tap();
    await busy;
    const [left, right] = [0, 1].map((at) => page.locator(".twins figure").nth(at));
    await right.getByText(/se stabilise à la génération \d\d+/).waitFor();
    await page.getByText("Calcul en cours").waitFor({ state: "hidden" });
    await control(page, "Lancer").tap();
    await left
      .locator("small")
      .getByText(/^Génération 1\d\d,/)
      .waitFor();
    await control(page, "Pause").tap();
    assert((await left.locator("planeur-life").evaluate(ink)) > 0);
    const title = await right.locator("figcaption").innerText();
    await right.locator("canvas").tap({ position: { x: 20, y: 20 } });
    await right.locator("small").getByText("Génération 0, 6 cellules").waitFor();
    assert.notEqual(await right.locator("figcaption").innerText(), title);
  },
);

test("states have names and colours, rules their names, and the gallery a search", async (t) => {
  const page = await open(t, "block --rule WireWorld", { locale: "fr-FR" });
  await press(page, "fil");
  await stroke(page, [300, 200]);
  assert.match(await text(page), /C/);
  const color = await control(page, "queue")
    .locator("i")
    .evaluate((swatch) => swatch.style.background);
  assert.equal(color, "rgb(230, 60, 40)");
  await press(page, "Galerie");
  await page.getByRole("searchbox").fill("canon à planeurs");
  await keys(page, "Enter");
  await page.locator("header").getByText("Canon de Gosper").waitFor();
  await page.locator("header").getByText("B3/S23 (Jeu de la vie)").waitFor();
  assert.equal(await page.locator(".pens button").count(), 0);
});

test("ages colour the cells, and hexagons are drawn where they are clicked", async (t) => {
  const page = await open(t, "blinker");
  await press(page, "Colours by age");
  await keys(page, " ");
  const hasNewborn = (life) => {
    const canvas = life.shadowRoot.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some((_, at) => at % 4 === 0 && data[at] === 0 && data[at + 1] === 176);
  };
  await until(page, hasNewborn, true);
  await drop(page, "", "x = 0, y = 0, rule = B2/S34H\n!");
  await until(page, figures, "0: 0");
  const [x, y] = await middle(page.locator("canvas"));
  // Two rows straight down is one column to the right.
  await stroke(page, [x + 10, y + 17]);
  await stroke(page, [x + 10, y + 17 + 70]);
  assert.match(await text(page), /\no2\$bo!/);
});

test("seen from far, a lone cell is still dark", async (t) => {
  const page = await open(t, "block");
  await drop(page, "", "x = 1, y = 1\no99999bo!");
  await until(page, figures, "0: 2");
  await page.waitForFunction(() => {
    const canvas = document.querySelector("planeur-life").shadowRoot.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const dark = data.filter((part, at) => at % 4 === 0 && part > 0 && part < 90).length;
    return dark > 0 && dark < 10;
  });
});
