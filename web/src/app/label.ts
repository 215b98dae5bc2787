// What to write at a place of the grid.

import type { Spot } from "../api";
import { button, h } from "../dom";
import type { Context } from "./context";
import { openDialog, row } from "./dialog";

export function editLabel(context: Context, { label, hasArrow }: Spot): void {
  const { say, stage } = context;
  const dialog = openDialog(context, say("web-label"));
  const finish = (request: () => Promise<unknown>) =>
    dialog.attempt(async () => {
      await request();
      dialog.close();
      stage.canvas.focus();
    });
  const field = h("textarea", { rows: "2", class: "words", enterkeyhint: "done" }, label ?? "");
  const submit = (event: Event) => {
    event.preventDefault();
    finish(() => stage.ask("label", field.value));
  };
  // With Shift, Enter starts a line.
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) submit(event);
  });
  dialog.body.append(
    h(
      "form",
      { submit },
      h("label", {}, say("web-label-text"), field),
      h("button", { class: "primary" }, say("web-apply")),
    ),
    row(
      label !== null && button("clear", say("web-label-remove"), () => finish(() => stage.ask("label", ""))),
      hasArrow &&
        button("clear", say("web-arrow-remove"), () => finish(() => stage.ask("removeArrow", null))),
    ),
  );
  field.focus();
  field.select();
}
