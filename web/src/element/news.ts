// What a screen reader is told when the state changes.

import type { State } from "../api";
import type { Say } from "../words";

function isResting({ playing, working }: State): boolean {
  return !playing && !working;
}

function join(...parts: (string | null | false)[]): string {
  return parts.filter(Boolean).join(". ");
}

/** `isInUse` is false for an element that only a script has started, so that a page of them is not noisy. */
export function newsOf(before: State, now: State, say: Say, isInUse: boolean): string {
  if (now.edit && now.edition !== before.edition) return join(now.edit, now.status, now.cursorText);
  if (isResting(now) && (before.generation !== now.generation || !isResting(before))) return now.status;
  if (!isInUse) return "";
  if (now.playing && !before.playing) return join(say("web-running"), now.speedText);
  if (now.speed !== before.speed) return join(say("web-speed"), now.speedText);
  if (now.annotating && !before.annotating) return say("web-annotate-hint");
  if (now.selectionText === before.selectionText) return "";
  const hint = now.phase === null ? say("web-paste-hint") : say("web-piece-hint");
  if (now.selectionText) return join(now.selectionText, now.pasting && !before.pasting && hint);
  return before.pasting ? say("web-paste-dropped") : say("web-deselected");
}
