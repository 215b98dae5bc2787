// What several screens of Learn have.

import { copyText } from "../../clipboard";
import { button, h, VERBATIM, write } from "../../dom";
import type { Icon } from "../../icons";
import { storageRefusal } from "./progress";
import type { Screen } from "./screen";

/** A button whose work shows in the dialogue, with its refusal if it has one. */
export function action(
  { dialog }: Screen,
  icon: Icon,
  label: string,
  work: () => Promise<unknown>,
  kind = "",
): HTMLButtonElement {
  return button(icon, label, () => dialog.attempt(work), kind);
}

/** Why the answers are not in storage, for as long as they are not. */
export function storageAlarm({ context: { say } }: Screen): { element: HTMLElement; refresh(): void } {
  const element = h("div", { class: "alarm unkept", role: "alert" });
  const texts = { full: say("web-answers-full"), refused: say("web-answers-refused") };
  const refresh = () => {
    const refusal = storageRefusal();
    write(element, refusal ? texts[refusal] : "");
  };
  refresh();
  return { element, refresh };
}

/** A box that shows what has been copied, in case the browser has refused. */
export function copyBox(screen: Screen, label: string): [HTMLElement, (text: string) => Promise<void>] {
  const { say } = screen.context;
  const box = h("textarea", { readonly: true, hidden: true, rows: "3", "aria-label": label });
  const copy = async (text: string) => {
    box.value = text;
    box.hidden = false;
    box.select();
    screen.dialog.tell((await copyText(text)) ? say("web-copied") : say("web-copy-yourself"));
    box.scrollIntoView({ block: "nearest" });
  };
  return [box, copy];
}

/** A file's name, which takes it out of a list. */
export function fileButton({ context: { say } }: Screen, name: string, remove: () => void): HTMLElement {
  const element = button("close", name, remove);
  element.ariaLabel = `${say("web-remove-file")} ${name}`;
  return element;
}

/** A box to paste codes into. */
export function pasteBox(label: string): HTMLTextAreaElement {
  return h("textarea", { ...VERBATIM, rows: "4", placeholder: label, "aria-label": label });
}
