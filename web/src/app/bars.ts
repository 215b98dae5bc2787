// The controls around the grid. None lies on it.

import type { Tool } from "../api";
import { copyCells } from "../clipboard";
import { button, h, svg, swatch, write } from "../dom";
import { showAdditions } from "./add";
import { actionButton, type Context, follow, title } from "./context";
import { showLessons } from "./learn";
import { showOrigin } from "./origin";
import { paste } from "./paste";
import { showPatterns } from "./patterns";
import { describeRefusal } from "./storage";

export function header(context: Context): HTMLElement {
  const { stage, say, keeper } = context;
  const name = h("strong");
  const setting = h("small");
  const show = () => {
    write(name, title(context));
    write(setting, stage.state?.setting ?? "");
  };
  follow(context, show);
  keeper.addEventListener("change", show, { signal: context.signal });
  const [logo, [cells]] = svg("0 0 17 17", 1);
  cells?.setAttribute(
    "d",
    ["6 0", "12 6", "0 12", "6 12", "12 12"].map((corner) => `M${corner}h5v5h-5z`).join(""),
  );
  return h(
    "header",
    {},
    h("h1", {}, logo, h("span", {}, "planeur")),
    h("p", {}, name, setting),
    h(
      "nav",
      {},
      button("gallery", say("web-gallery"), () => stage.emit("command", "gallery")),
      button("add", say("web-add"), () => showAdditions(context)),
      button("patterns", say("web-patterns"), () => showPatterns(context)),
      button("learn", say("web-learn"), () => showLessons(context)),
      button("file", say("web-files"), () => stage.emit("command", "save")),
      button("more", say("web-settings"), () => stage.emit("command", "help")),
    ),
  );
}

/** Why the drawing is not in storage, for as long as it is not. */
export function refusal({ keeper, say, signal }: Context): HTMLElement {
  const element = h("div", { class: "refusal alarm", role: "alert" });
  const show = () => write(element, keeper.refusal ? describeRefusal(keeper.refusal, say) : "");
  keeper.addEventListener("change", show, { signal });
  show();
  return element;
}

export function toolbar(context: Context): HTMLElement {
  const { stage, say } = context;
  const labels: [Tool, string][] = [
    ["draw", say("tool-draw")],
    ["erase", say("tool-erase")],
    ["select", say("tool-select")],
    ["pan", say("tool-pan")],
  ];
  const tools = labels.map(
    ([tool, label]) => [tool, button(tool, label, () => stage.act("tool", tool))] as const,
  );
  const undo = actionButton(context, "undo", say("web-undo"), "undo");
  const redo = actionButton(context, "redo", say("web-redo"), "redo");
  follow(context, (state) => {
    for (const [tool, element] of tools) element.ariaPressed = `${tool === state.tool}`;
    undo.disabled = !state.canUndo;
    redo.disabled = !state.canRedo;
  });
  const rest = [
    undo,
    redo,
    actionButton(context, "random", say("web-random"), "random"),
    actionButton(context, "clear", say("web-clear"), "clear"),
  ];
  return h(
    "section",
    { class: "tools icons", "aria-label": say("web-tools") },
    ...tools.map(([, element]) => element),
    ...rest,
  );
}

/** The rule's states with their colours, if it has more than two. */
export function pens(context: Context): HTMLElement {
  const { stage, say } = context;
  const bar = h("section", { class: "pens", "aria-label": say("web-pens") });
  let rule = "";
  const mark = () => {
    for (const [at, pen] of [...bar.children].entries()) pen.ariaPressed = `${at + 1 === stage.state?.pen}`;
  };
  const fill = async () => {
    const pens = (await stage.act("pens", null)) ?? [];
    const buttons = pens.map(({ name, color }, at) => {
      const click = () => Promise.all([stage.act("pen", at + 1), stage.act("tool", "draw")]);
      return h("button", { type: "button", click }, swatch(color), name);
    });
    bar.replaceChildren(...(buttons.length > 1 ? buttons : []));
    mark();
  };
  follow(context, (state) => {
    // The names and the colours depend on the look too, which the engine may not have been told yet.
    const key = `${state.setting} ${state.theme}`;
    if (key !== rule) fill();
    rule = key;
    mark();
  });
  return bar;
}

/** The questions about the pattern, and what can be done with a selection, a paste or a piece. */
export function questions(context: Context): HTMLElement {
  const { stage, say } = context;
  const why = actionButton(context, "why", say("web-why"), "why");
  const asking = h(
    "div",
    { class: "questions" },
    why,
    button("fate", say("web-fate"), () => stage.emit("command", "identify")),
    button("origin", say("web-origin"), () => showOrigin(context)),
  );
  const openPaste = actionButton(context, "file", say("web-open-paste"), "openPaste");
  const phase = h("button", { type: "button", click: () => stage.perform("forward") });
  const writing = h(
    "div",
    { class: "placing", hidden: true },
    button("place", say("web-annotate-done"), () => stage.act("annotate", false)),
  );
  const placing = h(
    "div",
    { class: "placing" },
    actionButton(context, "place", say("web-place"), "place"),
    actionButton(context, "close", say("web-drop-paste"), "dropPaste"),
    openPaste,
    phase,
  );
  const deselect = () => Promise.all([stage.perform("dropPaste"), stage.act("tool", "draw")]);
  const unlessPasting = [
    button("copy", say("web-copy"), () => copyCells(stage, stage.act("action", "copy"))),
    button("cut", say("web-cut"), () => copyCells(stage, stage.act("action", "cut"))),
    button("paste", say("web-paste"), () => paste(context)),
    button("close", say("web-deselect"), deselect),
  ];
  const selection = h(
    "div",
    { class: "selection icons" },
    actionButton(context, "turn", say("web-turn"), "turnRight"),
    actionButton(context, "mirror", say("web-mirror"), "flipX"),
    actionButton(context, "flip", say("web-flip"), "flipY"),
    ...unlessPasting,
  );
  placing.hidden = selection.hidden = true;
  follow(context, (state) => {
    why.ariaPressed = `${state.why}`;
    selection.hidden = !state.selected && !state.pasting && state.tool !== "select";
    placing.hidden = !state.pasting;
    openPaste.hidden = !state.pastingForeign;
    phase.hidden = state.phase === null;
    write(phase, `${say("web-phase")} ${state.phase}`);
    writing.hidden = !state.annotating;
    asking.hidden = state.pasting || state.annotating;
    for (const element of unlessPasting) element.hidden = state.pasting;
  });
  return h(
    "section",
    { class: "ask", "aria-label": say("web-questions") },
    asking,
    writing,
    placing,
    selection,
  );
}
