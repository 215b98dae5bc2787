import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { drop, open, PHONE, pasteText, press, saved } from "./app.js";
import {
  address,
  CHROMIUM_ONLY,
  CLIPBOARD,
  figures,
  folder,
  planeur,
  quit,
  serve,
  site,
  touchscreen,
  until,
  visit,
} from "./browser.js";

after(quit);

test("draw, run, step back, undo, and reload", async (t) => {
  const page = await open(t, "block");
  await press(page, "Clear everything");
  await until(page, figures, "0: 0");
  await page.mouse.move(500, 300);
  await page.mouse.down();
  await page.mouse.move(580, 300, { steps: 3 });
  await page.mouse.up();
  await until(page, figures, "0: 3");
  await press(page, "Run");
  await until(page, (life) => life.generation > 5n, true);
  await press(page, "Pause");
  await page.getByRole("slider", { name: /population over time/ }).fill("3");
  await until(page, figures, "3: 3");
  await press(page, "Previous generation");
  await until(page, figures, "2: 3");
  await press(page, "Undo");
  await until(page, figures, "0: 3");
  await press(page, "Undo");
  await until(page, figures, "0: 0");
  await press(page, "Redo");
  await press(page, "What does it become?");
  await page.getByText("oscillator of period 2 (blinker)").waitFor();
  await page.reload();
  await page.waitForSelector("planeur-app[ready]");
  await until(page, figures, "0: 3");
});

test("the keyboard alone, with a screen reader's words", async (t) => {
  const page = await open(t, "blinker");
  await page.locator("canvas").focus();
  for (const key of ["w", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await page
    .getByRole("status")
    .getByText(/Cell x = 1, y = -1: empty R3, birth/)
    .waitFor({ state: "attached" });
  for (const key of ["d", "a", ">", " "]) await page.keyboard.press(key);
  await page.getByRole("status").getByText("Generation 1, 7 cells").waitFor({ state: "attached" });
  await page.keyboard.press("b");
  await page.locator("input[name=rule]:focus").waitFor();
  await page.keyboard.type("B9/S\n");
  await page.getByText(/Cannot use the rule “B9\/S”/).waitFor();
  await page.keyboard.press("Control+a");
  await page.keyboard.type("HighLife\n");
  await page.locator("header").getByText("B36/S23 (HighLife) on the infinite plane").waitFor();
});

test("Gosper's gun from the gallery, at generation 10^12", async (t) => {
  const page = await open(t, "block");
  await press(page, "Gallery");
  await page.getByRole("button", { name: /^Gosper glider gun/ }).click();
  await press(page, "More");
  await page.getByRole("combobox", { name: "Go to generation" }).fill("1e12");
  await page.keyboard.press("Enter");
  await page.locator("footer").getByText("Generation 1,000,000,000,000, 166,666,666,713 cells").waitFor();
});

test("a link holds the pattern, and a bad one leaves the drawing", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, "acorn", CLIPBOARD, `${await serve(t)}/app.html`);
  await page.locator("planeur-life").evaluate((life) => life.step(100));
  await press(page, "File");
  await press(page, "Copy a link");
  await page.getByRole("status").getByText("Copied").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(link, /#v1\.[\w-]+$/);

  const other = await open(t, "block", {}, link);
  assert.equal(
    await other.locator("planeur-life").evaluate((life) => life.save()),
    planeur("run", "acorn", "-g", "100", "-o", "-"),
  );
  for (const [bad, words] of [
    [link.slice(0, -12), /^This link is damaged/],
    [link.replace("#v1", "#v9"), /later version/],
  ]) {
    await other.goto(bad);
    await other.getByText(words).waitFor();
    await until(other, figures, "100: 76");
  }
});

test("a dropped file opens, a bad one gets the command's message, and markup stays text", async (t) => {
  const markup = '</script><img src=x onerror="alert(1)">';
  writeFileSync(join(folder, "markup.rle"), `#N ${markup}\n#C </title>${markup}\n4o!`);
  const page = await open(t, "markup.rle");
  assert.equal(await page.title(), `${markup} · planeur`);
  await press(page, "More");
  await page.getByText(`</title>${markup}`).waitFor();
  assert.equal(await page.locator("img").count(), 0);
  await press(page, "Close");
  await drop(page, "bad.rle", "x = 3, y = 3\nbo$2bo$17");
  await page.getByText("bad.rle, line 2: the file is cut short: it ends after the count 17").waitFor();
  await until(page, figures, "0: 4");
  await drop(page, "planeur.life", "..O..\r\n...O.\r\n.OOO.\r\n");
  await until(page, figures, "0: 5");
});

test("typed grids open by drop and by paste, in any encoding", async (t) => {
  const page = await open(t, "block");
  const sheet = (cells) => `Été;;\r\n${cells}\r\n0;0;0\r\n`;
  await drop(page, "ansi.csv", [...Buffer.from(sheet("1;0;1"), "latin1")]);
  await until(page, figures, "0: 2");
  await drop(page, "unicode.csv", [...Buffer.from(`\ufeff${sheet("1;1;1")}`, "utf16le")]);
  await until(page, figures, "0: 3");
  await drop(page, "marks.txt", "XO\nOX");
  await page.getByText("nothing tells whether “X” or “O” is alive").waitFor();
  await drop(page, "pixels.pbm", [...Buffer.from("P4 8 2 "), 0, 0b10110001]);
  await until(page, figures, "0: 4");
  await press(page, "Clear everything");
  await until(page, figures, "0: 0");
  await pasteText(page, "\tX\t\n\t\tX\nX\tX\tX\n");
  await until(page, figures, "0: 5");
});

test("what it saves opens again", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, "pulsar", CLIPBOARD);
  await press(page, "File");
  assert.equal(JSON.parse(planeur("identify", await saved(page, "RLE"), "--json")).period, 3);
  for (const [label, start] of [
    ["PNG", "\x89PNG"],
    ["GIF", "GIF8"],
    ["SVG", "<svg"],
  ]) {
    assert.equal(readFileSync(join(folder, await saved(page, label)), "latin1").slice(0, 4), start);
  }
  await until(await visit(t, address(await saved(page, "Web page"))), figures, "0: 48");
  await press(page, "Copy the tag");
  const tag = await page.locator("textarea:visible").inputValue();
  assert(gzipSync(readFileSync(join(folder, await saved(page, "Save its script")))).length < 950_000);
  writeFileSync(join(folder, "tag.html"), tag);
  await until(await visit(t, address("tag.html")), figures, "0: 48");
  await press(page, "Copy as RLE");
  await page.getByRole("status").getByText("Copied").waitFor();
  await press(page, "Close");
  await press(page, "Clear everything");
  await page.keyboard.press("Control+v");
  await until(page, figures, "0: 48");
});

