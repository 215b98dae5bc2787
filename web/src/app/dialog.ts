// A dialogue above the page.

import { button, h, write } from "../dom";
import { Stopped } from "../engine";
import { sentence } from "../words";
import type { Context } from "./context";

export interface Dialog {
  body: HTMLElement;
  /** It aborts when the dialogue closes. */
  signal: AbortSignal;
  close(): void;
  /** Shows a sentence at its foot. */
  tell(text: string): void;
  /** Does some work, and shows its refusal if it has one. */
  attempt(work: () => Promise<unknown>): Promise<void>;
}

export function openDialog({ root, say }: Context, title: string, kind = ""): Dialog {
  root.querySelector("dialog")?.close();
  const [body, note, life] = [
    h("div", { class: "body" }),
    h("p", { class: "note", role: "status" }),
    new AbortController(),
  ];
  const close = (): void => dialog.close();
  const top = h("div", { class: "top icons" }, h("h2", {}, title), button("close", say("web-close"), close));
  const dialog = h("dialog", { class: kind, "aria-label": title }, top, body, note);
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  dialog.addEventListener("close", () => {
    life.abort();
    dialog.remove();
  });
  root.append(dialog);
  dialog.showModal();
  const tell = (text: string, alarming = false) => {
    note.classList.toggle("alarm", alarming);
    write(note, text);
  };
  const attempt = async (work: () => Promise<unknown>) => {
    tell("");
    await work().catch((error: Error) => error instanceof Stopped || tell(sentence(error.message), true));
  };
  return { body, signal: life.signal, close, tell, attempt };
}

export function section(title: string, ...children: (Node | string)[]): HTMLElement {
  return h("section", {}, h("h3", {}, title), ...children);
}
