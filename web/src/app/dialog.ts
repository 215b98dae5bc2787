// A dialogue above the page.

import { button, h, write } from "../dom";
import { explain, isInterruption } from "../engine";
import { sentence } from "../words";
import type { Context } from "./context";

/** Two presses are a double tap if they are within so many milliseconds and so many pixels. */
const TAP_TIME = 500;
const TAP_DISTANCE = 32;

export interface Dialog {
  body: HTMLElement;
  /** It aborts when the dialogue closes. */
  signal: AbortSignal;
  close(): void;
  /** Shows a sentence at its foot. */
  tell(...parts: (Node | string)[]): void;
  /** Does some work, shows that it is doing so, and shows its refusal if it has one. */
  attempt(work: () => Promise<unknown>): Promise<void>;
}

/** The run pauses, so that what is saved or studied is what was on the screen. */
export function openDialog({ root, say, stage }: Context, title: string, kind = ""): Dialog {
  root.querySelector("dialog")?.close();
  stage.act("play", false);
  const body = h("div", { class: "body" });
  const note = h("p", { class: "note", role: "status" });
  const busy = h("label", { class: "note busy", hidden: true }, say("web-working"), h("progress"));
  const life = new AbortController();
  const close = (): void => dialog.close();
  const top = h("div", { class: "top icons" }, h("h2", {}, title), button("close", say("web-close"), close));
  const dialog = h("dialog", { class: kind, "aria-label": title }, top, body, busy, note);
  closeOnBackdrop(dialog);
  dialog.addEventListener("close", () => {
    life.abort();
    dialog.remove();
  });
  body.addEventListener("pointerdown", (event) => ignoreSecondTap(event, root));
  root.append(dialog);
  dialog.showModal();

  const tell = (...parts: (Node | string)[]) => {
    note.classList.remove("alarm");
    note.replaceChildren(...parts);
  };
  body.addEventListener("input", () => note.matches(".alarm") && tell());
  let jobs = 0;
  const attempt = async (work: () => Promise<unknown>) => {
    tell();
    busy.hidden = ++jobs === 0;
    try {
      await work();
    } catch (error) {
      note.classList.add("alarm");
      if (!isInterruption(error)) write(note, sentence(explain(error, say)));
    }
    busy.hidden = --jobs === 0;
  };
  return { body, signal: life.signal, close, tell, attempt };
}

/**
 * A click beside the dialogue closes it, if it was pressed there. The click of the tap that opened it may come late,
 * and so may the second of a double click.
 */
function closeOnBackdrop(dialog: HTMLDialogElement): void {
  let wasPressed = false;
  dialog.addEventListener("pointerdown", (event) => {
    wasPressed = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (wasPressed && event.target === dialog && event.detail < 2) dialog.close();
  });
}

/** If the first tap of a double tap closes a dialogue, the second must not reach what was under it. */
function ignoreSecondTap(first: PointerEvent, root: HTMLElement): void {
  const ignore = (event: MouseEvent) => {
    const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    if (root.querySelector("dialog[open]") || distance > TAP_DISTANCE) return;
    event.stopPropagation();
    event.preventDefault();
  };
  const options = { capture: true, signal: AbortSignal.timeout(TAP_TIME) };
  root.addEventListener("pointerdown", ignore, options);
  root.addEventListener("click", ignore, options);
}

/** Buttons of which one is pressed at a time. `choose` gets its number. */
export function choice(labels: string[], first: number, choose: (at: number) => unknown): HTMLElement {
  const buttons: HTMLElement[] = labels.map((label, at) => {
    const click = () => {
      for (const [other, element] of buttons.entries()) element.ariaPressed = `${other === at}`;
      choose(at);
    };
    return h("button", { type: "button", "aria-pressed": `${at === first}`, click }, label);
  });
  const element = row(...buttons);
  element.classList.add("choice");
  return element;
}

export function section(title: string, ...children: (Node | string)[]): HTMLElement {
  return h("section", {}, h("h3", {}, title), ...children);
}

export function row(...children: (Node | false)[]): HTMLElement {
  return h("div", { class: "row" }, ...children.filter((child) => child !== false));
}
