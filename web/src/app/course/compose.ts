// A teacher picks challenges, and gets a link or a page.

import type { ChapterCard, Picks, Source } from "../../course-api";
import { button, h, write } from "../../dom";
import { bookmark, moveBookmark } from "../bookmark";
import { row, section } from "../dialog";
import { download, SCRIPT, stemOf } from "../download";
import { action, copyBox, fileButton } from "./parts";
import { keepHomework } from "./progress";
import { linkTo } from "./route";
import type { Screen } from "./screen";
import { chooseTexts, takeDrops } from "./texts";

type Note = (change: Partial<Picks>) => void;

export async function showComposer(screen: Screen): Promise<void> {
  const { engine, page, dialog } = screen;
  const { say } = screen.context;
  const chapters = await engine.ask("courseContents", null);
  const [box, copy] = copyBox(screen, say("web-homework-link"));
  const count = h("small", { role: "status" });
  const pick: Note = (change) => {
    moveBookmark({ picks: { ...bookmark.picks, ...change } });
    const { ids, files } = bookmark.picks;
    write(count, `${say("web-picked")} ${ids.length}${files.map(({ name }) => ` + ${name}`).join("")}`);
    box.hidden = true;
  };
  pick({});
  const title = h("input", { autocomplete: "off", input: (): void => pick({ title: title.value }) });
  title.value = bookmark.picks.title;

  // It is kept, so that the hand-ins of its own challenges can be marked here.
  const compose = async () => {
    if (!title.value.trim()) title.focus();
    const card = await engine.ask("courseCompose", bookmark.picks);
    keepHomework(card);
    return card;
  };
  const isOnSite = location.protocol.startsWith("http");
  const copyLink = async () => {
    await copy(linkTo(`#${(await compose()).link}`));
    if (!isOnSite) dialog.tell(say("web-local-link"));
  };
  const savePage = async () => {
    const { link, title } = await compose();
    download(`${stemOf(`${title} `)}.html`, await engine.ask("coursePage", link, SCRIPT));
  };
  const list = h("div", { class: "picks" }, ...chapters.map(chapterBoxes));
  list.addEventListener("change", () => {
    const boxes = list.querySelectorAll<HTMLInputElement>("input[value]:checked");
    pick({ ids: [...boxes].map(({ value }) => value) });
  });
  screen.entitle(say("web-set-homework"));
  page.append(
    h("p", {}, say("web-compose-about")),
    h("label", {}, say("web-homework-title"), title),
    list,
    ownFiles(screen, pick),
    h(
      "div",
      { class: "giving" },
      count,
      row(
        action(screen, "link", say("web-copy-link"), copyLink, isOnSite ? "primary" : ""),
        SCRIPT !== "" && action(screen, "save", say("web-page"), savePage, isOnSite ? "" : "primary"),
      ),
      box,
    ),
  );
}

/** The chapter's own box ticks all its challenges, or none. */
function chapterBoxes({ title, entries }: ChapterCard): HTMLElement {
  const all = h("input", { type: "checkbox" });
  const boxes = entries.map(({ id }) =>
    h("input", { type: "checkbox", value: id, checked: bookmark.picks.ids.includes(id) }),
  );
  const sumUp = () => {
    all.checked = boxes.every((box) => box.checked);
    all.indeterminate = !all.checked && boxes.some((box) => box.checked);
  };
  all.addEventListener("change", () => {
    for (const box of boxes) box.checked = all.checked;
  });
  sumUp();
  const labels = boxes.map((box, at) => h("label", { class: "check" }, box, entries[at]?.title ?? ""));
  return h(
    "section",
    { change: sumUp },
    h("label", { class: "check" }, all, h("strong", {}, title)),
    ...labels,
  );
}

function ownFiles(screen: Screen, pick: Note): HTMLElement {
  const { say } = screen.context;
  const list = row();
  const show = () => {
    const { files } = bookmark.picks;
    const buttons = files.map((file) =>
      fileButton(screen, file.name, () => keep(files.filter((one) => one !== file))),
    );
    list.replaceChildren(...buttons);
  };
  const keep = (files: Source[]) => {
    pick({ files });
    show();
  };
  // A file that is added again is its new version.
  const add = async (added: Source[]) => {
    const others = bookmark.picks.files.filter(({ name }) => !added.some((file) => file.name === name));
    const files = [...others, ...added];
    await screen.engine.ask("courseOpen", files);
    keep(files);
    list.scrollIntoView({ block: "center" });
  };
  takeDrops(screen, add);
  show();
  const choose = button("file", say("web-add-challenge"), () => chooseTexts(screen, add));
  return section(say("web-own-challenges"), list, row(choose));
}
