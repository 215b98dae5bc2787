// A homework as its pupil sees it: a name, the challenges, and handing in.

import type { Series } from "../../course-api";
import { button, h } from "../../dom";
import { row, section } from "../dialog";
import { download, stemOf } from "../download";
import { action, copyBox, storageAlarm } from "./parts";
import { keepHomework, pupilsOf } from "./progress";
import type { Screen } from "./screen";
import { Tiles } from "./tiles";
import { codeOf, importer } from "./transfer";

export async function askName(screen: Screen, homework: string): Promise<void> {
  const { engine, dialog, page } = screen;
  const { say } = screen.context;
  const card = await engine.ask("courseHomework", homework);
  keepHomework(card);
  const known = pupilsOf(card.title);
  const begin = (typed: string) =>
    dialog.attempt(async () => {
      const pupil = await engine.ask("coursePupil", { homework, typed, known: pupilsOf(card.title) });
      keepHomework(card, pupil);
      screen.go({ screen: "list", series: { homework: card.link, pupil } });
    });
  const name = h("input", {
    required: true,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
  });
  const submit = (event: Event) => {
    event.preventDefault();
    begin(name.value);
  };
  const comeBack = known.map((pupil) => button("next", pupil, () => begin(pupil)));
  screen.entitle(say("web-homework"));
  page.append(
    h("h3", {}, card.title),
    h("p", {}, say("web-homework-about")),
    known.length > 0 ? section(say("web-go-on-as"), row(...comeBack)) : "",
    h(
      "form",
      { submit },
      h("label", {}, say("web-your-name"), name),
      h("button", { class: "primary" }, say("web-begin")),
    ),
    storageAlarm(screen).element,
  );
}

/** With no pupil, the challenges are only tried, and there is nothing to hand in. */
export async function showList(screen: Screen, series: Series): Promise<void> {
  const { engine, page, go } = screen;
  const { say } = screen.context;
  const { link, title, entries } = await engine.ask("courseHomework", series.homework ?? "");
  const { pupil } = series;
  const tiles = new Tiles(screen, series, entries);
  screen.entitle(pupil ? say("web-homework") : say("web-own-challenges"));
  page.append(title ? h("h3", {}, title) : "", storageAlarm(screen).element, tiles.tally, tiles.element);
  tiles.mark();
  if (!pupil) return;

  const leave = button("close", say("web-someone-else"), () => go({ screen: "name", homework: link }));
  tiles.tally.before(h("div", { class: "row pupil" }, h("strong", {}, pupil), leave));
  const [box, copy] = copyBox(screen, say("web-your-code"));
  const save = async () =>
    download(`${stemOf(`${pupil} ${title} `)}.txt`, `${await codeOf(screen, series)}\n`);
  page.append(
    section(
      say("web-hand-in"),
      h("small", {}, say("web-hand-in-about")),
      row(
        action(
          screen,
          "copy",
          say("web-copy-code"),
          async () => copy(await codeOf(screen, series)),
          "primary",
        ),
        action(screen, "save", say("web-save-code"), save),
      ),
      box,
    ),
    importer(screen, series, say("web-import-homework"), () => go({ screen: "list", series })),
  );
}
