// The lessons: the four rules, the small organisms, a change of one cell, and Gardens of Eden.

import { h, picture, picturesIn } from "../dom";
import { bookmark, moveBookmark } from "./bookmark";
import { type Context, engineWithCells } from "./context";
import { choice, openDialog } from "./dialog";
import type { Lesson } from "./lesson";
import { organisms, tour } from "./organisms";
import { gardens } from "./origin";
import { twins } from "./twins";

/** It opens where it was left. */
export function showLessons(context: Context): Promise<void> {
  const { say } = context;
  const dialog = openDialog(context, say("web-learn"), "wide");
  const { body } = dialog;
  // A page with no button must still be scrolled by keys.
  body.tabIndex = 0;
  const engine = engineWithCells(context, dialog.signal);
  const lessons = [rules, organisms, twins, gardens];
  const titles = [say("web-rules"), say("web-organisms"), say("web-twins"), say("web-gardens")];
  /** The page that has been filled. While it is empty, its scroll says nothing of the reader. */
  let filled: HTMLElement | undefined;
  const turnTo = (lesson: number) =>
    dialog.attempt(async () => {
      const page = h("div");
      body.replaceChildren(page);
      moveBookmark({ lesson });
      await (lessons[lesson] ?? rules)(context, dialog, await engine, page);
      await picturesIn(page);
      if (!page.isConnected) return;
      body.scrollTop ||= bookmark.scrolls[lesson] ?? 0;
      page.querySelector(".last")?.scrollIntoView({ block: "nearest" });
      filled = page;
    });
  body.addEventListener("scroll", () => {
    if (filled?.offsetHeight)
      moveBookmark({ scrolls: { ...bookmark.scrolls, [bookmark.lesson]: body.scrollTop } });
  });
  const tabs = choice(titles, bookmark.lesson, turnTo);
  tabs.classList.add("tabs");
  body.before(tabs);
  return turnTo(bookmark.lesson);
}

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

/** What Learn puts under the grid. */
export function learnBars(context: Context): HTMLElement {
  return tour(context);
}

/** Opens what the address, the page's own homework or a reload asks for. Returns whether the address was Learn's. */
export function enterLearn(_context: Context, _homework: string | null): boolean {
  return false;
}

/** Takes challenges, homework and hand-ins. Returns whether these were such. */
export async function offerToLearn(_context: Context, _contents: (File | string)[]): Promise<boolean> {
  return false;
}
