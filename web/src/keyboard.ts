// From keys to requests. A key that would do nothing is left to the browser.

import { copyCells } from "./clipboard";
import type { Stage } from "./stage";

const COPYING = ["c", "control+c", "control+x", "delete"];

/** AltGr comes as both Control and Alt. */
function isControl(event: KeyboardEvent): boolean {
  return (event.ctrlKey && !event.altKey) || event.metaKey;
}

function isOurs(stage: Stage, event: KeyboardEvent, name: string): boolean {
  if (!stage.isEditable) return name === "enter" || name === " ";
  // On a Mac, Alt also types signs.
  if (event.altKey && !event.ctrlKey && /^\w+$/.test(name)) return false;
  if (event.shiftKey && /^control\+[^z]$/.test(name)) return false;
  const { cursor, selected, pasting, annotating } = stage.state ?? {};
  switch (name) {
    case "control+v":
      // It comes back as a paste event, with the clipboard's text.
      return false;
    case "control+c":
      return stage.canvas.matches(":focus") || getSelection()?.isCollapsed !== false;
    case "escape":
      return Boolean(cursor || selected || pasting || annotating);
    default:
      return stage.takes(name);
  }
}

export async function pressKey(stage: Stage, event: KeyboardEvent): Promise<void> {
  const control = isControl(event);
  const name = `${control ? "control+" : ""}${event.key?.toLowerCase()}`;
  if (!isOurs(stage, event, name)) return;
  event.preventDefault();
  event.stopPropagation();
  const reply = stage.act("key", { name: event.key, shift: event.shiftKey, control });
  if (COPYING.includes(name) && !stage.state?.annotating) return copyCells(stage, reply);
  const command = await reply;
  if (command) stage.emit("command", command);
  const { state } = stage;
  // What moves a paste or stretches a selection has news of its own.
  if (state && name.startsWith("arrow") && !state.pasting && (state.annotating || !event.shiftKey))
    stage.emit("news", `${state.cursorText ?? ""} ${state.reason ?? ""}`);
}

/** After a click or a tap on one of these buttons, the keys act on the grid and do not press it again. */
export function keepKeysOnGrid(stage: Stage, buttons: HTMLElement): void {
  const refocus = ({ detail, target }: MouseEvent) => {
    const button = (target as Element).closest("button");
    // A click by the keyboard has no count.
    if (detail > 0 && button && !button.closest("dialog")) stage.canvas.focus({ preventScroll: true });
  };
  buttons.addEventListener("click", refocus, true);
}
