// The Paste buttons.

import { hasNewerCopy, lastCopy, pasteText } from "../clipboard";
import { button, h } from "../dom";
import type { Context } from "./context";
import { openDialog, row } from "./dialog";

export async function paste(context: Context): Promise<void> {
  const text = hasNewerCopy() ? "" : await navigator.clipboard?.readText().catch(() => undefined);
  if (text === undefined) offerBox(context);
  else await pasteText(context.stage, text);
}

/** A browser that keeps the clipboard from a page still lets a person paste into a field. */
function offerBox(context: Context): void {
  const { say, stage } = context;
  const dialog = openDialog(context, say("web-paste"));
  const box = h("textarea", { rows: "6", "aria-label": say("web-paste"), spellcheck: "false" });
  const take = async () => {
    await stage.ask("paste", box.value === lastCopy() ? null : {}, box.value);
    dialog.close();
    stage.canvas.focus();
  };
  box.value = lastCopy() ?? "";
  const confirm = button("paste", say("web-paste"), () => dialog.attempt(take), "primary");
  dialog.body.append(h("p", {}, say("web-paste-box")), box, row(confirm));
  box.focus();
  box.select();
}
