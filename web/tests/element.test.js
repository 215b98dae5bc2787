import assert from "node:assert/strict";
import { after, test } from "node:test";
import { CHROMIUM_ONLY, figures, planeur, quit, site, until, visit } from "./browser.js";

after(quit);

/** The lengths of the black runs along the middle row of pixels of a disc, and along the middle column. */
function discs(life) {
  const canvas = life.shadowRoot.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, 200, 200);
  const line = (place) =>
    Array.from({ length: 200 }, (_, at) => (data[4 * place(at)] < 128 ? "O" : ".")).join("");
  const runs = (text) =>
    text
      .replace(/^\.+|\.+$/g, "")
      .match(/O+|\.+/g)
      ?.map((run) => run.length);
  return {
    size: [canvas.width, canvas.height],
    across: runs(line((x) => 107 * 200 + x)),
    down: runs(line((y) => y * 200 + 107)),
    corner: [...data.slice(0, 4)],
  };
}

test("the applet: a blinker of 13-pixel discs on a pitch of 15, four times a second", async (t) => {
  const page = await visit(
    t,
    site(
      "applet.html",
      '<planeur-life theme="classic" pattern="blinker" grid="bounded:8x8" speed="4" autoplay></planeur-life>',
    ),
  );
  const [three, rest] = [[13, 2, 13, 2, 13], { size: [200, 200], corner: [255, 255, 255, 255] }];
  await until(page, discs, { ...rest, across: [13], down: three });
  await until(page, discs, { ...rest, across: three, down: [13] });
});

test("a script drives it", async (t) => {
  const page = await visit(t, site("script.html", "<planeur-life>\n  .O.\n  ..O\n  OOO\n</planeur-life>"));
  const seen = await page.locator("planeur-life").evaluate(async (life) => {
    const seen = [];
    const note = () => seen.push([life.generation, life.population]);
    await life.ready;
    note();
    life.addEventListener("change", () => seen.push("change"), { once: true });
    await life.step(4);
    note();
    life.setAttribute("pattern", "gosper-gun");
    await life.step(10n ** 12n);
    note();
    await life.reset();
    note();
    seen.push(await life.load("x = 3, y = 3\nbo$2bo$17").catch((error) => error.message));
    await life.load("xp2_7");
    const parent = life.parentNode;
    await life.step(3);
    life.remove();
    await new Promise((wake) => setTimeout(wake, 200));
    parent.append(life);
    await life.step();
    seen.push(await life.save());
    return seen;
  });
  assert.deepEqual(seen.slice(0, 5), [
    [0n, 5n],
    "change",
    [4n, 5n],
    [10n ** 12n, 166_666_666_713n],
    [0n, 36n],
  ]);
  assert.equal(seen[5], "line 2: the file is cut short: it ends after the count 17");
  assert.match(seen[6], /Gen=4\n(.*\n)?x = 1, y = 3/);
});

test("every family of rules and of grids gives the command's cells", async (t) => {
  const page = await visit(t, site("rules.html", "<planeur-life></planeur-life>"));
  const rules = [
    "B3/S23:T70,50",
    "B3/S23:K70*,50",
    "B36/S23",
    "B3/S2-i34q",
    "B013/S123",
    "345/2/4",
    "LifeHistory",
    "WireWorld",
    "Bosco",
  ];
  for (const rule of rules) {
    const soup = ["--soup", "40x40", "--seed", "5", "--rule", rule];
    const run = async (life, text) => {
      await life.load(text);
      await life.step(301);
      return life.save();
    };
    const cells = await page.locator("planeur-life").evaluate(run, planeur("convert", ...soup, "-"));
    assert.equal(cells, planeur("run", ...soup, "-g", "301", "-o", "-"), rule);
  }
});

test("twenty run on a page, and those off screen sleep", async (t) => {
  const one =
    '<planeur-life pattern="glider" grid="torus" width="900" height="300" controls autoplay></planeur-life>';
  const page = await visit(t, site("twenty.html", one.repeat(20)));
  await page.evaluate(() =>
    Promise.all([...document.querySelectorAll("planeur-life")].map((life) => life.ready)),
  );
  await until(page, (life) => life.generation > 8n, true);
  const last = page.locator("planeur-life").last();
  assert.equal(await last.evaluate(figures), "0: 5");
  await last.scrollIntoViewIfNeeded();
  await last
    .getByText(/^Generation [1-9]/)
    .first()
    .waitFor();
  await last.getByRole("button", { name: "Pause" }).click();
  await last.getByRole("button", { name: "Back to the start" }).click();
  await last.getByText("Generation 0, 5 cells").first().waitFor();
});

test("with reduced motion it waits to be started", CHROMIUM_ONLY, async (t) => {
  const page = await visit(
    t,
    site("calm.html", '<planeur-life pattern="toad" speed="60" autoplay></planeur-life>'),
    { reducedMotion: "reduce" },
  );
  await until(page, figures, "0: 6");
  await page.waitForTimeout(300);
  await until(page, figures, "0: 6");
  await page.locator("canvas").click();
  await until(page, (life) => life.generation > 0n, true);
});

test("a wrong attribute is reported in the page's language", async (t) => {
  const page = await visit(
    t,
    site("wrong.html", '<p lang="fr"><planeur-life pattern="planneur"></planeur-life></p>'),
  );
  await page
    .getByRole("alert")
    .getByText(/planneur.*planeur/)
    .waitFor();
  assert.match(
    await page.locator("planeur-life").evaluate((life) => life.ready.catch((error) => error.message)),
    /aucun/,
  );
});

test("at the memory limit it stops with a message and its last generation", async (t) => {
  const before = () => Object.defineProperty(navigator, "deviceMemory", { value: 0.01 });
  const page = await visit(
    t,
    site("memory.html", '<planeur-life pattern="acorn" rule="Seeds" speed="max" autoplay></planeur-life>'),
    { before },
  );
  await page.getByRole("alert").getByText("more memory than the limit").waitFor();
  const [generation, population] = (await page.locator("planeur-life").evaluate(figures)).split(": ");
  assert.equal(
    `${JSON.parse(planeur("run", "acorn", "--rule", "Seeds", "-g", generation, "--json")).population}`,
    population,
  );
});
