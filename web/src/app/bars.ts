// The controls around the grid, and those that float on it.

import type { Action, State, Tool } from "../api";
import { button, h, svg, write } from "../dom";
import type { Icon } from "../icons";
import { transport } from "../transport";
import { type Context, follow } from "./context";
import { paste } from "./files";
import { showLessons } from "./learn";

export function header(context: Context): HTMLElement {
  const { stage, say } = context;
  const [name, setting] = [h("strong"), h("small")];
  follow(context, (state) => {
    write(name, state.name ?? "");
    write(setting, state.setting);
  });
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
    button("gallery", say("web-gallery"), () => stage.emit("command", "gallery")),
    button("learn", say("web-learn"), () => showLessons(context)),
    button("file", say("web-files"), () => stage.emit("command", "save")),
    button("more", say("web-settings"), () => stage.emit("command", "help")),
  );
}

function actionButton({ stage }: Context, icon: Icon, label: string, action: Action): HTMLButtonElement {
  return button(icon, label, () => stage.perform(action));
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

export function overlays(context: Context): HTMLElement[] {
  const { stage, say } = context;
  const why = actionButton(context, "why", say("web-why"), "why");
  const fate = button("fate", say("web-fate"), () => stage.emit("command", "identify"));
  const pen = h("button", { type: "button", click: () => stage.perform("nextPen") });
  const selection = h(
    "div",
    { class: "float selection icons" },
    actionButton(context, "turn", say("web-turn"), "turnRight"),
    actionButton(context, "mirror", say("web-mirror"), "flipX"),
    actionButton(context, "flip", say("web-flip"), "flipY"),
    actionButton(context, "copy", say("web-copy"), "copy"),
    actionButton(context, "cut", say("web-cut"), "cut"),
    button("paste", say("web-paste"), () => paste(context)),
  );
  follow(context, (state) => {
    why.ariaPressed = `${state.why}`;
    selection.hidden = !state.selected && state.tool !== "select";
    pen.hidden = state.states === 2;
    write(pen, state.pen);
  });
  const zoom = [
    actionButton(context, "plus", say("web-zoom-in"), "zoomIn"),
    actionButton(context, "minus", say("web-zoom-out"), "zoomOut"),
    actionButton(context, "fit", say("web-fit"), "fit"),
  ];
  return [
    h("div", { class: "questions" }, why, fate, pen),
    selection,
    h("div", { class: "float zoom icons" }, ...zoom),
  ];
}

export function footer(context: Context): HTMLElement {
  const { stage, say, signal } = context;
  const status = h("p", { class: "status" });
  follow(context, (state) => write(status, state.status));
  return h(
    "footer",
    {},
    h("div", { class: "icons" }, ...transport(stage, say, signal)),
    speed(context),
    h("div", { class: "past" }, status, graph(context)),
  );
}

function speed(context: Context): HTMLElement {
  const { stage, say } = context;
  let speeds: string[] = [];
  const [text, slider] = [h("span"), h("input", { type: "range", "aria-label": say("web-speed") })];
  slider.addEventListener("input", () => stage.act("speed", speeds[slider.valueAsNumber] ?? "max"));
  const show = (state: State) => {
    if (speeds.length > 0 && !slider.matches(":active")) slider.valueAsNumber = speeds.indexOf(state.speed);
    slider.ariaValueText = state.speedText;
    write(text, state.speedText);
  };
  follow(context, (state) => {
    show(state);
    if (slider.max) return;
    slider.max = "1";
    stage.act("choices", null).then((choices) => {
      speeds = choices?.speeds ?? [];
      slider.max = `${speeds.length - 1}`;
      if (stage.state) show(stage.state);
    });
  });
  return h("label", { class: "speed" }, text, slider);
}

/** The population over time, under a slider that goes to any of its generations. */
function graph(context: Context): HTMLElement {
  const { stage, say } = context;
  const [chart, [area]] = svg("0 0 1000 100", 1);
  chart.setAttribute("preserveAspectRatio", "none");
  const slider = h("input", { type: "range", "aria-label": say("web-history") });
  let points: State["graph"] = [];
  slider.addEventListener("input", () => stage.act("goTo", points[slider.valueAsNumber]?.generation ?? "0"));
  follow(context, (state) => {
    points = state.graph;
    const last = Math.max(1, points.length - 1);
    const most = Math.max(1, ...points.map(({ population }) => population));
    const line = points.map(
      ({ population }, at) => `L${(1000 * at) / last} ${100 - 92 * (population / most)}`,
    );
    area?.setAttribute("d", `M0 100${line.join("")}V100z`);
    slider.max = `${points.length - 1}`;
    slider.ariaValueText = state.status;
    if (state.working || slider.matches(":active")) return;
    slider.valueAsNumber = points.findLastIndex(
      ({ generation }) => BigInt(generation) <= BigInt(state.generation),
    );
  });
  return h("div", { class: "graph" }, chart, slider);
}
