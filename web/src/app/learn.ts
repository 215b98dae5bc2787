// The lessons: the four rules, the small organisms, a change of one cell, and Gardens of Eden.

import { h, picture, write } from "../dom";
import { type Context, engineWithCells } from "./context";
import { openDialog, row } from "./dialog";
import type { Lesson } from "./lesson";
import { gardens } from "./origin";
import { twins } from "./twins";

/** Buttons of which one is pressed at a time. The first starts pressed. */
function choice(options: [string, () => unknown][]): HTMLElement {
  const buttons = options.map(([label, choose]) => {
    const click = () => {
      for (const other of buttons) other.ariaPressed = `${other === element}`;
      choose();
    };
    const element: HTMLButtonElement = h("button", { type: "button", click }, label);
    return element;
  });
  buttons[0]?.click();
  return row(...buttons);
}

export function showLessons(context: Context): Promise<void> {
  const { say } = context;
  const dialog = openDialog(context, say("web-learn"), "wide");
  return dialog.attempt(async () => {
    const engine = await engineWithCells(context, dialog.signal);
    const holder = h("div");
    const open = (lesson: Lesson) => () => {
      const page = h("div");
      holder.replaceChildren(page);
      dialog.attempt(() => lesson(context, dialog, engine, page));
    };
    const lessons = choice([
      [say("web-rules"), open(rules)],
      [say("web-organisms"), open(organisms)],
      [say("web-twins"), open(twins)],
      [say("web-gardens"), open(gardens)],
    ]);
    dialog.body.append(lessons, holder);
  });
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

const organisms: Lesson = async ({ say, stage }, dialog, engine, page) => {
  const tally = h("p", { role: "status", class: "answer" });
  const list = h("div", { class: "cards" });
  const answers = h("input", {
    type: "checkbox",
    change: () => page.classList.toggle("guessing", !answers.checked),
  }) as HTMLInputElement;
  const show = (cells: number) => () =>
    dialog.attempt(async () => {
      answers.checked = false;
      page.classList.add("guessing");
      list.replaceChildren();
      const study = await engine.ask("organisms", cells);
      write(tally, study.tally);
      const cards = study.cards.map(({ svg, text, link }, at) => {
        const click = () => {
          dialog.close();
          stage.canvas.focus();
          stage.act("load", { link });
        };
        const number = h("strong", {}, `${at + 1}`);
        return h(
          "button",
          { type: "button", class: "card", click },
          number,
          picture(svg),
          h("small", { class: "answer" }, text),
        );
      });
      list.replaceChildren(...cards);
    });
  const sizes = choice([3, 4, 5].map((cells) => [`${cells} ${say("web-cells")}`, show(cells)]));
  page.append(
    h("p", {}, say("web-organisms-about")),
    sizes,
    h("label", { class: "check" }, answers, say("web-answers")),
    tally,
    list,
  );
};
