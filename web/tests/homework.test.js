// Homework, from the teacher's link to the teacher's table.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { drop, FRENCH_PHONE, open, press, reload, saved } from "./app.js";
import { address, CHROMIUM_ONLY, folder, planeur, quit, serve, visit } from "./browser.js";
import { board, check, model, shown, successor, tap, tapCells, tile } from "./course.js";

after(quit);

const TITLE = "<i>Monday</i> & co";

const OWN = `planeur challenge 1
id: yes
title: Yes or no
text: Is a block still?
goal: choose
right: Yes => It is.
wrong: No => Look again.`;

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run("dialog"));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => [id, nodes[0].html]),
    [],
  );
}

async function begin(page, name) {
  await page.getByLabel("Vos prénom et nom").fill(name);
  await tap(page, "Commencer");
  await tile(page, "a-crowd").tap();
  await board(page).waitFor();
}

async function copyCode(page) {
  await tap(page, "Copier mon code");
  return page.getByRole("textbox", { name: "Votre code", exact: true }).inputValue();
}

test("a homework goes from a link to a table, for three names", CHROMIUM_ONLY, async (t) => {
  const site = await serve(t);
  const teacher = await open(t, "block", {}, `${site}/app.html#learn`);
  await teacher.getByText("For teachers").click();
  await press(teacher, "Set homework");
  await teacher.getByLabel("Title").fill(TITLE);
  await teacher.locator("[value=a-crowd]").check();
  await drop(teacher, "own.txt", OWN);
  await teacher.getByText("1 + own.txt").waitFor();
  await press(teacher, "Copy a link");
  const link = await teacher.getByRole("textbox", { name: "The homework’s link" }).inputValue();
  const file = await saved(teacher, "Web page");

  // Two pupils share a phone, and the second copies the first.
  const phone = await visit(t, link, FRENCH_PHONE);
  await phone.getByRole("heading", { name: TITLE }).waitFor();
  await begin(phone, "Zoé");
  const start = await model(phone);
  await tapCells(phone, successor(start));
  await reload(phone);
  assert.match(await check(phone), /^Bravo/);
  await assertAccessible(phone);
  await tap(phone, "Retour à la liste");
  await tap(phone, "Changer d’élève");
  await begin(phone, "<b>Max</b>");
  assert.notDeepEqual(await model(phone), start);
  await tapCells(phone, successor(start));
  await tap(phone, "Retour à la liste");
  const max = await copyCode(phone);
  await tap(phone, "Changer d’élève");
  await tap(phone, "Zoé");
  const zoe = await copyCode(phone);

  const laptop = await visit(t, address(file), FRENCH_PHONE);
  await begin(laptop, "Ali");
  await tap(laptop, "Retour à la liste");
  await tile(laptop, "yes").tap();
  await laptop.getByLabel("Yes", { exact: true }).tap();
  await tap(laptop, "Retour à la liste");
  const ali = readFileSync(join(folder, await saved(laptop, "L’enregistrer dans un fichier")), "utf8");

  await press(teacher, "Back to the list");
  await teacher.getByText("For teachers").click();
  await press(teacher, "Mark homework");
  await teacher.getByLabel("The pupils’ codes").fill(`Hello!\n${zoe}\nBye.\n${max}\n${zoe.slice(0, -12)}`);
  await drop(teacher, "ali.txt", ali);
  await teacher.getByText("The code of Zoé is cut").waitFor();
  await assertAccessible(teacher);
  assert.deepEqual(await teacher.locator("tbody th").allTextContents(), ["Ali", "<b>Max</b>", "Zoé"]);
  const csv = readFileSync(join(folder, await saved(teacher, "CSV")), "utf8").split("\r\n");
  assert.deepEqual(csv.slice(1, 4), ["Ali,0,1,1,", "<b>Max</b>,0,0,0,", "Zoé,1,0,1,"]);

  await teacher.getByRole("row", { name: "Zoé" }).getByRole("button").click();
  await teacher.locator(".won").waitFor();
  assert.deepEqual(await model(teacher), start);
  assert.equal((await shown(board(teacher), "added")).length, successor(start).length);
  await press(teacher, "The table");
  await teacher.locator(".marks .last:focus").waitFor();
  await press(teacher, "Remove ali.txt");
  await teacher.getByRole("row", { name: "Ali" }).waitFor({ state: "detached" });
  await teacher.getByRole("row", { name: "Zoé" }).waitFor();
});

test("work outlasts a homework sent again, and an import says what it leaves", CHROMIUM_ONLY, async (t) => {
  const set = (...ids) => planeur("homework", ...ids, "--title", "Lundi", "-o", `${ids.length}.html`);
  set("a-crowd");
  set("a-crowd", "keep-still");
  const page = await visit(t, address("1.html"), FRENCH_PHONE);
  await begin(page, "Zoé");
  await tapCells(page, [[1, 1]]);
  await tap(page, "Retour à la liste");
  const code = await copyCode(page);

  await page.goto(address("2.html"));
  await tap(page, "Zoé");
  await page.locator(".begun[data-id=a-crowd]").tap();
  await tapCells(page, [[2, 2]]);
  await page.goBack();
  await tile(page, "keep-still").waitFor();
  await drop(page, "zoe.txt", code);
  await page.getByText(/laissées de côté.*1$/).waitFor();
});
