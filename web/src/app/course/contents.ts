// The course's chapters, and the way to homework and files.

import type { Entry, Source } from "../../course-api";
import { button, h, icon, relabel } from "../../dom";
import { row, section } from "../dialog";
import { download } from "../download";
import { pageNamed } from "./pages";
import { action, storageAlarm } from "./parts";
import { latestHomework } from "./progress";
import { CONTENTS } from "./route";
import { COURSE, type Screen } from "./screen";
import { chooseTexts } from "./texts";
import { Tiles } from "./tiles";
import { codeOf, importer } from "./transfer";

export async function showContents(screen: Screen): Promise<void> {
  const { engine, page, go } = screen;
  const { say } = screen.context;
  const chapters = await engine.ask("courseContents", null);
  let number = 1;
  const lists = chapters.map(({ entries }) => {
    const tiles = new Tiles(screen, COURSE, entries, number, (entry) => pageTile(screen, entry));
    number += entries.length;
    return tiles;
  });
  const sections = chapters.map(({ title, about }, at) => {
    const { tally, element } = lists[at] as Tiles;
    return section(`${at + 1}. ${title}`, h("small", {}, about), tally, element);
  });
  const resume = async () => {
    const [subject] = await unsolved;
    if (subject) go({ screen: "challenge", subject });
  };
  const start = action(screen, "next", say("web-begin"), resume, "primary");
  page.append(
    h("p", {}, say("web-course-about")),
    storageAlarm(screen).element,
    row(start),
    extras(screen),
    ...sections,
  );

  const unsolved = markAll(lists);
  unsolved.then((left) => {
    start.hidden = left.length === 0;
    if (page.querySelector(".solved, .begun")) relabel(start, "next", say("web-go-on"));
    if (left.length === 0) start.after(h("strong", {}, say("web-course-done")));
  });
}

async function markAll(lists: Tiles[]) {
  const left = [];
  for (const tiles of lists) left.push(...(await tiles.mark()));
  return left;
}

function pageTile({ context, go }: Screen, { page }: Entry): HTMLElement | "" {
  if (!page) return "";
  const [title] = pageNamed(page, context.say);
  const click = () => go({ screen: "page", page });
  return h("button", { type: "button", class: "tile", click }, h("i", {}, icon("learn")), title);
}

function extras(screen: Screen): HTMLElement {
  const { engine, go } = screen;
  const { say } = screen.context;
  const play = async (files: Source[]) => {
    const { link } = await engine.ask("courseOpen", files);
    go({ screen: "list", series: { homework: link, pupil: null } });
  };
  const kept = latestHomework().map(({ link, title }) =>
    button("learn", title || say("web-homework"), () => go({ screen: "name", homework: link })),
  );
  const save = async () => download("planeur-progress.txt", `${await codeOf(screen, COURSE)}\n`);
  return h(
    "div",
    { class: "extras" },
    h("details", { hidden: kept.length === 0 }, h("summary", {}, say("web-homework-here")), row(...kept)),
    h(
      "details",
      {},
      h("summary", {}, say("web-for-teachers")),
      row(
        button("draw", say("web-set-homework"), () => go({ screen: "compose" })),
        button("statistics", say("web-mark-homework"), () => go({ screen: "marks" })),
        button("file", say("web-open-challenge"), () => chooseTexts(screen, play)),
      ),
    ),
    h(
      "details",
      {},
      h("summary", {}, say("web-progress")),
      h("small", {}, say("web-progress-about")),
      row(action(screen, "save", say("web-export-progress"), save)),
      importer(screen, COURSE, say("web-import-progress"), () => go(CONTENTS)),
    ),
  );
}
