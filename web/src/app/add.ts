// Add: a piece, labels and arrows, or a circuit.

import { h, icon } from "../dom";
import type { Icon } from "../icons";
import { askForFormula } from "./circuit";
import type { Context } from "./context";
import { openDialog } from "./dialog";
import { showPieces } from "./gallery";

export function showAdditions(context: Context): void {
  const { say, stage } = context;
  const dialog = openDialog(context, say("web-add"));
  const offer = (picture: Icon, name: string, about: string, click: () => unknown) =>
    h(
      "button",
      { type: "button", class: "addition", click },
      icon(picture),
      h("strong", {}, name),
      h("small", {}, about),
    );
  const annotate = () => {
    dialog.close();
    stage.canvas.focus();
    stage.act("annotate", true);
  };
  const pieces = offer("gallery", say("web-piece"), say("web-piece-about"), () => showPieces(context));
  dialog.body.append(
    pieces,
    offer("label", say("web-annotations"), say("web-annotations-about"), annotate),
    offer("circuit", say("web-circuit"), say("web-circuit-about"), () => askForFormula(context)),
  );
  pieces.focus();
}
