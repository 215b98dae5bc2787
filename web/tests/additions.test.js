// Pieces, labels, arrows and circuits.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { control, FRENCH_PHONE, keys, open, press, records, reload, text } from "./app.js";
import { CHROMIUM_ONLY, figures, ink, quit, site, touchscreen, until, visit } from "./browser.js";

after(quit);

const tap = (page, name) => control(page, name).tap();
const offer = (page, name) => page.locator("dialog").getByRole("button", { name });

async function swipe(page, from, to) {
  const touch = await touchscreen(page);
  await touch("touchStart", from);
  await touch("touchMove", to);
  // A finger that is lifted as it moves starts a fling, which the next tap only stops.
  await page.waitForTimeout(100);
  await touch("touchEnd");
}

test("a finger places a gun on the plane, and writes beside it", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, "block --grid torus:14x12", FRENCH_PHONE);
  await tap(page, "Ajouter");
  await offer(page, "Une pièce").tap();
  await offer(page, /^Canon de Gosper/).tap();
  await tap(page, "L’ajouter sur un plan sans bords");
  await page.getByText("Glissez la pièce").waitFor();
  await swipe(page, [180, 200], [180, 280]);
  await tap(page, "Retourner de gauche à droite");
  await tap(page, "Phase 0");
  await control(page, "Phase 1").waitFor();
  await until(page, figures, "0: 4");
  await tap(page, "Poser");
  await until(page, figures, "0: 43");

  await tap(page, "Ajouter");
  await offer(page, "Des étiquettes").tap();
  await page.getByText("Touchez pour écrire").waitFor();
  await swipe(page, [60, 160], [160, 200]);
  await page.touchscreen.tap(260, 130);
  // On a busy phone, the tap's own click comes when the dialogue is already there.
  await page.locator("dialog").dispatchEvent("click", { detail: 1 });
  await page.getByLabel("Son texte").fill("<b>ça tire</b>");
  await tap(page, "Valider");
  await tap(page, "Finir d’écrire");
  const written = await text(page);
  assert.match(written, /LABEL .*"<b>ça tire<\/b>"/);
  assert.match(written, /ARROW /);
  await reload(page);
  assert.equal(await text(page), written);
  assert(Object.values(await records(page)).some(({ edits }) => edits[0].includes("ça tire")));
});

test("keys write a label, flip a circuit's switch, and are told what is wrong", async (t) => {
  const page = await open(t, "blinker");
  await press(page, "Add");
  await keys(page, "Tab", "Enter");
  await control(page, "Finish writing").waitFor();
  await keys(page, "ArrowUp", "ArrowUp", "Enter");
  await page.getByLabel("Its text").fill("period 2");
  await keys(page, "Enter");
  await page.getByRole("application", { name: /period 2/ }).waitFor();
  await keys(page, "Delete", "Escape");
  await control(page, "Why?").waitFor();
  assert.doesNotMatch(await text(page), /period 2/);

  await press(page, "Add");
  await keys(page, "Tab", "Tab", "Enter");
  await page.getByLabel("Formula").fill("a and");
  await keys(page, "Enter");
  await page.locator("input[aria-invalid=true]").waitFor();
  assert.notEqual(await page.locator("dialog").getByRole("alert").innerText(), "");
  await page.getByLabel("Formula").fill("y = a and not b");
  await keys(page, "Enter");
  await control(page, "a = 0").press("Enter");
  const lamps = page.getByRole("status", { name: "Lamps" });
  await lamps.getByText("y = 1").waitFor();
  await reload(page);
  await control(page, "a = 1").waitFor();
  await control(page, "b = 0").press("Enter");
  await lamps.getByText("y = 0").waitFor();
});

test("an element draws the labels of its pattern, and saves them", async (t) => {
  const rle = '#C [[ LABEL 0 0 8 "no cell here" ]]\nx = 0, y = 0\n!';
  const page = await visit(t, site("label.html", `<planeur-life>${rle}</planeur-life>`));
  await page.waitForFunction(`(${ink})(document.querySelector("planeur-life")) > 0.001`);
  assert.match(await text(page), /LABEL .*"no cell here"/);
  await until(page, figures, "0: 0");
});
