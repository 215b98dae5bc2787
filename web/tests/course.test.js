// The course, on a phone in French, and by keyboard.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { anotherTab, control, drop, FRENCH_PHONE, keys, open, reload, saved } from "./app.js";
import { CHROMIUM_ONLY, folder, quit } from "./browser.js";
import {
  board,
  check,
  drag,
  goTo,
  model,
  placeOfPiece,
  shown,
  successor,
  tap,
  tapCells,
  tile,
} from "./course.js";

after(quit);

const WON = /^Bravo/;

const ELL = [
  [1, 1],
  [2, 1],
  [1, 2],
];

async function phone(t, options = {}) {
  return open(t, "block", { ...FRENCH_PHONE, reducedMotion: "reduce", ...options });
}

async function placePiece(page, [x, y]) {
  const [left, top] = await placeOfPiece(page);
  await drag(page, [8, 8], [8 + x - left, 8 + y - top]);
}

test(
  "a challenge of each kind is won by touch, and a failure shows where it is",
  CHROMIUM_ONLY,
  async (t) => {
    const page = await phone(t);
    await tap(page, "Apprendre");
    await tile(page, "all-at-once").tap();
    await board(page).waitFor();
    const first = successor(await model(page));
    await tapCells(page, first);
    assert.doesNotMatch(await check(page), WON);
    await page.getByRole("button", { name: "Génération 2", pressed: true }).waitFor();
    await tapCells(page, successor(first));
    assert.match(await check(page), WON);
    await tap(page, "Suivant");
    await page.getByText(/^R4, étouffement/).waitFor();

    await goTo(page, "not-gate");
    await page.locator(".stock").tap();
    for (let turns = 0; turns < 3; turns++) await tap(page, "Tourner");
    await placePiece(page, [5, 15]);
    await tap(page, "Retirer la pièce");
    assert.match(await check(page), /^Pour a = 0, .* La lampe devrait s’allumer/);
    await page.locator(".state").getByText("Génération 80, 0 cellule").waitFor();
    await tap(page, "Annuler");
    assert.deepEqual(await placeOfPiece(page), [5, 15]);
    assert.match(await board(page).locator(".lane").getAttribute("d"), /l[\d.]+ -[\d.]+$/);
    assert.match(await check(page), WON);

    await goTo(page, "the-smallest-world");
    await page.getByLabel(/aucun parent/).tap();
    assert.match(await check(page), WON);

    await goTo(page, "round-the-world");
    const verdicts = [];
    for (const choice of await page.getByRole("radio").all()) {
      await choice.tap();
      verdicts.push(WON.test(await check(page)));
    }
    assert.equal(verdicts.filter(Boolean).length, 1);

    await goTo(page, "the-rebel");
    await page.getByLabel("Votre formule").fill("non p");
    await tap(page, "Voir son circuit");
    await control(page, "p = 0").waitFor();
    await tap(page, "Revenir au défi");
    assert.match(await check(page), WON);

    await tap(page, "Retour à la liste");
    await page.locator(".solved[data-id=the-rebel]").waitFor();
    assert.equal(await page.locator(".tile.solved").count(), 5);
  },
);

test(
  "work outlasts a reload, shows in another tab, and goes to another browser",
  CHROMIUM_ONLY,
  async (t) => {
    const page = await phone(t);
    await goTo(page, "keep-still");
    await tapCells(page, ELL);
    await tap(page, "Indice");
    await reload(page);
    await page.getByText(/^Indice 1/).waitFor();
    assert.match(await check(page), /exactement 3 voisines/);
    assert.deepEqual(await shown(board(page), "added"), ELL);

    const tab = await anotherTab(page);
    await tapCells(tab, [[2, 2]]);
    await page.bringToFront();
    await page.getByText(/4\s\/\s4/).waitFor();
    assert.match(await check(page), WON);
    // Playing on loses no win.
    await tap(page, "Tout recommencer");
    await reload(page);
    await tap(page, "Revoir ma réponse gagnante");
    await page.locator(".won").waitFor();
    await tap(page, "Tout recommencer");
    await tap(page, "Retour à la liste");
    await page.getByText("Votre progression").tap();
    const file = await saved(page, "Exporter ma progression");

    const other = await phone(t, {
      before: () => {
        Storage.prototype.setItem = () => {
          throw new DOMException("", "QuotaExceededError");
        };
      },
    });
    await tap(other, "Apprendre");
    await other.getByText("Votre progression").tap();
    await other.getByText("Importer une progression").tap();
    const [chooser] = await Promise.all([
      other.waitForEvent("filechooser"),
      tap(other, "Choisir un fichier"),
    ]);
    await chooser.setFiles(join(folder, file));
    await other.locator(".solved[data-id=keep-still]").waitFor();
    await other.getByText(/vos réponses ne sont pas gardées/).waitFor();
  },
);

test("the browser's Back goes up one screen, and Learn leaves no trail", CHROMIUM_ONLY, async (t) => {
  const page = await phone(t);
  const back = () => page.evaluate(() => history.back());
  const isAtFirstEntry = () => page.waitForFunction(() => navigation.currentEntry.index === 0);
  await tap(page, "Apprendre");
  await tile(page, "the-rebel").tap();
  await page.getByLabel("Votre formule").fill("non p");
  await tap(page, "Voir son circuit");
  await page.waitForURL(/html$/);
  await reload(page);
  await control(page, "Revenir au défi").waitFor();
  await back();
  assert.match(await check(page), WON);
  await tap(page, "Suivant");
  await page.waitForURL(/rebel-reads-rebel$/);
  await back();
  await tile(page, "the-rebel").waitFor();
  await back();
  await page.locator("dialog").waitFor({ state: "detached" });
  await isAtFirstEntry();

  await tap(page, "Apprendre");
  await tile(page, "keep-still").tap();
  await board(page).waitFor();
  await keys(page, "Escape");
  await isAtFirstEntry();
  assert.equal(await page.locator("dialog").count(), 0);
});

test("a teacher's own file is played by keyboard, and a faulty one is named with its line", async (t) => {
  const page = await open(t, "block");
  const own = `planeur challenge 1
title: <b>Lunch</b>
text: Eat it.
board: 16x16
start: glider at 1,1
pieces: eater
zone: 8,8,7x7
goal: becomes eater by 60
solution: eater at 9,9`;
  await drop(page, "lunch.txt", own.replace("becomes", "turns"));
  await page.getByText(/lunch\.txt, line 8/).waitFor();
  await drop(page, "lunch.txt", own);
  await control(page, "<b>Lunch</b>").press("Enter");
  await board(page).waitFor();
  await keys(page, "1", "ArrowRight", "c");
  await page.locator(".sentence").waitFor();
  await page.locator(".state").getByText("Generation 60").waitFor();
  await keys(page, "r");
  assert.deepEqual(await placeOfPiece(page), [11, 10]);
  await keys(page, "ArrowLeft", "ArrowLeft", "ArrowUp", "c");
  await page.locator(".won").waitFor();
});
