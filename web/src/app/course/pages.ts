// The pages to read, which the course puts between its challenges.

import { button, h, picture } from "../../dom";
import type { Say } from "../../words";
import { engineWithCells } from "../context";
import { row } from "../dialog";
import type { Lesson } from "../lesson";
import { organisms } from "../organisms";
import { gardens } from "../origin";
import { twins } from "../twins";
import { placeAfter } from "./route";
import type { Screen } from "./screen";

const rules: Lesson = async ({ say }, _, engine, page) => {
  const cards = (await engine.ask("rules", null)).map(({ svg, text }) =>
    h("figure", { class: "card" }, picture(svg), h("figcaption", {}, text)),
  );
  page.append(
    h("p", {}, say("web-rules-about")),
    h("div", { class: "cards" }, ...cards),
    h("p", {}, say("web-rules-key")),
  );
};

/** The title and the lesson of the page that a challenge names. */
export function pageNamed(name: string, say: Say): [string, Lesson] {
  const pages: Record<string, [string, Lesson]> = {
    organisms: [say("web-organisms"), organisms],
    twins: [say("web-twins"), twins],
    gardens: [say("web-gardens"), gardens],
  };
  return pages[name] ?? [say("web-rules"), rules];
}

export async function showPage(screen: Screen, name: string): Promise<void> {
  const { context, dialog, engine, page, signal } = screen;
  const [title, lesson] = pageNamed(name, context.say);
  const onward = async () => screen.go(await placeAfter(engine, { screen: "page", page: name }));
  const content = h("div");
  screen.entitle(title);
  page.append(content, row(button("next", context.say("web-go-on"), onward, "primary")));
  await lesson(context, dialog, await engineWithCells(context, signal), content);
}
