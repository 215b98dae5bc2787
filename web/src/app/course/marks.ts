// A teacher's table: the hand-ins judged again, each answer a tap away.

import type { MarkCell, MarkRow, MarkTable, Source } from "../../course-api";
import { button, h } from "../../dom";
import type { Engine } from "../../engine";
import { sentence } from "../../words";
import { bookmark, moveBookmark } from "../bookmark";
import { row } from "../dialog";
import { download, stemOf } from "../download";
import { action, fileButton, pasteBox } from "./parts";
import { listHomework } from "./progress";
import type { Screen } from "./screen";
import { chooseTexts, takeDrops } from "./texts";

/** So many characters name a text that was dropped. */
const GLIMPSE = 20;

/** The last table, so that coming back from a replay judges nothing again. */
let last: { question: string; table: MarkTable } | null = null;

/** The row and the column that were last replayed. */
let replayed = "";

/** Adds files to those that are to be marked. */
export async function gatherFiles(engine: Pick<Engine, "ask">, sources: Source[]): Promise<void> {
  const gathered = await engine.ask("courseGather", sources);
  const isAgain = ({ name, text }: Source) =>
    gathered.some((file) => file.name === name && file.text === text);
  moveBookmark({ files: [...bookmark.files.filter((file) => !isAgain(file)), ...gathered] });
}

async function markAll({ engine, context }: Screen): Promise<MarkTable> {
  const { codes, files } = bookmark;
  const pasted = codes.trim() ? [{ name: "", text: codes }] : [];
  const request = { sources: [...pasted, ...files], known: listHomework().map(({ link }) => link) };
  const question = JSON.stringify([request, context.look.lang]);
  if (last?.question !== question) last = { question, table: await engine.ask("courseMarks", request) };
  return last.table;
}

export async function showMarks(screen: Screen): Promise<void> {
  const { engine, page } = screen;
  const { say } = screen.context;
  const box = pasteBox(say("web-paste-codes"));
  const names = h("div", { class: "row names" });
  const results = h("div");
  const remove = (file: Source) => () => {
    moveBookmark({ files: bookmark.files.filter((other) => other !== file) });
    screen.go({ screen: "marks" });
  };
  const mark = async () => {
    const nameOf = ({ name, text }: Source) => name || `${text.trim().slice(0, GLIMPSE)}…`;
    names.replaceChildren(...bookmark.files.map((file) => fileButton(screen, nameOf(file), remove(file))));
    results.replaceChildren(...tableParts(screen, await markAll(screen)));
  };
  const markAfresh = async () => {
    replayed = "";
    results.replaceChildren();
    await mark();
    results.scrollIntoView();
  };
  const add = (sources: Source[]) => gatherFiles(engine, sources).then(markAfresh);
  const forget = () => {
    moveBookmark({ codes: "", files: [] });
    screen.go({ screen: "marks" });
  };
  box.value = bookmark.codes;
  box.addEventListener("input", () => moveBookmark({ codes: box.value }));
  takeDrops(screen, add);
  screen.entitle(say("web-mark-homework"));
  page.append(
    h("p", {}, say("web-marks-about")),
    box,
    names,
    row(
      action(screen, "statistics", say("web-mark"), markAfresh, "primary"),
      button("file", say("web-add-hand-ins"), () => chooseTexts(screen, add)),
      button("clear", say("web-forget-codes"), forget),
    ),
    results,
  );
  if (bookmark.codes.trim() || bookmark.files.length > 0) await mark();
  results.querySelector<HTMLElement>(".last")?.focus();
}

function tableParts(screen: Screen, { title, columns, rows, notes, key, csv }: MarkTable): HTMLElement[] {
  const { say } = screen.context;
  const faults = h("ul", { class: "alarm faults" }, ...notes.map((text) => h("li", {}, sentence(text))));
  if (rows.length === 0) return [h("div", { role: "alert" }, faults)];
  const heading = (text: string) => h("th", { scope: "col" }, h("span", {}, text));
  const line = ({ pupil, won, marks }: MarkRow, number: number) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, pupil || "–"),
      h("td", {}, won === null ? "" : `${won} / ${columns.length}`),
      ...marks.map((mark, at) => h("td", {}, cell(screen, mark, `${number} ${at}`))),
    );
  const table = h(
    "table",
    {},
    h("thead", {}, h("tr", {}, ...[say("web-pupil"), say("web-total"), ...columns].map(heading))),
    h("tbody", {}, ...rows.map(line)),
  );
  // A line may end between two signs, but not within the meaning of one.
  const unbroken = key.replace(/(\S) (?=\S)/g, "$1\u00a0");
  const name = title || say("web-learn");
  return [
    h("h3", {}, name),
    h("div", { role: "alert" }, faults),
    h("div", { class: "marks", tabindex: "0", role: "group", "aria-label": name }, table),
    h("p", {}, h("small", { class: "marks-key" }, `${unbroken}\n${say("web-marks-replay")}`)),
    row(button("save", "CSV", () => download(`${stemOf(`${name} `)}.csv`, csv))),
  ];
}

function cell({ context: { say }, go }: Screen, { kind, replay }: MarkCell, place: string): Node | string {
  if (!replay) return kind === "blank" ? "·" : "?";
  const [subject, answer] = replay;
  const click = () => {
    replayed = place;
    go({ screen: "replay", subject, answer });
  };
  const element =
    kind === "right"
      ? button("place", say("web-solved"), click, kind)
      : button("close", say("web-not-solved"), click, kind);
  element.classList.toggle("last", place === replayed);
  return h("div", { class: "icons" }, element);
}
