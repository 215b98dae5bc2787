// The gallery.

import { h, picture } from "../dom";
import { type Context, studio } from "./context";
import { openDialog, section } from "./dialog";

export function showGallery(context: Context): Promise<void> {
  const dialog = openDialog(context, context.say("web-gallery"), "wide");
  return dialog.attempt(async () => {
    const entries = await (await studio(context, dialog.signal, false)).ask("gallery", null);
    for (const group of new Set(entries.map((entry) => entry.group))) {
      const cards = entries
        .filter((entry) => entry.group === group)
        .map(({ id, name, text, svg }) => {
          const click = async () => {
            dialog.close();
            await context.stage.act("load", { name: id });
            context.tell(text);
          };
          return h(
            "button",
            { type: "button", class: "card", click },
            picture(svg),
            h("strong", {}, name),
            h("small", {}, text),
          );
        });
      dialog.body.append(section(group, h("div", { class: "cards" }, ...cards)));
    }
  });
}
