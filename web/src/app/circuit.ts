// Formulas as circuits: the field to type one in, and the bar of its switches and lamps.

import type { Signals } from "../api";
import { button, h, isPhone, VERBATIM, write } from "../dom";
import { explain, isInterruption } from "../engine";
import { sentence } from "../words";
import { type Context, follow } from "./context";
import { openDialog, row } from "./dialog";

/** Closes any dialogue, and runs a formula's circuit in the viewer. It rejects if the formula is refused. */
export async function showCircuit({ stage, root }: Context, formula: string): Promise<void> {
  await stage.ask("circuit", formula);
  root.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  stage.canvas.focus();
}

export function askForFormula(context: Context): void {
  const { say, stage } = context;
  const dialog = openDialog(context, say("web-circuit"));
  const fault = h("p", { id: "planeur-fault", class: "alarm fault", role: "alert" });
  const field = h("input", {
    value: stage.state?.signals?.formula ?? "",
    required: true,
    ...VERBATIM,
    "aria-describedby": fault.id,
  });
  const blame = (cause: string) => {
    write(fault, sentence(cause));
    field.ariaInvalid = `${cause !== ""}`;
  };
  field.addEventListener("input", () => blame(""));
  const build = () =>
    dialog.attempt(() =>
      showCircuit(context, field.value).catch((error) => isInterruption(error) || blame(explain(error, say))),
    );
  const submit = (event: Event) => {
    event.preventDefault();
    build();
  };
  const example = (formula: string) => {
    const click = () => {
      field.value = formula;
      build();
    };
    return h("button", { type: "button", click }, formula);
  };
  dialog.body.append(
    h("p", {}, say("web-formula-about")),
    h(
      "form",
      { submit },
      h("label", {}, say("web-formula"), field),
      h("button", { class: "primary" }, say("web-formula-build")),
    ),
    fault,
    h("p", {}, say("web-formula-try")),
    row(...say("web-formula-examples").split(" | ").map(example)),
  );
  // On a phone, the keyboard would hide the examples.
  if (!isPhone()) field.focus();
}

/** It is there while the viewer shows a circuit. */
export function switchboard(context: Context): HTMLElement {
  const { say, stage } = context;
  const switches = h("div", { role: "group", "aria-label": say("web-switches") });
  const lamps = h("div", { role: "status", "aria-label": say("web-lamps") });
  const change = button("circuit", say("web-formula-change"), () => askForFormula(context));
  const bar = h(
    "section",
    { class: "switchboard", "aria-label": say("web-circuit"), hidden: true },
    h("div", { class: "signals" }, switches, lamps),
    h("div", { class: "icons" }, change),
  );
  let formula: string | undefined;
  const fill = (signals: Signals) => {
    const flip = (input: number) => () => stage.act("switch", input);
    switches.replaceChildren(
      ...signals.switches.map((_, at) => h("button", { type: "button", click: flip(at) })),
    );
    lamps.replaceChildren(...signals.lamps.map(() => h("span", { class: "lamp" })));
  };
  follow(context, ({ signals }) => {
    bar.hidden = !signals;
    if (!signals) return;
    if (signals.formula !== formula) fill(signals);
    formula = signals.formula;
    for (const [at, [name, isOn]] of signals.switches.entries()) {
      const element = switches.children[at] as HTMLElement;
      write(element, `${name} = ${Number(isOn)}`);
      element.ariaPressed = `${isOn}`;
    }
    for (const [at, [name, isOn]] of signals.lamps.entries()) {
      const element = lamps.children[at] as HTMLElement;
      write(element, `${name} = ${signals.hasResult ? Number(isOn) : "?"}`);
      element.classList.toggle("lit", isOn);
    }
  });
  return bar;
}