test("on a phone, one finger draws and two move the view", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, "block", PHONE);
  const touch = await touchscreen(page);
  await page.touchscreen.tap(60, 360);
  await until(page, figures, "0: 5");
  const ink = (life) => {
    const canvas = life.shadowRoot.querySelector("canvas");
    return canvas
      .getContext("2d")
      .getImageData(0, 0, canvas.width, canvas.height)
      .data.filter((part) => part === 24).length;
  };
  const before = await page.locator("planeur-life").evaluate(ink);
  await touch("touchStart", [100, 200]);
  await touch("touchStart", [100, 200], [260, 200]);
  await touch("touchMove", [150, 220], [210, 220]);
  await touch("touchEnd");
  await page.waitForFunction(`(${ink})(document.querySelector("planeur-life")) < ${before / 3}`);
  await until(page, figures, "0: 5");
  for (const control of await page.locator("button:visible, input:visible").all()) {
    const { x, width, height } = await control.boundingBox();
    assert(
      width >= 44 && height >= 44 && x >= 0 && x + width <= 360,
      await control.evaluate((element) => element.outerHTML),
    );
  }
});

test("the lessons, in French", async (t) => {
  const page = await open(t, "r-pentomino", { locale: "fr-FR" });
  assert.equal(await page.locator("html").getAttribute("lang"), "fr");
  await page.locator("footer").getByText("Génération 0, 5 cellules").waitFor();
  await press(page, "Apprendre");
  await press(page, "Les quatre règles");
  await page.getByText(/^R4, étouffement/).waitFor();
  await press(page, "Retour à la liste");
  await press(page, "Une case changée");
  await page.getByText(/se stabilise à la génération 1\s103/).waitFor();
  await press(page, "Lancer");
  await page
    .locator(".twins")
    .getByText(/^Génération \d\d/)
    .first()
    .waitFor({ state: "attached" });
  await press(page, "Retour à la liste");
  await press(page, "Petits organismes");
  await press(page, "5 cellules");
  await page.locator(".card").nth(93).waitFor();
  assert.doesNotMatch(await page.locator("dialog").innerText(), /meur|stabilise/);
  await page.getByLabel("Voir les réponses").check();
  await page.getByText(/94 organismes de 5 cellules\s: 39 meurent/).waitFor();
  await page.locator(".card").first().click();
  await page.locator("dialog").waitFor({ state: "detached" });
  await press(page, "Plus");
  await page.getByLabel("Langue").selectOption("en");
  await page.getByText("run, pause").waitFor();
});

test("axe finds nothing serious, in light or in dark", CHROMIUM_ONLY, async (t) => {
  const faults = async (page) => {
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(
      serious.map(({ id, nodes }) => [id, nodes[0].html]),
      [],
    );
  };
  for (const options of [{ colorScheme: "light" }, { colorScheme: "dark", ...PHONE }]) {
    const page = await open(t, "glider", options);
    await press(page, "Random cells");
    await faults(page);
    for (const [name, content] of [
      ["Gallery", ".card"],
      ["Add", ".addition"],
      ["My patterns", "img"],
      ["Learn", ".tile"],
      ["File", "section"],
      ["More", "dl"],
    ]) {
      await press(page, name);
      await page.waitForSelector(`dialog ${content}`);
      await faults(page);
      await press(page, "Close");
    }
  }
  const page = await visit(t, site("alone.html", '<planeur-life pattern="toad" controls></planeur-life>'));
  await until(page, figures, "0: 6");
  await faults(page);
});
