// The lessons: the four rules, the small organisms, and a change of one cell.

import type { Cell } from "../api";
import { button, h, picture, relabel, write } from "../dom";
import { takeOver } from "../element";
import type { Engine } from "../engine";
import { type Context, studio } from "./context";
import { type Dialog, openDialog } from "./dialog";

type Lesson = (context: Context, dialog: Dialog, engine: Engine, page: HTMLElement) => Promise<void>;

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
  return h("div", { class: "row" }, ...buttons);
}

export function showLessons(context: Context): Promise<void> {
  const { say } = context;
  const dialog = openDialog(context, say("web-learn"), "wide");
  return dialog.attempt(async () => {
    const [engine, holder] = [await studio(context, dialog.signal), h("div")];
    const open = (lesson: Lesson) => () => {
      const page = h("div");
      holder.replaceChildren(page);
      dialog.attempt(() => lesson(context, dialog, engine, page));
    };
    const lessons = choice([
      [say("web-rules"), open(rules)],
      [say("web-organisms"), open(organisms)],
      [say("web-twins"), open(twins)],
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
  const [tally, list] = [h("p", { role: "status" }), h("div", { class: "cards organisms" })];
  const show = (cells: number) => () =>
    dialog.attempt(async () => {
      const study = await engine.ask("organisms", cells);
      write(tally, study.tally);
      const cards = study.cards.map(({ svg, text, link }) => {
        const click = () => stage.act("load", { link }).then(dialog.close);
        return h("button", { type: "button", class: "card", click }, picture(svg), h("small", {}, text));
      });
      list.replaceChildren(...cards);
    });
  const sizes = choice([3, 4, 5].map((cells) => [`${cells} ${say("web-cells")}`, show(cells)]));
  page.append(h("p", {}, say("web-organisms-about")), sizes, tally, list);
};

const twins: Lesson = async ({ say, look }, dialog, engine, page) => {
  const sides = [0, 1].map(() => {
    const life = h("planeur-life", { ...look, width: "100%", height: "100%" });
    const [stage, title, status, fate] = [takeOver(life), h("strong"), h("small"), h("p")];
    stage.on("state", (state) => write(status, state.status));
    life.addEventListener(
      "click",
      () => stage.state?.generation === "0" && stage.state.cursor && flip(stage.state.cursor),
    );
    return {
      life,
      stage,
      title,
      fate,
      figure: h("figure", {}, h("figcaption", {}, title), h("div", { class: "twin" }, life), status, fate),
    };
  });
  const fields = ["x", "y"].map((name) =>
    h("input", { type: "number", "aria-label": name, change: () => flip(typed()) }),
  );
  const typed = (): Cell => fields.map((field) => field.value) as Cell;
  const plot = h("div", { class: "plot" });
  /** The run that goes on, if one does. The two sides step together. */
  let run: object | null = null;
  const setRunning = async (running: boolean) => {
    run = running ? {} : null;
    relabel(play, running ? "pause" : "play", running ? say("web-pause") : say("web-play"));
    for (const mine = run; mine && run === mine && page.isConnected; ) {
      await Promise.all([
        ...sides.map(({ stage }) => stage.act("step", "1")),
        new Promise((wake) => setTimeout(wake, 50)),
      ]);
    }
  };
  const play = button("play", say("web-play"), () => setRunning(!run), "primary");
  const reset = button("reset", say("web-reset"), () => flip(typed()));
  const flip = (cell: Cell | null) =>
    dialog.attempt(async () => {
      setRunning(false);
      const study = await engine.ask("diverge", cell);
      for (const [at, field] of fields.entries()) field.value = study.cell[at] ?? "";
      plot.replaceChildren(picture(study.svg, say("web-twins-plot")));
      for (const [at, { life, stage, title, fate }] of sides.entries()) {
        write(title, study.twins[at]?.title ?? "");
        write(fate, study.twins[at]?.fate ?? "");
        await life.ready;
        await stage.ask("load", { link: study.twins[at]?.link, fresh: true });
        await Promise.all([
          stage.ask("tool", "pan"),
          stage.ask("show", { area: study.room, cursor: study.cell }),
        ]);
      }
    });
  const place = fields.map((field) => h("label", {}, `${field.ariaLabel} = `, field));
  page.append(
    h("p", {}, say("web-twins-about")),
    h("div", { class: "row" }, play, reset, ...place),
    h("div", { class: "twins" }, ...sides.map(({ figure }) => figure)),
    plot,
  );
  await flip(null);
};
